"""How soon the patient needs care. Every ground can raise it, and none can lower it."""

from collections.abc import Iterator

from actions.interview.casebook import Casebook
from actions.interview.engine import Floats
from actions.interview.rules import MOST_URGENT_FIRST, rules
from actions.interview.state import Interview
from core.person import Person
from core.reply import Urgency
from core.wording import wording

say = wording("interview")

Ground = tuple[Urgency, str]


def triage(
    casebook: Casebook, interview: Interview, person: Person, belief: Floats | None = None
) -> tuple[Urgency, list[str]]:
    """The urgency and its reasons. Without a `belief`, only what is certain counts."""
    grounds = [*_from_symptoms(casebook, interview), *raised_by_rules(casebook, interview, person)]
    if belief is not None:
        grounds += _from_conditions(casebook, belief)
    levels = {level for level, _ in grounds} | {"self_care"}
    urgency = next(level for level in MOST_URGENT_FIRST if level in levels)
    reasons = [why for level, why in grounds if level == urgency != "self_care"]
    return urgency, list(dict.fromkeys(reasons))


def _from_symptoms(casebook: Casebook, interview: Interview) -> Iterator[Ground]:
    for name, status in casebook.implied(interview).items():
        floor = casebook.symptoms[name].urgency
        if status == "present":
            yield floor, say("because.symptom", name=name)
        elif status == "unsure" and floor == "emergency":
            yield "urgent", say("because.unsure", name=name)


def raised_by_rules(casebook: Casebook, interview: Interview, person: Person) -> Iterator[Ground]:
    present = {name for name, status in casebook.implied(interview).items() if status == "present"}
    may_be_pregnant = "pregnant" in interview.asked and person.pregnant is None
    for rule in rules().raises:
        if (interview.days or 0) < rule.days or not all(map(present.intersection, rule.has)):
            continue
        if rule.covers(person):
            yield rule.to, rule.why
        elif may_be_pregnant and rule.pregnant and rule.has:
            yield "urgent", say("because.pregnancy")


def _from_conditions(casebook: Casebook, belief: Floats) -> Iterator[Ground]:
    ranked = casebook.ranked(belief)
    for level, enough in rules().urgency_at.items():
        needing = MOST_URGENT_FIRST[: MOST_URGENT_FIRST.index(level) + 1]
        shares = [(name, p) for name, p in ranked if casebook.conditions[name].urgency in needing]
        if sum(share for _, share in shares) >= enough:
            yield level, say("because.condition", name=shares[0][0])
