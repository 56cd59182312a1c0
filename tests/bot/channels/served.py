"""One channel on a loopback port, over the real conversations and storage but without Rasa.

It starts in a moment, and a test chooses the replies: a very long one, a slow one, markup.
"""

import asyncio
import socket
import uuid
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial

import httpx
from sanic import Sanic

from bot.channels.web.site import site
from bot.conversations import Conversations
from bot.storage import open_storage
from core.http import create_app, serve
from core.pulse import Pulse
from core.reply import Button, Reply, Summary
from core.settings import Settings

LARGEST_BODY = 64 * 1024

Sanic.test_mode = True  # Or it rewrites its own code for each app, which fails the second time.


def reply(text, *choices, kind="answer", **asking):
    """Each choice is a button's payload, or its title and payload."""
    pairs = [(choice, choice) if isinstance(choice, str) else choice for choice in choices]
    return Reply(
        text=text,
        summary=Summary(kind="question" if asking else kind, asking=asking or None),
        buttons=[Button(title=title, payload=payload) for title, payload in pairs],
    )


class Served:
    """Stands in for the dialogue too: it gives `replies[text]`, or else repeats the text."""

    def __init__(self, home):
        self.home = home
        self.heard = []
        self.replies = {}
        self.seconds_to_think = 0

    async def reply(self, sender, state, text, **metadata):
        self.heard.append(text)
        await asyncio.sleep(self.seconds_to_think)
        return self.replies.get(text, reply(f"收到{text}")).copy(deep=True)

    def stores(self, text):
        return any(text.encode() in file.read_bytes() for file in self.home.glob("*.sqlite*"))


@contextmanager
def serving(kind, home, **settings):
    served, started = Served(home), Future()
    settings = Settings(_env_file=None, home=home, **{"redis_url": None, **settings})
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as thread:
        ended = thread.submit(asyncio.run, _serve(kind, settings, served, listener, started))
        ended.add_done_callback(lambda _: started.done() or started.set_result(None))
        stop = started.result() or ended.result()
        served.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        try:
            with httpx.Client(base_url=served.url, trust_env=False, timeout=30) as served.client:
                yield served
        finally:
            stop()


async def _serve(kind, settings, dialogue, listener, started):
    storage = await open_storage(settings)
    channel = kind(settings, Conversations(settings, storage, dialogue))
    app = create_app(f"test-{uuid.uuid4().hex}", largest_body=LARGEST_BODY)
    app.blueprint(site(settings))
    app.blueprint(channel.blueprint(), url_prefix=f"/webhooks/{channel.name()}")
    try:
        async with channel.running():
            server = asyncio.create_task(
                serve(app, listener, Pulse(), proxies=settings.trusted_proxies)
            )
            started.set_result(partial(server.get_loop().call_soon_threadsafe, server.cancel))
            with suppress(asyncio.CancelledError):
                await server
    finally:
        await storage.close()
