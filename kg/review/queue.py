"""Extracted triples that wait for a person, with their evidence. Patients never see any of it."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import orjson

from core.errors import DataError, MedbotError
from core.text import normalise
from kg.facts import Node
from kg.schema import load_relations

FORMAT = 1
_BATCH = 1000
_EVIDENCE_KEPT = 3
_PATIENCE_SECONDS = 30

# No write-ahead log: it needs shared memory, which replicas on a network folder don't have.
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS item(
        id INTEGER PRIMARY KEY, key TEXT UNIQUE NOT NULL, subject_type TEXT, subject TEXT,
        relation TEXT, object_type TEXT, object TEXT, confidence REAL DEFAULT 0,
        count INTEGER DEFAULT 0, state TEXT DEFAULT 'pending');
    CREATE INDEX IF NOT EXISTS by_confidence ON item(state, confidence);
    CREATE INDEX IF NOT EXISTS by_count ON item(state, count, confidence);
    CREATE TABLE IF NOT EXISTS evidence(
        item INTEGER, sentence TEXT, spans TEXT, document TEXT, confidence REAL,
        PRIMARY KEY (item, sentence));
    CREATE TABLE IF NOT EXISTS sighting(
        item INTEGER, digest BLOB, PRIMARY KEY (item, digest)) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS decided(key TEXT PRIMARY KEY, state TEXT) WITHOUT ROWID;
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


def triple_key(subject: Node, relation: str, other: Node) -> str:
    """The same for every spelling of one triple."""
    return "\t".join(map(normalise, (*subject, relation, *other)))


class ReviewQueue:
    """`review.sqlite` in the home folder. Any number of processes may use it at once."""

    def __init__(self, home: Path) -> None:
        self._path = home / "review.sqlite"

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
                yield database
        except sqlite3.Error as error:
            raise DataError(self._path, f"cannot be used ({error})") from error


def _add(database: sqlite3.Connection, candidate: Candidate) -> bool:
    if candidate.relation not in load_relations().by_id():
        remedy = "add it to data/relations.yml"
        raise MedbotError(f"{candidate.relation!r} is not a relation of the graph; {remedy}")
    subject, relation, other = candidate.subject, candidate.relation, candidate.object
    key = triple_key(subject, relation, other)
    inserted = database.execute(
        """INSERT OR IGNORE INTO item(key, subject_type, subject, relation, object_type, object,
            state) VALUES (?1, ?2, ?3, ?4, ?5, ?6,
            coalesce((SELECT state FROM decided WHERE key = ?1), 'pending'))""",
        (key, *subject, relation, *other),
    ).rowcount
    item, state = database.execute("SELECT id, state FROM item WHERE key = ?", (key,)).fetchone()
    _note_evidence(database, item, candidate)
    return bool(inserted and state == "pending")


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
