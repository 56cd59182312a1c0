"""Prepare the graph and Rasa's model, start the servers, and restart one that dies or hangs."""

import multiprocessing
import signal
import socket
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

import psutil
from rich.console import Console

from bot import processes
from bot.dialogue import training
from bot.stalls import LOOK_SECONDS, Stall
from bot.unavailable import turn_away
from core.errors import MedbotError, SettingsError
from core.pulse import Pulse
from core.settings import Settings

_HUNG_SECONDS = 15
# With the delay of a look and a kill, both stay within the four that a patient may wait.
_RASA_HUNG_SECONDS = 2.5
_UNANSWERED_SECONDS = 3
_STOP_PATIENCE_SECONDS = 8
_BACKLOG = 1024

_console = Console(stderr=True, highlight=False, markup=False)


class _Child:
    def __init__(self, name: str, work: Callable[..., None], *arguments: Any) -> None:
        self.name = name
        self._arguments = (work, *arguments)
        self.start()

    def start(self) -> None:
        self.process = multiprocessing.get_context("spawn").Process(
            target=processes.as_child, args=self._arguments, name=self.name
        )
        # Inherited, so that Ctrl-C spares a child that has not yet left the terminal's group.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self.process.start()
        finally:
            signal.signal(signal.SIGINT, handler)

    def check(self) -> None:
        if self.process.exitcode:
            raise MedbotError(f"{self.name} failed. See above, or run `medbot doctor`.")

    def finish(self) -> None:
        self.process.join()
        self.check()

    def close(self) -> None:
        self.process.terminate()
        self.process.join(_STOP_PATIENCE_SECONDS)
        self.process.kill()


class _Server(_Child):
    _patience: float = _HUNG_SECONDS

    def __init__(self, name: str, work: Callable[..., None], *arguments: Any) -> None:
        self._pulse = Pulse()
        super().__init__(name, work, self._pulse, *arguments)

    def start(self) -> None:
        super().start()
        self._stall = Stall(psutil.Process(self.process.pid), self._pulse)

    def is_ready(self) -> bool:
        self.check()
        return self._stall.has_started

    def watch(self) -> None:
        if self.process.is_alive() and self._stall.look() < self._patience:
            return
        _console.print(f"{self.name} stopped answering; starting it again")
        self.process.kill()
        self.process.join()
        self.start()


class _Rasa(_Server):
    """Rasa apologises for the other servers, and only the launcher can for Rasa.

    Killing it closes the connections that it holds. New ones get an answer until it is back.
    """

    _patience = _RASA_HUNG_SECONDS

    def __init__(self, settings: Settings, public: socket.socket, *private: str) -> None:
        self._public = public
        super().__init__("Rasa", processes.serve_patients, settings, public, *private)

    def watch(self) -> None:
        super().watch()
        if time.monotonic() - self._pulse.last > _UNANSWERED_SECONDS:
            turn_away(self._public)


@dataclass
class Running:
    url: str
    _servers: list[_Server]

    def supervise(self) -> NoReturn:
        while True:
            time.sleep(LOOK_SECONDS)
            for server in self._servers:
                server.watch()


@contextmanager
def launched(settings: Settings, *, actions_only: bool = False) -> Iterator[Running]:
    """Both servers, unless `actions_only`, or `settings` name an action server elsewhere."""
    with_rasa, with_actions = not actions_only, actions_only or not settings.actions_url
    with_operator = with_rasa and bool(settings.operator_token)
    if actions_only and not settings.actions_token:
        raise SettingsError("--actions-only listens on the network, so set MEDBOT_ACTIONS_TOKEN")
    with ExitStack() as stack:
        # The launcher holds the sockets: a taken port is named at once; a restart refuses no one.
        public = stack.enter_context(listen(settings))
        private = public if actions_only else stack.enter_context(_private_socket())
        office = stack.enter_context(_private_socket())
        _prepare(settings, graph=with_actions or with_operator, dialogue_model=with_rasa)
        servers: list[_Server] = []
        if with_actions:
            servers.append(_Server("The action server", processes.serve_actions, settings, private))
            stack.callback(servers[-1].close)
        if with_operator:
            servers.append(
                _Server("The operator's process", processes.serve_operator, settings, office)
            )
            stack.callback(servers[-1].close)
        if with_rasa:
            servers.append(_Rasa(settings, public, private.getsockname(), office.getsockname()))
            stack.callback(servers[-1].close)
        with _step("Starting"):
            while sum(server.is_ready() for server in servers) < len(servers):
                time.sleep(0.05)
        yield Running(local_url(*public.getsockname()[:2]), servers)


def _prepare(settings: Settings, *, graph: bool, dialogue_model: bool) -> None:
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = f"cannot use {settings.home}: {error.strerror}"
        raise SettingsError(f"{cause}. Set MEDBOT_HOME.") from None
    jobs: list[tuple[str, Callable[..., None], object]] = []
    if graph:
        jobs.append(("Bringing the graph up to date", processes.build_graph, settings))
    if dialogue_model and not training.is_whole(model := training.model_path(settings.home)):
        jobs.append(("Training Rasa's dialogue model, once", training.train, model))
    with ExitStack() as stack:
        for child in [stack.enter_context(closing(_Child(*job))) for job in jobs]:
            with _step(child.name):
                child.finish()


@contextmanager
def _step(description: str) -> Iterator[None]:
    _console.print(f"{description} …")
    with _console.status(""):
        yield


def listen(settings: Settings) -> socket.socket:
    address = (settings.host, settings.port)
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server(address, family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:  # The second is for a name that cannot be a host's.
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise SettingsError(
            f"cannot listen on {settings.host}:{settings.port}: {cause}. "
            "Choose another --host or --port."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _private_socket() -> Iterator[socket.socket]:
    """In a folder that only this user can enter, so that only the bot can call what listens."""
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(Path(folder) / "socket"))
        listener.listen(_BACKLOG)
        yield listener


def local_url(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
