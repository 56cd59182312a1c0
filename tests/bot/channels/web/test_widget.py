"""The widget in Chromium, on another origin's page, with sample replies behind it."""

import pytest
from playwright.sync_api import expect

from bot.storage.sqlite import SqliteStorage
from tests.bot.channels.web.samples import MARKUP, SAMPLES
from tests.bot.channels.web.stand import hospital_site
from tests.bot.channels.web.visitor import Visitor
from tests.browser import DESKTOP, PHONE, violations

MESSAGES = "**/webhooks/web/messages"
EMERGENCY = "我爸突然胸口剧痛，满头冷汗"


@pytest.fixture
def visit(new_page, hospital, stand):
    stand.heard.clear()
    return lambda **device: Visitor.embedded(new_page(**device), hospital, stand)


@pytest.fixture
def visitor(visit):
    return visit(**DESKTOP)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("embedded", [True, False], ids=["embedded", "own page"])
def test_axe_finds_nothing_in_any_card(new_page, hospital, stand, scheme, embedded):
    # Tall enough for every card at once: axe doesn't judge the contrast of what is scrolled away.
    page = new_page(color_scheme=scheme, viewport={"width": 560, "height": 12_000})
    visitor = Visitor(page, f"{hospital}/?{stand.url}" if embedded else stand.url)
    if embedded:
        expect(visitor.button("健康咨询")).to_be_visible()
        assert violations(page) == []
        visitor.button("健康咨询").click()
    expect(visitor.field).to_be_visible()
    assert violations(page) == []
    for text in ("长" * 2001, "我不想活了", *SAMPLES):
        for summary in visitor.say(text).get_by_text("查看依据").all():
            summary.click()
    assert page.locator(".transcript").evaluate("box => box.scrollHeight === box.clientHeight")
    assert violations(page) == []
    page.context.set_offline(True)
    visitor.type("你好")
    expect(visitor.button("立即重试")).to_be_visible()
    page.get_by_label("菜单").click()
    assert violations(page) == []


def test_axe_finds_nothing_in_the_window_beside_a_page(visitor):
    visitor.say("names")
    assert violations(visitor.page) == []


def test_large_type_fits_a_narrow_phone_and_is_remembered(visit):
    visitor = visit(**PHONE | {"viewport": {"width": 320, "height": 568}})
    size = "element => parseFloat(getComputedStyle(element).fontSize)"
    assert visitor.say("prose").evaluate(size) == 16  # Whatever the page's own styles say.
    visitor.button("大字").click()
    visitor.page.reload()
    for text in ("names", "backwards", "markup"):
        visitor.say(text).get_by_text("查看依据").click()
    visitor.say("urgent")
    assert visitor.say("choices").evaluate(size) > 21
    boxes = visitor.page.locator(".header, .transcript, .card, .composer")
    assert boxes.evaluate_all("all => all.filter(e => e.scrollWidth > e.clientWidth).length") == 0
    assert violations(visitor.page) == []


def test_buttons_say_their_words_and_then_go(visitor, stand):
    visitor.press("糖尿病挂什么科？")
    visitor.say("consent")
    visitor.press("同意")
    assert stand.heard == ["糖尿病挂什么科？", "consent", "同意"]
    expect(visitor.button("不用了")).to_have_count(0)


@pytest.mark.parametrize("button", ["选好了", "发送"])
def test_ticked_symptoms_are_sent_together(visitor, button):
    question = visitor.say("choices")
    expect(visitor.button("选好了")).to_be_disabled()
    question.get_by_label("高热").check()
    question.get_by_label("胸痛").check()
    expect(visitor.button("都没有")).to_be_disabled()
    visitor.button(button).click()
    visitor.reply_to("胸痛、高热")
    expect(visitor.page.get_by_label("咯血")).to_be_disabled()


def test_a_double_click_does_not_answer_the_next_question(visitor, stand):
    visitor.say("choices")  # As if the first click had brought it.
    visitor.button("都没有").hover()
    visitor.page.mouse.down(click_count=2)
    visitor.page.mouse.up(click_count=2)
    visitor.press("不清楚")
    assert stand.heard == ["choices", "不清楚"]


def test_a_first_message_gets_its_warning_without_storage(visitor, monkeypatch):
    monkeypatch.delattr(SqliteStorage, "count")
    expect(visitor.say(EMERGENCY).get_by_role("alert")).to_be_visible()


def test_an_emergency_is_announced_and_can_be_dialled(visitor):
    card = visitor.say(EMERGENCY)
    expect(card.get_by_role("alert")).to_be_visible()
    expect(card.get_by_role("link", name="拨打120")).to_have_attribute("href", "tel:120")


@pytest.mark.parametrize("has_api", [True, False], ids=["https", "plain http"])
def test_an_assessment_can_be_copied(visitor, has_api):
    page = visitor.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('')")
    if not has_api:
        page.evaluate("navigator.clipboard.writeText = undefined")
    visitor.say("routine")
    visitor.button("复制给医生看").click()
    expect(visitor.button("已复制")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith(SAMPLES["routine"].text)


def test_the_picture_reads_subject_relation_object(visitor):
    expect(visitor.say("names").locator(".fan")).to_have_text(
        "感冒症状鼻塞流涕打喷嚏咽痛咳嗽另有3项"
    )
    expect(visitor.say("backwards").locator(".fan")).to_have_text("偏头痛感冒鼻窦炎症状头痛")


def test_an_answer_without_facts_offers_no_picture(visitor):
    expect(visitor.say("withheld").get_by_text("查看依据")).to_have_count(0)


def test_only_the_latest_answer_can_be_marked_wrong(visitor):
    visitor.say("names")
    visitor.say("prose")
    expect(visitor.button("回答有误")).to_have_count(1)
    expect(visitor.press("回答有误")).to_contain_text("谢谢你的反馈")
    expect(visitor.ask_from_menu("转人工")).to_contain_text("人工服务")


def test_markup_stays_text(visitor):
    for text in (MARKUP, "markup", "markup choices"):
        expect(visitor.say(text)).to_contain_text(MARKUP)
    assert visitor.page.locator(".turn :is(img, b)").count() == 0


def test_enter_during_pinyin_composition_does_not_send(visitor, stand):
    keyboard = visitor.page.context.new_cdp_session(visitor.page)
    visitor.field.focus()
    keyboard.send(
        "Input.imeSetComposition", {"text": "tou", "selectionStart": 3, "selectionEnd": 3}
    )
    enter = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13}
    keyboard.send("Input.dispatchKeyEvent", enter)
    keyboard.send("Input.insertText", {"text": "头"})
    keyboard.send("Input.dispatchKeyEvent", enter | {"windowsVirtualKeyCode": 229})  # As in Safari.
    expect(visitor.field).to_have_value("头")
    visitor.field.press("Enter")
    visitor.reply_to("头")
    assert stand.heard == ["头"]


def test_typing_in_an_inline_chat_fires_no_shortcut_of_the_page(new_page, stand):
    visitor = Visitor(new_page(), stand.url)
    visitor.page.evaluate("addEventListener('keydown', (event) => event.preventDefault())")
    visitor.field.press_sequentially("120/80")
    expect(visitor.field).to_have_value("120/80")


def test_it_works_from_the_keyboard(visitor):
    keyboard = visitor.page.keyboard
    expect(visitor.field).to_be_focused()
    visitor.say("consent")
    keyboard.press("Shift+Tab")
    keyboard.press("Enter")
    expect(visitor.reply_to("不用了")).to_be_focused()
    visitor.page.get_by_label("菜单").press("Enter")
    keyboard.press("Escape")
    expect(visitor.button("转人工")).to_be_hidden()
    expect(visitor.field).to_be_visible()
    keyboard.press("Escape")
    expect(visitor.button("健康咨询")).to_be_focused()


def test_a_reload_keeps_the_conversation_and_its_session(visitor):
    visitor.say("choices")
    visitor.page.reload()
    expect(visitor.press("都没有")).not_to_contain_text("自动回复")
    expect(visitor.replies).to_have_count(2)


def test_messages_written_offline_go_in_order(visitor, stand):
    visitor.page.context.set_offline(True)
    visitor.type("一")
    visitor.type("二")
    expect(visitor.page.get_by_role("status")).to_contain_text("拨打120")
    visitor.page.context.set_offline(False)
    visitor.reply_to("二")
    assert stand.heard == ["一", "二"]
    expect(visitor.page.get_by_role("status", include_hidden=True)).to_be_empty()


def test_a_message_whose_reply_was_lost_is_handled_once(visitor, stand):
    visitor.page.route(MESSAGES, lambda route: (route.fetch(), route.abort()))
    visitor.type("只说一次")
    expect(visitor.button("立即重试")).to_be_visible()
    visitor.page.unroute_all(behavior="wait")
    visitor.page.reload()
    expect(visitor.reply_to("只说一次")).to_contain_text("收到只说一次")
    assert stand.heard == ["只说一次"]


def test_an_ended_session_is_replaced(visitor):
    visitor.say("一")
    stale = {"authorization": "Bearer ended"}
    visitor.page.route(
        MESSAGES, lambda route: route.continue_(headers=route.request.headers | stale), times=1
    )
    expect(visitor.say("二")).to_contain_text("自动回复")


def test_a_refused_message_returns_to_the_field(visitor):
    expect(visitor.say("长" * 2001)).to_contain_text("太长")
    expect(visitor.field).to_have_value("长" * 2001)


@pytest.mark.parametrize("way", [Visitor.ask_from_menu, Visitor.say])
def test_erasing_clears_the_browser_too(visitor, way):
    visitor.say("我的秘密")
    assert "我的秘密" in visitor.kept()
    expect(way(visitor, "删除我的记录")).to_contain_text("已删除")
    expect(visitor.said).to_have_count(1)
    assert "conversation" not in visitor.kept()


def test_erasing_offline_clears_the_browser_at_once_and_the_bot_later(visitor):
    visitor.say("我的秘密")
    visitor.page.context.set_offline(True)
    visitor.page.get_by_label("菜单").click()
    visitor.button("删除我的记录").click()
    assert "我的秘密" not in visitor.kept()
    visitor.page.context.set_offline(False)
    expect(visitor.reply_to("删除我的记录")).to_contain_text("已删除")


def test_the_back_button_does_not_revive_what_was_erased(visitor):
    visitor.say("我的秘密")
    visitor.page.evaluate("""sessionStorage.clear();
        dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}))""")
    expect(visitor.said).to_have_count(0)


def test_the_browser_forgets_when_the_bot_does(visitor):
    visitor.say("我的秘密")
    visitor.page.clock.set_fixed_time(visitor.page.evaluate("Date.now() / 1000") + 25 * 3600)
    visitor.page.reload()
    expect(visitor.field).to_be_visible()
    assert "我的秘密" not in visitor.kept()


def test_it_works_where_storage_is_blocked(new_page, stand):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'sessionStorage', {get() { throw 0 }})")
    expect(Visitor(page, stand.url).say("你好")).to_contain_text("收到你好")


def test_a_page_that_cannot_load_the_chat_names_the_emergency_number(new_page, stand):
    page = new_page()
    page.route("**/setup", lambda route: route.abort())
    with page.expect_event("pageerror"):
        page.goto(stand.url)
    assert "no setup" in new_page.errors.pop()
    expect(page.get_by_text("拨打120")).to_be_visible()


def test_an_unlisted_site_gets_no_widget_and_is_told_why(new_page, stand):
    page = new_page()
    with hospital_site() as unlisted, page.expect_event("pageerror"):
        visitor = Visitor(page, f"{unlisted}/?{stand.url}")
    assert "MEDBOT_WEB_ORIGINS" in new_page.errors.pop()
    expect(visitor.button("健康咨询")).to_have_count(0)
