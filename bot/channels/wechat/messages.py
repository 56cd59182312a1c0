"""What each kind of message or event gets in reply."""

import logging

from async_timeout import timeout
from pydantic import BaseModel, Field

from bot.channels.messaging import Patient
from bot.channels.wechat.pages import Pages, say
from core.reply import Reply

_PATIENCE_SECONDS = 4.5  # WeChat hangs up after five.
_RETRY_SECONDS = 600  # For as long as a request's timestamp can be fresh.
_GREETED_EVENTS = ("subscribe", "SCAN")

_log = logging.getLogger(__name__)


class Message(BaseModel):
    user: str = Field(alias="FromUserName", min_length=1, max_length=128)
    account: str = Field(alias="ToUserName", max_length=128)
    created: int = Field(alias="CreateTime")
    type: str = Field(alias="MsgType")
    number: str = Field("", alias="MsgId", max_length=64)
    content: str = Field("", alias="Content")
    recognition: str = Field("", alias="Recognition")
    event: str = Field("", alias="Event")
    event_key: str = Field("", alias="EventKey")

    @property
    def id(self) -> str:
        """The same in every retry. Events have no number."""
        return self.number or f"{self.event}:{self.event_key}@{self.created}"

    @property
    def text(self) -> str | None:
        """What was typed, spoken or tapped in the account's menu, if it can be read."""
        if self.type == "text":
            return None if self.content in say("stickers").splitlines() else self.content
        return self.event_key if self.event == "CLICK" else self.recognition or None


async def answer(patient: Patient, message: Message) -> str | None:
    """The one page to send back, or None for an event that wants no reply."""
    if message.event == "unsubscribe":
        async with patient.one_at_a_time():  # Or a message that is waiting would outlast it.
            await patient.forget()
    if message.type == "event" and message.event not in (*_GREETED_EVENTS, "CLICK"):
        return None
    try:
        async with timeout(_PATIENCE_SECONDS), patient.one_at_a_time():
            # A retried 更多 or number must not be read against the pages that its first run left.
            if (page := await patient.recall(f"page:{message.id}")) is None:
                page = await _next_page(patient, message)
                await patient.keep(f"page:{message.id}", page, seconds=_RETRY_SECONDS)
            return page
    except Exception:
        _log.exception("A WeChat message failed")
        return _first_page(patient.refusal(message.text or "", "failed"))


async def _next_page(patient: Patient, message: Message) -> str:
    pages = Pages.parse_raw(await patient.recall("pages") or "{}")
    if message.event in _GREETED_EVENTS:
        pages = Pages.of(patient.welcome(say("welcome"), say("examples")))
    elif message.text is None:
        return _first_page(patient.refusal("", "not_text"))
    elif not pages.is_continued_by(message.text):
        reply = await patient.says(pages.meaning(message.text), message.id)
        if reply.summary.kind == "error":
            return _first_page(reply)  # The choices stand, for another try.
        pages = Pages.of(reply)
    page = pages.unread.pop(0)
    await patient.keep("pages", pages.json(ensure_ascii=False))
    return page


def _first_page(reply: Reply) -> str:
    return Pages.of(reply).unread[0]
