"""Tell a server that hangs from one that a loaded machine has only kept waiting."""

import psutil

from core.pulse import Pulse

LOOK_SECONDS = 0.25

_AT_THE_MACHINES_PACE = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


class Stall:
    """The time since a server's last beat, less what it spent waiting for a core or the disk.

    It is counted in looks, not by the clock, so a pause of the whole machine adds nothing either.
    """

    def __init__(self, process: psutil.Process, pulse: Pulse) -> None:
        self._process = process
        self._pulse = pulse
        self._beat = self._beat_before_start = pulse.last
        self._computed = self._seconds = 0.0

    @property
    def has_started(self) -> bool:
        return self._pulse.last != self._beat_before_start

    def look(self) -> float:
        """Call it every `LOOK_SECONDS`."""
        try:
            status, times = self._process.status(), self._process.cpu_times()
        except psutil.NoSuchProcess:
            return float("inf")
        beat, computed = self._pulse.last, times.user + times.system
        if beat != self._beat or not self.has_started:
            self._seconds = 0
        elif status in _AT_THE_MACHINES_PACE:
            self._seconds += computed - self._computed
        else:  # Stopped, or blocked on a lock or a call.
            self._seconds += LOOK_SECONDS
        self._beat, self._computed = beat, computed
        return self._seconds
