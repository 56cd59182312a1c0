"""Home folders that earlier versions saved must still open. docs/formats.md describes them.

The folders under `homes/` are never saved again: a new format gets a new folder.
"""

import datetime
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import redis

from bot.doctor import files
from bot.storage.redis import RedisStorage
from core.reports import Reports
from core.settings import Settings
from kg.facts import EVERYTHING, Fact, Node
from kg.library import Library
from kg.review.journal import Journal
from kg.review.queue import Evidence, Filter, ReviewQueue
from tests.running import RunningBot
from tests.servers import Redis

DISEASE = Node("disease", "星河热")


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(Path(__file__).with_name("homes") / "format-1", tmp_path / "home")


def test_the_doctor_finds_every_file_whole(home):
    levels = [finding.level for finding in files.check(Settings(_env_file=None, home=home))]
    assert levels == ["ok" for path in home.rglob("*") if path.is_file()]


def test_the_source(home):
    source = Library(home).load("本院")
    warning = Node("drug", "星河片"), "contraindication", Node("group", "儿童")
    assert (source.kind, source.title, len(source.facts)) == ("operator", "本院资料", 4)
    assert Fact(*warning, "avoid", "本院儿科规定", 0.5) in source.facts
    assert source.withdrawn == [Fact(Node("disease", "近视"), "cost", EVERYTHING)]


def test_the_decisions(home):
    standing = [
        (made.action, made.about.object.name, made.by, made.clinician, made.note)
        for made in Journal(home).standing()
    ]
    assert standing == [
        ("approve", "乏力", "药剂科", "", ""),
        ("reject", "鼻塞", "", "", ""),
        ("withdraw", "耳鸣", "", "", "录入有误"),
        ("review", "头晕", "", "内科", ""),
    ]
    assert [made.about.object.name for made, undo in Journal(home).history() if undo] == ["头晕"]


def test_the_queue(home):
    [item] = ReviewQueue(home).items(Filter(), skip=0, most=10)
    assert item.triple == Fact(DISEASE, "symptom", Node("symptom", "口干"))
    assert (item.confidence, item.count) == (0.75, 1)
    sentence = "星河热可见乏力、口干、鼻塞。"
    assert item.evidence == [Evidence(sentence, (0, 3), (8, 10), "notes.txt:1")]


def test_the_reports(home):
    [report] = Reports(home).read()
    assert isinstance(report.day, datetime.date)
    assert {fact.object for fact in report.facts} == {"乏力", "头晕"}


def test_a_bot_builds_the_indexes_and_carries_on_each_conversation(home, prepared_home):
    shutil.copytree(prepared_home / "rasa", home / "rasa")
    with RunningBot(home) as bot:
        say = bot.patient("asking")
        assert "代谢中心" in say("那挂什么科").text
        assert {fact.object for fact in say("有什么症状").summary.facts} == {"乏力", "头晕"}
        assert "青霉素" in say("我的记录").text
        assert bot.patient("interviewed")("都没有").summary.kind == "question"


async def test_a_conversation_in_redis(home):
    with closing(sqlite3.connect(home / "conversations.sqlite")) as database:
        [(saved,)] = database.execute("SELECT value FROM kept WHERE owner = 'rest:asking'")
    key = "medbot:value:11:rest:asking:conversation"
    with Redis(home) as server, redis.Redis.from_url(server.url) as client:
        client.set(key, saved)
        client.sadd("medbot:owner:rest:asking", key)
        storage = await RedisStorage.connect(server.url)
        assert await storage.get("rest:asking", "conversation") == saved
        await storage.erase("rest:asking")
        await storage.close()
        assert not client.keys()
