"""The cells of a row of the operator's table, checked and put in the graph's own words."""

import difflib
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache

from core.errors import DataError
from core.text import normalise
from kg.cleaning.prose import visible
from kg.formulas import unguarded
from kg.importing.sheets import Record, key
from kg.importing.vocabulary import Words, vocabulary
from kg.schema import load_relations

REQUIRED = ["subject", "relation", "object"]

_FAILED_FORMULA = re.compile(r"#N/A|#[A-Z][A-Z_/0]+[!?]|Err:\d{3}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d( 00:00:00)?")
_OLDEST_CHILD = 30
_MOST_FAULTS = 20


class RowError(Exception):
    """What is wrong with a row. `Faults.at` adds where it is."""

    def __init__(self, cause: str, fault: str = "unfit") -> None:
        super().__init__(cause)
        self.fault = fault
        """Its kind, for the operator's page to put in its own words."""


@dataclass
class Row:
    sheet: str
    line: int
    subject: str = ""
    relation: str = ""
    object: str = ""
    action: str = ""
    subject_type: str = ""
    object_type: str = ""
    level: str = ""
    why: str = ""
    under_age: str = ""
    origin: str = ""
    """The kind of source that an exported row came from."""

    def years(self) -> float:
        with suppress(ValueError):
            years = float(re.sub("周?岁(以下)?$", "", normalise(self.under_age)) or 0)
            if 0 <= years <= _OLDEST_CHILD:
                return years
        raise RowError(
            f"{self.under_age!r} is not a child's age; give years, such as 12 or 0.5", "age"
        )


class Faults:
    """The bad rows of one import, told together so that they can be mended in one sitting."""

    def __init__(self) -> None:
        self._found: list[tuple[str, int, str]] = []

    @contextmanager
    def at(self, sheet: str, line: int, advice: str = "") -> Iterator[None]:
        try:
            yield
        except RowError as error:
            self._found.append((sheet, line, f"{error}{advice}"))
            if len(self._found) == _MOST_FAULTS:
                self.refuse(f"Nothing was imported. Reading stopped at {_MOST_FAULTS} bad rows.")

    def refuse(self, closing: str = "Nothing was imported.") -> None:
        """Raises if there is any."""
        if self._found:
            (sheet, line, cause), *others = sorted(self._found)
            rest = (str(DataError(name, why, line=number)) for name, number, why in others)
            raise DataError(sheet, "\n".join([cause, *rest, closing]), line=line) from None


@cache
def relation_words() -> Words:
    table = load_relations()
    requests = (*table.declined, *table.by_id().values())
    return Words.meaning({request.id: [request.id, *request.wording] for request in requests})


def read_row(sheet: str, record: Record) -> Row | None:
    """None for a note, a total or a header."""
    words = vocabulary().table
    cells = {column: _cell(value) for column, value in record.fields.items()}
    known = {words.columns[name]: cell for name, cell in cells.items() if name in words.columns}
    row = Row(sheet, record.line, **known)
    text = "".join(cells.values())
    is_note = not text or (words.note.match(text) and not _FAILED_FORMULA.match(text))
    if (is_note and not row.relation) or words.columns.get(key(row.relation)) == "relation":
        return None
    for column, cell in known.items():
        _check_cell(column, cell)
    if record.overflows:
        raise RowError("more cells than headers; put quotes around a text that has commas")
    # Were its column ignored, a withdrawal would add the very fact that it means to take out.
    for name, cell in cells.items():
        if name not in words.columns and words.actions.get(key(cell), "add") != "add":
            raise RowError(f"{cell!r} stands under {name!r}; head that column `action`")
    row.action = meant(words.actions, row.action, "action") or "add"
    for column in REQUIRED[:-1] if row.action == "withdraw" else REQUIRED:
        if not getattr(row, column):
            raise RowError(f"the {column} is empty")
    row.relation = meant(relation_words(), row.relation, "relation")
    row.subject_type = meant(words.types, row.subject_type, "type")
    row.object_type = meant(words.types, row.object_type, "type")
    return row


def _check_cell(column: str, cell: str) -> None:
    if _FAILED_FORMULA.fullmatch(cell):
        raise RowError(f"the {column} is {cell}, a formula without a result; mend or clear it")
    if _DATE.fullmatch(cell):
        raise RowError(f"the {column} has become the date {cell[:10]}; format the cell as text")


def meant(words: Words, written: str, what: str) -> str:
    if not written:
        return ""
    if key(written) not in words:
        choices = difflib.get_close_matches(key(written), words) or _one_word_each(words, written)
        raise RowError(f"{written!r} is not a known {what}; try {', '.join(choices)}")
    return words[key(written)]


def _one_word_each(words: Words, written: str) -> list[str]:
    """In the language that the writer used, and none for what the bot never answers on."""
    declined = {request.id for request in load_relations().declined}
    choices: dict[str, str] = {}
    for word, meaning in words.items():
        if meaning not in declined and word.isascii() == written.isascii():
            choices.setdefault(meaning, meaning if word.isascii() else word)
    return list(choices.values())


def _cell(value: object) -> str:
    if isinstance(value, list):
        return "、".join(map(_cell, value))
    return "" if value is None else unguarded(visible(str(value)).strip())
