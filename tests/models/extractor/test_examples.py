import gzip
import json
import random

import pytest

from core.errors import DataError
from models.extractor import cmeie, records, scoring
from models.extractor.examples import TRAINING, locate, read
from models.extractor.task import Task
from models.extractor.triples import Triple


def test_an_object_is_found_wherever_it_stands_free_and_takes_the_nearest_subject():
    labels = [("胃炎", "symptom", "痛"), ("胃炎", "symptom", "腹痛")]
    found = locate("胃炎有腹痛,胃炎也痛", labels).triples
    assert set(found) == {Triple((0, 2), "symptom", (3, 5)), Triple((6, 8), "symptom", (9, 10))}


def test_a_label_that_is_not_in_its_text_is_named(tmp_path):
    row = {"text": "痛风", "triples": [{"subject": "痛风", "relation": "x", "object": "红肿"}]}
    (tmp_path / "train.jsonl").write_text(json.dumps(row))
    with pytest.raises(DataError, match="红肿"):
        read(tmp_path / "train.jsonl")


def test_marked_sentences_are_read_and_retold_with_the_graphs_facts(tmp_path):
    marked = "[disease:痛风]并发[complication,disease2:肾结石]，行[treatment2:碎石]。"
    (tmp_path / "a.yml").write_text(json.dumps({"sentences": [marked]}))
    [example] = records.read_marked(tmp_path / "a.yml")
    assert example.words() == {("痛风", "complication", "肾结石"), ("肾结石", "treatment", "碎石")}
    retold = records.retold(example, {"哮喘": {"complication": ["气胸"]}}, random.Random(0))
    assert retold.text == "哮喘并发气胸,行碎石。"
    assert retold.words() == {("哮喘", "complication", "气胸"), ("气胸", "treatment", "碎石")}


@pytest.mark.parametrize("path", sorted(TRAINING.glob("records/*.yml")), ids=lambda path: path.name)
def test_the_written_sentences_use_the_five_relations(path):
    relations = {t.relation for example in records.read_marked(path) for t in example.triples}
    assert relations == {"symptom", "check", "drug", "treatment", "complication"}


def test_no_disease_is_on_both_sides_of_the_split(tmp_path):
    def row(disease, predicate):
        triple = {"subject": disease, "predicate": predicate, "object": {"@value": "某术"}}
        return json.dumps({"text": f"{disease}@{predicate}用某术", "spo_list": [triple]})

    rows = [row(f"病{n}", predicate) for n in range(100) for predicate in ("化疗", "病因")]
    (tmp_path / "nlp/cmeie").mkdir(parents=True)
    (tmp_path / "nlp/cmeie/CMeIE_dev.json.gz").write_bytes(gzip.compress("\n".join(rows).encode()))
    task = cmeie.task(tmp_path)
    trained, tested = (
        {t.split("@")[0] for t in s} for s in ([e.text for e in task.train], task.test)
    )
    assert task.relations == ["treatment"]
    assert 10 < len(tested) < 30
    assert not trained & tested
    unseen = min(tested)
    assert task.allowed([locate(f"{unseen}用别的药", [(unseen, "drug", "别的药")])]) == []


def test_a_text_that_quotes_a_test_sentence_is_not_learnt():
    quoted = "这一句话足够长因此不会是碰巧相同的"
    kept, quoting = (locate(text, [("甲", "x", "乙")]) for text in ("甲乙", f"甲乙。{quoted}"))
    assert Task([kept, quoting], {}, {f"丙@{quoted}。另一句": set()}).train == [kept]


def test_scores_are_exact_and_split_by_whether_triples_share_an_entity():
    key = {"甲乙丙": {("甲", "x", "乙"), ("甲", "x", "丙")}, "丁戊己": {("丁", "y", "戊")}}
    found = {"甲乙丙": [Triple((0, 1), "x", (1, 2))], "丁戊己": [Triple((0, 1), "y", (1, 3), 0.3)]}
    scores = scoring.by_kind(key, found)
    assert (scores["all"].precision, scores["all"].recall) == (1 / 2, 1 / 3)
    assert (scores["sharing an entity"].f1, scores["sharing none"].f1) == (2 / 3, 0)
    assert scoring.best_threshold(key, found) > 0.3
