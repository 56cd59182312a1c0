"""A reply as WeChat can show it: pages of text, with numbers in place of buttons."""

from pydantic import BaseModel, Field

from actions.understanding.language import cues
from bot.channels.messaging import split
from bot.channels.wechat.codec import as_text
from core.reply import Reply
from core.text import normalise
from core.wording import listed, wording

say = wording("wechat")

LONGEST_REPLY_BYTES = 2048


class Pages(BaseModel):
    """What is left of the latest reply."""

    unread: list[str] = Field(default_factory=list)
    choices: dict[str, str] = Field(default_factory=dict)
    """What each number says."""

    @classmethod
    def of(cls, reply: Reply) -> "Pages":
        buttons = dict(enumerate(reply.buttons, 1))
        if _is_answered_in_numbers(reply):
            others = [b.payload for b in reply.buttons if b.payload not in reply.text]
            menu, buttons = [say("suggestions", names=listed(others))] if others else [], {}
        else:
            menu = [say("choice", number=n, title=button.title) for n, button in buttons.items()]
            menu = [say("choices"), *menu] if menu else []
        return cls(
            unread=_paged(as_text(reply.text), as_text("\n".join(menu))),
            choices={str(number): button.payload for number, button in buttons.items()},
        )

    def is_continued_by(self, text: str) -> bool:
        return bool(self.unread and cues().more.search(normalise(text).strip()))

    def meaning(self, text: str) -> str:
        """A number stands for its choice once the last page, which lists them, has been read."""
        return text if self.unread else self.choices.get(normalise(text).strip(" .。、"), text)


def _is_answered_in_numbers(reply: Reply) -> bool:
    """The interview reads these itself: an age, a duration, or the symptoms that it numbered."""
    asking = reply.summary.asking
    return asking is not None and (asking.about in ("age", "days") or len(asking.options) > 1)


def _paged(text: str, menu: str) -> list[str]:
    """The menu is kept whole on the last page, because only then do its numbers count."""
    if _size(whole := _lines(text, menu)) <= LONGEST_REPLY_BYTES:
        return [whole]
    footer = say("more")
    room = LONGEST_REPLY_BYTES - _size(f"\n{footer}")
    pages = split(text, room, _size)
    if _size(last := _lines(pages[-1], menu)) <= LONGEST_REPLY_BYTES:
        pages[-1] = last
    else:
        pages += split(menu, room, _size)
    return [*(_lines(page, footer) for page in pages[:-1]), pages[-1]]


def _lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def _size(text: str) -> int:
    return len(text.encode())
