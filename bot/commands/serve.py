"""`medbot serve`."""

import signal
import sys
from typing import Annotated

import typer

Host = Annotated[str | None, typer.Option(help="The address to listen on. Default: 127.0.0.1.")]
Port = Annotated[int | None, typer.Option(min=0, max=65535, help="Default: 5005; 0 is any.")]


def serve(
    host: Host = None,
    port: Port = None,
    actions_only: Annotated[
        bool, typer.Option("--actions-only", help="For a Rasa elsewhere with MEDBOT_ACTIONS_URL.")
    ] = False,
) -> None:
    """Serve patients, on every channel that is set up.

    It runs Rasa and the action server, and restarts either if it dies or hangs.

    Example: medbot serve --port 8000
    """
    from bot.launcher import launched
    from core.settings import load_settings

    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: sys.exit())
    settings = load_settings(host=host, port=port)
    with launched(settings, actions_only=actions_only) as running:
        if settings.operator_token and not actions_only:
            print(f"The operator's page is at {running.url}/operator/", file=sys.stderr)
        print(
            f"medbot is ready. {'Actions are' if actions_only else 'Chat'} at {running.url}/",
            flush=True,
        )
        running.supervise()
