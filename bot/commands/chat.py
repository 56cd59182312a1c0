"""`medbot chat`."""

import io
import secrets
import sys
from collections.abc import Iterator
from contextlib import suppress

from core.errors import MedbotError

_PATIENCE_SECONDS = 30


def chat() -> None:
    """Talk to the bot in the terminal. Ctrl-D ends it.

    Example: echo 痛风不能吃什么 | medbot chat
    """
    import httpx

    from bot.launcher import launched
    from core.settings import load_settings

    # A bot of its own, so that it neither needs nor disturbs one that is serving patients,
    # as it would by taking that one's updates from Telegram.
    token, sender = secrets.token_urlsafe(), secrets.token_urlsafe()
    settings = load_settings(host="127.0.0.1", port=0, api_token=token)
    settings.telegram_token = settings.operator_token = None
    headers = {"Authorization": f"Bearer {token}"}
    with (
        launched(settings) as running,
        httpx.Client(
            base_url=running.url, headers=headers, timeout=_PATIENCE_SECONDS, trust_env=False
        ) as client,
    ):
        for text in _typed():
            try:
                message = {"sender": sender, "message": text}
                response = client.post("/webhooks/rest/webhook", json=message)
            except httpx.TransportError:
                raise MedbotError("the bot stopped answering. Run `medbot doctor`.") from None
            if response.is_error:
                print(f"medbot: {response.json()['error']}", file=sys.stderr)
                continue
            said = response.json()[0]
            print(said["text"])
            print(*(f"[{button['payload']}]" for button in said["buttons"]), end="\n\n")


def _typed() -> Iterator[str]:
    # A backspace can leave half of a Chinese character on the line.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    with suppress(EOFError):
        while True:
            yield input("> " if sys.stdin.isatty() else "")
