"""Each fault on the running stack: a reply that names 120, then recovery with nothing forgotten."""

import asyncio
import contextlib
import itertools
import os
import resource
import signal
import subprocess
import sys
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import httpx
import psutil
import pytest

from core.datafiles import PROJECT
from tests.running import MEDBOT, RunningBot
from tests.servers import Redis, eventually

SPINNING = (sys.executable, PROJECT / "tests" / "spinning.py", "serve")
TOPICS = ["痛风", "青光眼", "鼻窦炎", "龋齿", "痔疮"]


@pytest.fixture(scope="module")
def bot(new_bot):
    with new_bot(command=SPINNING, metrics_token="for-prometheus") as running:
        yield running


def answer(say, message):
    """The reply, or None for a clean failure. No answer at all, which times out, is not one."""
    try:
        reply = say(message)
    except (httpx.NetworkError, httpx.RemoteProtocolError):  # The connection was closed.
        return None
    except httpx.HTTPStatusError as error:
        assert is_turned_away(error.response)
        return None
    return None if is_polite_failure(reply) else reply


def remembering(bot):
    """A patient with a topic, and a check that the bot answers a follow-up about it again."""
    say = bot.patient()
    assert say("青光眼有什么症状").summary.kind == "answer"

    def recovers():
        reply = eventually(lambda: answer(say, "挂什么科"))
        return reply.summary.departments[0] == "眼科"

    return say, recovers


def is_polite_failure(reply):
    return reply.summary.kind == "error" and "120" in reply.text


def is_turned_away(response):
    return response.status_code == 503 and "120" in response.text


def anew(bot, method, path, **options):
    """On a new connection, which Rasa does not hold yet."""
    return httpx.request(method, bot.url + path, trust_env=False, timeout=30, **options)


@contextlib.contextmanager
def under_load(bot):
    """Yields the topic of each sender whose turn has been acknowledged."""
    stopping, topics = threading.Event(), {}

    def keep_asking(_):
        for topic in itertools.cycle(TOPICS):
            sender = uuid.uuid4().hex
            if answer(bot.patient(sender), f"{topic}的发病部位"):
                topics[sender] = topic
            if stopping.wait(0.1):
                return

    with ThreadPoolExecutor(4) as pool:
        users = pool.map(keep_asking, range(4))
        try:
            eventually(lambda: len(topics) >= 8)
            yield topics
        finally:
            stopping.set()
        list(users)


def forgotten(bot, topics):
    return [who for who, topic in topics.items() if topic not in bot.patient(who)("我的记录").text]


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("actions", signal.SIGKILL),
        ("rasa", signal.SIGKILL),
        ("rasa", signal.SIGSTOP),
        ("rasa", signal.SIGUSR1),
    ],
    ids=["actions killed", "rasa killed", "rasa stopped", "rasa spinning"],
)
def test_a_killed_or_hung_process_is_replaced(bot, name, fault):
    _, recovers = remembering(bot)
    launcher = psutil.Process(bot.process.pid)
    children = len(launcher.children())
    with under_load(bot) as topics:
        (victim := bot.server(name)).send_signal(fault)
        eventually(lambda: not victim.is_running())
        assert recovers()
    assert not forgotten(bot, topics)
    assert len(launcher.children()) == children


def test_the_launcher_answers_for_a_hung_rasa(bot):
    _, recovers = remembering(bot)
    bot.server("rasa").suspend()
    message = {"sender": "newcomer", "message": "痛" * 2000}
    assert is_turned_away(anew(bot, "POST", "/webhooks/rest/webhook", json=message))
    assert recovers()


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="needs Linux's CPU affinity")
def test_a_rasa_that_waits_for_a_core_is_answered_for_and_not_killed(bot):
    _, recovers = remembering(bot)
    rasa, core = bot.server("rasa"), [min(os.sched_getaffinity(0))]
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as hog:
        try:
            for process in (psutil.Process(hog.pid), rasa):
                process.cpu_affinity(core)
            rasa.nice(19)
            rasa.send_signal(signal.SIGUSR1)
            for _ in range(8):
                eventually(lambda: is_turned_away(anew(bot, "GET", "/health")))
            assert rasa.is_running()
        finally:
            hog.kill()
    rasa.kill()
    assert recovers()


async def test_overload_is_shed(bot):
    _, recovers = remembering(bot)

    async def ask(session, number):
        message = {"sender": f"crowd-{number}", "message": "痛风怎么治"}
        async with session.post("/webhooks/rest/webhook", json=message) as response:
            return await response.text()

    options = {"headers": dict(bot.client.headers), "connector": aiohttp.TCPConnector(limit=0)}
    (actions := bot.server("actions")).suspend()
    try:
        async with aiohttp.ClientSession(bot.url, **options) as session:
            replies = await asyncio.gather(*(ask(session, number) for number in range(400)))
    finally:
        actions.resume()
    assert all("120" in reply for reply in replies)
    assert any("人太多" in reply for reply in replies)
    assert recovers()


def test_a_hung_action_server_still_lets_a_warning_through_and_is_replaced(bot):
    say, recovers = remembering(bot)
    bot.server("actions").suspend()
    assert is_polite_failure(say("怎么治疗"))
    assert bot.patient()("我爷爷突然叫不醒了").summary.kind == "emergency"
    assert bot.client.get("/health").status_code == 503
    assert recovers()
    assert "怎么治疗" not in bot.log.read_text()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_full_disk(bot):
    say, recovers = remembering(bot)
    rasa, unlimited = bot.server("rasa").pid, resource.RLIM_INFINITY
    resource.prlimit(rasa, resource.RLIMIT_FSIZE, (0, unlimited))
    try:
        assert is_polite_failure(say("痔疮有什么症状"))
        assert bot.patient()("孩子把纽扣电池吞下去了").summary.kind == "emergency"
    finally:
        resource.prlimit(rasa, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert recovers()


def test_simultaneous_messages_from_one_sender_are_all_remembered(bot):
    say, drugs = bot.patient(), ["阿司匹林", "甲硝唑", "布洛芬", "磺胺类", "青霉素类", "碘伏"]
    with ThreadPoolExecutor(len(drugs)) as pool:
        list(pool.map(say, [f"我对{drug}过敏" for drug in drugs]))
    record = say("我的记录").text
    assert all(drug in record for drug in drugs)


def test_metrics_need_their_token_and_hold_no_text(bot):
    bot.patient()("白内障怎么治")
    assert bot.client.get("/metrics").status_code == 401
    metrics = bot.client.get("/metrics", headers={"Authorization": "Bearer for-prometheus"}).text
    assert 'medbot_turns_total{channel="rest",kind="answer"}' in metrics
    assert metrics.isascii()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_stopping_the_launcher_leaves_no_process(bot, stop):
    _, recovers = remembering(bot)
    with RunningBot(bot.home) as other, under_load(other) as topics:
        family = psutil.Process(other.process.pid).children(recursive=True)
        other.process.send_signal(stop)
        eventually(lambda: not any(p.is_running() and p.status() != "zombie" for p in family))
    assert not forgotten(bot, topics)
    assert recovers()


def test_redis_away_and_back(new_bot, tmp_path):
    redis = Redis(tmp_path)
    with contextlib.ExitStack() as stack:
        with redis:
            bot = stack.enter_context(new_bot(redis_url=redis.url))
            say, recovers = remembering(bot)
        assert is_polite_failure(say("怎么治疗"))
        assert say("我胸口压着疼，一身冷汗").summary.kind == "emergency"
        assert bot.client.get("/health").status_code == 503
        with redis:
            assert recovers()


def test_rasa_and_the_action_server_start_apart(new_bot):
    with (
        new_bot(command=(MEDBOT, "serve", "--actions-only"), actions_token="shared") as actions,
        new_bot(actions_url=actions.url, actions_token="shared") as rasa,
    ):
        assert actions.client.post("/webhook", json={}).status_code == 401
        assert rasa.patient()("龋齿挂什么科").summary.departments == ["口腔科"]
