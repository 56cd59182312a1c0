"""One generation of the graph with the indexes made from it, and the swap to the next."""

import asyncio
import logging
from collections import defaultdict
from typing import Any

from actions.departments import Departments
from actions.interview.casebook import Casebook
from actions.understanding.lexicon import Lexicon
from actions.understanding.linking import Linker
from actions.understanding.paraphrases import Paraphrases
from core.errors import MedbotError
from kg.collector import without_collection
from kg.facts import Fact, Node, lineage
from kg.graph import Graph
from kg.merge import Name
from kg.stores import Store

_POLL_SECONDS = 0.5

_log = logging.getLogger(__name__)


class Knowledge:
    def __init__(
        self, graph: Graph, names: list[Name], trusted: list[Fact], departments: Departments
    ) -> None:
        self.graph = graph
        self.names = {name.node: name for name in names}
        self.departments = departments
        lexicon = Lexicon(names)
        self.linker = Linker(lexicon)
        self.paraphrases = Paraphrases(lexicon)
        self._parents: dict[Node, list[Node]] = defaultdict(list)
        for fact in trusted:
            if fact.relation == "is_a":
                self._parents[fact.subject].append(fact.object)
        self.casebook = self._casebook([fact for fact in trusted if fact.relation == "symptom"])

    @classmethod
    async def load(
        cls, store: Store, generation: str, departments: Departments, *, reviewed_only: bool
    ) -> "Knowledge":
        graph = Graph(await store.open(generation), generation, reviewed_only=reviewed_only)
        with without_collection():  # Each of its passes would hold up the turns in hand.
            names = await graph.names()
            kinds, symptoms = [await graph.trusted_facts(r) for r in ("is_a", "symptom")]
            # One record doesn't say how often a symptom occurs, so its approval moves no triage.
            trusted = [k.fact for k in kinds] + [
                k.fact for k in symptoms if k.fact.level or not k.decided
            ]
            return await asyncio.to_thread(cls, graph, names, trusted, departments)

    def lineage(self, node: Node) -> list[Node]:
        """The node, then everything that it is a kind of, nearest first."""
        return lineage(node, self._parents)

    def is_usual(self, symptom: Node, disease: Node) -> bool:
        """Whether many who have the disease have the symptom."""
        casebook = self.casebook
        entry = casebook.lineages.get(symptom.name)
        kinds = (kind.name for kind in self.lineage(disease) if kind.name in casebook.conditions)
        return bool(entry and any(casebook.is_usual(entry[0], kind) for kind in kinds))

    def has_entry(self, node: Node) -> bool:
        return node in self.names and self.names[node].profile is not None

    def profile(self, node: Node) -> dict[str, Any]:
        """The node's own profile, or that of the nearest entry that covers it."""
        entry = next(filter(self.has_entry, self.lineage(node)), None)
        return (entry and self.names[entry].profile) or {}

    def _casebook(self, symptom_facts: list[Fact]) -> Casebook:
        profiles = {node: name.profile for node, name in self.names.items() if name.profile}
        lineages = {
            node.name: entries
            for node in self.names
            if node.type == "symptom"
            if (entries := [member.name for member in self.lineage(node) if member in profiles])
        }
        return Casebook(profiles, lineages, symptom_facts)


class LiveKnowledge:
    """Follows the store. A turn takes `current` once, and so sees one generation throughout."""

    def __init__(self, store: Store, current: Knowledge) -> None:
        self._store = store
        self.current = current

    @classmethod
    async def load(
        cls, store: Store, departments: Departments, *, reviewed_only: bool = False
    ) -> "LiveKnowledge":
        if (generation := await store.current()) is None:
            raise MedbotError("the graph has not been built; `medbot serve` builds it")
        first = await Knowledge.load(store, generation, departments, reviewed_only=reviewed_only)
        return cls(store, first)

    async def follow(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            try:
                generation = await self._store.current()
                if generation and generation != self.current.graph.generation:
                    self.current = await Knowledge.load(
                        self._store,
                        generation,
                        self.current.departments,
                        reviewed_only=self.current.graph.reviewed_only,
                    )
            except Exception:
                _log.exception("The graph could not be read; the one in hand stays in use")
