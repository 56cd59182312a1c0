import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.channels.messaging import MOST_MESSAGES_A_MINUTE, Patient
from bot.channels.wechat.channel import WeChatChannel
from bot.channels.wechat.messages import Message, answer
from bot.conversations import Conversations, Origin
from bot.storage.sqlite import SqliteStorage
from core.settings import Settings
from tests.bot.channels.fake_wechat import PATH, SETTINGS, TOKEN, Follower, signed
from tests.bot.channels.served import LARGEST_BODY, Served, reply, serving

LINES = [f"第{number}条：饮食要清淡，按时作息，定期到医院复查。" for number in range(80)]
LONG = reply("\n".join(LINES), "更多", ("病因", "痛风的病因"))
OFFER = reply("想了解哪方面？", ("症状", "痛风的症状"), ("病因", "痛风的病因"))


@pytest.fixture
def account(tmp_path):
    with serving(WeChatChannel, tmp_path, **SETTINGS, wechat_emergency_number="999") as served:
        served.replies = {"长": LONG, "痛风": OFFER}
        yield served


@pytest.fixture
def plain(tmp_path):
    with serving(WeChatChannel, tmp_path, wechat_token=TOKEN, wechat_mode="plain") as served:
        yield served


@pytest.fixture
def follower(account):
    return Follower(account.client)


def refusal(response):
    return response.status_code, response.json()["error"]


def test_the_address_is_verified_only_with_the_token(account):
    echo = {"echostr": "<b>4021</b>"}
    verified = account.client.get(PATH, params=signed() | echo)
    assert verified.text == "<b>4021</b>"
    assert verified.headers["content-type"].startswith("text/plain")
    for query in (signed("AnotherToken"), signed(age=600), {}, {"signature": "签名"}):
        assert account.client.get(PATH, params=query | echo).status_code == 401


def test_forged_and_stale_messages_are_refused(account, follower):
    message = follower.typed("你好")
    forged = follower.post(message, token="AnotherToken")
    assert refusal(forged) == (401, "the signature is missing or wrong")
    for age in (600, -600):
        assert refusal(follower.post(message, age=age))[1].startswith("the timestamp is over")
    swapped = follower.request(message) | {"content": follower.request(message)["content"]}
    assert refusal(account.client.post(PATH, **swapped))[1].startswith("the msg_signature")
    assert account.heard == []


@pytest.mark.parametrize(
    ("mistake", "setting"),
    [
        ({"safe": False}, "MEDBOT_WECHAT_MODE"),
        ({"app_id": "wxffffffffffffffff"}, "MEDBOT_WECHAT_APP_ID"),
        ({"key": "k" * 43}, "MEDBOT_WECHAT_"),  # One wrong key in 256 yields sound padding.
    ],
)
def test_a_mismatch_with_the_account_is_named_in_the_log(account, caplog, mistake, setting):
    stranger = Follower(account.client, **mistake)
    assert stranger.post(stranger.typed("痛风")).status_code == 400
    assert setting in caplog.text
    assert "痛风" not in caplog.text


def test_plain_mode_answers_plain_messages_only(plain):
    assert Follower(plain.client, safe=False)("你好").startswith("收到你好")
    sealed = Follower(plain.client)
    assert "MEDBOT_WECHAT_MODE" in refusal(sealed.post(sealed.typed("你好")))[1]


@pytest.mark.parametrize("sealed", [True, False])
def test_entities_and_broken_xml_are_refused(account, follower, sealed):
    sender = follower if sealed else Follower(account.client, safe=False)
    entity = '<!DOCTYPE xml [<!ENTITY a "你好">]>' + follower.typed("@").replace("@", "&a;")
    for document in (entity, "<xml>", "{}"):
        expected = (400, "the body must be XML without a DTD or entities")
        assert refusal(sender.post(document)) == expected
    assert account.heard == []


def test_incomplete_and_oversized_messages_are_refused(account, follower):
    assert "FromUserName" in refusal(follower.post("<xml><MsgType>text</MsgType></xml>"))[1]
    assert follower.post(follower.typed("a" * LARGEST_BODY)).status_code == 413
    too_long = follower("啊" * 2001)
    assert "太长" in too_long
    assert "拨打999" in too_long
    assert account.heard == []


def test_a_pasted_control_character_does_not_lose_the_message(follower):
    pasted = follower.typed("痛风@怎么办").replace("@", "\x1d")
    assert follower.send(pasted).startswith("收到痛风怎么办")


def test_markup_stays_text(follower):
    shown = follower('<a href="https://example.org">点我</a> ]]> &lt;')
    assert shown.startswith('收到＜a href="https://example.org">点我＜/a> ]]> &lt;')


def test_retries_of_a_slow_message_share_one_turn(account, follower):
    account.seconds_to_think = 0.3
    with ThreadPoolExecutor() as pool:
        replies = set(pool.map(follower.send, [follower.typed("你好")] * 3))
    assert len(replies) == 1
    assert account.heard == ["你好"]


def test_a_turn_that_hangs_still_gets_a_reply(account, follower):
    account.seconds_to_think = 3600
    assert "拨打999" in follower("你好")


def test_a_broken_storage_does_not_hide_an_emergency(follower, monkeypatch):
    monkeypatch.delattr(SqliteStorage, "get")
    assert "出了点问题" in follower("你好")
    assert "出了点问题" not in (warning := follower("我爸突然昏迷了，叫不醒"))
    assert "拨打999" in warning


def test_own_pages_come_before_the_dialogue_hears_more(account, follower):
    pages = [follower("长")]
    while "下一页" in pages[-1]:
        pages.append(follower("更多"))
    assert len(pages) > 2
    assert [line for line in "\n".join(pages).splitlines() if line in LINES] == LINES
    assert pages[-1].endswith("1. 更多\n2. 病因")
    assert account.heard == ["长"]
    assert follower("更多") == "收到更多"


def test_a_retry_neither_skips_a_page_nor_chooses_again(account, follower):
    follower("长")
    more = follower.typed("更多")
    assert follower.send(more) == follower.send(more) != follower("下一页")
    account.replies["痛风的症状"] = reply("关节痛", "别的")
    follower("痛风")
    choice = follower.typed("1")
    assert follower.send(choice) == follower.send(choice)
    assert account.heard == ["长", "痛风", "痛风的症状"]


def test_a_new_question_drops_the_unread_pages(follower):
    follower("长")
    assert follower("2") == "收到2"  # Its choices were never shown.
    assert follower("更多") == "收到更多"


@pytest.mark.parametrize(
    ("typed", "meant"), [("2", "痛风的病因"), (" ２。", "痛风的病因"), ("3", "3"), ("2岁", "2岁")]
)
def test_a_number_chooses_from_the_latest_reply(follower, typed, meant):
    assert follower("痛风").endswith("回复序号即可：\n1. 症状\n2. 病因")
    assert follower(typed) == f"收到{meant}"
    assert follower("1") == "收到1"


@pytest.mark.parametrize(
    "question",
    [
        reply("多大年龄？", "不清楚", about="age"),
        reply("多久了？", "两三天", "不清楚", about="days"),
        reply(
            "1. 发热\n2. 咳痰",
            "发热",
            "咳痰",
            "不清楚",
            about="symptom",
            options=[["发热"], ["咳痰"]],
        ),
    ],
)
def test_the_interview_reads_its_own_numbers(account, follower, question):
    account.replies["问"] = question
    follower("痛风")
    asked = follower("问")
    assert asked.startswith(f"{question.text}\n也可以回复：")
    assert asked.count("发热") <= 1
    assert follower("1") == "收到1"


def test_a_question_about_one_symptom_is_numbered(account, follower):
    account.replies["问"] = reply("有没有发热？", "有", "没有", about="symptom", options=[["发热"]])
    assert follower("问").endswith("1. 有\n2. 没有")
    assert follower("2") == "收到没有"


def test_subscribing_is_greeted(follower):
    welcome = follower.send(follower.message("event", Event="subscribe"))
    assert all(part in welcome for part in ("自动回复", "不是医生", "24小时", "拨打999"))
    assert follower("1").startswith("收到高血压要注意什么")


@pytest.mark.parametrize("leaving", ["unsubscribe", "erase"])
def test_leaving_or_erasing_leaves_nothing_in_the_file(account, follower, leaving):
    follower("长")
    assert account.stores("第79条")
    if leaving == "erase":
        assert "已删除" in follower("删除我的记录")
    else:
        assert follower.send(follower.message("event", Event="unsubscribe")) is None
        assert not account.stores(follower.id)
    assert not any(map(account.stores, ("饮食要清淡", "痛风")))


def test_what_is_not_text_gets_help_and_keeps_the_choices(account, follower):
    follower("痛风")
    others = [follower.message(kind) for kind in ("voice", "image", "video", "location", "link")]
    stickers = ("【收到不支持的消息类型，暂无法显示】", "[收到不支持的消息类型，暂无法显示]")
    for message in (*others, *map(follower.typed, stickers)):
        assert follower.send(message).endswith(
            "请打字告诉我你想问什么。如果情况紧急，请立即拨打999。"
        )
    assert follower.send(follower.message("voice", Recognition="1。")) == "收到痛风的症状"


def test_the_menu_speaks_and_other_events_are_silent(follower):
    assert follower.send(follower.message("event", Event="VIEW", EventKey="page")) is None
    assert "人工服务" in follower.send(follower.message("event", Event="CLICK", EventKey="转人工"))


def test_two_menu_items_in_one_second_are_two_messages(follower):
    first = follower.message("event", Event="CLICK", EventKey="甲")
    follower.send(first)
    assert follower.send(first.replace("甲", "乙")) == "收到乙"


async def test_leaving_erases_the_messages_that_were_still_waiting(tmp_path):
    served, settings = Served(tmp_path), Settings(_env_file=None, home=tmp_path)
    storage = SqliteStorage(tmp_path / "conversations.sqlite")
    patient = Patient(Conversations(settings, storage, served), Origin("wechat"), "o1", hours=1)
    head = {"FromUserName": "o1", "ToUserName": "gh", "CreateTime": 1}
    messages = [Message(**head, MsgType="text", MsgId=n, Content="痛风") for n in "12"]
    messages.append(Message(**head, MsgType="event", Event="unsubscribe"))
    await asyncio.gather(*(answer(patient, message) for message in messages))
    assert served.heard == ["痛风", "痛风"]
    assert not served.stores("痛风")


def test_a_flood_is_refused_but_not_an_emergency_or_a_neighbour(account, follower):
    replies = [follower("你好") for _ in range(MOST_MESSAGES_A_MINUTE + 1)]
    assert ["太快" in text for text in replies[-2:]] == [False, True]
    assert "太快" not in follower("我爸突然昏迷了，叫不醒")
    assert Follower(account.client)("你好").startswith("收到")
