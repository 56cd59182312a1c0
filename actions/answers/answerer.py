"""Answer a question whose names and relations are known."""

from collections.abc import Iterable, Sequence
from itertools import islice

from actions.answers.draft import Draft, say
from actions.answers.pairs import STRICTEST_FIRST, Pair, judge, pairs_among
from actions.answers.sections import Sections
from actions.answers.suitability import Suitability
from actions.knowledge import Knowledge
from actions.memory import Question
from actions.understanding.reader import button_text
from core.person import Person
from core.reply import Button, Verdict
from core.wording import listed
from kg.facts import Node
from kg.schema import Relation, load_relations

_MOST_SUBJECTS = 3
_MOST_BUTTONS = 3
_COMPARED_BY = ("description", "symptom")


def readings(nodes: list[Node], asked: str) -> list[tuple[Node, Relation]]:
    """Whom the relation is asked of: the names of its first subject type that is present.

    Of a name that it doesn't fit, its stand-in is read: the cause of a symptom is its diseases.
    """
    table = load_relations().by_id()
    for relation in (
        (table[name] for name in (asked, *table[asked].instead)) if asked in table else ()
    ):
        for node_type in relation.subjects:
            if subjects := [node for node in nodes if node.type == node_type]:
                return [(subject, relation) for subject in subjects[:_MOST_SUBJECTS]]
    return []


def names_drugs(types: Iterable[str], relations: Iterable[str]) -> bool:
    """Whether a question about such names and relations is one about medicines."""
    return "drug" in types or not {"drug", "treatment"}.isdisjoint(relations)


def buttons(subject: Node, relations: list[str]) -> list[Button]:
    """For the first few of `relations` that can be asked of the subject."""
    table = load_relations().by_id()
    fitting = (name for name in dict.fromkeys(relations) if subject.type in table[name].subjects)
    return [
        Button(title=table[name].wording[0], payload=button_text(subject, name))
        for name in islice(fitting, _MOST_BUTTONS)
    ]


class Answerer:
    def __init__(self, knowledge: Knowledge, person: Person, question: Question, draft: Draft):
        self._knowledge = knowledge
        self._question = question
        self._draft = draft
        self._relations = load_relations().by_id()
        self._suitability = Suitability(knowledge, person)
        self._has_objected = False
        self._sections = Sections(knowledge, self._suitability, draft, question.page)

    async def answer(self) -> None:
        question, draft = self._question, self._draft
        if pairs := pairs_among(question.nodes, question.relations) if question.yes_or_no else []:
            await self._judge(pairs, await self.raise_objections(besides=question.nodes))
        else:
            if "no" in await self.raise_objections() and "contraindication" in question.relations:
                draft.verdict = "no"
            await self._look_up()
        named = {node.type for node in question.nodes}
        if (
            names_drugs(named, draft.relations)
            and not (pairs and "group" in named)
            and not self._has_objected
        ):
            reasons = self._suitability.reasons
            draft.remarks += [say("tell_doctor", reason=listed(reasons))] if reasons else []

    async def raise_objections(self, besides: Sequence[Node] = ()) -> list[Verdict]:
        """What stands against a named drug for this person comes before anything else."""
        nodes, verdicts = self._question.nodes, list[Verdict]()
        suitability = self._suitability.beside(nodes)
        for drug in (node for node in nodes if node.type == "drug"):
            if objection := await suitability.objection(drug, besides):
                phrase = "must_not" if objection.forbids else "needs_doctor"
                line = say(phrase, reason=objection.reason, names=drug.name)
                why = [objection.why] if objection.why and not objection.why.withheld else []
                self._draft.hides_a_warning |= self._knowledge.graph.reviewed_only
                self._draft.add(line + "".join(known.fact.object.name for known in why), why)
                verdicts.append("no" if objection.forbids else "caution")
            besides = [*besides, drug]  # An interaction is told once.
        self._has_objected = bool(verdicts)
        return verdicts

    async def _judge(self, pairs: list[Pair], objections: list[Verdict]) -> None:
        person, draft = self._suitability.person, self._draft
        verdicts = [await judge(self._knowledge, pair, person, draft) for pair in pairs]
        draft.verdict = STRICTEST_FIRST[min(map(STRICTEST_FIRST.index, verdicts + objections))]
        for pair, verdict in zip(pairs, verdicts, strict=True):
            if verdict == "unknown" and draft.verdict != "no":
                draft.add(say("pair.unknown", first=pair.first.name, second=pair.second.name))
        first, kind = pairs[0].first, pairs[0].kind
        if draft.verdict == "unknown" and kind.otherwise:
            await self._sections.write(first, self._relations[kind.otherwise])
        if draft.verdict == "no" and first.type == "drug" and "no" not in objections:
            draft.remarks.append(say("do_not_stop"))
        relation = self._relations[kind.evidence[0].relation]
        draft.relations = self._question.relations or [relation.id]
        draft.buttons = buttons(first, [relation.id, *relation.next])

    async def _look_up(self) -> None:
        question, draft = self._question, self._draft
        wanted = [
            reading for asked in question.relations for reading in readings(question.nodes, asked)
        ]
        wanted = list({(subject, r.id): (subject, r) for subject, r in wanted}.values())
        for subject, relation in wanted:
            draft.relations.append(relation.id)
            parts = _COMPARED_BY if relation.id == "compare" else (relation.id,)
            written = [await self._sections.write(subject, self._relations[part]) for part in parts]
            if not any(written):
                draft.add(say("no_record", subject=subject.name, relation=relation.wording[0]))
                await self._stand_in(subject, relation)
        subject, relation = wanted[0]
        draft.has_more &= relation.id != "compare"
        await self._when_to_seek_care(subject)
        likely = [name for name in relation.next if name not in draft.relations]
        draft.buttons = buttons(subject, likely)

    async def _stand_in(self, subject: Node, relation: Relation) -> None:
        """With no drug on record for a disease, how it is treated is still worth saying."""
        for other in (self._relations[name] for name in relation.instead[:1]):
            if subject.type in other.subjects and other.id not in self._question.relations:
                await self._sections.write(subject, other)

    async def _when_to_seek_care(self, subject: Node) -> None:
        dangerous = self._knowledge.profile(subject).get("urgency") == "emergency"
        if dangerous or subject.type == "symptom" or self._question.feels_ill:
            await self._sections.write(subject, self._relations["seek_care"])
        if dangerous:
            self._draft.add(say("when_to_call"))
