import datetime
import zipfile

import openpyxl
import pytest

from core.errors import DataError
from tests.kg.making import fact, said

HEADER = ["主体", "关系", "客体", "操作", "级别", "备注"]
ALIAS = ["痛风", "别名", "富贵病"]
FACTS = [fact("disease:痛风 alias 富贵病")]


@pytest.fixture
def imported(tmp_path, read):
    def save_and_read(book):
        book.save(tmp_path / "own.xlsx")
        return read(tmp_path / "own.xlsx")

    return save_and_read


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def test_reads_every_sheet_and_its_merged_cells(imported, tally):
    book = book_of(["填表说明"])
    diseases, drugs = book.create_sheet("疾病"), book.create_sheet("药品")
    for row in (HEADER[:3], ["痛风", "科室", "风湿科"], [None, "别名", "富贵病"]):
        diseases.append(row)
    diseases.merge_cells("A2:A3")
    drugs.append(["subject", "relation", "object", "under_age"])
    drugs.append(["布洛芬", "禁忌", "儿童", 12])
    assert imported(book).facts == [
        fact("disease:痛风 department department:风湿科"),
        *FACTS,
        fact("drug:布洛芬 contraindication group:儿童", "avoid", "", 12),
    ]
    assert "skipped" in tally.notes[0]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (["布洛芬", "禁忌", "孕妇", None, "#N/A"], "the level is #N/A"),
        (["布洛芬", "禁忌", "#REF!", "撤回"], "the object is #REF!"),
        (["痛风", "用药", "布洛芬", "#DIV/0!"], "the action is #DIV/0!"),
        (["痛风", "用药", "布洛芬", '=IF(1, "撤回")'], "a formula without a result"),
        (["痛风", "病程", datetime.date(2020, 3, 5)], "has become the date 2020-03-05"),
    ],
)
def test_a_cell_that_has_lost_its_value_stops_the_import(imported, row, cause):
    with pytest.raises(DataError, match=f"line 3: .*{cause}"):
        imported(book_of(HEADER, ALIAS, row))


def test_an_error_in_a_total_or_an_unread_column_does_no_harm(imported):
    book = book_of(HEADER, [*ALIAS, None, None, "#N/A"], ["合计", None, "#REF!"])
    assert imported(book).facts == FACTS


def test_a_share_reads_as_it_looks(imported):
    book = book_of(HEADER, ["痛风", "患病比例", 0.011])
    book.active["C2"].number_format = "0.0%"
    assert said(imported(book).facts, "痛风", "prevalence") == ["1.1%。"]


def test_a_hidden_sheet_is_skipped_with_a_note(imported, tally):
    book = book_of(HEADER[:3], ALIAS)
    draft = book.copy_worksheet(book.active)
    draft["C2"], draft.sheet_state = "旧名字", "hidden"
    assert imported(book).facts == FACTS
    assert "hidden" in tally.notes[0]


def test_reads_an_open_document_and_says_what_that_may_lose(tmp_path, read, tally):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    row = f"<table:table-row>{''.join(map(cell.format, ALIAS))}</table:table-row>"
    with zipfile.ZipFile(tmp_path / "own.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="一">{row}</table:table>')
    assert read(tmp_path / "own.ods").facts == FACTS
    assert "error cell" in tally.notes[0]


def test_names_a_damaged_workbook(write, read):
    with pytest.raises(DataError, match=r"own\.xlsx: is not a readable workbook"):
        read(write("own.xlsx", b"PK\x03\x04"))
