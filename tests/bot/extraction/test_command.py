"""`medbot extract`, with the shipped weights."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture(scope="module")
def extract(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")

    def run(text, *options):
        path = tmp_path_factory.mktemp("text") / "13900000000.txt"
        path.write_text(text, "utf-8")
        arguments = ["extract", str(path), "--json", *options]
        result = CliRunner().invoke(app, arguments, env={"MEDBOT_HOME": str(home)})
        assert result.exit_code == 0, result.exception
        return [json.loads(line) for line in result.stdout.splitlines()]

    run.home = home
    return run


def triples(rows):
    return {(row["subject"], row["relation"], row["object"]) for row in rows}


def test_triples_that_share_their_disease_come_with_evidence_and_the_graphs_names(extract):
    sentence = "患者患十二指肠球部溃疡，因夜间上腹痛进行胃镜检查，予奥美拉唑。"
    rows = extract(f"\n{sentence}")
    assert {(relation, name) for _, relation, name in triples(rows)} >= {
        ("check", "胃镜"),
        ("drug", "奥美拉唑"),
    }
    assert {(row["subject"], row["sentence"], row["document"]) for row in rows} == {
        ("十二指肠球部溃疡", sentence, "***********.txt:2")
    }
    assert rows[-1]["object_name"] == "奥美拉唑"
    assert 0 < rows[-1]["confidence"] <= 1


def test_the_topic_carries_over_and_what_is_denied_or_forbidden_is_dropped(extract):
    text = (
        "确诊支气管肺炎。有咳嗽，无胸痛、咯血，否认高血压。对青霉素过敏，予阿奇霉素治疗。\n"
        "其父患糖尿病，服二甲双胍。"
    )
    assert triples(extract(text, "--min-confidence", "0.2")) == {
        ("支气管肺炎", "symptom", "咳嗽"),
        ("支气管肺炎", "drug", "阿奇霉素"),
    }


def test_nothing_is_queued_unasked_and_no_number_is_stored(extract):
    text = "患者手机13900000000，患痛风，予秋水仙碱口服。"
    assert extract(text)
    assert not (extract.home / "review.sqlite").exists()
    extract(text, "--queue")
    stored = (extract.home / "review.sqlite").read_bytes()
    assert "秋水仙碱".encode() in stored
    assert b"13900000000" not in stored


def test_an_empty_file_gives_nothing(extract):
    assert extract("") == []


def test_a_bad_file_costs_only_itself_and_what_was_not_read_is_told(extract, tmp_path):
    (notes := tmp_path / "notes").mkdir()
    (notes / "a.jsonl").write_text("{", "utf-8")
    (notes / "b.docx").write_bytes(b"PK")
    (tmp_path / "c.txt").write_text("患者患痛风，予秋水仙碱口服。", "utf-8")
    arguments = ["extract", str(notes), str(tmp_path / "c.txt")]
    result = CliRunner().invoke(app, arguments, env={"MEDBOT_HOME": str(extract.home)})
    assert result.exit_code == 1
    assert "c.txt:1" in result.stdout
    assert "a.jsonl, line 1: broken JSON" in result.stderr
    assert "skipped: 1 (.docx)" in result.stderr
