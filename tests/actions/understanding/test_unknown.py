"""An unknown name is never the known one inside it, however little of it the recogniser marks."""

import pytest

from actions.understanding.mention import Mention
from core.text import normalise

LONGER_DISEASES = """
    嗜酸性[肺炎] 放射性[肠炎] 鹦鹉热衣原体[肺炎] 军团菌[肺炎] 腺病毒[肺炎]
    卡氏肺孢子虫[肺炎] 类[白血病] 假性[痛风] 假[痛风] 副[肿瘤]综合征
    肠系膜[淋巴结炎]性梗阻 脑[疝] 膈[疝] 食管裂孔[疝] 肾[结核]
    脊柱[结核] 眼眶[淋巴瘤] 毛细胞[白血病] 禽[脑炎] 森林[脑炎]
    自身免疫性[脑炎] 海绵状的[血管瘤] 纵隔[肿瘤] 眼[中风] 门静脉[高血压]
    肝源性[糖尿病] 线粒体型[糖尿病] 溶血性[贫血] 镰状细胞[贫血] 掌跖型[银屑病]
    猴[疱疹] [糖尿病]性胃轻瘫 [糖尿病]肌萎缩症 [高血压]性视网膜病变 [癫痫]性精神障碍
    [痛风]性肾病 [白癜风]样皮疹 [肺炎]链球菌 [肝硬化]心肌病 [贫血]痣
    [湿疹]样癌 [麻疹]后脑病 [哮喘]重叠综合征 [胃癌]骨转移 [痤疮]样痣
"""
LONGER_DRUGS = ["[阿莫西林]舒巴坦", "复方[布洛芬]", "[甲硝唑]凝胶", "[鼻炎]康片", "[痔疮]宁栓"]


def link(knowledge, text, part, marked):
    """The recogniser marks just the known `part`, or nothing."""
    start = text.index(part)
    [known] = knowledge.linker.link(part, [])
    recognised = [Mention(start, start + len(part), known.type)] if marked else []
    return known.node, knowledge.linker.link(normalise(text), recognised)


@pytest.mark.parametrize("marked", [True, False])
@pytest.mark.parametrize("written", LONGER_DISEASES.split() + LONGER_DRUGS)
def test_a_longer_name_is_not_the_known_one_inside_it(knowledge, written, marked):
    part = written[written.index("[") + 1 : written.index("]")]
    name = written.replace("[", "").replace("]", "")
    known, mentions = link(knowledge, f"请问{name}要紧吗", part, marked)
    assert mentions
    assert known not in [mention.node for mention in mentions]


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("怎样才能避开肺炎", "肺炎"),
        ("我二舅查出糖尿病", "糖尿病"),
        ("杭州哪里看癫痫", "癫痫"),
        ("这种类型的贫血", "贫血"),
        ("高血压性生活要注意啥", "高血压"),
        ("高血压突然昏迷", "高血压"),
        ("癫痫发病时怎么办", "癫痫"),
        ("乙肝属于传染病吗", "乙肝"),
        ("感冒好多天又得了咽炎", "感冒"),
        ("被排气管烫伤", "烫伤"),
        ("吃两片布洛芬", "布洛芬"),
        ("芬必得布洛芬缓释胶囊", "布洛芬"),
    ],
)
def test_the_words_of_a_sentence_make_no_longer_name(knowledge, text, part):
    known, mentions = link(knowledge, text, part, marked=True)
    assert known in [mention.node for mention in mentions]


@pytest.mark.parametrize(
    ("text", "name"),
    [("请问紫云藤的功效", "紫云藤"), ("青石崩有哪些症状", "青石崩"), ("想吃青元丹试试", "青元丹")],
)
def test_what_is_asked_about_is_a_name(knowledge, text, name):
    [mention] = knowledge.linker.link(text, [])
    assert (text[mention.start : mention.end], mention.node) == (name, None)


@pytest.mark.parametrize(
    "text", ["一般有哪些症状", "这个病的症状", "有炎症怎么治", "摸着像被冻伤似的"]
)
def test_a_follow_up_or_a_likeness_names_nothing(knowledge, text):
    assert knowledge.linker.link(text, []) == []
