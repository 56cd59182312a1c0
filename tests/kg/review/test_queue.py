import sqlite3
import stat
from contextlib import closing

import pytest

from core.errors import DataError, MedbotError
from kg.review.journal import Decision
from kg.review.queue import Filter, ReviewQueue
from tests.kg.making import fact
from tests.kg.review.making import candidate, record

SCAN = "disease:痛风 check check:双能CT"
FEVER = "disease:肺炎 symptom symptom:发热"


@pytest.fixture
def queue(tmp_path):
    return ReviewQueue(tmp_path)


def objects(queue, **wanted):
    return [item.triple.object.name for item in queue.items(Filter(**wanted), skip=0, most=9)]


def test_one_triple_is_one_item_with_a_count_and_its_best_evidence(queue):
    sightings = [candidate(SCAN, n / 10, f"第{n}次做双能CT。") for n in (5, 9, 6, 8, 7)]
    respelled = candidate("disease:痛風 check check:双能ｃｔ", 0.1)
    assert queue.add([*sightings, respelled]) == 1
    assert queue.add(sightings) == 0
    [item] = queue.items(Filter(), skip=0, most=9)
    assert (item.triple, item.count, item.confidence) == (fact(SCAN), 6, 0.9)
    assert [evidence.sentence[1] for evidence in item.evidence] == ["9", "8", "7"]
    assert (item.evidence[0].subject_span, item.evidence[0].object_span) == (None, (4, 8))


def test_filters_and_orders(queue):
    queue.add([candidate(SCAN, 0.9), *(candidate(FEVER, 0.6, document=f"a:{n}") for n in (1, 2))])
    assert objects(queue) == ["双能CT", "发热"]
    assert objects(queue, order="count") == ["发热", "双能CT"]
    assert objects(queue, text="ct") == objects(queue, least_confidence=0.7) == ["双能CT"]
    assert objects(queue, text="肺") == objects(queue, relation="symptom") == ["发热"]
    assert objects(queue, text="%") == objects(queue, text="disease") == []


def test_what_was_decided_is_not_asked_again_until_that_is_undone(queue, tmp_path):
    queue.add([candidate(SCAN)])
    rejection = Decision("reject", fact(SCAN))
    record(tmp_path, rejection, Decision("withdraw", fact(FEVER)))
    assert queue.add([candidate(SCAN, document="另一份:1"), candidate(FEVER)]) == 0
    (tmp_path / "review.sqlite").unlink()
    assert queue.add([candidate(SCAN)]) == queue.count(Filter()) == 0
    record(tmp_path, Decision("undo", target=rejection.id))
    assert objects(queue) == ["双能CT"]


def test_is_written_in_batches_and_is_free_for_others_between_them(queue, tmp_path):
    seen = []

    def candidates():
        for number in range(2100):
            if number % 1000 == 0:
                record(tmp_path, Decision("reject", fact(FEVER)))  # So the reader has to write.
                seen.append(ReviewQueue(tmp_path).count(Filter()))
            yield candidate(f"disease:痛风 check check:检查{number}")

    assert queue.add(candidates()) == 2100
    assert seen == [0, 1000, 2000]


def test_only_its_owner_can_read_the_evidence(queue, tmp_path):
    queue.add([candidate(SCAN)])
    assert stat.S_IMODE((tmp_path / "review.sqlite").stat().st_mode) == 0o600


def test_refuses_an_unknown_relation_and_a_newer_format(queue, tmp_path):
    with pytest.raises(MedbotError, match="'stage' is not a relation"):
        queue.add([candidate("disease:痛风 stage 急性期")])
    with closing(sqlite3.connect(tmp_path / "review.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(DataError, match="format 2 needs a newer medbot"):
        queue.count(Filter())
