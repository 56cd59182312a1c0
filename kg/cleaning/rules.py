"""The schema of `data/import/cleaning.yml`."""

from functools import cache

from core.datafiles import DATA, Entry, load
from core.patterns import Regex


class _Names(Entry):
    cut_off: Regex
    test_page: Regex
    shapes: dict[str, Regex]
    signs: Regex
    umbrella_departments: list[str]


class _Insurance(Entry):
    said: Regex
    text: str


class _Prose(Entry):
    heading: Regex
    page: Regex
    not_contagious: Regex
    outlook_figure: Regex
    giving: Regex
    drug: Regex
    drug_as_risk: list[str]
    figure: Regex
    figures: dict[str, str]
    insurance: dict[str, _Insurance]


class _Grave(Entry):
    name: Regex
    facts: dict[str, Regex]
    below_percent: float


class _GenericFood(Entry):
    share: float
    diseases: int


class _Confirming(Entry):
    another_name: Regex
    name_ends: Regex
    denial: Regex
    groups: dict[str, Regex]


class Rules(Entry):
    scraps: Regex
    names: _Names
    prose: _Prose
    grave: _Grave
    generic_food: _GenericFood
    uniform_insurance: float
    confirming: _Confirming


@cache
def rules() -> Rules:
    return load(DATA / "import" / "cleaning.yml", Rules)
