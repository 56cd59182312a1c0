import asyncio

import pytest

from bot.operator.publisher import Burst, Publisher
from core.settings import Settings
from kg.review.journal import Decision, Journal
from kg.stores import open_store
from tests.kg.making import fact
from tests.kg.review.making import record
from tests.servers import eventually


class CountingPublisher(Publisher):
    rebuilds = 0

    async def _rebuild(self):
        self.rebuilds += 1
        return await super()._rebuild()


@pytest.fixture
def at_once(monkeypatch):
    monkeypatch.setattr("bot.operator.publisher._QUIET_SECONDS", 0)


async def publish(home, replicas, until):
    for number in range(5):
        record(home, Decision("add", adds=fact(f"disease:痛风 check check:检查{number}")))
    settings = Settings(_env_file=None, home=home, neo4j_uri=None)
    publishers = [
        CountingPublisher(settings, open_store(settings), Journal(home)) for _ in range(replicas)
    ]
    running = [asyncio.create_task(publisher.keep_publishing()) for publisher in publishers]
    await asyncio.to_thread(eventually, lambda: until(*publishers))
    for task in running:
        task.cancel()
    return publishers


async def test_two_replicas_rebuild_once_for_many_decisions(tmp_path, at_once):
    current = tmp_path / "graph" / "current"
    publishers = await publish(tmp_path, 2, until=lambda *_: current.exists())
    assert current.read_text().endswith(Journal(tmp_path).stamp())
    assert sum(publisher.rebuilds for publisher in publishers) == 1


async def test_a_failed_rebuild_is_owned_up_to(tmp_path, at_once):
    (tmp_path / "sources").mkdir()
    (tmp_path / "sources" / "damaged.jsonl.gz").write_text("not gzip")
    await publish(tmp_path, 1, until=lambda publisher: publisher.has_failed)
    assert not (tmp_path / "graph" / "current").exists()


def test_a_burst_is_published_once_after_its_last_decision():
    burst = Burst(began=0)
    assert not any(burst.is_due(f"after {second}", second) for second in range(10))
    assert burst.is_due("after 9", 11)


def test_a_reviewer_who_never_pauses_is_published_all_the_same():
    burst = Burst(began=0)
    assert next(second for second in range(99) if burst.is_due(f"after {second}", second)) == 20
