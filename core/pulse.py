"""How a server shows the launcher that its event loop still turns."""

import asyncio
import multiprocessing
import time
from typing import NoReturn

_BEAT_SECONDS = 0.1


class Pulse:
    def __init__(self) -> None:
        self._last = multiprocessing.RawValue("d", 0)

    @property
    def last(self) -> float:
        """When it last beat, by `time.monotonic`."""
        return float(self._last.value)

    def beat(self) -> None:
        self._last.value = time.monotonic()

    async def keep_beating(self) -> NoReturn:
        while True:
            self.beat()
            await asyncio.sleep(_BEAT_SECONDS)
