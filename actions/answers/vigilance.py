"""What an answer adds for someone who may be ill now: when to seek care, and how soon."""

from actions.answers.draft import say
from actions.answers.subjects import telling
from actions.interview.rules import MOST_URGENT_FIRST
from actions.interview.state import Interview
from actions.interview.triage import raised_by_rules
from actions.knowledge import Knowledge
from actions.memory import Question
from core.person import Person
from kg.facts import Node

_EMERGENCY, _URGENT = (MOST_URGENT_FIRST.index(level) for level in ("emergency", "urgent"))


class Vigilance:
    def __init__(self, knowledge: Knowledge, question: Question) -> None:
        self._knowledge = knowledge
        self._asks_what_to_do = "treatment" in question.relations
        self._feels_ill = question.feels_ill
        nodes = telling(knowledge, question.nodes) if question.feels_ill else []
        self._felt = [node for node in nodes if node.type == "symptom"]

    def warnings(self, person: Person) -> list[str]:
        """The interview's gravest rule for this person and these symptoms, if it cannot wait."""
        told = Interview.construct(findings={node.name: "present" for node in self._felt})
        grounds = raised_by_rules(self._knowledge.casebook, told, person) if self._feels_ill else ()
        ranked = sorted((MOST_URGENT_FIRST.index(level), level, why) for level, why in grounds)
        return [say(f"go.{level}", why=why) for rank, level, why in ranked[:1] if rank <= _URGENT]

    def watched(self, subjects: list[Node]) -> list[Node]:
        """The gravest subject, and a symptom that it does not account for. Graver first."""
        subject = min(subjects, key=self._rank)
        is_grave = self._rank(subject) <= (_URGENT if self._asks_what_to_do else _EMERGENCY)
        if not (self._felt or is_grave or subject.type == "symptom"):
            return []
        others = [symptom for symptom in self._felt if not self._accounts_for(subject, symptom)]
        return sorted([subject, *sorted(others, key=self._rank)[:1]], key=self._rank)

    def is_emergency(self, node: Node) -> bool:
        return self._rank(node) == _EMERGENCY

    def _rank(self, node: Node) -> int:
        return MOST_URGENT_FIRST.index(self._knowledge.profile(node).get("urgency", "self_care"))

    def _accounts_for(self, subject: Node, symptom: Node) -> bool:
        if subject.type == "symptom":
            return self._rank(subject) <= self._rank(symptom)
        is_its_own = symptom.name in subject.name or self._knowledge.is_usual(symptom, subject)
        return is_its_own and self._rank(symptom) >= min(self._rank(subject), _URGENT + 1)
