from actions.departments import Departments
from actions.knowledge import LiveKnowledge
from kg import build
from kg.review.journal import Decision
from kg.stores.embedded import EmbeddedStore
from tests.kg.making import fact, starter
from tests.kg.review.making import record


async def test_indexes_are_made_again_only_when_a_decision_changes_them(tmp_path, monkeypatch):
    graph = starter()
    graph.profiles = {node: {"urgency": "routine", "onset": ["days"]} for node in graph.profiles}
    monkeypatch.setattr(build, "starter_source", lambda: graph)
    store, beer = EmbeddedStore(tmp_path / "graph"), fact("disease:痛风 food_avoid food:啤酒")
    await build.bring_up_to_date(tmp_path, store)
    first = (await LiveKnowledge.load(store, Departments(tmp_path), reviewed_only=True)).current

    async def after(decision):
        record(tmp_path, decision)
        await build.bring_up_to_date(tmp_path, store)
        return await first.successor(store, await store.current())

    reviewed = await after(Decision("review", beer, clinician="乙医生"))
    assert reviewed.linker is first.linker
    shown = [(await k.graph.facts_from(*beer[:2]))[0] for k in (first, reviewed)]
    assert [known.withheld for known in shown] == [True, False]

    scan = fact("disease:痛风 check check:双能CT")
    extended = await after(Decision("add", adds=scan))
    assert scan.object in extended.names
    assert extended.graph.reviewed_only
