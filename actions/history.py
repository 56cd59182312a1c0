"""File what a message says of people under each of them, and work out who the patient is."""

from collections.abc import Iterator
from dataclasses import replace

from actions.children import kin, which_child
from actions.memory import Memory, Question
from actions.understanding.language import cues
from actions.understanding.mention import Mention
from actions.understanding.reader import Heard
from core.negation import denied
from core.people import Statement, people_reader
from core.person import CHILD, ONESELF, Person
from core.text import clauses
from kg.facts import Node


def take_history(heard: Heard, memory: Memory) -> tuple[Heard, bool]:
    """The message without the allergies that it stated, and whether it told anything new."""
    known, stated_allergies, earlier = dict(memory.people), list[Mention](), list[Mention]()
    patient, speaking_of = None, memory.interview.patient if memory.interview else memory.patient
    if speaking_of == ONESELF and not memory.interview:
        speaking_of = _meant_by_pronoun(heard.normalised, memory)
    for statement in _statements(heard.normalised, speaking_of, memory):
        named = [m for m in heard.mentions if m.node and statement.start <= m.start < statement.end]
        allergies = _note_allergies(heard.normalised, statement, named, earlier, memory)
        stated_allergies += allergies
        if not allergies:
            clause = heard.normalised[statement.start : statement.end]
            _note_conditions(clause, named, statement.news, memory.last.nodes)
        memory.learn(statement.who, statement.news)
        if any(m.type in ("disease", "symptom") and m not in allergies for m in named):
            patient = statement.who
        earlier, speaking_of = named, statement.who
    _turn_to(speaking_of if heard.is_question else patient or speaking_of, heard, memory)
    rest = [mention for mention in heard.mentions if mention not in stated_allergies]
    # 青霉素过敏怎么办 is about nothing else.
    keeps_them = (
        heard.asked and len(list(clauses(heard.normalised))) == 1 and not any(m.node for m in rest)
    )
    return heard if keeps_them else replace(heard, mentions=rest), memory.people != known


def _meant_by_pronoun(text: str, memory: Memory) -> str:
    """她 is never the writer. It is the one other person on file whom it fits, if there is one."""
    sexes = [sex for cue, sex in cues().pronouns.items() if cue.match(text)]
    others = (who for who in memory.people if who != ONESELF) if sexes else ()
    fitting = [who for who in others if memory.people[who].sex in (None, *sexes)]
    return fitting[0] if len(fitting) == 1 else ONESELF


def _statements(text: str, before: str, memory: Memory) -> Iterator[Statement]:
    """One at a time, since which child a clause means depends on what the last one has filed."""
    expecting = any(person.pregnant for person in memory.people.values())
    child = before if memory.interview else None
    men = [who for who, p in memory.people.items() if p.sex == "male" and p.pregnant is False]
    for statement in people_reader().statements(text, kin(before), expecting=expecting, men=men):
        if statement.who != CHILD:
            yield statement
            continue
        is_named = statement.news.likely_age is not None
        child = which_child(memory.people, statement.news, child) if is_named else child or before
        yield replace(statement, who=child)


def _turn_to(patient: str, heard: Heard, memory: Memory) -> None:
    """Back to someone whose condition is known, a follow-up is about that condition."""
    if patient != memory.patient:
        memory.last.nodes = _without_their_history(memory.last.nodes, memory.person, heard)
        memory.patient, memory.last.cautions = patient, []
        if memory.person.conditions and all(node.type == "disease" for node in memory.last.nodes):
            memory.last = Question(nodes=[Node("disease", memory.person.conditions[-1])])


def _without_their_history(topic: list[Node], person: Person, heard: Heard) -> list[Node]:
    """What one person has or takes is not held against a drug for the next."""
    rest = [node for node in topic if node.name not in (*person.conditions, *person.medicines)]
    return rest if any(node.type == "drug" for node in rest + heard.nodes()) else topic


def _note_allergies(
    text: str, statement: Statement, named: list[Mention], earlier: list[Mention], memory: Memory
) -> list[Mention]:
    """Returns the mentions that only served to state an allergy, or to take one back."""
    cue = cues().allergy.search(text, statement.start, statement.end)
    if not cue or cues().might_be_allergic.search(text, statement.start, statement.end):
        return []
    follows = bool(cues().allergens_follow.match(text, cue.start()))
    allergens = [
        m for m in named if m.type in ("drug", "food") and (m.start > cue.start()) == follows
    ]
    drugs = [m for m in allergens or earlier if m.type == "drug" and m.node]
    names = [mention.node.name for mention in drugs if mention.node]
    if denied(text, [cue.span()])[0] or any(mention.negated for mention in drugs):
        if person := memory.people.get(statement.who):
            kept = [name for name in person.allergies if name not in names]
            memory.people[statement.who] = person.copy(update={"allergies": kept})
    else:
        statement.news.allergies = names
    return [*allergens, *(m for m in named if m.start == cue.start())] if allergens else []


def _note_conditions(clause: str, named: list[Mention], news: Person, topic: list[Node]) -> None:
    def names(node_type: str) -> list[str]:
        return [m.node.name for m in named if m.node and m.type == node_type and not m.negated]

    if not cues().yes_or_no.search(clause):
        if people_reader().who(clause) or cues().has_condition.search(clause):
            news.conditions = names("disease")
        if cues().takes_medicine.search(clause):
            meant = topic if cues().the_same_drug.search(clause) else []
            news.medicines = names("drug") or [node.name for node in meant if node.type == "drug"]
