import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actions.understanding.mention import Mention
from core.text import normalise


@pytest.fixture(scope="module")
def link(knowledge):
    def link(text, **recognised):
        """`disease="…"` says what the recogniser saw."""
        spans = [
            Mention(text.index(s), text.index(s) + len(s), kind) for kind, s in recognised.items()
        ]
        return knowledge.linker.link(normalise(text), spans)

    return link


def names(mentions):
    return [mention.node and mention.node.name for mention in mentions]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("甲亢能根治吗", "甲状腺功能亢进症"),
        ("芬必得伤胃吗", "布洛芬"),
        ("類風濕關節炎", "类风湿关节炎"),
        ("做ＣＴ有辐射吗", "CT"),
        ("得了麻疹", "麻疹"),
        ("得了荨麻疹", "荨麻疹"),
        ("我是低血压", "低血压"),
        ("甲肝多久好", "甲型肝炎"),
        ("2型糖尿病", "2型糖尿病"),
        ("冠心病是遗传的吗", "冠心病"),
    ],
)
def test_a_name_reaches_its_own_node(link, text, name):
    [mention] = link(text)
    assert (mention.node.name, mention.guessed) == (name, False)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("官新病能好吗", None),
        ("乳腺炎早期", None),
        ("肾静脉血栓", None),
        ("冠新病能好吗", "冠心病"),
        ("tangniaobing能好吗", "糖尿病"),
        ("痛feng", "痛风"),
    ],
)
def test_a_sound_alike_links_only_when_close_and_is_marked_as_a_guess(link, text, name):
    guesses = [mention for mention in link(text) if mention.guessed]
    assert names(guesses) == ([name] if name else [])


def test_a_word_of_the_sentence_is_not_a_typo(link):
    assert names(link("高血压要复查吗")) == ["高血压"]


@pytest.mark.parametrize(
    ("text", "recognised"),
    [
        ("火星型肺炎会死吗", {}),
        ("嗜酸性胃肠炎严重吗", {}),
        ("副猪肺炎严重吗", {"disease": "副猪肺炎"}),
        ("拉沙出血热严重吗", {"disease": "拉沙出血热"}),
        ("慢性阑尾炎严重吗", {"disease": "慢性阑尾炎"}),
    ],
)
def test_an_unknown_disease_is_not_the_known_one_inside_it(link, text, recognised):
    assert names(link(text, **recognised)) == [None]


def test_the_known_name_inside_is_offered(link):
    [mention] = link("副猪肺炎", disease="副猪肺炎")
    assert [node.name for node in mention.candidates] == ["肺炎"]


def test_a_harmless_qualifier_is_dropped_and_flagged(link):
    [mention] = link("晚期白内障", disease="晚期白内障")
    assert (mention.node.name, mention.broadened) == ("白内障", True)


def test_the_recogniser_running_on_does_not_lose_the_name(link):
    assert names(link("麻疹潜伏几天", disease="麻疹潜伏")) == ["麻疹"]


def test_a_product_is_its_drug(link):
    assert names(link("盐酸西替利嗪片", drug="盐酸西替利嗪片")) == ["西替利嗪"]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("肚子今天特别疼", [("腹痛", False)]),
        ("头一点也不晕", [("头晕", True)]),
        ("没有发烧和咳嗽，有点鼻塞", [("发热", True), ("咳嗽", True), ("鼻塞", False)]),
        ("小便这几天老是带血", [("血尿", False)]),
        ("体温39.5", [("高热", False)]),
        ("住酒店", []),
        ("ask a doctor", []),
    ],
)
def test_symptoms_as_people_say_them(link, text, found):
    assert [(m.node.name, m.negated) for m in link(text)] == found


def test_a_paraphrase_is_suggested(knowledge):
    suggested = knowledge.paraphrases.suggest("鼻子里的血流个不停", [])
    assert "鼻出血" in [node.name for node in suggested.close]


@settings(derandomize=True, deadline=None)
@given(before=st.text("😀 ａZ，\n𠮷é1", max_size=8), after=st.text(max_size=8))
def test_offsets_point_into_the_message_as_typed(link, before, after):
    text = f"{before}，過敏性鼻炎，{after}"
    entities = [mention.entity(text) for mention in link(text)]
    assert ("過敏性鼻炎", "过敏性鼻炎") in [(entity.text, entity.name) for entity in entities]
