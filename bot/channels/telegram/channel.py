"""Telegram's place in the server: its webhook, and its connection for as long as the bot serves."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import BaseModel, Extra, StrictInt
from sanic import HTTPResponse, Request
from sanic.exceptions import InvalidUsage

from bot.channels.channel import Channel, Handler
from bot.conversations import Conversations, Origin
from core.http import json_response, read_json, require_secret
from core.settings import Settings

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_WEBHOOK_PATIENCE_SECONDS = 4


class _Update(BaseModel, extra=Extra.allow):
    update_id: StrictInt


class TelegramChannel(Channel):
    def __init__(self, settings: Settings, conversations: Conversations) -> None:
        # Only a bot that uses python-telegram-bot should pay for loading it.
        from bot.channels.telegram.api import Api
        from bot.channels.telegram.updates import Updates

        super().__init__(settings, conversations)
        origin = Origin(self.name(), settings.telegram_emergency_number)
        self._api = Api(settings)
        self._updates = Updates(self._api, conversations, origin, settings.conversation_hours)

    @classmethod
    def name(cls) -> str:
        return "telegram"

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return bool(settings.telegram_token)

    def routes(self) -> dict[str, Handler]:
        return {"POST /webhook": self._receive} if self.settings.telegram_webhook_url else {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._api.bot.request:
            listening = await self._api.listen(self._updates.take)
            try:
                yield
            finally:
                listening.cancel()
                await self._updates.finish()

    async def _receive(self, request: Request) -> HTTPResponse:
        require_secret(request.headers.get(_SECRET_HEADER), self.settings.telegram_webhook_secret)
        if (update := self._api.read_update(read_json(request, _Update).dict())) is None:
            raise InvalidUsage("the body is not a Telegram update")
        # Telegram sends it again if we crash before its turn. A reply that must wait goes on alone.
        await asyncio.wait([self._updates.take(update)], timeout=_WEBHOOK_PATIENCE_SECONDS)
        return json_response({})
