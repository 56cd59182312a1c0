"""What the home folder holds. docs/formats.md describes each file."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from actions.departments import Departments
from bot.doctor.findings import Finding, attempt, ok
from bot.storage import sqlite
from core.errors import DataError
from core.reports import Reports
from core.settings import Settings
from kg.library import Library

_RESTORE = "Restore it from a backup, or delete it."


def check(settings: Settings) -> Iterator[Finding]:
    home = settings.home
    if not os.access(home, os.R_OK | os.X_OK):
        return  # It is new, or its fault has been reported.
    library = Library(home)
    for name, path in library.files().items():
        yield attempt(_source, library, name, otherwise=f"{path} is damaged. {_RESTORE}")
    trials: dict[str, Callable[[Path], Finding]] = {
        "departments.yml": _departments,
        "reports.jsonl": _reports,
        "conversations.sqlite": lambda path: _database(path, sqlite.FORMAT),
    }
    for name, trial in trials.items():
        if (path := home / name).exists():
            yield attempt(trial, path, otherwise=f"{path} is damaged. {_RESTORE}")


def _source(library: Library, name: str) -> Finding:
    source = library.load(name)
    return ok(f"Source {name}: {len(source.facts):,} facts, {len(source.withdrawn):,} withdrawn.")


def _departments(path: Path) -> Finding:
    try:
        Departments(path.parent)
    except DataError as error:
        raise DataError(error, "correct it; docs/deployment.md has the form") from error
    return ok(f"{path.name} is valid.")


def _reports(path: Path) -> Finding:
    return ok(f"{path.name}: {len(Reports(path.parent).read()):,} reports.")


def _database(path: Path, newest_format: int) -> Finding:
    # Even a reader makes a write-ahead log where there is none, unless it is told not to.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as database:
        sqlite.require_format(database, path, newest_format)
        if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise DataError(path, f"is damaged. {_RESTORE}")
    return ok(f"{path.name} is whole.")
