"""The graph as the operator's table, safe to open in a spreadsheet."""

import codecs
import csv
from collections.abc import Iterable
from typing import IO

from core.errors import MedbotError
from kg.facts import Fact, Source
from kg.formulas import guarded
from kg.merge import merge

COLUMNS = (
    *("subject", "relation", "object", "subject_type", "object_type"),
    *("level", "why", "under_age", "action", "source", "origin"),
)


def export_rows(sources: list[Source], only: str | None = None) -> list[list[str]]:
    """The facts in use and the withdrawals; or those of one source."""
    if only is not None and only not in (names := [source.name for source in sources]):
        raise MedbotError(f"no source is named {only!r}; there are: {', '.join(names)}")
    chosen = {source.name: source for source in sources if only in (None, source.name)}
    rows = [_row(fact, "", by) for fact, by in merge(sources).facts if by.name in chosen]
    return rows + [_row(fact, "withdraw", by) for by in chosen.values() for fact in by.withdrawn]


def write_csv(rows: Iterable[Iterable[str]], output: IO[bytes]) -> None:
    # Without the byte order mark, Excel reads UTF-8 as the local encoding.
    writer = csv.writer(codecs.getwriter("utf-8-sig")(output))
    writer.writerow(COLUMNS)
    writer.writerows(map(guarded, row) for row in rows)


def _row(fact: Fact, action: str, source: Source) -> list[str]:
    subject, relation, other, level, why, under_age = fact
    ends = [subject.name, relation, other.name, subject.type, other.type]
    return [
        *ends,
        level,
        why,
        f"{under_age:g}" if under_age else "",
        action,
        source.title,
        source.kind,
    ]
