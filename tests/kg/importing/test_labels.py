import pytest

from kg.facts import UNPROVEN
from tests.kg.making import said


def label(name="云杉平片", **manual):
    texts = {"full_indications": "用于星河热。", "full_dosage": "云杉平每次5mg。", **manual}
    stock = [{"price": 9.5, "location": "A-1"}]
    return {"name": name, "manufacturers": ["北山药业"], "specifications": stock, "manual": texts}


@pytest.fixture
def facts(write, read):
    return lambda *labels: read(write("labels.jsonl", list(labels))).facts


def test_reads_only_the_full_fields_and_nothing_of_the_pharmacy(facts):
    full = "⑴与华法林合用会出血。<br>⑵每日超过20mg时伤肝。 ⑶不要饮酒。 剂型与规格 片剂 哪儿有"
    found = facts(label("※(乙10%)云杉平片(Ⅱ)", interactions="暂未发现。", full_interactions=full))
    assert [(fact.subject.name, fact.relation, fact.object.name) for fact in found] == [
        ("云杉平片", "indication", "用于星河热。"),
        ("云杉平片", "interaction", "与华法林合用会出血。不要饮酒。"),
        ("云杉平片", "producer", "北山药业"),
    ]


def test_contraindications_take_in_what_the_precautions_say_of_groups(facts):
    precautions = "避光保存。哺乳期应暂停喂奶。与避孕药无关。老年人应"
    found = facts(label(full_contraindications="症 过敏者禁用。", full_precautions=precautions))
    assert said(found, "云杉平片", "contraindication") == ["过敏者禁用。哺乳期应暂停喂奶。"]


@pytest.mark.parametrize(
    ("sentence", "warnings"),
    [
        ("孕妇及哺乳期妇女禁用。", [("孕妇", "avoid", 0), ("哺乳期妇女", "avoid", 0)]),
        ("青光眼患者、12岁以下儿童禁用本品。", [("儿童", "avoid", 12)]),
        ("老年人慎用。", [("老年人", "caution", 0)]),
        ("肾功能不全的孕妇和儿童禁用。", []),
        ("合用华法林时，老年人禁用。", []),
        ("妊娠晚期禁用。", []),
        ("孕妇慎用而儿童禁用。", []),
    ],
)
def test_a_group_is_warned_only_where_the_label_is_plain(facts, sentence, warnings):
    found = facts(label(full_contraindications=sentence))
    groups = [(f.object.name, f.level, f.under_age) for f in found if f.object.type == "group"]
    assert groups == warnings


def test_a_lack_of_data_is_kept_when_it_leads_to_advice(facts):
    found = facts(label(full_precautions="尚无老年人的资料。尚无儿童的资料，不建议使用。"))
    assert said(found, "云杉平片", "contraindication") == ["尚无儿童的资料，不建议使用。"]


@pytest.mark.parametrize(
    ("category", "levels"), [("X\n", ["avoid"]), ("慎用", ["caution"]), ("B级", [])]
)
def test_a_pregnancy_category_that_names_no_group_still_warns(facts, category, levels):
    found = facts(label(pregnancy_category=category))
    assert [f.level for f in found if f.object == ("group", "孕妇")] == levels


def test_a_field_that_starts_in_the_section_before_gives_only_its_own(facts):
    found = facts(label(full_adverse_reactions="经肾脏排泄。 不良反应 偶见皮疹。 禁忌症 过敏者。"))
    assert said(found, "云杉平片", "adverse_reaction") == ["偶见皮疹。"]


def test_drops_a_label_filed_under_another_drug(facts):
    copy = label("松风颗粒")
    spliced = label("白露胶囊", full_indications="用于云雾疹。", full_dosage="云杉平。" * 4)
    subjects = {f.subject.name for f in facts(label(), copy, spliced) if f.relation != "producer"}
    assert subjects == {"云杉平片"}


def test_drops_a_cream_that_carries_the_tablets_text(facts):
    assert said(facts(label("云杉平乳膏")), "云杉平乳膏", "indication") == []


def test_marks_a_label_that_never_names_its_drug(facts):
    assert facts(label(full_dosage=""))[0].level == UNPROVEN


def test_a_brand_is_an_alias_unless_it_names_two_drugs(write, read):
    pairs = [
        ("云杉平片", "杉乐宁"),
        ("云杉平胶囊", "杉乐宁"),
        ("松风片", "两用灵"),
        ("松风乳膏", "两用灵"),
    ]
    records = [{"drug_generic_name": drug, "trade_name": brand} for drug, brand in pairs]
    found = read(write("brands.json", records)).facts
    assert [(fact.subject.name, fact.object.name) for fact in found] == [("云杉平片", "杉乐宁")]
