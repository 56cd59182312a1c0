"""Merge ranked sources into the one set of nodes and facts that the stores index."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import get_args

from core.doses import without_doses
from core.text import normalise
from kg.facts import CURATED, EVERYTHING, Fact, Node, Source, SourceKind, prose
from kg.naming import Name as Name
from kg.naming import Naming
from kg.schema import load_relations
from kg.tally import Tally
from kg.vetting import Vetting

Claim = tuple[Fact, Source]


@dataclass
class Merged:
    naming: Naming
    facts: list[Claim]
    tallies: dict[str, Tally]
    """What was left out of each source here, rather than when it was imported."""
    reviews: dict[Fact, str]
    """A review is of a fact's very words, and lapses if an import or an upgrade changes them."""

    @property
    def names(self) -> dict[Node, Name]:
        return self.naming.names


def merge(sources: Iterable[Source]) -> Merged:
    ranked = sorted(sources, key=lambda s: (get_args(SourceKind).index(s.kind), s.rank, s.name))
    tallies = {source.name: Tally() for source in ranked}
    naming = Naming()
    named = _named(ranked, naming, tallies)
    said: dict[tuple[Node, str], list[Claim]] = defaultdict(list)
    for source in ranked:
        for fact in named[source.name]:
            said[fact.subject, fact.relation].append((fact, source))

    withdrawals = _Withdrawals(ranked, naming)
    relations = load_relations().by_id()
    facts: list[Claim] = []
    for (subject, relation), claims in said.items():
        standing = withdrawals.standing(_eligible(claims, relations[relation].merge))
        if relation == "alias":  # An alias that the operator moved is no longer this node's.
            standing = [c for c in standing if c[0].object.name in naming.names[subject].aliases]
        facts += _distinct(standing)
    for source, fact in withdrawals.idle(said):
        triple = f"{fact.subject.name} {fact.relation} {fact.object.name}".strip()
        tallies[source.name].notes.append(f"no source says what is withdrawn: {triple}")
    for source, fact in withdrawals.overruled:
        triple = f"{fact.subject.name} {fact.relation} {fact.object.name}"
        tallies[source.name].notes.append(f"withdraw this on the operator's page: {triple}")
    reviews = {
        fact._replace(subject=naming.meant(fact.subject), object=naming.meant(fact.object)): by
        for source in ranked
        for fact, by in source.reviews.items()
    }
    return Merged(naming, facts, tallies, reviews)


def _named(
    ranked: list[Source], naming: Naming, tallies: dict[str, Tally]
) -> dict[str, list[Fact]]:
    """Each source's facts that are safe to show, between the nodes that they mean."""
    vetting = Vetting(naming, ranked)
    named = {}
    # The starter graph is named first, so that an operator's 感冒 joins its 普通感冒.
    # Decisions follow the operator's tables, and have the last word on an alias.
    order = ["starter", "operator", "label", "crawl"]
    for source in sorted(ranked, key=lambda s: (order.index(s.kind), s.is_decisions)):
        tally = tallies[source.name]
        if source.kind in CURATED:
            facts = _dose_free(source.facts, tally)  # The importer has cleaned the others.
        elif source.kind == "label":
            facts = vetting.label_facts(source, tally)
        else:
            facts = vetting.crawled_facts(source, tally)
        for fact in source.withdrawn:
            if fact.relation == "alias":
                naming.withdraw_alias(fact.subject, fact.object)
        named[source.name] = naming.add(source, facts)
        if source.kind != "crawl":
            vetting.trust(named[source.name])
    for fact in (fact for source in ranked for fact in source.withdrawn):
        if fact.relation == "alias" and fact.object != EVERYTHING:  # An import may have given it.
            naming.withdraw_alias(fact.subject, fact.object)
    return named


def _dose_free(facts: Iterable[Fact], tally: Tally) -> Iterator[Fact]:
    for fact in facts:
        clean = partial(without_doses, of_drug=fact.subject.type == "drug")
        text = clean(fact.object.name) if fact.object.type == "text" else fact.object.name
        why = fact.why and clean(fact.why)
        if (text, why) == (fact.object.name, fact.why):
            yield fact
            continue
        tally.drop("dose taken out of a text", f"{fact.subject.name} {fact.relation}")
        if text:
            yield fact._replace(object=fact.object._replace(name=text), why=why)


def _eligible(claims: list[Claim], rule: str) -> list[Claim]:
    """Of the claims about one subject and relation, which come best source first.

    Withdrawals are applied after this, so that they never let a worse source in.
    """
    if len(claims) == 1:
        return claims
    if rule == "warning":  # Sorted so that the strictest verdict on a pair is the one kept.
        return sorted(claims, key=lambda claim: claim[0].level != "avoid")
    adding = ("operator",) if rule == "list" else ()
    best = next((source for _, source in claims if source.kind not in adding), None)
    return [(fact, source) for fact, source in claims if source is best or source.kind in adding]


def _distinct(claims: list[Claim]) -> Iterable[Claim]:
    kept: dict[tuple[Node, float], Claim] = {}
    for claim in claims:
        fact, source = claim
        # Two of a crawl's pages may be one disease, whose text should not be told twice.
        retold = source.kind == "crawl" and fact.object.type == "text" and fact.relation != "alias"
        slot = (EVERYTHING if retold else fact.object, fact.under_age)
        first, by = kept.setdefault(slot, claim)
        if (
            fact.level and not first.level
        ):  # The operator repeats a symptom without saying how often.
            kept[slot] = first._replace(level=fact.level), by
    return kept.values()


class _Withdrawals:
    """A source's withdrawals hold against every other source, but not against a decision."""

    def __init__(self, sources: list[Source], naming: Naming) -> None:
        self._by: dict[tuple[Node, str], list[Claim]] = defaultdict(list)
        self._asked: list[tuple[Source, Fact]] = []
        self.overruled: list[tuple[Source, Fact]] = []
        for source in sources:
            for written in source.withdrawn:
                subject, other = naming.meant(written.subject), naming.meant(written.object)
                fact = written._replace(subject=subject, object=_comparable(other))
                if not source.is_decisions:
                    self._asked.append((source, fact))
                for way in _both_ways(fact):
                    self._by[way.subject, way.relation].append((way, source))

    def standing(self, claims: list[Claim]) -> list[Claim]:
        if not (withdrawn := self._by.get((claims[0][0].subject, claims[0][0].relation))):
            return claims
        kept = []
        for fact, source in claims:
            against = [(w, by) for w, by in withdrawn if by is not source and _covers(w, fact)]
            if source.is_decisions:
                self.overruled += [(by, fact) for w, by in against if w.object != EVERYTHING]
            if source.is_decisions or not against:
                kept.append((fact, source))
        return kept

    def idle(self, said: dict[tuple[Node, str], list[Claim]]) -> Iterator[tuple[Source, Fact]]:
        for source, asked in self._asked:
            if not any(
                _covers(way, fact)
                for way in _both_ways(asked)
                for fact, _ in said.get((way.subject, way.relation), ())
            ):
                yield source, asked


def _both_ways(fact: Fact) -> list[Fact]:
    is_mutual = fact.relation == "interaction" and fact.object.type == "drug"
    return [fact, fact._replace(subject=fact.object, object=fact.subject)] if is_mutual else [fact]


def _comparable(node: Node) -> Node:
    return prose(normalise(node.name).rstrip("。")) if node.type == "text" else node


def _covers(withdrawn: Fact, fact: Fact) -> bool:
    """One that gives a level means that warning alone, and leaves those for other ages."""
    is_its_age = not withdrawn.level or withdrawn.under_age == fact.under_age
    return is_its_age and withdrawn.object in (EVERYTHING, _comparable(fact.object))
