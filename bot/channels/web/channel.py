"""The widget's API: its setup, a session, and a message."""

import logging

from pydantic import BaseModel, Field, StrictStr
from sanic import Blueprint, HTTPResponse, Request
from sanic.exceptions import Unauthorized

from bot.channels.channel import Channel, Handler
from bot.channels.web.cards import card
from bot.channels.web.limits import WINDOW_SECONDS, Limits
from bot.channels.web.origins import Origins
from bot.channels.web.sessions import Sessions
from bot.channels.web.site import phrases
from bot.conversations import Conversations, Origin
from bot.requests import say
from core.http import json_response, read_json
from core.settings import Settings
from kg.schema import load_relations

_log = logging.getLogger(__name__)


class _Message(BaseModel):
    id: StrictStr = Field(min_length=1, max_length=64)
    text: StrictStr


class _Opening(BaseModel):
    text: StrictStr = ""
    """The message that waits for the session, so that a refusal can warn of its emergency."""


class WebChannel(Channel):
    def __init__(self, settings: Settings, conversations: Conversations) -> None:
        super().__init__(settings, conversations)
        self._origin = Origin(self.name(), settings.web_emergency_number)
        self._sessions = Sessions(conversations.storage, settings.conversation_hours)
        self._limits = Limits(conversations.storage, settings)
        self._setup = {
            "phrases": phrases(settings),
            "relations": {name: r.wording[0] for name, r in load_relations().by_id().items()},
            "number": settings.web_emergency_number,
            "hours": settings.conversation_hours,
        }

    @classmethod
    def name(cls) -> str:
        return "web"

    def routes(self) -> dict[str, Handler]:
        return {
            "GET OPTIONS /setup": self._describe,
            "POST OPTIONS /sessions": self._open_session,
            "POST OPTIONS /messages": self._receive,
        }

    def blueprint(self) -> Blueprint:
        blueprint = super().blueprint()
        Origins(self.settings.web_origins).guard(blueprint)
        return blueprint

    async def _describe(self, request: Request) -> HTTPResponse:
        return json_response(self._setup)

    async def _open_session(self, request: Request) -> HTTPResponse:
        waiting = read_json(request, _Opening).text if request.body else ""
        try:
            if not await self._limits.allow_session(request.ip):
                return self._too_many(waiting, "overloaded")
            return json_response({"token": await self._sessions.open()}, 201)
        except Exception:
            _log.exception("A web session could not be opened")
            return self._refuse(waiting, "failed", 503)

    async def _receive(self, request: Request) -> HTTPResponse:
        message = read_json(request, _Message)
        try:
            return await self._answer(request, message)
        except Unauthorized:
            raise
        except Exception:
            _log.exception("A web session could not be checked")
            return self._refuse(message.text, "failed", 503)

    async def _answer(self, request: Request, message: _Message) -> HTTPResponse:
        user = await self._sessions.resume(request.token)
        # The session comes first, so that one flooding tab can't use up its hospital's share.
        if not await self._limits.allow_message_of(user):
            return self._too_many(message.text, "too_fast")
        if not await self._limits.allow_message_from(request.ip):
            return self._too_many(message.text, "overloaded")
        reply = await self.conversations.reply(self._origin, user, message.text, message.id)
        if erased := reply.text == say("erased"):
            await self._sessions.close(user)
        return json_response({"card": card(reply, self._origin).dict(), "erased": erased})

    def _too_many(self, text: str, phrase: str) -> HTTPResponse:
        response = self._refuse(text, phrase, 429)
        response.headers["Retry-After"] = str(WINDOW_SECONDS)
        return response

    def _refuse(self, text: str, phrase: str, status: int) -> HTTPResponse:
        reply = self.conversations.refusal(self._origin, text, phrase)
        return json_response({"card": card(reply, self._origin).dict()}, status)
