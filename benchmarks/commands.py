"""Run one `medbot` command, and say what it used."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass

from tests.running import MEDBOT


@dataclass
class Usage:
    seconds: float
    cpu_seconds: float
    megabytes: float
    said: str
    """On standard error."""

    def __str__(self):
        return (
            f"{self.seconds:.1f} s, {self.cpu_seconds:.1f} s of CPU, "
            f"{self.megabytes:.0f} MB at most"
        )


def measured(home, *arguments):
    started = time.perf_counter()
    with subprocess.Popen(
        [MEDBOT, *arguments],
        env={**os.environ, "MEDBOT_HOME": str(home)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        said = process.stderr.read()
        _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"medbot {arguments[0]} failed: {said}")
    seconds = time.perf_counter() - started
    return Usage(seconds, used.ru_utime + used.ru_stime, used.ru_maxrss / 2**10, said)
