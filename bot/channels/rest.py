"""Rasa's REST protocol, for trusted servers that hold the API token."""

from pydantic import BaseModel, Field, StrictStr
from sanic import HTTPResponse, Request

from bot.channels.channel import Channel, Handler
from bot.conversations import Origin
from core.http import json_response, read_json, require_secret
from core.settings import Settings

_ORIGIN = Origin("rest", needs_consent=False)


class _Message(BaseModel):
    sender: StrictStr = Field(min_length=1, max_length=256)
    message: StrictStr


class RestChannel(Channel):
    @classmethod
    def name(cls) -> str:
        return _ORIGIN.channel

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return bool(settings.api_token)

    def routes(self) -> dict[str, Handler]:
        return {"POST /webhook": self._receive}

    async def _receive(self, request: Request) -> HTTPResponse:
        require_secret(request.token, self.settings.api_token)
        received = read_json(request, _Message)
        reply = await self.conversations.reply(_ORIGIN, received.sender, received.message)
        to = {"recipient_id": received.sender}
        return json_response(
            [{**to, "text": reply.text, "buttons": reply.buttons}, {**to, "custom": reply.summary}]
        )
