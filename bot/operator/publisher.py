"""Put decisions in force: rebuild the index, in a process of its own and not too often."""

import asyncio
import logging
import multiprocessing
import time
from contextlib import suppress
from dataclasses import dataclass

from filelock import FileLock, Timeout

from bot import processes
from core.settings import Settings
from kg.review.journal import Journal
from kg.stores import Store

_POLL_SECONDS = 0.5
_QUIET_SECONDS = 2
_LONGEST_WAIT_SECONDS = 20
_LONGEST_REST_SECONDS = 30

_log = logging.getLogger(__name__)


@dataclass
class Burst:
    """Decisions that are not in force yet. They are due after a pause, or once they have waited."""

    began: float
    stamp: str = ""
    changed: float = 0.0

    def is_due(self, stamp: str, now: float) -> bool:
        if stamp != self.stamp:
            self.stamp, self.changed = stamp, now
        return now - self.changed >= _QUIET_SECONDS or now - self.began >= _LONGEST_WAIT_SECONDS


class Publisher:
    """Every replica has one, so decisions are published though the one that took them has died."""

    def __init__(self, settings: Settings, store: Store, journal: Journal) -> None:
        self._settings = settings
        self._store = store
        self._journal = journal
        self._turn = FileLock(settings.home / "publishing.lock", timeout=0)
        self._burst: Burst | None = None
        self.has_failed = False

    async def keep_publishing(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            try:
                await self._look()
            except Exception:
                _log.exception("Decisions could not be published")
                await asyncio.sleep(_LONGEST_REST_SECONDS)

    async def _look(self) -> None:
        stamp, now = self._journal.stamp(), time.monotonic()
        if (await self._store.current() or "").endswith(stamp):
            self._burst, self.has_failed = None, False
            return
        self._burst = self._burst or Burst(began=now)
        if self._burst.is_due(stamp, now):
            with suppress(Timeout), self._turn:
                self._burst = None
                self.has_failed = not await self._rebuild()
                # Resting as long again, lock in hand, leaves patients at least half of the time.
                took = time.monotonic() - now
                await asyncio.sleep(
                    _LONGEST_REST_SECONDS if self.has_failed else min(took, _LONGEST_REST_SECONDS)
                )

    async def _rebuild(self) -> bool:
        """A build takes far more memory than serving does, and gives it back by ending."""
        builder = multiprocessing.get_context("spawn").Process(
            target=processes.as_child, args=(processes.rebuild_graph, self._settings), daemon=True
        )
        builder.start()
        while builder.is_alive():
            await asyncio.sleep(_POLL_SECONDS / 5)
        return builder.exitcode == 0
