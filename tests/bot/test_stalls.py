from types import SimpleNamespace

import psutil
import pytest

from bot.stalls import LOOK_SECONDS, Stall
from core.pulse import Pulse


def stalled_after_four_looks(status, *, share_of_a_core=0.0, beats=(0,)):
    times, pulse = SimpleNamespace(user=7.0, system=1.0), Pulse()
    stall = Stall(SimpleNamespace(status=lambda: status, cpu_times=lambda: times), pulse)
    for look in range(5):
        if look in beats:
            pulse.beat()
        times.user += share_of_a_core * LOOK_SECONDS
        seconds = stall.look()
    return seconds / (4 * LOOK_SECONDS)


@pytest.mark.parametrize(
    ("status", "share_of_a_core", "counted"),
    [
        (psutil.STATUS_STOPPED, 0, 1),
        (psutil.STATUS_SLEEPING, 0, 1),
        (psutil.STATUS_RUNNING, 1, 1),
        (psutil.STATUS_RUNNING, 0.1, 0.1),
        (psutil.STATUS_RUNNING, 0, 0),
        (psutil.STATUS_DISK_SLEEP, 0, 0),
    ],
)
def test_waiting_for_the_machine_does_not_count(status, share_of_a_core, counted):
    stalled = stalled_after_four_looks(status, share_of_a_core=share_of_a_core)
    assert stalled == pytest.approx(counted)


def test_a_beat_starts_the_count_again():
    assert stalled_after_four_looks(psutil.STATUS_SLEEPING, beats=(0, 3)) == 0.25


def test_a_server_may_take_its_time_to_start():
    assert stalled_after_four_looks(psutil.STATUS_RUNNING, share_of_a_core=1, beats=()) == 0
