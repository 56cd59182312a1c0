"""The action server: Rasa SDK's executor behind a private socket or a token.

The SDK's own app listens on every interface, and answers an error with the patient's message.
"""

import asyncio
import socket
from contextlib import AsyncExitStack

import orjson
from rasa_sdk.executor import ActionExecutor
from sanic import HTTPResponse, Request

from actions.departments import Departments
from actions.knowledge import LiveKnowledge
from actions.rasa_actions import Consult, ValidateInterview
from actions.understanding.reader import Reader
from core.http import create_app, json_response, require_secret, serve
from core.pulse import Pulse
from core.settings import Settings
from kg.stores import open_store

_LARGEST_BODY = 2**20


async def run(pulse: Pulse, settings: Settings, listener: socket.socket) -> None:
    async with AsyncExitStack() as stack:
        store = open_store(settings)
        stack.push_async_callback(store.close)
        knowledge = await LiveKnowledge.load(
            store, Departments(settings.home), reviewed_only=settings.reviewed_only
        )
        stack.callback(asyncio.create_task(knowledge.follow()).cancel)
        executor = ActionExecutor()
        reader = Reader()
        for action in (Consult, ValidateInterview):
            executor.register_action(action(knowledge, reader))

        async def authenticate(request: Request) -> None:
            if settings.actions_token:
                require_secret(request.token, settings.actions_token)

        async def webhook(request: Request) -> HTTPResponse:
            return json_response(await executor.run(orjson.loads(request.body)))

        async def health(request: Request) -> HTTPResponse:
            return json_response({"generation": await store.current()})

        app = create_app("actions", largest_body=_LARGEST_BODY)
        app.register_middleware(authenticate)
        app.add_route(webhook, "/webhook", methods=["POST"])
        app.add_route(health, "/health")
        await serve(app, listener, pulse)
