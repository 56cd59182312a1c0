"""Seeded properties: what a table says does not depend on how it was saved."""

import csv
import io

import openpyxl
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from kg.export import export_rows, write_csv
from kg.facts import EVERYTHING, Fact, Node, Source, prose
from tests.kg.making import starter

# Each example writes its file anew, so sharing a folder does no harm.
seeded = settings(
    derandomize=True,
    deadline=None,
    max_examples=60,
    phases=[Phase.generate],  # The examples are small already, and shrinking takes minutes.
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)

AWKWARD = [*",;|\t\n\"'，、=+-@#\\ ", ",症状,", "热", "頭暈", "𤻪", "😀", "ＣＴ", "é", "ok"]
TEXTS = st.lists(st.sampled_from(AWKWARD), max_size=6).map(lambda s: f"{''.join(s)}休息。".strip())
DISEASES = st.sampled_from(["痛风", "星河热", "𤻪疹", "Ａ型雲霧病"]).map(
    lambda n: Node("disease", n)
)


def facts_of(subjects, relation, objects, *details):
    return st.tuples(subjects, st.just(relation), objects, *details).map(lambda row: Fact(*row))


CARE = facts_of(DISEASES, "care", TEXTS.map(prose))
SYMPTOMS = facts_of(
    DISEASES,
    "symptom",
    st.sampled_from([Node("symptom", "咳嗽"), Node("symptom", "手、足发麻")]),
    st.sampled_from(["", "often"]),
)
WARNINGS = facts_of(
    st.sampled_from([Node("drug", "华法林"), Node("drug", "云杉平")]),
    "contraindication",
    st.just(Node("group", "儿童")),
    st.sampled_from(["avoid", "caution"]),
    st.just("") | TEXTS,
    st.sampled_from([0.0, 0.08, 12.0]),
)
WITHDRAWALS = (
    WARNINGS
    | facts_of(DISEASES, "drug", st.just(Node("drug", "布洛芬")))
    | facts_of(DISEASES, "department", st.just(EVERYTHING))
)


@st.composite
def tables(draw):
    """Facts, and rows that say them: columns in any order, a title, and empty rows anywhere."""
    # A leading apostrophe is the guard against formulas, and the export's property covers it.
    plain = CARE.filter(lambda fact: fact.object.name[0] not in "'=")
    facts = draw(st.lists(plain, min_size=1, max_size=4, unique=True))
    header = draw(st.sampled_from([["主体", "关系", "客体"], ["Subject", "RELATION", " object"]]))
    order = draw(st.permutations(range(3)))
    rows = [header, *([fact.subject.name, "护理", fact.object.name] for fact in facts)]
    rows = [[row[column] for column in order] for row in rows]
    rows[:0] = draw(st.sampled_from([[], [["本院资料"]], [["补充,更正", "", "2020年"]]]))
    for empty in draw(st.lists(st.sampled_from([[], ["", "", ""], [" "]]), max_size=3)):
        rows.insert(draw(st.integers(0, len(rows))), empty)
    return facts, rows


@settings(seeded, max_examples=120)
@given(
    table=tables(),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "gb18030", "utf-16"]),
    dialect=st.fixed_dictionaries(
        {
            "delimiter": st.sampled_from(",\t;|，"),
            "quoting": st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
            "lineterminator": st.sampled_from(["\n", "\r\n"]),
        }
    ),
)
def test_a_table_survives_any_encoding_separator_and_quoting(write, read, table, encoding, dialect):
    facts, rows = table
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    assert read(write("own.csv", text.getvalue(), encoding)).facts == facts


@settings(seeded, max_examples=20)
@given(table=tables())
def test_a_table_survives_a_workbook(tmp_path, read, table):
    facts, rows = table
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "own.xlsx")
    assert read(tmp_path / "own.xlsx").facts == facts


@seeded
@given(
    facts=st.lists(CARE | SYMPTOMS | WARNINGS, min_size=1, max_size=5, unique_by=lambda f: f[:3]),
    withdrawn=st.lists(WITHDRAWALS, max_size=2),
)
def test_export_then_import_is_the_identity(write, read, facts, withdrawn):
    own = Source("own", "operator", "本院", facts=facts, withdrawn=withdrawn)
    write_csv(export_rows([starter(), own], "own"), exported := io.BytesIO())
    again = read(write("own.csv", exported.getvalue()))
    assert (set(again.facts), again.withdrawn) == (set(facts), withdrawn)
