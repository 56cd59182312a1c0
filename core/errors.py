"""The errors that an operator can mend. The command line prints them without a traceback."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_REMEDIES: dict[int | None, str] = {
    **dict.fromkeys([errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.EEXIST], "Check the path."),
    **dict.fromkeys([errno.EACCES, errno.EPERM], "Give this user access, or use another path."),
    **dict.fromkeys([errno.ENOSPC, errno.EDQUOT], "Free some space."),
    errno.EROFS: "Use a path that can be written to.",
}


class MedbotError(Exception):
    """Says what is wrong, and what to do about it."""


class SettingsError(MedbotError):
    """A `MEDBOT_*` variable is missing or wrong."""


class DataError(MedbotError):
    """A data file cannot be used."""

    def __init__(self, file: object, cause: str, *, line: int | None = None) -> None:
        super().__init__(f"{file}, line {line}: {cause}" if line else f"{file}: {cause}")
        self.line = line


@contextmanager
def damaged_on_failure(file: object, remedy: str) -> Iterator[None]:
    """For libraries that answer a bad file with errors of every kind."""
    try:
        yield
    except (MedbotError, ImportError, PermissionError):
        raise
    except Exception as error:
        raise DataError(file, f"is damaged, or is another kind of file. {remedy}") from error


def explain(error: MedbotError | OSError) -> str:
    """What the system refuses is the operator's to mend too, wherever it was asked."""
    if isinstance(error, MedbotError):
        return str(error)
    place = f"{error.filename}: " if error.filename else ""
    return f"{place}{error.strerror or error}. {_REMEDIES.get(error.errno, '')}".strip()


@contextmanager
def without_traceback() -> Iterator[None]:
    """Ends the process with one line on what went wrong, if the operator can mend it."""
    try:
        yield
    except (MedbotError, OSError) as error:
        sys.exit(f"medbot: {explain(error)}")
