import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.extraction import reading
from bot.extraction.language import masked
from core.errors import DataError

TEXT = "确诊痛风。夜里关节痛！\n\n  予秋水仙碱\n"


def read(path):
    documents = reading.documents(path, path.name, lambda _: None)
    return [[(s.text, s.place) for s in document] for document in documents]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_reads_alike_however_it_was_saved_and_sampled(
    tmp_path, monkeypatch, encoding, newline
):
    monkeypatch.setattr(reading, "_SAMPLE_BYTES", 10)
    (tmp_path / "a.txt").write_text(TEXT, encoding, newline=newline)
    assert read(tmp_path / "a.txt") == [
        [("确诊痛风。", "a.txt:1"), ("夜里关节痛！", "a.txt:1"), ("予秋水仙碱", "a.txt:3")]
    ]


def test_each_json_line_is_a_document(tmp_path):
    rows = [json.dumps({"id": 1, "Text": "甲。\n乙"}), "", json.dumps("丙")]
    (tmp_path / "a.JSONL").write_text("\n".join(rows))
    assert read(tmp_path / "a.JSONL") == [
        [("甲。", "a.JSONL:1"), ("乙", "a.JSONL:1")],
        [("丙", "a.JSONL:3")],
    ]


@pytest.mark.parametrize("line", ['{"note": "甲"}', '{"text": 3}', "{", "[]"])
def test_a_line_without_text_is_named(tmp_path, line):
    (tmp_path / "a.jsonl").write_text('{"text": "甲"}\n' + line, "utf-8")
    with pytest.raises(DataError, match=r"2.*\"text\""):
        read(tmp_path / "a.jsonl")


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("痛。，；!\n"), st.integers(1, 450)), max_size=8))
def test_no_character_is_lost_and_no_sentence_is_too_long(tmp_path_factory, runs):
    text = "病" + "".join("痛" * length + mark for mark, length in runs)
    path = tmp_path_factory.mktemp("text") / "a.txt"
    path.write_text(text, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reading, "_LINE_PIECE", 300)
        [sentences] = read(path)
    assert "".join(s for s, _ in sentences) == text.replace("\n", "")
    assert max(len(s) for s, _ in sentences) <= reading.LONGEST_SENTENCE


def test_a_folder_gives_its_text_files_and_an_office_file_a_remedy(tmp_path):
    for name in ("b.TXT", "a.md", ".hidden.txt", "c.docx"):
        (tmp_path / name).write_text("甲", "utf-8")
    assert [file.name for file in reading.files_in(tmp_path)] == ["a.md", "b.TXT"]
    with pytest.raises(DataError, match=r"\.txt"):
        reading.files_in(tmp_path / "c.docx")


@pytest.mark.parametrize(
    ("before", "secret"),
    [
        ("身份证", "11010119900307001X"),
        ("证件", "110101 19900307 001x"),
        ("手机", "+86 139-0000-0000"),
        ("手机", "１３９００００００００"),
        ("座机", "(010)5555-0100"),
        ("座机", "55550100"),
        ("住院号：", "ZY20417"),
        ("来信", "a.b@example.org"),
        ("姓名：", "某某某"),
        ("家住", "某市某路1号"),
    ],
)
def test_what_identifies_a_patient_is_masked(before, secret):
    assert masked(f"{before}{secret}，痛风") == f"{before}{'*' * len(secret)}，痛风"


def test_medical_numbers_are_not_masked():
    text = "2024-03-08查CA199为1200U/ml，血压180/105mmHg，痛风@CT"
    assert masked(text) == text
