import pytest

from kg.facts import UNPROVEN, Node
from kg.merge import merge
from tests.kg.making import fact, said, source, starter

CRAWL = source("crawl", "disease:星河热 drug drug:盐酸云杉平片")


def test_a_crawled_drug_waits_for_a_label():
    alone = merge([starter(), CRAWL])
    assert said(alone.facts, "星河热", "drug") == []
    assert not [node for node in alone.names if "云杉平" in node.name]
    label = source("label", "drug:云杉平胶囊 indication 用于星河热的治疗。")
    assert said(merge([starter(), CRAWL, label]).facts, "星河热", "drug") == ["云杉平"]


@pytest.mark.parametrize(
    "uses", ["对星河热无效。", "用于星河热病毒以外的感染。", "用于云雾疹。", "用于非星河热。"]
)
def test_a_label_that_only_mentions_the_disease_confirms_nothing(uses):
    label = source("label", f"drug:云杉平胶囊 indication {uses}")
    assert said(merge([starter(), CRAWL, label]).facts, "星河热", "drug") == []


def test_a_childs_disease_never_gets_a_drug_of_a_class_that_children_must_avoid():
    crawl = source("crawl", *(f"disease:{d} drug drug:左氧氟沙星片" for d in ("肠炎", "小儿肠炎")))
    label = source("label", "drug:左氧氟沙星片 indication 用于肠炎、小儿肠炎。")
    facts = merge([starter(), crawl, label]).facts
    assert said(facts, "肠炎", "drug") == ["左氧氟沙星"]
    assert said(facts, "小儿肠炎", "drug") == []


def test_a_disease_never_gets_a_drug_that_is_forbidden_in_its_kind():
    graph = starter(
        "disease:星河热 is_a disease:出血热",
        fact("drug:云杉平 contraindication disease:出血热", "avoid"),
    )
    label = source("label", "drug:云杉平胶囊 indication 用于星河热。")
    assert said(merge([graph, CRAWL, label]).facts, "星河热", "drug") == []


@pytest.mark.parametrize(
    "link", ["disease:云雾病 alias 星河热", "disease:星河热 is_a disease:云雾病"]
)
def test_a_grave_disease_has_no_cure_rate_under_another_name(link):
    graph = starter("disease:云雾病 description 可危及生命。", link)
    facts = merge([graph, source("crawl", "disease:星河热 cure_rate 九成。")]).facts
    assert [f for f, _ in facts if f.relation == "cure_rate"] == []


def test_a_drug_takes_one_label_and_never_a_creams_or_a_compounds():
    products = ["布洛芬乳膏", "复方布洛芬片", "布洛芬缓释胶囊", "布洛芬混悬液"]
    labels = source("label", *(f"drug:{p} adverse_reaction {p}的。" for p in products))
    facts = merge([starter(), labels]).facts
    assert said(facts, "布洛芬", "adverse_reaction") == ["布洛芬缓释胶囊的。"]
    assert said(facts, "布洛芬乳膏", "adverse_reaction") == ["布洛芬乳膏的。"]


@pytest.mark.parametrize(("uses", "shown"), [("用于痛风。", ["胃痛。"]), ("用于肺癌。", [])])
def test_a_label_that_never_names_its_drug_must_fit_a_known_use(uses, shown):
    texts = (f"drug:布洛芬片 indication {uses}", "drug:布洛芬片 adverse_reaction 胃痛。")
    label = source("label", *(fact(text, UNPROVEN) for text in texts))
    result = merge([starter(), label])
    assert said(result.facts, "布洛芬", "adverse_reaction") == shown
    assert Node("drug", "布洛芬片") not in result.names


def test_one_crawls_sign_of_gravity_withholds_anothers_cure_rate():
    rates = source("crawl", "disease:星河热 cure_rate 九成。", "disease:云雾疹 cure_rate 九成。")
    other = source("crawl", "disease:星河热 department department:肿瘤内科", name="other")
    facts = merge([rates, other]).facts
    assert said(facts, "星河热", "cure_rate") == []
    assert said(facts, "云雾疹", "cure_rate") == ["九成。"]
