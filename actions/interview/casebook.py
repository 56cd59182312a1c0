"""The graph's conditions and symptoms, as the numbers that the engine works on.

Only entries with a profile take part, so importing a crawl changes no interview.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np
from pydantic import BaseModel, Field

from actions.interview.engine import Engine, Floats, Outcome
from actions.interview.rules import rules
from actions.interview.state import Interview, Status
from core.person import Person
from core.reply import Urgency
from kg.facts import Fact, Node
from kg.starter.entries import Commonness, Onset, Who

_IMPOSSIBLE = 1e-6
_UNSURE = 0.05  # The same for every condition, so it tells nothing.
_OUTCOMES = {"present": Outcome.PRESENT, "absent": Outcome.ABSENT, "unsure": Outcome.UNSURE}


class Profile(BaseModel):
    urgency: Urgency
    who: Who = Who()
    general: bool = False
    commonness: Commonness = "rare"
    onset: list[Onset] = Field(default_factory=list)
    red_flags: list[str] = Field(default_factory=list)


class Casebook:
    """The last condition has no name. It is "nothing in particular"."""

    def __init__(
        self,
        profiles: dict[Node, dict[str, Any]],
        lineages: dict[str, list[str]],
        symptom_facts: Iterable[Fact],
    ) -> None:
        self.lineages = lineages
        """For each symptom's name, the entries that it is a kind of, itself first if it is one."""
        self.symptoms = {n.name: Profile(**p) for n, p in profiles.items() if n.type == "symptom"}
        diseases = {n.name: Profile(**p) for n, p in profiles.items() if n.type == "disease"}
        self.conditions = {name: p for name, p in diseases.items() if not p.general}
        self._kinds: dict[str, list[str]] = defaultdict(list)
        for name in self.symptoms:
            for broader in lineages[name]:
                self._kinds[broader].append(name)
        self._rows = {name: row for row, name in enumerate(self.symptoms)}
        self._columns = {name: column for column, name in enumerate(self.conditions)}
        self._frequencies = self._tabulate(symptom_facts)
        self._engine = Engine(_answers(np.vstack([self._frequencies, self._within()]))[..., None])
        self._priors = _Priors(list(self.conditions.values()))

    def is_specific(self, symptom: str) -> bool:
        """疼痛 alone says too little to go on."""
        return symptom in self.lineages and self.lineages[symptom][0] not in rules().vague

    def complaint(self, interview: Interview) -> list[Node]:
        """The first specific symptom that the patient has, if there is one."""
        return [Node("symptom", n) for n in interview.having("present") if self.is_specific(n)][:1]

    def implied(self, interview: Interview) -> dict[str, Status]:
        """The findings, with what follows from them: 干咳 is 咳嗽, and no 咳嗽 is no 干咳."""
        findings: dict[str, Status] = {
            kind: "absent"
            for name in interview.having("absent")
            for kind in self._kinds.get(name, ())
        }
        findings |= {name: s for name, s in interview.findings.items() if name in self.symptoms}
        for name in interview.having("present"):
            findings |= dict.fromkeys(self.lineages.get(name, ()), "present")
        return findings

    def belief(self, interview: Interview, person: Person) -> Floats:
        findings = self.implied(interview)
        counted = {
            self._row(name, findings): _OUTCOMES[status]
            for name, status in findings.items()
            if status == "present" or self._parent_status(name, findings) != "absent"
        }
        log_prior = self._priors.log(person, interview.days)
        return self._engine.belief(log_prior[:, None], counted)[:, 0]

    def ranked(self, belief: Floats) -> list[tuple[str, float]]:
        return sorted(zip(self.conditions, belief, strict=False), key=lambda item: -item[1])

    def most_telling(self, interview: Interview, person: Person, belief: Floats) -> list[str]:
        """Open symptoms that are worth asking about, best first."""
        findings = self.implied(interview)
        open_ = [
            n
            for n, p in self.symptoms.items()
            if n not in findings and self.is_specific(n) and applies(p.who, person)
        ]
        gains = self._engine.gains(belief[:, None], [self._row(name, findings) for name in open_])
        return [open_[i] for i in np.argsort(-gains) if gains[i] >= rules().least_gain]

    def frequency(self, symptom: str, condition: str) -> float:
        return float(self._frequencies[self._rows[symptom], self._columns[condition]])

    def is_usual(self, symptom: str, condition: str) -> bool:
        return self.frequency(symptom, condition) >= rules().frequency["often"]

    def _parent_status(self, name: str, findings: dict[str, Status]) -> Status | None:
        return next((findings.get(parent) for parent in self.lineages[name][1:]), None)

    def _row(self, name: str, findings: dict[str, Status]) -> int:
        """Once 腹痛 is counted, 右下腹痛 adds only how often that pain is in that place."""
        within_parent = self._parent_status(name, findings) == "present"
        return self._rows[name] + len(self._rows) * within_parent

    def _tabulate(self, facts: Iterable[Fact]) -> Floats:
        numbers = rules()
        table = np.full((len(self._rows), len(self._columns) + 1), numbers.unlisted)
        for fact in facts:
            if (column := self._columns.get(fact.subject.name)) is not None:
                rows = [self._rows[name] for name in self.lineages.get(fact.object.name, ())]
                frequency = numbers.frequency.get(fact.level, numbers.frequency["often"])  # type: ignore[call-overload]
                table[rows, column] = np.maximum(table[rows, column], frequency)
        mild = [self._rows[name] for name, p in self.symptoms.items() if p.urgency == "self_care"]
        table[mild, -1] = numbers.passing.mild_symptom
        return table

    def _within(self) -> Floats:
        """Each symptom's frequency among the patients who have its parent."""
        parents = [self._rows[self.lineages[name][:2][-1]] for name in self.symptoms]
        shares = self._frequencies / self._frequencies[parents]
        # Where the condition doesn't say which kind, any kind is about as unremarkable.
        unspecified = self._frequencies <= rules().passing.mild_symptom
        within: Floats = np.where(unspecified, rules().unspecified_kind, np.minimum(shares, 0.9))
        return within


def applies(who: Who, person: Person) -> bool:
    """Whether asking makes sense. What is true of one sex only waits until the sex is known."""
    years = 30 if person.years is None else person.years
    return (
        who.ages[0] <= years <= who.ages[1]
        and (who.sex not in ("female", "male") or who.sex == person.sex)
        and who.pregnancy != ("never" if person.pregnant else "only")
    )


def is_possible(who: Who, person: Person) -> bool:
    """Whether nothing that is known of the person rules it out."""
    return (
        (person.years is None or who.ages[0] <= person.years <= who.ages[1])
        and {who.sex, person.sex} != {"female", "male"}
        and who.pregnancy != {True: "never", False: "only", None: ""}[person.pregnant]
    )


def _answers(frequencies: Floats) -> Floats:
    admitted = frequencies * rules().admitted
    unsure = np.full_like(admitted, _UNSURE)
    return np.stack([admitted * (1 - _UNSURE), (1 - admitted) * (1 - _UNSURE), unsure])


class _Priors:
    """How likely each condition is before any symptom, for this person and this long an illness."""

    def __init__(self, profiles: list[Profile]) -> None:
        numbers = rules()
        whos = [*(profile.who for profile in profiles), Who()]
        onsets = [*(profile.onset for profile in profiles), numbers.passing.onset]
        weights = [*(numbers.commonness[p.commonness] for p in profiles), numbers.passing.weight]
        self._weights = np.array(weights)
        self._ages = np.array([who.ages for who in whos]).T
        self._usual_ages = np.array([who.usual_ages or who.ages for who in whos]).T
        self._sex = np.array([who.sex for who in whos])
        self._pregnancy = np.array([who.pregnancy for who in whos])
        steps = list(numbers.onset_days)
        self._onset_gaps = np.array(
            [
                [min(abs(i - steps.index(o)) for o in usual) for usual in onsets]
                for i in range(len(steps))
            ]
        )

    def log(self, person: Person, days: float | None) -> Floats:
        numbers = rules()
        prior = self._weights.astype(np.float64)
        if (years := person.years) is not None:
            prior[(years < self._usual_ages[0]) | (years > self._usual_ages[1])] *= (
                numbers.unusual_age
            )
            prior[(years < self._ages[0]) | (years > self._ages[1])] *= _IMPOSSIBLE
        if person.sex:
            other = "male" if person.sex == "female" else "female"
            prior[self._sex == other] *= _IMPOSSIBLE
            prior[self._sex == f"mostly_{other}"] *= numbers.unusual_sex
        prior[self._pregnancy == ("never" if person.pregnant else "only")] *= _IMPOSSIBLE
        if days is not None:
            step = np.searchsorted(list(numbers.onset_days.values()), days)
            prior *= numbers.unusual_onset ** self._onset_gaps[step]
        return np.log(prior)
