"""What the page is shown of the graph, the queue, the reports and the journal."""

from collections.abc import Sequence
from typing import Any, TypeVar

from bot.operator.asking import PAGE
from bot.operator.atlas import Atlas
from core.reply import ShownFact
from core.reports import Report
from core.text import normalise
from kg.facts import Fact, Node
from kg.graph import Known
from kg.review.journal import Decision
from kg.review.queue import Evidence, Item
from kg.schema import load_relations

View = dict[str, Any]
T = TypeVar("T")

# A department has thousands, and each is also listed with its own subject.
_MOST_POINTING = 300
_MOST_BESIDE = 12


def page_within(wanted: int, total: int) -> int:
    """Deciding the last items of a list may leave the page that they were on empty."""
    return min(wanted, max(total - 1, 0) // PAGE)


def paged(everything: Sequence[T], wanted: int) -> tuple[Sequence[T], View]:
    page = page_within(wanted, len(everything))
    return everything[page * PAGE : (page + 1) * PAGE], position(page, len(everything))


def position(page: int, total: int) -> View:
    return {"page": page, "pages": max(-(-total // PAGE), 1), "total": total}


async def of_node(atlas: Atlas, asked: Node) -> View:
    node = atlas.naming.meant(asked)
    own, pointing = await atlas.graph.facts_around(node)
    pointing.sort(key=lambda known: known.crawled)
    return {
        "node": node._asdict(),
        "exists": node in atlas.naming.names,
        "broader": [member._asdict() for member in atlas.lineage(node)[1:]],
        "own": [of_known(known) for known in own],
        "pointing": [of_known(known) for known in pointing[:_MOST_POINTING]],
        "left_out": max(len(pointing) - _MOST_POINTING, 0),
    }


async def of_item(atlas: Atlas, item: Item) -> View:
    triple, naming = item.triple, atlas.naming
    beside = await atlas.beside(triple)
    meant = naming.meant(triple.subject), triple.relation, naming.meant(triple.object)
    names = [known for known in beside if known.fact.object.type != "text"]
    return {
        "fact": of_fact(triple),
        "confidence": item.confidence,
        "count": item.count,
        "evidence": [_of_evidence(evidence) for evidence in item.evidence],
        "new_names": [n.name for n in (triple.subject, triple.object) if not naming.find(n)],
        "is_known": any(known.fact[:3] == meant for known in beside),
        "beside": [of_known(known) for known in names[:_MOST_BESIDE]],
        "beside_total": len(names),
        "against": [of_known(known) for known in await atlas.against(triple)],
    }


def of_reports(atlas: Atlas, reports: list[Report], resolution: Decision | None) -> View:
    latest = reports[0]
    return {
        "id": latest.id,
        "day": latest.day,
        "count": len(reports),
        "facts": [{**vars(fact), "node": _subject(atlas, fact)} for fact in latest.facts],
        "resolution": resolution and of_decision(resolution, None),
    }


def of_decision(made: Decision, undone: Decision | None) -> View:
    return vars(made) | {
        "about": made.about and of_fact(made.about),
        "adds": made.adds and of_fact(made.adds),
        "undone": undone and {"by": undone.by, "at": undone.at},
    }


def mentions(made: Decision, text: str) -> bool:
    facts = filter(None, (made.about, made.adds))
    words = [made.by, made.clinician, *(n.name for f in facts for n in (f.subject, f.object))]
    return normalise(text) in normalise(" ".join(words))


def of_known(known: Known) -> View:
    said = {"source": known.source, "kind": known.kind, "reviewer": known.reviewer}
    return {"fact": of_fact(known.fact), **said}


def of_fact(fact: Fact) -> View:
    return fact._asdict() | {"subject": fact.subject._asdict(), "object": fact.object._asdict()}


def _of_evidence(evidence: Evidence) -> View:
    spans = {"subject": evidence.subject_span, "object": evidence.object_span}
    return {"sentence": evidence.sentence, "document": evidence.document, "spans": spans}


def _subject(atlas: Atlas, fact: ShownFact) -> View | None:
    """A report keeps a name without its type, which the relation suggests."""
    relation = load_relations().by_id().get(fact.relation)
    named = (Node(kind, fact.subject) for kind in (relation.subjects if relation else ()))
    node = next(filter(None, map(atlas.naming.find, named)), None)
    return node and node._asdict()
