"""What a check reports."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from core.errors import MedbotError, explain


class Finding(NamedTuple):
    level: Literal["ok", "warning", "fault"]
    text: str
    """Unless all is well, the cause and then the remedy. Never a secret's value."""


def ok(text: str) -> Finding:
    return Finding("ok", text)


def warning(text: str) -> Finding:
    """The bot works, though perhaps not as the operator means it to."""
    return Finding("warning", text)


def fault(text: str) -> Finding:
    """The bot won't start, will fail patients, ignores a setting, or is open to strangers."""
    return Finding("fault", text)


def attempt(trial: Callable[..., Finding], *arguments: Any, otherwise: str) -> Finding:
    """The trial's finding, or its failure as a fault, so that one fault hides no other.

    An error that names no remedy may quote a secret, so `otherwise` is shown in its place.
    """
    try:
        return trial(*arguments)
    except (MedbotError, PermissionError) as error:
        return fault(" ".join(explain(error).split()))
    except Exception as error:
        return fault(f"{otherwise} ({type(error).__name__})")


def variable(setting: str) -> str:
    return f"MEDBOT_{setting.upper()}"
