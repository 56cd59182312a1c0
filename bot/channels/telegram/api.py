"""Calls to the Bot API, which wait out its flood control and its outages."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import Any, NoReturn, TypeVar

from async_timeout import timeout
from telegram import InlineKeyboardMarkup, LinkPreviewOptions, Update
from telegram.constants import MessageLimit
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from bot.channels.messaging import split
from bot.channels.telegram.client import REFUSED_TOKEN, new_client
from core.errors import SettingsError
from core.settings import Settings

_WANTED = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
_POLL_SECONDS = 25
_FIRST_PAUSE_SECONDS = 0.5
_LONGEST_PAUSE_SECONDS = 15
_DELIVERY_SECONDS = 900
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)  # It would tell the linked site of the reply.

_log = logging.getLogger(__name__)

Result = TypeVar("Result")


class Api:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.bot = new_client(settings)
        self.username = ""

    async def listen(self, take: Callable[[Update], object]) -> "asyncio.Task[None]":
        """Register, and poll if there is no webhook. A wrong setting raises; an outage doesn't."""
        try:
            await self._register()
        except InvalidToken:
            raise SettingsError(REFUSED_TOKEN) from None
        except BadRequest as error:
            raise SettingsError(f"MEDBOT_TELEGRAM_WEBHOOK_URL: Telegram says: {error}") from None
        except TelegramError as error:
            return asyncio.create_task(self._listen(take, after=error))
        return asyncio.create_task(self._listen(take, after=None))

    def read_update(self, fields: dict[str, Any]) -> Update | None:
        try:
            return Update.de_json(fields, self.bot)
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
            return None

    async def send(self, chat: int, text: str, keyboard: InlineKeyboardMarkup | None) -> None:
        """Without a parse mode, so that markup stays text. The buttons go under the last part."""
        send = partial(self.bot.send_message, chat, link_preview_options=_NO_PREVIEW)
        *earlier, last = split(text, MessageLimit.MAX_TEXT_LENGTH, _utf16_length)
        for part in earlier:
            await self._deliver(partial(send, part))
        await self._deliver(partial(send, last, reply_markup=keyboard))

    async def acknowledge(self, query: str, alert: str | None) -> None:
        """Stops the pressed button's spinner."""
        answer = self.bot.answer_callback_query
        await self._deliver(partial(answer, query, alert, show_alert=bool(alert)))

    async def _deliver(self, call: Callable[[], Awaitable[object]]) -> None:
        try:
            async with timeout(_DELIVERY_SECONDS):
                await _persist(call, hopeless=(BadRequest, ChatMigrated, Forbidden, InvalidToken))
        except (TelegramError, asyncio.TimeoutError) as error:
            _log.warning("Telegram did not take a reply (%s)", type(error).__name__)

    async def _register(self) -> None:
        self.username = (await self.bot.get_me()).username or ""
        url, secret = self._settings.telegram_webhook_url, self._settings.telegram_webhook_secret
        if url and secret:
            token = secret.get_secret_value()
            await self.bot.set_webhook(url, allowed_updates=_WANTED, secret_token=token)
        else:
            await self.bot.delete_webhook()  # Telegram refuses polling while one is set.

    async def _listen(self, take: Callable[[Update], object], after: Exception | None) -> None:
        if after:
            await _wait_out(after, _FIRST_PAUSE_SECONDS)
            await _persist(self._register)
        if not self._settings.telegram_webhook_url:
            await self._poll(take)

    async def _poll(self, take: Callable[[Update], object]) -> NoReturn:
        offset = None
        while True:
            # Not `get_updates`, where one update that it can't parse fails its batch for ever.
            asked = {"offset": offset, "timeout": _POLL_SECONDS, "allowed_updates": _WANTED}
            poll = partial(self.bot.do_api_request, "getUpdates", asked)
            batch = await _persist(partial(poll, read_timeout=_POLL_SECONDS + 10))
            for fields in batch:
                if update := self.read_update(fields):
                    take(update)
            # An offset is used once: after an idle week ids start anew, perhaps below it.
            offset = max((fields["update_id"] + 1 for fields in batch), default=None)


async def _persist(
    call: Callable[[], Awaitable[Result]], hopeless: tuple[type[TelegramError], ...] = ()
) -> Result:
    pause = _FIRST_PAUSE_SECONDS
    while True:
        try:
            return await call()
        except Exception as error:
            if isinstance(error, hopeless):
                raise
            await _wait_out(error, pause)
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)


async def _wait_out(error: Exception, seconds: float) -> None:
    if isinstance(error, RetryAfter):
        asked = error.retry_after
        seconds = asked.total_seconds() if isinstance(asked, timedelta) else asked
    # Only the error's type: its message may quote the address, and so the token.
    cause = "another program uses this bot" if isinstance(error, Conflict) else type(error).__name__
    _log.warning("A call to Telegram failed (%s); trying again in %g s", cause, seconds)
    await asyncio.sleep(seconds)


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
