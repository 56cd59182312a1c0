import pytest

from kg.importing.formats.rows import RowError
from kg.merge import merge
from kg.naming import Naming
from kg.review.vetting import vetted
from tests.kg.making import fact, starter

NAMING = Naming(merge([starter()]).names.values())


def test_names_are_linked_and_prose_is_closed():
    product = fact("disease:伤风 drug drug:布洛芬缓释胶囊")
    assert vetted(product, NAMING) == fact("disease:普通感冒 drug drug:布洛芬")
    assert vetted(fact("disease:痛风 care 多喝水"), NAMING).object.name == "多喝水。"


def test_a_warning_without_a_level_is_the_strictest():
    assert vetted(fact("drug:布洛芬 contraindication disease:痛风"), NAMING).level == "avoid"


@pytest.mark.parametrize(
    ("proposed", "fault"),
    [
        (fact("disease:痛风 drug drug:秋水仙碱0.5mg"), "dose"),
        (fact("disease:痛风 treatment 先休息。口服布洛芬，每次2片。"), "dose"),
        (fact("drug:布洛芬 contraindication group:儿童", "avoid", "每次不超过200mg"), "dose"),
        (fact("disease:痛风 symptom symptom:患者诉疼痛。已住院"), "sentence"),
        (fact("symptom:咳嗽 drug drug:布洛芬"), "unfit"),
        (fact("disease:痛风 check drug:布洛芬"), "unfit"),
        (fact("disease:痛风 stage 急性期"), "unfit"),
        (fact("disease:痛风 check check: \u200b"), "empty"),
        (fact("disease:感冒 complication disease:伤风"), "same"),
        (fact("disease:痛风 alias 普通感冒"), "alias"),
        (fact("drug:布洛芬 contraindication group:儿童", "avoid", "", 65), "age"),
    ],
)
def test_refuses_what_a_table_may_not_hold(proposed, fault):
    with pytest.raises(RowError) as refusal:
        vetted(proposed, NAMING)
    assert refusal.value.fault == fault
