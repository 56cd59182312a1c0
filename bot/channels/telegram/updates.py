"""What each update gets in reply: once, and in its chat's order."""

import asyncio
import hmac
import logging
import re
from dataclasses import dataclass
from weakref import WeakValueDictionary

from async_timeout import timeout
from telegram import Chat, ChatMember, InlineKeyboardMarkup, Message, Update

from bot.channels.messaging import Patient
from bot.channels.telegram.api import Api
from bot.channels.telegram.keyboards import awaits_an_answer, keyboard, pressed, written_in
from bot.conversations import Conversations, Origin
from core.wording import wording

say = wording("telegram")

_WELCOMED = re.compile(r"/(?:start(?:@\w+)?(?: [\w-]+)?|help(?:@\w+)?)", re.ASCII | re.IGNORECASE)
_BARE_COMMAND = re.compile(r"/\w+(?:\s|$)", re.ASCII)
_PATIENCE_SECONDS = 8
_FINISHING_SECONDS = 3

_log = logging.getLogger(__name__)


@dataclass
class _Response:
    text: str | None = None
    keyboard: InlineKeyboardMarkup | None = None
    alert: str | None = None
    """Shown over the chat, for a pressed button."""


class Updates:
    def __init__(
        self, api: Api, conversations: Conversations, origin: Origin, hours: float
    ) -> None:
        self._api = api
        self._conversations = conversations
        self._origin = origin
        self._hours = hours
        self._in_hand: set[asyncio.Task[None]] = set()
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def take(self, update: Update) -> "asyncio.Task[None]":
        """A task for each, so that a chat under flood control holds up no other."""
        task = asyncio.create_task(self._handle(update))
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)
        return task

    async def finish(self) -> None:
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=_FINISHING_SECONDS)
        for task in self._in_hand:
            task.cancel()

    async def _handle(self, update: Update) -> None:
        if (chat := update.effective_chat) is None:
            return
        patient = Patient(self._conversations, self._origin, str(chat.id), self._hours)
        async with self._queues.setdefault(chat.id, asyncio.Lock()):
            if chat.type == Chat.PRIVATE:
                response = await self._once(patient, update)
            else:
                response = self._invitation(patient, update.message)
            if response and update.callback_query:
                await self._api.acknowledge(update.callback_query.id, response.alert)
            if response and response.text:
                await self._api.send(chat.id, response.text, response.keyboard)

    async def _once(self, patient: Patient, update: Update) -> _Response | None:
        """None for an update that was seen before, or wants no reply."""
        try:
            seen = f"seen:{self._identity(update)}"
            async with timeout(_PATIENCE_SECONDS), patient.one_at_a_time():
                if await patient.recall(seen):
                    return None
                if response := await _respond(patient, update):
                    await patient.keep(seen, "yes")
                return response
        except Exception:
            _log.exception("A Telegram update failed")
            if update.my_chat_member:
                return None
            return _Response(patient.refusal(_words(update), "failed").text)

    def _identity(self, update: Update) -> str:
        """A message is known by its words, because a mere reaction also comes as an edit.

        The digest has a key, or a reader of the storage could guess short messages from it.
        """
        if (message := _message(update)) is None:
            return str(update.update_id)
        said = f"{message.message_id}:{_words(update)}"
        return hmac.digest(self._api.bot.token.encode(), said.encode(), "sha256").hex()

    def _invitation(self, patient: Patient, message: Message | None) -> _Response | None:
        """To a private chat. It needs no storage, so no failure can make the bot speak up."""
        if message is None or not _is_addressed(message, self._api.username):
            return None
        return _Response(patient.notice(say("group", username=self._api.username)).text)


async def _respond(patient: Patient, update: Update) -> _Response | None:
    turn = str(update.update_id)
    if update.my_chat_member:
        if update.my_chat_member.new_chat_member.status == ChatMember.BANNED:
            await patient.forget()  # They have blocked the bot.
        return None
    if update.callback_query:
        if (text := await pressed(patient, update.callback_query.data or "")) is None:
            return _Response(alert=patient.notice(say("expired")).text)
        reply = await patient.says(text, turn)
    elif (message := _message(update)) is None:
        return None
    elif message.text is None:
        reply = patient.refusal(_words(update), "not_text")
    elif update.edited_message and await awaits_an_answer(patient):
        reply = patient.refusal(message.text, "edited")  # It would answer the wrong question.
    elif _WELCOMED.fullmatch(message.text):
        reply = patient.welcome(say("welcome"), say("examples"))
    else:
        reply = await patient.says(message.text, turn)
    return _Response(reply.text, await keyboard(patient, reply, turn))


def _message(update: Update) -> Message | None:
    """The user's own. `effective_message` may be the bot's, under which a button was pressed."""
    return update.message or update.edited_message


def _words(update: Update) -> str:
    if message := _message(update):
        return message.text or message.caption or ""
    return written_in(update.callback_query.data or "") if update.callback_query else ""


def _is_addressed(message: Message, username: str) -> bool:
    """A bot that administers a group hears all of it."""
    text, quoted = message.text or "", message.reply_to_message
    author = quoted and quoted.from_user
    return bool(
        _BARE_COMMAND.match(text)
        or re.search(rf"@{username}\b", text, re.ASCII | re.IGNORECASE)
        or (author and author.username == username)
    )
