"""Extracted triples that wait for a person, with their evidence. Patients never see any of it."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Literal

import orjson

from core.errors import DataError, MedbotError
from core.text import normalise
from kg.facts import Fact, Node
from kg.review.journal import Journal
from kg.schema import load_relations

FORMAT = 1
_BATCH = 1000
_EVIDENCE_KEPT = 3
_PATIENCE_SECONDS = 10
_ORDERS = {
    "confidence": "confidence DESC, id DESC",
    "count": "count DESC, confidence DESC, id DESC",
}
_ITEM = (
    "SELECT id, subject_type, subject, relation, object_type, object, confidence, count FROM item"
)

# No write-ahead log: it needs shared memory, which replicas on a network folder don't have.
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS item(
        id INTEGER PRIMARY KEY, key TEXT UNIQUE NOT NULL, subject_type TEXT, subject TEXT,
        relation TEXT, object_type TEXT, object TEXT, names TEXT, confidence REAL DEFAULT 0,
        count INTEGER DEFAULT 0, waiting INTEGER);
    CREATE INDEX IF NOT EXISTS by_confidence ON item(waiting, confidence);
    CREATE INDEX IF NOT EXISTS by_count ON item(waiting, count, confidence);
    CREATE TABLE IF NOT EXISTS evidence(
        item INTEGER, sentence TEXT, spans TEXT, document TEXT, confidence REAL,
        PRIMARY KEY (item, sentence));
    CREATE TABLE IF NOT EXISTS sighting(
        item INTEGER, digest BLOB, PRIMARY KEY (item, digest)) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS decided(key TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS journal(position TEXT);
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""

Span = tuple[int, int]


@dataclass(frozen=True)
class Candidate:
    """A triple as one sentence gives it."""

    subject: Node
    relation: str
    object: Node
    confidence: float
    sentence: str
    """The evidence, with identity and phone numbers already masked."""
    subject_span: Span | None
    """None when the subject is the document's topic, and not in the sentence."""
    object_span: Span
    document: str
    """The file's name and the line, such as `records.txt:12`."""


@dataclass(frozen=True)
class Evidence:
    sentence: str
    subject_span: Span | None
    object_span: Span
    document: str


@dataclass(frozen=True)
class Item:
    """A triple that waits, with its best confidence and the number of sentences that gave it."""

    triple: Fact
    confidence: float
    count: int
    evidence: list[Evidence]


@dataclass(frozen=True)
class Filter:
    text: str = ""
    """Part of the subject or of the object."""
    relation: str = ""
    least_confidence: float = 0.0
    order: Literal["confidence", "count"] = "confidence"


def triple_key(subject: Node, relation: str, other: Node) -> str:
    """The same for every spelling of one triple."""
    return "\t".join(map(normalise, (*subject, relation, *other)))


class ReviewQueue:
    """`review.sqlite` in the home folder. Any number of processes may use it at once.

    The journal says what has been decided, so deleting this file loses only what still waits.
    """

    def __init__(self, home: Path, journal: Journal | None = None) -> None:
        self._path = home / "review.sqlite"
        self._journal = journal or Journal(home)

    def add(self, candidates: Iterable[Candidate]) -> int:
        """Queue them, a batch at a time, and return how many triples are newly waiting.

        A triple is one item however many sentences give it, and one already decided stays so.
        """
        new, remaining = 0, iter(candidates)
        with self._connected() as database:
            # A batch is drawn before the lock is taken, because drawing it may run a model.
            while batch := list(islice(remaining, _BATCH)):
                with database:
                    database.execute("BEGIN IMMEDIATE")
                    new += sum(_add(database, candidate) for candidate in batch)
        return new

    def count(self, wanted: Filter) -> int:
        condition, values = _where(wanted)
        with self._connected() as database:
            query = f"SELECT count(*) FROM item WHERE {condition}"
            return int(database.execute(query, values).fetchone()[0])

    def items(self, wanted: Filter, *, skip: int, most: int) -> list[Item]:
        condition, values = _where(wanted)
        query = f"{_ITEM} WHERE {condition} ORDER BY {_ORDERS[wanted.order]} LIMIT ? OFFSET ?"
        with self._connected() as database:
            rows = database.execute(query, [*values, most, skip]).fetchall()
            return [_item(database, row) for row in rows]

    def waiting(self, triples: Iterable[Fact]) -> set[Fact]:
        """Those of `triples` that are queued, and that nobody has decided."""
        query = "SELECT 1 FROM item WHERE key = ? AND waiting"
        with self._connected() as database:
            return {t for t in triples if database.execute(query, [triple_key(*t[:3])]).fetchall()}

    def _follow_journal(self, database: sqlite3.Connection) -> None:
        if [(self._journal.position(),)] == database.execute("SELECT * FROM journal").fetchall():
            return
        with database:
            database.execute("BEGIN IMMEDIATE")
            database.execute("DELETE FROM journal")
            database.execute("INSERT INTO journal VALUES (?)", [self._journal.position()])
            facts = (f for made in self._journal.standing() for f in (made.about, made.adds) if f)
            now = {(triple_key(*fact[:3]),) for fact in facts}
            before = set(database.execute("SELECT key FROM decided"))
            database.executemany("INSERT INTO decided VALUES (?)", now - before)
            database.executemany("UPDATE item SET waiting = 0 WHERE key = ?", now - before)
            database.executemany("DELETE FROM decided WHERE key = ?", before - now)
            database.executemany("UPDATE item SET waiting = 1 WHERE key = ?", before - now)

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._path.exists():
                self._path.touch(mode=0o600)
            connection = sqlite3.connect(self._path, _PATIENCE_SECONDS, isolation_level=None)
            with closing(connection) as database:
                found = database.execute("PRAGMA user_version").fetchone()[0]
                if found > FORMAT:
                    raise DataError(self._path, f"format {found} needs a newer medbot")
                if not found:
                    database.executescript(_SCHEMA)
                self._follow_journal(database)
                yield database
        except sqlite3.Error as error:
            raise DataError(self._path, f"cannot be used ({error})") from error


def _where(wanted: Filter) -> tuple[str, list[object]]:
    """Only the conditions in use, so that a plain count is answered from an index."""
    conditions = {
        "waiting = ?": 1,
        "instr(names, ?)": normalise(wanted.text),
        "relation = ?": wanted.relation,
        "confidence >= ?": wanted.least_confidence,
    }
    used = {condition: value for condition, value in conditions.items() if value}
    return " AND ".join(used), list(used.values())


def _item(database: sqlite3.Connection, row: tuple[Any, ...]) -> Item:
    query = "SELECT sentence, spans, document FROM evidence WHERE item = ? ORDER BY confidence DESC"
    evidence = []
    for sentence, spans, document in database.execute(query, row[:1]):
        subject, other = (span and tuple(span) for span in orjson.loads(spans))
        evidence.append(Evidence(sentence, subject, other, document))
    return Item(Fact(Node(*row[1:3]), row[3], Node(*row[4:6])), row[6], row[7], evidence)


def _add(database: sqlite3.Connection, candidate: Candidate) -> bool:
    if candidate.relation not in load_relations().by_id():
        remedy = "add it to data/relations.yml"
        raise MedbotError(f"{candidate.relation!r} is not a relation of the graph; {remedy}")
    subject, relation, other = candidate.subject, candidate.relation, candidate.object
    key = triple_key(subject, relation, other)
    inserted = database.execute(
        """INSERT OR IGNORE INTO item(key, subject_type, subject, relation, object_type, object,
            names, waiting) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?1 NOT IN decided)""",
        (key, *subject, relation, *other, normalise(f"{subject.name} {other.name}")),
    ).rowcount
    item, waiting = database.execute("SELECT id, waiting FROM item WHERE key = ?", [key]).fetchone()
    _note_evidence(database, item, candidate)
    return bool(inserted and waiting)


def _note_evidence(database: sqlite3.Connection, item: int, candidate: Candidate) -> None:
    """Reading a file twice counts its sentences once."""
    seen = hashlib.sha256(f"{candidate.document}\n{candidate.sentence}".encode()).digest()[:8]
    if not database.execute("INSERT OR IGNORE INTO sighting VALUES (?, ?)", (item, seen)).rowcount:
        return
    confidence = float(candidate.confidence)
    database.execute(
        "UPDATE item SET count = count + 1, confidence = max(confidence, ?) WHERE id = ?",
        (confidence, item),
    )
    spans = orjson.dumps([candidate.subject_span, candidate.object_span], default=int)
    database.execute(
        "INSERT OR IGNORE INTO evidence VALUES (?, ?, ?, ?, ?)",
        (item, candidate.sentence, spans, candidate.document, confidence),
    )
    database.execute(
        """DELETE FROM evidence WHERE rowid IN (SELECT rowid FROM evidence WHERE item = ?
            ORDER BY confidence DESC, rowid LIMIT -1 OFFSET ?)""",
        (item, _EVIDENCE_KEPT),
    )
