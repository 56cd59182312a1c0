"""`data/language/complaints.yml`, against everyday sentences."""

import pytest

from actions.understanding.language import complaint_language
from core.text import normalise


@pytest.fixture(scope="module")
def symptoms(knowledge):
    def symptoms(text):
        """A denied one is marked with a minus."""
        mentions = knowledge.linker.link(normalise(text), [])
        return ["-" * m.negated + m.node.name for m in mentions if m.node and m.type == "symptom"]

    return symptoms


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("腋窝那儿摸着一个硬疙瘩", ["腋下肿块"]),
        ("例假倒是准，就是量特别少", ["月经量少"]),
        ("肚脐往外渗黄水，还有股怪味", ["脐部流脓", "肚脐异味"]),
        ("右边小肚子走路时一阵阵痛", ["右下腹痛"]),
        ("腰和膝盖都疼", ["腰痛", "膝痛"]),
        ("肛门边上有个肉球，不疼", ["肛门肿物", "-肛门疼痛"]),
        ("大姨妈本该上周到，等到今天还没来", ["月经推迟"]),
        ("包皮洗澡时翻上去，到晚上也回不去", ["包皮卡住"]),
        ("胸口没有任何闷痛", ["-胸闷", "-胸痛"]),
        ("两个脚趾头都变黑了", ["指趾发黑"]),
    ],
)
def test_a_part_and_a_sign_make_a_symptom(symptoms, text, found):
    assert symptoms(text) == found


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("大便的时候小肚子疼", "肛门疼痛"),
        ("经期吃得很少", "月经量少"),
        ("肚子没事，打针的地方疼", "腹痛"),
        ("包皮手术疼不疼", "龟头疼痛"),
        ("吃了头孢以后还是疼", "头痛"),
        ("手背晒得发红", "肝掌"),
        ("小便不痛", "尿不出"),
    ],
)
def test_a_sign_of_something_else_is_not_the_parts(symptoms, text, wrong):
    assert wrong not in symptoms(text)


@pytest.mark.parametrize("text", ["一打喷嚏就漏尿", "咳嗽或者大笑的时候会漏尿"])
def test_what_sets_off_a_leak_is_no_complaint(symptoms, text):
    assert symptoms(text) == ["压力性尿失禁"]


def test_a_cough_of_its_own_still_counts(symptoms):
    assert symptoms("咳嗽一周了，还漏尿") == ["咳嗽", "尿失禁"]


def test_the_table_names_only_symptoms_of_the_graph(knowledge):
    language = complaint_language()
    named = {name for part in language.parts for name in (part.signs | part.close).values()}
    assert (named | language.placeless) - knowledge.casebook.lineages.keys() == set()


def test_a_guess_stays_with_the_part_that_was_named(knowledge):
    guesses = knowledge.paraphrases.suggest("耳朵这样正常吗", [])
    assert "大便异常" not in [node.name for node in guesses.close + guesses.remote]
    assert "耳痛" in [node.name for node in guesses.remote]
