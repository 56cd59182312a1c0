import csv

from kg.cleaning.prose import closed
from kg.export import export_rows, write_csv
from kg.merge import merge
from tests.kg.making import fact, source, starter

OPERATOR = source(
    "operator",
    "disease:星河热 cost =1+1元。",
    "disease:星河热 care '引号、逗号,和\n换行。",
    "disease:星河热 complication disease:胃、十二指肠溃疡",
    fact("drug:华法林 contraindication group:儿童", "caution", "@理由。", 0.5),
    withdrawn=["disease:痛风 food_avoid food:啤酒"],
)


def exported(tmp_path, only=None):
    with (path := tmp_path / "graph.csv").open("wb") as file:
        write_csv(export_rows([starter(), OPERATOR], only), file)
    return path


def test_no_cell_is_a_formula(tmp_path):
    with exported(tmp_path).open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert "'=1+1元。" in cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_a_sources_export_imports_as_the_same_source(tmp_path, read):
    again = read(exported(tmp_path, "operator"))
    assert (set(again.facts), again.withdrawn) == (set(OPERATOR.facts), OPERATOR.withdrawn)


def test_the_whole_graph_comes_back_with_a_warning(tmp_path, read, tally):
    again = read(exported(tmp_path))
    merged = merge([starter(), OPERATOR]).facts
    assert set(again.facts) == {fact._replace(why=closed(fact.why)) for fact, _ in merged}
    assert any("now yours" in note for note in tally.notes)
