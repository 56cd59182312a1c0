"""The process that patients reach: the channels, Rasa and the conversation store."""

import asyncio
import logging
import socket
from contextlib import AsyncExitStack

import aiohttp
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sanic import HTTPResponse, Request

from bot.dialogue.agent import Dialogue

# isort: split
from bot.channels.channel import Channel
from bot.channels.rest import RestChannel
from bot.channels.telegram.channel import TelegramChannel
from bot.channels.web.channel import WebChannel
from bot.channels.web.site import site
from bot.channels.wechat.channel import WeChatChannel
from bot.conversations import Conversations
from bot.dialogue.training import model_path
from bot.operator.door import door
from bot.storage import Storage, open_storage
from core.http import create_app, json_response, require_secret, serve
from core.pulse import Pulse
from core.settings import Settings

_CHANNELS: list[type[Channel]] = [RestChannel, WebChannel, WeChatChannel, TelegramChannel]
_LARGEST_BODY = 256 * 1024
_SWEEP_INTERVAL_SECONDS = 60

_log = logging.getLogger(__name__)


async def run(
    pulse: Pulse,
    settings: Settings,
    listener: socket.socket,
    action_socket: str,
    operator_socket: str,
) -> None:
    async with AsyncExitStack() as stack:
        action_server = await stack.enter_async_context(_action_server(settings, action_socket))
        storage = await open_storage(settings)
        stack.push_async_callback(storage.close)
        dialogue = Dialogue(model_path(settings.home), action_server)
        await dialogue.warm_up()
        conversations = Conversations(settings, storage, dialogue)

        async def health(request: Request) -> HTTPResponse:
            ready = await _can_answer(action_server, storage)
            return json_response({"ready": ready}, 200 if ready else 503)

        async def metrics(request: Request) -> HTTPResponse:
            require_secret(request.token, settings.metrics_token)
            return HTTPResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)

        app = create_app("medbot", largest_body=_LARGEST_BODY)
        app.add_route(health, "/health")
        app.add_route(metrics, "/metrics")
        app.blueprint(site(settings))
        if settings.operator_token:
            app.blueprint(await stack.enter_async_context(door(settings, operator_socket)))
        for channel in (
            kind(settings, conversations) for kind in _CHANNELS if kind.is_on(settings)
        ):
            app.blueprint(channel.blueprint(), url_prefix=f"/webhooks/{channel.name()}")
            await stack.enter_async_context(channel.running())
        stack.callback(asyncio.create_task(_keep_sweeping(storage)).cancel)
        await serve(app, listener, pulse, proxies=settings.trusted_proxies)


def _action_server(settings: Settings, private_socket: str) -> aiohttp.ClientSession:
    token = settings.actions_token
    return aiohttp.ClientSession(
        settings.actions_url or "http://actions",
        connector=None if settings.actions_url else aiohttp.UnixConnector(private_socket),
        headers={"Authorization": f"Bearer {token.get_secret_value()}"} if token else None,
        cookie_jar=aiohttp.DummyCookieJar(),
    )


async def _can_answer(action_server: aiohttp.ClientSession, storage: Storage) -> bool:
    try:
        await storage.get("health", "")
        async with action_server.get("/health", timeout=aiohttp.ClientTimeout(total=2)) as response:
            return response.ok
    except Exception:
        return False


async def _keep_sweeping(storage: Storage) -> None:
    while True:
        try:
            await storage.sweep()
        except Exception:
            _log.exception("Old conversations could not be erased")
        await asyncio.sleep(_SWEEP_INTERVAL_SECONDS)
