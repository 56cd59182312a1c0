"""The schema of `data/interview.yml`."""

from functools import cache
from typing import Literal

from pydantic import Field

from core.datafiles import DATA, Entry, load
from core.person import Person
from core.reply import Urgency
from kg.starter.entries import Commonness, Frequency, Onset

MOST_URGENT_FIRST: list[Urgency] = ["emergency", "urgent", "routine", "self_care"]


class ForWhom(Entry):
    ages: tuple[float, float] | None = None
    pregnant: bool = False

    def covers(self, person: Person) -> bool:
        in_ages = not self.ages or person.is_aged(self.ages)
        return in_ages and (bool(person.pregnant) or not self.pregnant)


class OwnDepartment(ForWhom):
    department: str


class OwnRedFlags(ForWhom):
    flags: list[str]


class Raise(ForWhom):
    to: Urgency
    why: str
    days: float = 0
    has: list[list[str]] = Field(default_factory=list)


class Passing(Entry):
    weight: float
    mild_symptom: float
    onset: list[Onset]


class Rules(Entry):
    most_questions: int
    most_options: int
    most_danger_questions: int
    most_symptom_questions: int
    opened_by: list[str]
    vague: list[str]
    general_red_flags: list[str]
    own_red_flags: list[OwnRedFlags]
    settled_at: float
    least_gain: float
    frequency: dict[Frequency, float]
    commonness: dict[Commonness, float]
    unlisted: float
    unspecified_kind: float
    admitted: float
    passing: Passing
    unusual_age: float
    unusual_sex: float
    unusual_onset: float
    onset_days: dict[Onset, float]
    urgency_at: dict[Urgency, float]
    likelihood_at: dict[Literal["likely", "possible", "unlikely"], float]
    pregnancy_ages: tuple[float, float]
    pregnancy_matters: list[str]
    own_entries: dict[str, tuple[float, float]]
    own_departments: list[OwnDepartment]
    emergency_department: str
    general_department: str
    raises: list[Raise] = Field(alias="raise")


@cache
def rules() -> Rules:
    return load(DATA / "interview.yml", Rules)
