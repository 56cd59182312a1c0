"""One generation of the graph with the indexes made from it, and the swap to the next."""

import asyncio
import logging
from collections import defaultdict
from copy import copy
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
        self._trusted = trusted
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
        names, trusted = await _indexed(graph)
        return await asyncio.to_thread(cls, graph, names, trusted, departments)

    async def successor(self, store: Store, generation: str) -> "Knowledge":
        """Most of an operator's decisions change no name, and then the indexes are kept."""
        graph = Graph(
            await store.open(generation), generation, reviewed_only=self.graph.reviewed_only
        )
        with without_collection():  # Each of its passes would hold up the turns in hand.
            names, trusted = await _indexed(graph)
            if names != list(self.names.values()) or trusted != self._trusted:
                return await asyncio.to_thread(Knowledge, graph, names, trusted, self.departments)
            del names, trusted
        same = copy(self)
        same.graph = graph
        return same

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


async def _indexed(graph: Graph) -> tuple[list[Name], list[Fact]]:
    """All that the indexes are made from."""
    kinds, symptoms = [await graph.trusted_facts(relation) for relation in ("is_a", "symptom")]
    # One record doesn't say how often a symptom occurs, so its approval moves no triage.
    rated = [known for known in symptoms if known.fact.level or not known.decided]
    return await graph.names(), [known.fact for known in kinds + rated]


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
                    self.current = await self.current.successor(self._store, generation)
            except Exception:
                _log.exception("The graph could not be read; the one in hand stays in use")
