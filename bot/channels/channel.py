"""What the channels have in common."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from rasa.core.channels import InputChannel
from sanic import Blueprint, HTTPResponse, Request

from bot.conversations import Conversations
from core.settings import Settings

Handler = Callable[[Request], Awaitable[HTTPResponse]]


class Channel(InputChannel):  # type: ignore[misc]
    """A Rasa input channel whose `routes` are served under `/webhooks/NAME`."""

    def __init__(self, settings: Settings, conversations: Conversations) -> None:
        self.settings = settings
        self.conversations = conversations

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        """A channel turns on when its settings are present."""
        return True

    def routes(self) -> dict[str, Handler]:
        """By method and path, like `POST /webhook`."""
        raise NotImplementedError

    def blueprint(self) -> Blueprint:
        blueprint = Blueprint(self.name())
        for route, handler in self.routes().items():
            *methods, path = route.split()
            # Sanic marks each handler with an attribute, which a bound method cannot take.
            blueprint.add_route(partial(handler), path, methods=methods, name=handler.__name__)
        return blueprint

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Whatever the channel does besides answering requests, for as long as the bot serves."""
        yield
