"""Read JSON, JSON Lines, delimited text and workbooks as one thing: a sheet of records."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from core.errors import DataError
from core.text import normalise
from kg.importing.documents import WORKBOOKS, Document, as_text

_DELIMITERS = ",\t;|，"
_ROWS_ABOVE_HEADER = 30
_BETWEEN_VALUES = re.compile(r"[\s,\ufeff]*")

Row = tuple[int, list[str]]
Header = Callable[[str, list[str]], "Columns | None"]


class Columns(NamedTuple):
    names: list[str]
    implied: bool = False
    """The file has no header, so the row that showed its columns is data."""


class Record(NamedTuple):
    line: int
    fields: dict[str, Any]
    overflows: bool = False
    """Has cells under no header, so its columns may have slipped."""


@dataclass
class Sheet:
    name: str
    columns: set[str]
    """Empty when no header was recognised."""
    records: list[Record]


@cache
def key(written: str) -> str:
    """A header or keyword, whatever its case, width, script and spacing."""
    return re.sub(r"[\s_*:-]", "", normalise(written))


def sheets(document: Document, header: Header) -> Iterator[Sheet]:
    """`header` says whether a file's row is the one that gives its columns."""
    name, content = document
    if name.lower().removesuffix(".gz").endswith(WORKBOOKS):
        yield from _workbook(document, header)
        return
    text = str(as_text(name, content)).lstrip("\ufeff")
    is_json = re.match(r"\s*(?:\{|\[\s*[{\]])", text)
    yield _json(name, text) if is_json else _delimited(name, text, header)


def _json(name: str, text: str) -> Sheet:
    records = []
    for line, value in _json_values(name, text):
        for item in _items(value):
            if not isinstance(item, dict):
                raise DataError(name, f"{str(item)[:30]!r} is not a JSON object", line=line)
            records.append(Record(line, _flattened(item)))
    return Sheet(name, {column for record in records for column in record.fields}, records)


def _json_values(name: str, text: str) -> Iterator[tuple[int, Any]]:
    """One value, or many on their own lines, with or without commas between."""
    decoder = json.JSONDecoder(strict=False)
    line, previous, end = 1, 0, 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and (start := gap.end()) < len(text):
        line, previous = line + text.count("\n", previous, start), start
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # A line of JSON Lines that is cut short only shows as a fault in the next.
            place = f"{error.msg} at line {error.lineno}, column {error.colno}"
            raise DataError(name, f"broken JSON: {place}", line=line) from error
        except RecursionError as error:
            raise DataError(name, "JSON nested too deeply", line=line) from error
        yield line, value


def _items(value: Any) -> Iterable[Any]:
    """The records of an array, of `{"data": […]}` or of an object keyed by row number."""
    if isinstance(value, dict):
        if all(map(str.isdigit, value)):
            return value.values()
        if len(value) == 1 and isinstance(only := next(iter(value.values())), list):
            return only
    return value if isinstance(value, list) else [value]


def _flattened(item: dict[str, Any]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in item.items():
        if isinstance(value, dict):
            fields = _flattened(value) | fields
        else:
            fields[key(name)] = value
    return fields


def _delimited(name: str, text: str, header: Header) -> Sheet:
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    for delimiter in _DELIMITERS:
        sheet = _table(name, _rows(name, text, delimiter, strict=False), header, most=0)
        if sheet.columns:
            return _table(name, _rows(name, text, delimiter, strict=True), header)
    return sheet


def _rows(name: str, text: str, delimiter: str, *, strict: bool) -> Iterator[Row]:
    lines = io.StringIO(text.replace("\0", ""), newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise DataError(name, f"a quote is left open or misplaced ({error})", line=line) from error


def _workbook(document: Document, header: Header) -> Iterator[Sheet]:
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(document.content))
        for title in workbook.sheet_names:
            if rows := _cells(workbook.get_sheet_by_name(title)):
                yield _table(f"{document.name} [{title}]", enumerate(rows, 1), header)
    except CalamineError as error:
        raise DataError(document.name, f"is not a readable workbook: {error}") from error


def _cells(sheet: CalamineSheet) -> list[list[str]]:
    """As they look: 12 rather than 12.0, and a merged cell in every row that it spans."""
    rows = [
        [str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell) for cell in row]
        for row in sheet.to_python(skip_empty_area=False)
    ]
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _table(name: str, rows: Iterator[Row], header: Header, most: int | None = None) -> Sheet:
    filled = ((line, [cell.strip() for cell in row]) for line, row in rows if "".join(row).strip())
    for first in islice(filled, _ROWS_ABOVE_HEADER):
        if columns := header(name, first[1]):
            break
    else:
        return Sheet(name, set(), [])
    named = [column for column in columns.names if column]
    if twice := [column for column in named if named.count(column) > 1]:
        raise DataError(name, f"two columns are headed {twice[0]!r}; rename one", line=first[0])
    body = [row for row in islice(filled, most) if columns.implied or row[1] != first[1]]
    records = [_record(row, columns.names) for row in [first] * columns.implied + body]
    return Sheet(name, set(named), records)


def _record(row: Row, columns: list[str]) -> Record:
    line, cells = row
    width = max(index for index, column in enumerate(columns, 1) if column)
    fields = {column: cell for column, cell in zip(columns, cells, strict=False) if column}
    return Record(line, fields, overflows=any(cells[width:]))
