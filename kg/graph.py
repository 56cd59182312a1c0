"""Read one generation of the graph. All the Cypher that serving runs is here, for both stores."""

import asyncio
import re
from typing import Any, NamedTuple

import orjson

from core.wording import wording
from kg.facts import DECISIONS, Fact, Node
from kg.merge import Name
from kg.stores import Session
from kg.tables import node_key

_FACT = """RETURN s.type, s.name, f.relation, o.type, o.name,
    f.level, f.why, f.under_age, f.source, f.kind, f.reviewer, f.position"""
_LEAVING = "MATCH (s:MedbotNode {key: $key})-[f:FACT]->(o:MedbotNode)"
_ARRIVING = "MATCH (s:MedbotNode)-[f:FACT]->(o:MedbotNode {key: $key})"
_FROM = f"{_LEAVING} WHERE f.relation = $relation {_FACT}"
_TO = f"{_ARRIVING} WHERE f.relation = $relation {_FACT}"
_ALL_FROM = f"{_LEAVING} {_FACT}"
_ALL_TO = f"{_ARRIVING} {_FACT}"
_CURATED = f"""MATCH (s:MedbotNode)-[f:FACT]->(o:MedbotNode)
    WHERE s.generation = $generation AND f.relation = $relation AND f.kind <> 'crawl' {_FACT}"""
_NAMES = """MATCH (n:MedbotNode) WHERE n.generation = $generation AND n.type <> 'text'
    RETURN n.type, n.name, n.curated, n.aliases, n.entry"""

# When to see a doctor is safety advice, like the danger screen's.
_NEVER_WITHHELD = ("seek_care",)


class Known(NamedTuple):
    """A fact, and who says so."""

    fact: Fact
    title: str
    kind: str
    reviewer: str = ""
    withheld: bool = False
    """Patients may not read it until it is reviewed, though a warning still takes effect."""

    @property
    def source(self) -> str:
        """As patients see it. A title that calls its facts unchecked stops saying so."""
        if not self.reviewer:
            return self.title
        say = wording("answers")
        title = re.sub(say("source.unchecked"), "", self.title)
        return say("source.reviewed", source=title, clinician=self.reviewer)

    @property
    def crawled(self) -> bool:
        return self.kind == "crawl"

    @property
    def decided(self) -> bool:
        """Approved or added by itself, so it says nothing of what else belongs on its list."""
        return self.kind == DECISIONS

    def showing(self, shown: Node) -> "Known":
        """With its object as a reply puts it, such as one page of a long text."""
        return self._replace(fact=self.fact._replace(object=shown))


class Graph:
    def __init__(self, session: Session, generation: str, *, reviewed_only: bool = False) -> None:
        self._session = session
        self.generation = generation
        self.reviewed_only = reviewed_only

    async def names(self) -> list[Name]:
        rows = await self._session.scan(_NAMES, generation=self.generation)
        return await asyncio.to_thread(_names, rows)

    async def facts_from(self, subject: Node, relation: str) -> list[Known]:
        key = node_key(self.generation, subject)
        return self._in_order(await self._session.run(_FROM, key=key, relation=relation))

    async def facts_to(self, target: Node, relation: str) -> list[Known]:
        key = node_key(self.generation, target)
        return self._in_order(await self._session.run(_TO, key=key, relation=relation))

    async def facts_around(self, node: Node) -> tuple[list[Known], list[Known]]:
        """Of every relation: the node's own, and those that point at it."""
        key, run = node_key(self.generation, node), self._session.run
        own, pointing = await run(_ALL_FROM, key=key), await run(_ALL_TO, key=key)
        return self._in_order(own), self._in_order(pointing)

    async def trusted_facts(self, relation: str) -> list[Known]:
        """Every fact of a relation that doesn't come from a crawl."""
        rows = await self._session.scan(_CURATED, generation=self.generation, relation=relation)
        return await asyncio.to_thread(self._in_order, rows)

    def _in_order(self, rows: list[list[Any]]) -> list[Known]:
        """As their sources gave them."""
        return [self._known(row) for row in sorted(rows, key=lambda row: row[-1])]

    def _known(self, row: list[Any]) -> Known:
        level, why, under_age, title, kind, reviewer = row[5:11]
        # LadybugDB reads an empty field as null.
        fact = Fact(Node(*row[:2]), row[2], Node(*row[3:5]), level or "", why or "", under_age)
        withheld = self.reviewed_only and not reviewer and fact.relation not in _NEVER_WITHHELD
        return Known(fact, title, kind, reviewer or "", withheld)


def _names(rows: list[list[Any]]) -> list[Name]:
    names = (
        Name(Node(node_type, name), curated, orjson.loads(aliases), orjson.loads(profile))
        for node_type, name, curated, aliases, profile in rows
    )
    return sorted(names, key=lambda name: name.node)
