"""A workbook's cells as they look: 12 rather than 12.0, 85% rather than 0.85, and #N/A."""

import io
import warnings
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import openpyxl  # type: ignore[import-untyped]
from python_calamine import CalamineWorkbook, SheetVisibleEnum

from core.errors import DataError
from kg.importing.documents import OTHER_WORKBOOKS, Document, has_suffix


class Worksheet(NamedTuple):
    title: str
    rows: list[list[str]]
    hidden: bool


def worksheets(document: Document) -> list[Worksheet]:
    read = _other if has_suffix(document.name, OTHER_WORKBOOKS) else _xlsx
    try:
        # openpyxl warns of each feature that it would lose in saving.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return list(read(document.content))
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
        cause = f"is not a readable workbook ({error}); save it again, as .xlsx or CSV"
        raise DataError(document.name, cause) from error


def _xlsx(content: bytes) -> Iterator[Worksheet]:
    """Not with calamine, which gives an error cell as an empty one and has no number formats."""
    results = openpyxl.load_workbook(io.BytesIO(content), data_only=True)
    formulas = openpyxl.load_workbook(io.BytesIO(content), read_only=True)
    for sheet in results.worksheets:
        rows = [[_shown(cell.value, cell.number_format) for cell in row] for row in sheet.rows]
        for cell in (cell for row in formulas[sheet.title].rows for cell in row):
            # A program that writes a formula leaves its result for a spreadsheet to work out.
            if cell.data_type == "f" and _is_unset(sheet[cell.coordinate]):
                rows[cell.row - 1][cell.column - 1] = "#N/A"
        merged = ((m.min_row - 1, m.max_row - 1, m.min_col - 1) for m in sheet.merged_cells)
        yield Worksheet(sheet.title, _filled_down(rows, merged), sheet.sheet_state != "visible")


def _is_unset(cell: Any) -> bool:
    """A formula whose result is "" has the type of a string."""
    return cell.value is None and cell.data_type == "n"


def _other(content: bytes) -> Iterator[Worksheet]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    for about in workbook.sheets_metadata:
        sheet = workbook.get_sheet_by_name(about.name)
        rows = [list(map(_shown, row)) for row in sheet.to_python(skip_empty_area=False)]
        merged = ((top, end, left) for (top, left), (end, _) in sheet.merged_cell_ranges or ())
        hidden = about.visible != SheetVisibleEnum.Visible
        yield Worksheet(about.name, _filled_down(rows, merged), hidden)


def _shown(value: object, number_format: str = "") -> str:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    # In a format, a quoted or escaped % is only a suffix.
    is_share = "%" in number_format.replace('"%"', "").replace(r"\%", "")
    return f"{value * 100:.15g}%" if is_share else f"{value:.15g}"


def _filled_down(rows: list[list[str]], merged: Iterable[tuple[int, int, int]]) -> list[list[str]]:
    """A merged cell stands in every row that it spans."""
    for top, bottom, column in merged:
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]
    return rows
