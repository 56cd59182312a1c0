"""The port, the home folder and its disk."""

import errno
import ipaddress
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import httpx

from bot.doctor.findings import Finding, attempt, fault, ok, warning
from bot.launcher import listen, local_url
from core.errors import SettingsError
from core.settings import Settings

_PATIENCE_SECONDS = 5
_MEGABYTE = 2**20
_LEAST_BYTES = 100 * _MEGABYTE
_AMPLE_BYTES = 1024 * _MEGABYTE


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def check_port(settings: Settings) -> Iterator[Finding]:
    try:
        listen(settings).close()
    except SettingsError as error:
        is_taken = getattr(error.__cause__, "errno", None) == errno.EADDRINUSE
        yield (is_taken and _running_bot(settings)) or fault(str(error))
    else:
        yield ok(f"{settings.host}:{settings.port} is free.")


def _running_bot(settings: Settings) -> Finding | None:
    """A taken port is no fault when it is the bot that has it."""
    url = local_url(settings.host, settings.port)
    try:
        health = httpx.get(f"{url}/health", timeout=_PATIENCE_SECONDS, trust_env=False).json()
    except (httpx.HTTPError, ValueError):
        return None
    if health == {"ready": True}:
        return ok(f"A medbot is serving at {url}/. A second one needs another --port.")
    if health == {"ready": False}:
        return fault(f"The medbot at {url}/ cannot answer. Mend the stores below, or read its log.")
    return None


def check_home(settings: Settings) -> Iterator[Finding]:
    home = settings.home.absolute()
    nearest = next(folder for folder in (home, *home.parents) if os.path.lexists(folder))
    if not os.path.isdir(nearest):  # noqa: PTH112 (Path.is_dir raises where access is denied.)
        yield fault(f"{nearest} is not a folder. Set MEDBOT_HOME to one.")
        return
    if not _is_usable(nearest):
        yield fault(f"This user cannot write to {nearest}. Change its owner, or set MEDBOT_HOME.")
    elif nearest == home:
        yield attempt(_contents, home, otherwise=f"{home} cannot be listed. Check its disk.")
    else:
        yield ok(f"{home} will be made at the first start.")
    yield _space(nearest)


def _contents(home: Path) -> Finding:
    """What a run as another user leaves behind."""
    paths = (path for path in home.rglob("*") if path.name != "departments.yml")
    if barred := next((path for path in paths if not _is_usable(path)), None):
        return fault(f"This user cannot write to {barred}. Give it all of {home} with `chown -R`.")
    return ok(f"{home} is writable.")


def _is_usable(path: Path) -> bool:
    return os.access(path, os.R_OK | os.W_OK | (os.X_OK if path.is_dir() else 0))


def _space(folder: Path) -> Finding:
    free = shutil.disk_usage(folder).free
    text, remedy = f"Its disk has {free // _MEGABYTE:,} MB free", "Free some, or set MEDBOT_HOME."
    if free < _LEAST_BYTES:
        return fault(f"{text}, and every turn fails once it is full. {remedy}")
    if free < _AMPLE_BYTES:
        return warning(f"{text}, which a large import may exhaust. {remedy}")
    return ok(f"{text}.")
