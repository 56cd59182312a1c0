"""The safety rules that weigh one source against the others.

They run at each merge, so the order of imports doesn't matter.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from core.text import sentences
from kg.cleaning.outlook import GRAVE, shows_gravity
from kg.cleaning.rules import rules
from kg.drug_names import generic_name
from kg.facts import UNPROVEN, Fact, Node, Source, lineage
from kg.naming import Naming
from kg.tally import Tally

_SHORTEST_GENERIC = 3


class Vetting:
    def __init__(self, naming: Naming, sources: Iterable[Source]) -> None:
        self._naming = naming
        self._given_for: dict[Node, set[Node]] = defaultdict(set)
        self._grave: set[Node] = set()
        for fact in (fact for source in sources for fact in source.facts):
            if fact.relation == "drug":
                self._given_for[fact.object].add(fact.subject)
            elif shows_gravity(fact.relation, fact.object.name):
                self._grave.add(fact.subject)
        self._trusted: dict[str, dict[Node, list[Node]]] = defaultdict(lambda: defaultdict(list))

    def trust(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            self._trusted[fact.relation][fact.subject].append(fact.object)

    def label_facts(self, source: Source, tally: Tally) -> Iterator[Fact]:
        """One label for each drug: the first that proves to be its own."""
        labels: dict[Node, list[Fact]] = defaultdict(list)
        others: list[Fact] = []
        for fact in source.facts:
            is_text = fact.relation not in ("producer", "alias")
            (labels[fact.subject] if is_text else others).append(fact)
        given_for: dict[Node, set[Node]] = defaultdict(set)
        for drug, diseases in self._given_for.items():
            given_for[self._generic(drug)] |= diseases
        labelled = set()
        for product, facts in labels.items():
            drug = self._generic(product)
            unproven = any(fact.level == UNPROVEN for fact in facts)
            uses = [fact.object for fact in facts if fact.relation == "indication"]
            if drug in labelled:
                tally.drop("second label of one drug", product.name)
            elif unproven and not any(self._named_in(uses, d) for d in given_for[drug]):
                tally.drop(
                    "label that neither names its drug nor fits its known uses", product.name
                )
            else:
                labelled.add(drug)
                # 消炎 of 消炎片 is no drug's name, but one that the label itself uses is.
                subject = product if unproven or len(drug.name) < _SHORTEST_GENERIC else drug
                for fact in facts:
                    yield fact._replace(subject=subject, level=fact.level.replace(UNPROVEN, ""))
        yield from others

    def crawled_facts(self, source: Source, tally: Tally) -> Iterator[Fact]:
        grave = set(map(self._naming.meant, self._grave))
        for fact in source.facts:
            if fact.relation == "drug" and (fault := self._fault(fact)):
                tally.drop(fault, f"{fact.subject.name} → {fact.object.name}")
            elif fact.relation == "cure_rate" and not grave.isdisjoint(self._kinds(fact.subject)):
                tally.drop(GRAVE, fact.subject.name)
            else:
                yield fact

    def _kinds(self, node: Node) -> list[Node]:
        return lineage(self._naming.meant(node), self._trusted["is_a"])

    def _generic(self, product: Node) -> Node:
        return self._naming.find(product) or Node("drug", generic_name(product.name))

    def _fault(self, fact: Fact) -> str | None:
        disease, drug = self._naming.meant(fact.subject), self._naming.meant(fact.object)
        trusted = self._trusted
        listed = drug in trusted["drug"][disease]
        if not listed and not self._named_in(trusted["indication"][drug], disease):
            return "drug that no label or curated source confirms"
        warned = {node for kind in self._kinds(drug) for node in trusted["contraindication"][kind]}
        groups = rules().confirming.groups
        patients = {Node("group", g) for g, words in groups.items() if words.search(disease.name)}
        is_warned = warned & {*self._kinds(disease), *patients}
        return "drug that such patients are warned against" if is_warned else None

    def _named_in(self, uses: list[Node], disease: Node) -> bool:
        if not uses:
            return False
        known = self._naming.names.get(self._naming.meant(disease))
        words = [known.node.name, *known.aliases] if known else [disease.name]
        return any(
            _confirms(sentence, word)
            for text in uses
            for word in words
            if word in text.name
            for sentence in sentences(text.name)
        )


def _confirms(sentence: str, disease: str) -> bool:
    confirming = rules().confirming
    return not confirming.denial.search(sentence) and any(
        confirming.name_ends.match(after) and not confirming.another_name.search(before)
        for before, after in pairwise(sentence.split(disease))
    )
