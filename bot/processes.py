"""What each child of the launcher runs. Each imports only what it needs, when it starts."""

import asyncio
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Callable
from typing import Any

import uvloop

from core.errors import without_traceback
from core.logs import configure_logging
from core.pulse import Pulse
from core.settings import Settings


def as_child(work: Callable[..., None], *arguments: Any) -> None:
    os.setpgrp()  # Ctrl-C is for the launcher, which stops its children in order.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # A turn is too short to share between threads, and idle ones would spin on the other's core.
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    configure_logging()
    with without_traceback():
        work(*arguments)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def build_graph(settings: Settings) -> None:
    from kg.build import bring_up_to_date
    from kg.stores import open_store

    async def build() -> None:
        store = open_store(settings)
        try:
            await bring_up_to_date(settings.home, store)
        finally:
            await store.close()

    asyncio.run(build())


def rebuild_graph(settings: Settings) -> None:
    os.nice(5)  # Patients are being answered meanwhile, and come first.
    build_graph(settings)


def serve_operator(pulse: Pulse, settings: Settings, listener: socket.socket) -> None:
    from bot.operator.server import run

    asyncio.run(run(pulse, settings, listener))


def serve_actions(pulse: Pulse, settings: Settings, listener: socket.socket) -> None:
    from actions.server import run

    uvloop.run(run(pulse, settings, listener))


def serve_patients(
    pulse: Pulse,
    settings: Settings,
    listener: socket.socket,
    action_socket: str,
    operator_socket: str,
) -> None:
    from bot.server import run

    uvloop.run(run(pulse, settings, listener, action_socket, operator_socket))
