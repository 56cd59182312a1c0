import pytest

from bot.channels.web.cards import card
from bot.conversations import Origin
from tests.bot.channels.web.samples import SAMPLES, SIGNS, answers, facts, question, reply

HOME = Origin("web")


def roles(laid_out):
    return [line.role for line in laid_out.lines]


def test_an_assessments_lines_get_their_roles():
    assert roles(card(SAMPLES["routine"], HOME)) == [
        *("paragraph", "departments", "heading", "item", "section", "handover", "source")
    ]


def test_several_options_become_choices_where_they_stood():
    asked = question(SIGNS)
    asked.text += "\n有危险请立即拨打120。"
    laid_out = card(asked, HOME)
    assert roles(laid_out) == ["paragraph", "choices", "paragraph"]
    assert laid_out.choices == SIGNS
    assert [button.title for button in laid_out.buttons] == ["都没有", "不清楚"]


def test_a_line_that_only_looks_like_an_option_is_kept():
    asked = question(SIGNS)
    asked.text += (line := "\n感染E. coli后便血要就医。")
    assert card(asked, HOME).lines[-1].text == line.strip()


def test_one_option_is_not_a_choice():
    assert card(question(["咯血"]), HOME).choices == []


def test_numbered_lines_of_an_answer_are_kept():
    lines = ["1. 多休息", "2. 多喝水"]
    assert [line.text for line in card(reply(lines, "answer"), HOME).lines] == lines


@pytest.mark.parametrize(
    ("text", "number", "calls"),
    [
        ("请立即拨打120，按压每分钟1100次", "120", ["120"]),
        ("请打热线12356，或拨打120", "120", ["12356", "120"]),
        ("马上去急诊", "999", ["999"]),
    ],
)
def test_an_emergency_offers_the_numbers_that_it_names(text, number, calls):
    warning = reply([text], "emergency", urgency="emergency")
    assert card(warning, Origin("web", number)).calls == calls


def test_only_an_emergency_offers_a_call():
    assert card(reply(["加重请拨打120"], "chat"), HOME).calls == []


def test_the_operators_booking_link_becomes_a_link():
    (booking,) = card(SAMPLES["routine"], HOME).bookings
    assert (booking.name, booking.link) == ("呼吸内科", "https://hospital.example/book")


@pytest.mark.parametrize(
    ("name", "link", "from_graph"),
    [
        ("内科", "javascript:alert(1)", False),
        ("别处", "https://elsewhere.example", False),
        ("内科", "https://elsewhere.example", True),
    ],
)
def test_any_other_address_stays_text(name, link, from_graph):
    line = answers("booking", name=name, link=link)
    shown = facts(["感冒"], "care", [line] if from_graph else [])
    laid_out = card(reply([line], "answer", departments=["内科"], facts=shown), HOME)
    assert (laid_out.bookings, laid_out.lines[0].text) == ([], line)
