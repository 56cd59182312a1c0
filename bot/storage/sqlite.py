"""Storage for one instance, in a file that only its user can read."""

import asyncio
import sqlite3
import time
from pathlib import Path
from weakref import WeakValueDictionary

from core.errors import DataError

FORMAT = 1

_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA secure_delete = ON;
    CREATE TABLE IF NOT EXISTS kept(
        owner TEXT, name TEXT, value BLOB, expires REAL, PRIMARY KEY (owner, name));
    CREATE INDEX IF NOT EXISTS by_expiry ON kept(expires);
    PRAGMA user_version = {FORMAT};
"""
_SWEEP_SOME = "DELETE FROM kept WHERE rowid IN (SELECT rowid FROM kept WHERE expires <= ? LIMIT 99)"


def require_format(database: sqlite3.Connection, path: Path, newest: int) -> None:
    if (found := database.execute("PRAGMA user_version").fetchone()[0]) > newest:
        raise DataError(path, f"format {found} needs a newer medbot")


class SqliteStorage:
    """Its calls take microseconds, so they run in the event loop rather than in a thread."""

    def __init__(self, path: Path) -> None:
        path.touch(mode=0o600)
        try:
            self._database = sqlite3.connect(path, isolation_level=None, timeout=1)
            require_format(self._database, path, FORMAT)
            self._database.executescript(_SCHEMA)
        except sqlite3.Error as error:
            remedy = "Check its owner and its disk, or delete it, which ends the conversations."
            raise DataError(path, f"cannot be used ({error}). {remedy}") from error
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def get(self, owner: str, name: str) -> bytes | None:
        row = self._row(owner, name)
        return row[0] if row else None

    async def put(self, owner: str, name: str, value: bytes, seconds: float) -> None:
        self._write(owner, name, value, time.time() + seconds)

    async def count(self, owner: str, name: str, seconds: float) -> int:
        before, expires = self._row(owner, name) or (b"0", time.time() + seconds)
        self._write(owner, name, b"%d" % (total := int(before) + 1), expires)
        return total

    async def erase(self, owner: str) -> None:
        self._database.execute("DELETE FROM kept WHERE owner = ?", (owner,))
        self._truncate_log()

    async def sweep(self) -> None:
        """In batches, or a backlog would hold up every turn and look like a hang."""
        while self._database.execute(_SWEEP_SOME, (time.time(),)).rowcount:
            await asyncio.sleep(0)
        self._truncate_log()

    def lock(self, owner: str) -> asyncio.Lock:
        return self._locks.setdefault(owner, asyncio.Lock())

    async def close(self) -> None:
        self._database.close()

    def _row(self, owner: str, name: str) -> tuple[bytes, float] | None:
        query = "SELECT value, expires FROM kept WHERE owner = ? AND name = ? AND expires > ?"
        rows: list[tuple[bytes, float]] = list(
            self._database.execute(query, (owner, name, time.time()))
        )
        return rows[0] if rows else None

    def _write(self, *row: object) -> None:
        self._database.execute("INSERT OR REPLACE INTO kept VALUES (?, ?, ?, ?)", row)

    def _truncate_log(self) -> None:
        """Until then, the write-ahead log still holds what was deleted."""
        self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
