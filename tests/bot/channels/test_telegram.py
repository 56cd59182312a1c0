import itertools
import logging
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from bot.channels.telegram.channel import TelegramChannel
from bot.storage.sqlite import SqliteStorage
from core.errors import SettingsError
from tests.bot.channels.fake_telegram import (
    BOT,
    LONG_PAYLOAD,
    PATH,
    SECRET,
    SECRET_HEADER,
    TOKEN,
    WEBHOOK,
    FakeTelegram,
    RefusalError,
    User,
)
from tests.bot.channels.served import LARGEST_BODY, reply, serving

OFFER = reply("想了解哪方面？", ("病因", "痛风的病因"), ("症状", LONG_PAYLOAD))
PHOTO = [{"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}]
EMERGENCY = "我爸突然昏迷了，叫不醒"

polling_only = pytest.mark.parametrize("served", ["polling"], indirect=True)
webhook_only = pytest.mark.parametrize("served", ["webhook"], indirect=True)


def is_a_warning(text):
    """A refusal names the number too, but only for the case of an emergency."""
    return "拨打112" in text and "如果情况紧急" not in text


@pytest.fixture
def telegram():
    with FakeTelegram() as fake:
        yield fake


@pytest.fixture
def start(telegram, tmp_path):
    @contextmanager
    def started(**settings):
        settings = {**telegram.settings, "telegram_emergency_number": "112", **settings}
        with serving(TelegramChannel, tmp_path, **settings) as served:
            served.replies["痛风"] = OFFER
            telegram.webhook_client = served.client
            yield served

    return started


@pytest.fixture(params=["polling", "webhook"])
def served(request, start):
    with start(**(WEBHOOK if request.param == "webhook" else {})) as running:
        yield running


@pytest.fixture
def user(telegram, served):
    return User(telegram)


def test_start_and_help_say_what_the_bot_is(user):
    for command in ("/start", "/start from-poster", "/help", "/help@clinic_bot"):
        welcome = user(command)
        assert all(part in welcome for part in ("自动回复", "不是医生", "境外", "拨打112"))
    assert user.press(welcome, "高血压要注意什么").startswith("收到高血压要注意什么")


def test_a_button_says_its_payload_however_long(user):
    offer = user("痛风")
    assert user.press(offer, "症状") == f"收到{LONG_PAYLOAD}"
    assert user.press(offer, "病因") == "收到痛风的病因"


def test_a_long_payload_is_only_its_owners(telegram, user):
    assert "已经过期" in User(telegram).press(user("痛风"), "症状")


def test_a_second_tap_does_not_answer_the_next_question(served, user):
    served.replies["问"] = served.replies["没有"] = reply("有吗？", "有", "没有", about="symptom")
    first = user("问")
    second = user.press(first, "没有")
    assert "已经过期" in user.press(first, "没有")
    user.send(user.message(photo=PHOTO))
    assert user.press(second, "有") == "收到有"
    assert served.heard == ["问", "没有", "有"]


def test_a_long_reply_is_split_with_its_buttons_last(served, user):
    lines = [f"第{number}条：{'😷' * 30}" for number in range(150)]
    served.replies["长"] = reply("\n".join(lines), "更多")
    parts = [user("长")]
    while not parts[-1].buttons:
        parts.append(user.read())
    assert len(parts) == 3
    assert "\n".join(parts).splitlines()[:150] == lines


def test_markup_stays_text(user):
    markup = '<a href="https://example.org">点我</a> *粗* [链](x) `'
    assert user(markup).startswith(f"收到{markup}")


def test_refusals_name_the_channels_emergency_number(served, user):
    voice = {"file_id": "a", "file_unique_id": "a", "duration": 3}
    assert "请打字告诉我你想问什么。如果情况紧急，请立即拨打112" in user.send(
        user.message(voice=voice)
    )
    assert "2000字以内再发一次。如果情况紧急，请立即拨打112" in user("啊" * 2001)
    assert is_a_warning(user.send(user.message(photo=PHOTO, caption=EMERGENCY)))
    assert served.heard == []


def edit_of(update, user, **changes):
    return user.update(edited_message=update["message"] | changes)


def test_an_edit_is_answered_anew_but_a_reaction_is_not(telegram, served, user):
    first = user.message(text="头痒")
    user.send(first)
    telegram.deliver(edit_of(first, user))
    assert user.send(edit_of(first, user, text="头痛")) == "收到头痛"
    assert user("头痛") == "收到头痛"
    assert served.heard == ["头痒", "头痛", "头痛"]


@webhook_only
def test_an_edit_does_not_answer_a_later_question(served, user):
    served.replies["有"] = reply("还有别的吗？", "有", "没有", about="symptom")
    answer = user.message(text="有")
    question = user.send(answer)
    assert "没有记下" in user.send(edit_of(answer, user, text="没有"))
    assert served.heard == ["有"]
    assert user.press(question, "没有") == "收到没有"


@webhook_only
def test_a_danger_sign_in_an_edit_gets_its_warning(served, user):
    served.replies["问"] = reply("有吗？", "有", "没有", about="symptom")
    photo, text = user.message(photo=PHOTO), user.message(text="问")
    user.send(photo)
    user.send(text)
    for edit in (edit_of(text, user, text=EMERGENCY), edit_of(photo, user, caption=EMERGENCY)):
        assert is_a_warning(user.send(edit))


@webhook_only
def test_repeats_are_dropped_in_any_order(telegram, served, user):
    first, second = user.message(text="一"), user.message(text="二")
    for update in (second, first, second, first):
        telegram.deliver(update)
    assert [user.read()[:3], user.read(), user("三")] == ["收到二", "收到一", "收到三"]


def test_a_repeat_is_dropped_after_a_restart(telegram, start):
    user = User(telegram)
    update = user.message(text="一")
    with start(**WEBHOOK):
        user.send(update)
    with start():  # Which also shows that polling takes the webhook down.
        telegram.deliver(update)
        assert user("二") == "收到二"


@polling_only
def test_ids_may_start_again_lower(telegram, user):
    user("一")
    telegram.wait_until_idle()
    telegram.wait_until_idle()
    telegram.ids = itertools.count(5)
    assert user("二") == "收到二"


@polling_only
def test_an_unreadable_update_holds_up_no_other(telegram, user):
    telegram.deliver(user.update(message={"text": "残缺"}))
    assert user("你好").startswith("收到你好")


@polling_only
def test_flood_control_is_obeyed_and_order_kept(telegram, user):
    telegram.floods.add(user.id)
    for text in "一二三":
        telegram.deliver(user.message(text=text))
    assert [user.read()[2] for _ in range(3)] == ["一", "二", "三"]
    assert user.id in telegram.closed_until


def test_an_outage_is_survived_and_logs_no_secret(telegram, user, caplog):
    caplog.set_level(logging.DEBUG)
    telegram.outage = 2
    assert user("我有痔疮").startswith("收到我有痔疮")
    assert user("还在吗") == "收到还在吗"
    assert "A call to Telegram failed" in caplog.text
    assert TOKEN not in caplog.text
    assert "痔疮" not in caplog.text


def test_an_outage_at_the_start_is_survived(telegram, start):
    telegram.outage = 2
    with start():
        assert User(telegram)("你好").startswith("收到你好")


@webhook_only
def test_a_broken_storage_does_not_hide_an_emergency(served, user, monkeypatch):
    served.replies["问"] = reply("有吗？", "昏迷不醒", about="symptom")
    question = user("问")
    monkeypatch.delattr(SqliteStorage, "get")
    assert "出了点问题" in user("你好")
    assert is_a_warning(user(EMERGENCY))
    assert is_a_warning(user.send(user.message("edited_message", text=EMERGENCY)))
    assert is_a_warning(user.press(question, "昏迷不醒"))


@webhook_only
def test_a_broken_storage_does_not_make_the_bot_speak_in_a_group(telegram, served, monkeypatch):
    monkeypatch.delattr(SqliteStorage, "get")
    member = User(telegram, "supergroup")
    telegram.deliver(member.message(text="中午吃什么"))
    assert "私聊" in member("/start")


@webhook_only
def test_a_reply_to_a_group_that_has_moved_is_given_up(telegram, served):
    member = User(telegram, "group")
    telegram.refusals[member.id] = RefusalError(400, "upgraded", migrate_to_chat_id=-1)
    telegram.deliver(member.message(text="/start"))
    del telegram.refusals[member.id]
    member("/start")
    telegram.deliver(member.message(text="好"))  # It returns once the chat's queue is empty.
    assert telegram.inboxes[member.id].empty()


@webhook_only
def test_a_reply_that_is_forbidden_is_given_up(telegram, user):
    telegram.refusals[user.id] = RefusalError(403, "Forbidden: bot was blocked by the user")
    telegram.deliver(user.message(text="一"))
    telegram.refusals.clear()
    assert user("二") == "收到二"


@webhook_only
def test_a_group_is_sent_to_a_private_chat_when_it_asks(telegram, served):
    member = User(telegram, "supergroup")
    for chatter in ("我头疼", "/start@other_bot", "问问 @clinic_bot2"):
        telegram.deliver(member.message(text=chatter))
    assert telegram.inboxes[member.id].empty()
    invitation = member("@clinic_bot我头疼")
    answering = member.message(text="好", reply_to_message=invitation.message)
    assert invitation == member("/start") == member.send(answering)
    assert "https://t.me/clinic_bot" in invitation
    assert "拨打112" in invitation
    assert served.heard == []


def test_the_erase_button_leaves_nothing_in_the_file(served, user):
    offer = user("痛风")
    assert served.stores(LONG_PAYLOAD)
    assert "已删除" in user.press(user("我的记录"), "删除我的记录")
    assert not any(map(served.stores, (LONG_PAYLOAD, "痛风")))
    assert "已经过期" in user.press(offer, "症状")


@webhook_only
def test_blocking_the_bot_erases(telegram, served, user):
    user("痛风")
    change = {"chat": user.chat, "from": user.person, "date": int(time.time())}
    change["old_chat_member"] = {"user": BOT, "status": "member"}
    change["new_chat_member"] = {"user": BOT, "status": "kicked", "until_date": 0}
    telegram.deliver(user.update(my_chat_member=change))
    assert not served.stores(f"telegram:{user.id}")


@webhook_only
def test_the_webhook_refuses_a_wrong_secret_and_a_bad_body(served, user):
    for headers in ({}, {SECRET_HEADER: SECRET + "x"}):
        refused = served.client.post(PATH, json=user.message(text="你好"), headers=headers)
        assert refused.status_code == 401
    bodies = {"{": 400, "[]": 400, '{"update_id": 1, "message": 2}': 400}
    for body, status in (bodies | {" " * (LARGEST_BODY + 1): 413}).items():
        refused = served.client.post(PATH, content=body, headers={SECRET_HEADER: SECRET})
        assert refused.status_code == status
    assert served.heard == []


@polling_only
def test_polling_opens_no_webhook(served):
    assert served.client.post(PATH, json={"update_id": 1}).status_code == 404


@pytest.mark.parametrize(
    ("name", "value"),
    [("telegram_token", "1:revoked"), ("telegram_webhook_url", "http://example.org/hook")],
)
def test_a_setting_that_telegram_refuses_is_named(start, name, value):
    with (
        pytest.raises(SettingsError, match=name.upper()) as raised,
        start(**WEBHOOK | {name: value}),
    ):
        pass
    assert "revoked" not in str(raised.value)


def test_the_library_is_not_loaded_while_the_channel_is_off():
    check = "import sys, bot.server; sys.exit('telegram' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
