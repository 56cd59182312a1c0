"""Lay a reply out as a card, so that the widget never has to read Chinese.

A line's role comes from the template that wrote it. A role only styles a line or swaps it for a
control, and a line that fits no template is a paragraph.
"""

import re
from functools import cache
from string import Formatter

from pydantic import BaseModel

from bot.conversations import Origin
from core.datafiles import DATA, load
from core.reply import Reply, Summary
from core.wording import wording

# Role, wording file and phrase. The first that fits wins.
_EVERYWHERE = [
    ("source", "answers", "footer"),
    ("notice", "bot", "introduction"),
    ("booking", "answers", "booking"),
]
_BY_KIND = {
    "assessment": [
        ("departments", "interview", "departments"),
        ("heading", "interview", "conditions"),
        ("section", "interview", "care"),
        ("section", "interview", "seek_care"),
        ("handover", "interview", "for_doctor"),
    ],
    "question": [("option", "interview", "option"), ("how_to_choose", "interview", "ask.how")],
}
_BULLET = "· "


class Line(BaseModel):
    role: str
    text: str


_CHOICES = Line(role="choices", text="")  # Stands where the numbered options were.


class Link(BaseModel):
    name: str
    link: str


class Card(Reply):
    """A reply, with its text parted into `lines` and the controls that it calls for."""

    lines: list[Line]
    choices: list[str]
    calls: list[str]
    bookings: list[Link]


def card(reply: Reply, origin: Origin) -> Card:
    summary = reply.summary
    options = [names[0] for names in summary.asking.options] if summary.asking else []
    choices = options if len(options) > 1 else []
    lines, bookings = [], []
    for text in filter(None, reply.text.splitlines()):
        role, fields = _recognise(text, summary)
        if role == "booking" and _is_operators(link := Link(**fields), summary):
            bookings.append(link)
        elif role in ("option", "how_to_choose") and _is_replaced(fields, choices):
            lines += [] if _CHOICES in lines else [_CHOICES]
        else:
            lines.append(Line(role=role, text=text.removeprefix(_BULLET)))
    return Card(
        text=reply.text,
        summary=summary,
        buttons=[button for button in reply.buttons if button.payload not in choices],
        lines=lines,
        choices=choices,
        calls=_calls(reply, origin),
        bookings=bookings,
    )


def _recognise(text: str, summary: Summary) -> tuple[str, dict[str, str]]:
    for role, file, phrase in (*_EVERYWHERE, *_BY_KIND.get(summary.kind, ())):
        if found := _pattern(file, phrase).fullmatch(text):
            return role, found.groupdict()
    return "item" if text.startswith(_BULLET) else "paragraph", {}


@cache
def _pattern(file: str, phrase: str) -> re.Pattern[str]:
    template = load(DATA / "wording" / f"{file}.yml", dict[str, str])[phrase]
    return re.compile(
        "".join(
            re.escape(literal) + (f"(?P<{field}>.+?)" if field else "")
            for literal, field, _, _ in Formatter().parse(template)
        )
    )


def _is_replaced(fields: dict[str, str], choices: list[str]) -> bool:
    """Any sentence with a full stop fits an option's template, and must not vanish."""
    return fields["name"] in choices if fields else bool(choices)


def _is_operators(booking: Link, summary: Summary) -> bool:
    """An address that came out of the graph, or from the patient, stays text."""
    return (
        booking.name in summary.departments
        and booking.link.startswith(("http://", "https://"))
        and not any(booking.link in fact.object for fact in summary.facts)
    )


def _calls(reply: Reply, origin: Origin) -> list[str]:
    """The numbers to offer, in the order that the reply names them."""
    if reply.summary.urgency != "emergency":
        return []
    known = {origin.emergency_number, *wording("widget")("helplines").split()}
    named = [number for number in re.findall(r"\d+", reply.text) if number in known]
    return list(dict.fromkeys([*named, origin.emergency_number]))
