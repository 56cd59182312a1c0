"""Choose the next question, and word it."""

from typing import Any

from actions.interview.casebook import Casebook, applies, is_possible
from actions.interview.rules import rules
from actions.interview.state import Interview, Topic
from core.person import Person
from core.reply import Asking, Button, Reply, Summary
from core.wording import wording
from kg.facts import Node
from kg.merge import Name

say = wording("interview")

_ABOUT: dict[str, Any] = {"consent": "other"}
_MOST_GUESSES = 2
_SEX_MATTERS_AT = 0.1  # The share of the belief that knowing it would move.


def choose(
    casebook: Casebook, interview: Interview, person: Person
) -> tuple[Topic, list[str]] | None:
    """Danger signs first, then who and how long, then whatever tells most. None ends it."""
    numbers, asked = rules(), interview.asked
    if len(asked) - asked.count("consent") >= numbers.most_questions:
        return None
    if not casebook.complaint(interview):
        return _pin_down(casebook, interview, person)
    flags = _open_red_flags(casebook, interview, person)
    if flags and "danger" not in asked:
        return "danger", flags
    for topic in _unknown_of_person(casebook, interview, person):
        if topic not in asked:
            return topic, []
    if flags and asked.count("danger") < numbers.most_danger_questions:
        return "danger", flags
    belief = casebook.belief(interview, person)
    settled = "symptoms" in asked and belief.max() >= numbers.settled_at
    if settled or asked.count("symptoms") >= numbers.most_symptom_questions:
        return None
    meant = (
        [] if "symptoms" in asked else _perhaps_meant(casebook, interview, person)[:_MOST_GUESSES]
    )
    options = _unrelated(casebook, meant + casebook.most_telling(interview, person, belief))
    return ("symptoms", options) if options else None


def _pin_down(
    casebook: Casebook, interview: Interview, person: Person
) -> tuple[Topic, list[str]] | None:
    """Find out what the complaint is. If that fails, at least rule out the worst."""
    meant = _perhaps_meant(casebook, interview, person)
    if meant and interview.asked.count("meant") < _MOST_GUESSES:
        return "meant", meant[: rules().most_options]
    findings = casebook.implied(interview)
    flags = [f for f in (*_own_red_flags(person), *rules().general_red_flags) if f not in findings]
    may_ask = interview.asked.count("danger") < rules().most_danger_questions
    return ("danger", _unrelated(casebook, flags)) if flags and may_ask else None


def _own_red_flags(person: Person) -> list[str]:
    return [flag for own in rules().own_red_flags if own.covers(person) for flag in own.flags]


def _perhaps_meant(casebook: Casebook, interview: Interview, person: Person) -> list[str]:
    findings = casebook.implied(interview)
    return [
        name
        for name in interview.perhaps
        if name not in findings and is_possible(casebook.symptoms[name].who, person)
    ]


def _open_red_flags(casebook: Casebook, interview: Interview, person: Person) -> list[str]:
    """Each symptom's first flag before anyone's second."""
    findings = casebook.implied(interview)
    flags = sorted(
        (
            (rank, flag)
            for name in interview.having("present")
            for entry in casebook.lineages.get(name, ())
            for rank, flag in enumerate(casebook.symptoms[entry].red_flags)
            if flag not in findings and applies(casebook.symptoms[flag].who, person)
        ),
        key=lambda ranked: ranked[0],
    )
    own = [flag for flag in _own_red_flags(person) if flag not in findings]
    return _unrelated(casebook, own + [flag for _, flag in flags])


def _unknown_of_person(casebook: Casebook, interview: Interview, person: Person) -> list[Topic]:
    youngest, oldest = rules().pregnancy_ages
    findings = casebook.implied(interview)
    may_be_pregnant = (
        person.sex != "male"
        and (person.years is None or youngest <= person.years <= oldest)
        and any(findings.get(name) == "present" for name in rules().pregnancy_matters)
    )
    unknown: dict[Topic, bool] = {
        "age": person.age is None,
        "sex": person.sex is None
        and (may_be_pregnant or _sex_matters(casebook, interview, person)),
        "pregnant": person.sex == "female" and may_be_pregnant and person.pregnant is None,
        "days": interview.days is None,
    }
    return [topic for topic, wanted in unknown.items() if wanted]


def _sex_matters(casebook: Casebook, interview: Interview, person: Person) -> bool:
    female, male = (
        casebook.belief(interview, person.copy(update={"sex": sex})) for sex in ("female", "male")
    )
    return bool(abs(female - male).sum() / 2 >= _SEX_MATTERS_AT)


def _unrelated(casebook: Casebook, best_first: list[str]) -> list[str]:
    """One question's options. It doesn't offer both a symptom and a kind of it."""
    options: list[str] = []
    for name in best_first:
        lineage = casebook.lineages[name]
        if not any(other in lineage or name in casebook.lineages[other] for other in options):
            options.append(name)
        if len(options) == rules().most_options:
            break
    return options


def pending_question(interview: Interview, names: dict[Node, Name], preface: str = "") -> Reply:
    topic, options = interview.asked[-1], interview.options
    if topic == "consent":
        lines, choices = [say("consent")], [say("consent.yes"), say("consent.no")]
    elif len(options) == 1:
        lines, choices = [say("ask.symptom", name=options[0])], say("buttons.symptom").split()
    elif options:
        numbered = [say("option", number=i, name=name) for i, name in enumerate(options, 1)]
        lines = [say(f"ask.{topic}"), *numbered, say("ask.how")]
        choices = options + say("buttons.symptoms").split()
    else:
        lines, choices = [say(f"ask.{topic}")], say(f"buttons.{topic}").split()
    asking = Asking(
        about="symptom" if options else _ABOUT.get(topic, topic),
        options=[[name, *names[Node("symptom", name)].aliases] for name in options],
    )
    return Reply(
        text="\n".join(filter(None, [preface, *lines])),
        summary=Summary(kind="question", asking=asking),
        buttons=[Button(title=choice, payload=choice) for choice in choices],
    )
