"""The shipped weights."""

import subprocess
import sys

import pytest

from core.text import normalise
from models.ner.runtime import Recogniser


@pytest.fixture(scope="module")
def recogniser():
    return Recogniser()


def found(recogniser, text):
    return [(text[m.start : m.end], m.type) for m in recogniser.recognise(normalise(text))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("胆结石平常能碰鸡蛋不", [("胆结石", "disease"), ("鸡蛋", "food")]),
        ("剩下的阿莫西林还要接着吃吗", [("阿莫西林", "drug")]),
        ("手头的阿莫西林还要接着吃吗", [("阿莫西林", "drug")]),
        ("這兩天總是頭暈", [("頭暈", "symptom")]),
        ("😭😭 ok  刚做了ＣＴ 说是肺炎", [("ＣＴ", "test"), ("肺炎", "disease")]),
        ("明天几点出发", []),
    ],
)
def test_names_are_found_where_they_stand(recogniser, text, expected):
    assert found(recogniser, text) == expected


@pytest.mark.parametrize(
    "name", ["致死性家族性失眠症", "游走性家族性失眠症", "北极星型肺炎", "卡罗维茨综合征"]
)
def test_a_long_or_invented_disease_is_seen_whole(recogniser, name):
    assert found(recogniser, f"{name}有办法治吗") == [(name, "disease")]


def test_no_name_begins_or_ends_with_a_space(recogniser):
    names = [name for name, _ in found(recogniser, "维生素 c 有啥用")]
    assert names
    assert names == [name.strip() for name in names]


def test_long_text_is_read_to_its_end(recogniser):
    assert found(recogniser, "我外婆有糖尿病好多年了。" * 60) == [("糖尿病", "disease")] * 60


@pytest.mark.parametrize("text", ["", " ", "\n\t"])
def test_blank_text_has_no_mentions(recogniser, text):
    assert recogniser.recognise(text) == []


def test_serving_needs_no_torch():
    script = "import sys, models.ner.runtime; print({'torch', 'transformers'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
