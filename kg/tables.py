"""The graph as the two tables that both stores load."""

from dataclasses import dataclass
from typing import NamedTuple

import orjson

from kg.facts import DECISIONS, Node
from kg.merge import Merged


class NodeRow(NamedTuple):
    key: str
    generation: str
    type: str
    name: str
    curated: bool = False
    aliases: str = "[]"
    entry: str = "null"
    """The profile, as JSON. PROFILE is a word of Cypher."""


class FactRow(NamedTuple):
    subject: str
    object: str
    relation: str
    position: int
    source: str
    kind: str
    """Of the source, or `decisions`."""
    reviewer: str
    level: str
    why: str
    under_age: float


@dataclass
class Tables:
    nodes: list[NodeRow]
    facts: list[FactRow]


def node_key(generation: str, node: Node) -> str:
    return f"{generation}:{node.type}:{node.name}"


def tabulate(generation: str, merged: Merged) -> Tables:
    keys = {node: node_key(generation, node) for node in merged.names}
    nodes = [
        NodeRow(
            keys[node], generation, *node, name.curated, _json(name.aliases), _json(name.profile)
        )
        for node, name in merged.names.items()
    ]
    facts = []
    for position, (fact, source) in enumerate(merged.facts):
        if fact.object not in keys:  # Prose is too long to be its own key.
            keys[fact.object] = f"{generation}:text:{len(nodes)}"
            nodes.append(NodeRow(keys[fact.object], generation, *fact.object))
        ends = keys[fact.subject], keys[fact.object]
        kind = DECISIONS if source.is_decisions else source.kind
        reviewer = merged.reviews.get(fact.as_shown(), "") if merged.reviews else ""
        said = fact.relation, position, source.title, kind, reviewer
        facts.append(FactRow(*(ends + said), fact.level, fact.why, fact.under_age))
    return Tables(nodes, facts)


def _json(value: object) -> str:
    return orjson.dumps(value).decode()
