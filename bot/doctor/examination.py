"""Run every check, in the order that an operator would mend their faults."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from bot.doctor import channels, files, machine, package, stores, variables
from bot.doctor.findings import Finding, fault, ok, warning
from core.errors import SettingsError
from core.settings import Settings, load_settings

_WITH_SETTINGS: list[tuple[str, Callable[[Settings], Iterable[Finding]]]] = [
    ("settings", variables.check_secrets),
    ("port", machine.check_port),
    ("home", machine.check_home),
    ("files", files.check),
    ("stores", stores.check),
    ("channels", channels.check),
]


def examine(**options: Any) -> Iterator[tuple[str, Finding]]:
    """Each finding with its area. `options` are those of `medbot serve`."""
    yield from (("settings", finding) for finding in variables.check_names())
    try:
        settings = load_settings(**options)
    except SettingsError as error:
        yield "settings", fault(f"{error}. Correct it in the environment or in .env.")
        yield "settings", warning("The checks that need settings were left out. Run this again.")
    else:
        yield "settings", ok("Every value is valid.")
        for area, check in _WITH_SETTINGS:
            yield from ((area, finding) for finding in check(settings))
    yield "data", package.check_data()
    yield from (("models", finding) for finding in package.check_models())
