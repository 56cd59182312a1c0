from models.ner.examples import Example
from models.ner.lexicon import Lexicon
from models.ner.tags import Mention, to_tags
from models.ner.training import Folds

TYPES = ["body", "disease"]
LABELLED = [
    Example.join([("胃炎", "disease"), ("伤", None), ("胃", "body")]),
    Example.join([("没", None), ("胃口", None)]),
]


def test_a_names_share_ignores_its_appearances_inside_longer_names():
    lexicon = Lexicon.learn([(e.text, e.mentions) for e in LABELLED], TYPES)
    assert lexicon.shares == {"胃炎": {"disease": 0.67}, "胃": {"body": 0.4}}


def test_every_known_name_hints_and_only_the_longest_leads():
    lexicon = Lexicon({"胃炎": {"disease": 0.5}, "胃": {"body": 0.5}}, TYPES)
    by_any, by_longest = lexicon.hints("有胃炎")[2].reshape(2, -1)
    [single], [begin, _] = (to_tags([Mention(0, n, t)], n, TYPES) for n, t in enumerate(TYPES, 1))
    assert set(by_any.nonzero()[0]) == {single, begin}
    assert set(by_longest.nonzero()[0]) == {begin}


def test_a_training_text_gets_no_hint_from_its_own_labels():
    folds = Folds(LABELLED, TYPES)
    assert folds.whole.hints(LABELLED[0].text).any()
    assert not folds.blind_to(LABELLED[0]).hints(LABELLED[0].text).any()
