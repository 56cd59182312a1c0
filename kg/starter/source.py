"""Turn the starter graph's entries into facts."""

from collections.abc import Iterable, Iterator
from functools import singledispatch
from pathlib import Path

from core.datafiles import Entry, load
from kg.facts import Fact, Node, Source, prose
from kg.starter.entries import Check, Commonness, Condition, Drug, Named, Procedure, Symptom
from kg.starter.files import FOLDER, read_entries

_PROFILE = {"general", "commonness", "who", "onset", "urgency", "red_flags", "cross_allergies"}


class About(Entry):
    title: str
    prevalence: dict[Commonness, str]


def starter_source(folder: Path = FOLDER) -> Source:
    about = load(folder / "about.yml", About)
    entries = list(read_entries(folder))
    nodes = {node for node, _ in entries}
    source = Source("starter", "starter", about.title)
    for node, entry in entries:
        source.profiles[node] = entry.dict(include=_PROFILE)
        source.facts += [*_naming(node, entry), *_facts(entry, node, nodes)]
        if isinstance(entry, Condition):
            source.facts += _prose(node, prevalence=about.prevalence[entry.commonness])
    return source


def _naming(node: Node, entry: Named) -> Iterator[Fact]:
    yield from _links(node, "alias", "text", entry.aliases)
    yield from _links(node, "is_a", node.type, entry.parents)
    for name, *aliases in entry.narrower():
        yield Fact(Node(node.type, name), "is_a", node)
        yield from _links(Node(node.type, name), "alias", "text", aliases)


def _links(node: Node, relation: str, node_type: str, names: Iterable[str]) -> list[Fact]:
    return [Fact(node, relation, Node(node_type, name)) for name in names]


def _prose(node: Node, **texts: str | None) -> list[Fact]:
    return [Fact(node, relation, prose(text)) for relation, text in texts.items() if text]


def _typed(name: str, nodes: set[Node], *types: str) -> Node:
    """The entry with this name among `types`. `kg check` reports a name that has none."""
    candidates = [Node(node_type, name) for node_type in types]
    return next((node for node in candidates if node in nodes), candidates[0])


@singledispatch
def _facts(entry: Named, node: Node, nodes: set[Node]) -> Iterable[Fact]:
    return ()


@_facts.register
def _condition(entry: Condition, node: Node, nodes: set[Node]) -> Iterable[Fact]:
    for name, frequency in entry.symptoms.items():
        yield Fact(node, "symptom", Node("symptom", name), frequency)
    for name in entry.complications:
        yield Fact(node, "complication", _typed(name, nodes, "disease", "symptom"))
    yield from _links(node, "department", "department", entry.departments)
    yield from _links(node, "body_part", "body_part", entry.body_parts)
    yield from _links(node, "check", "check", entry.checks)
    yield from _links(node, "treatment", "treatment", entry.procedures)
    yield from _links(node, "drug", "drug", entry.drugs)
    yield from _links(node, "food_good", "food", entry.food_good)
    yield from _links(node, "food_avoid", "food", entry.food_avoid)
    yield from _prose(
        node,
        description=entry.description,
        cause=entry.cause,
        susceptible=entry.susceptible,
        seek_care=entry.seek_care,
        treatment=entry.treatment,
        complication=entry.other_complications,
        prevention=entry.prevention,
        care=entry.care,
        food_good=entry.diet,
        food_avoid=entry.diet,
        transmission=entry.transmission,
        duration=entry.duration,
        cure_rate=entry.outlook,
    )


@_facts.register
def _symptom(entry: Symptom, node: Node, nodes: set[Node]) -> Iterable[Fact]:
    yield from _links(node, "department", "department", entry.departments)
    yield from _links(node, "check", "check", entry.checks)
    yield from _prose(
        node,
        description=entry.description,
        care=entry.care,
        treatment=entry.care,
        seek_care=entry.seek_care,
    )


@_facts.register
def _drug(entry: Drug, node: Node, nodes: set[Node]) -> Iterable[Fact]:
    yield from _prose(
        node,
        description=entry.description,
        indication=entry.description,
        adverse_reaction=entry.adverse_reactions,
    )
    for rule in entry.contraindications:
        who = _typed(rule.who, nodes, "group", "disease", "symptom")
        yield Fact(node, "contraindication", who, rule.level, rule.why, rule.under_age or 0.0)
    for pair in entry.interactions:
        other = _typed(pair.other, nodes, "drug", "food")
        yield Fact(node, "interaction", other, pair.level, pair.why)


@_facts.register
def _check(entry: Check, node: Node, nodes: set[Node]) -> Iterable[Fact]:
    return _prose(node, purpose=entry.purpose, normal_range=entry.normal_range)


@_facts.register
def _procedure(entry: Procedure, node: Node, nodes: set[Node]) -> Iterable[Fact]:
    return _prose(
        node,
        description=entry.description,
        indication=entry.description,
        adverse_reaction=entry.risks,
        duration=entry.recovery,
        care=entry.care,
    )
