"""What holds of either store."""

import pytest

from core.errors import MedbotError
from kg.facts import Node
from kg.graph import Graph, Known
from kg.merge import merge
from kg.tables import tabulate
from tests.kg.making import fact, source, starter

COLD = Node("disease", "普通感冒")
AWKWARD = "a'b\"c\\n,\n}) DELETE n //😀"


async def publish(store, name, *sources):
    generation = f"{store.owner}{name}"
    await store.publish(generation, tabulate(generation, merge([starter(), *sources])))
    return Graph(await store.open(generation), generation)


async def cost(graph):
    return [known.fact.object.name for known in await graph.facts_from(COLD, "cost")]


def costing(text):
    return source("crawl", f"disease:感冒 cost {text}")


async def test_has_no_generation_at_first(store):
    assert await store.current() is None


async def test_gives_back_every_name_and_fact(store):
    crawl = source(
        "crawl", *(f"disease:星河热 symptom symptom:{s}" for s in ("皮疹", "咳嗽", "发热"))
    )
    merged = merge([starter(), crawl])
    graph = await publish(store, "a", crawl)
    assert {name.node: name for name in await graph.names()} == merged.names
    for subject, relation in {one[:2] for one, _ in merged.facts}:
        stored = [
            Known(f, by.title, by.kind) for f, by in merged.facts if f[:2] == (subject, relation)
        ]
        assert await graph.facts_from(subject, relation) == stored
    pointing = await graph.facts_to(Node("symptom", "咳嗽"), "symptom")
    assert [known.fact.subject.name for known in pointing] == ["普通感冒", "星河热"]
    assert await graph.trusted_facts("symptom") == pointing[:1]


async def test_text_stays_text(store):
    warning = fact(f"drug:布洛芬 interaction food:{AWKWARD}", "avoid", AWKWARD)
    graph = await publish(store, "a", source("operator", warning))
    assert [known.fact for known in await graph.facts_to(warning.object, "interaction")] == [
        warning
    ]


async def test_a_turn_in_hand_keeps_its_generation_through_later_imports(store):
    old = await publish(store, "a", costing("旧。"))
    await publish(store, "b", costing("中。"))
    new = await publish(store, "c", costing("新。"))
    assert await store.current() == new.generation
    assert (await cost(old), await cost(new)) == (["旧。"], ["新。"])


async def test_can_return_to_an_earlier_generation(store):
    await publish(store, "a", costing("旧。"))
    await publish(store, "b", costing("新。"))
    again = await publish(store, "a", costing("旧。"))
    assert (await store.current(), await cost(again)) == (again.generation, ["旧。"])


async def test_a_load_that_fails_leaves_the_old_graph_and_can_be_repeated(store):
    old = await publish(store, "a", costing("旧。"))
    tables = tabulate(f"{store.owner}b", merge([starter()]))
    tables.nodes.append(tables.nodes[0])
    with pytest.raises(MedbotError, match=r"duplicate|already exists"):
        await store.publish(f"{store.owner}b", tables)
    assert (await store.current(), await cost(old)) == (old.generation, ["旧。"])
    assert await cost(await publish(store, "b", costing("新。"))) == ["新。"]
