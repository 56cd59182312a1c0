"""Labelled cases, in the JSON forms of the public diagnosis sets."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from actions.interview.engine import Outcome
from core.errors import DataError

_LABEL = ("label", "disease_tag")
_VOLUNTEERED = ("exp_sxs", "explicit_inform_slots")
_ON_ASKING = ("imp_sxs", "implicit_inform_slots")
_OUTCOMES = {
    True: Outcome.PRESENT,
    "1": Outcome.PRESENT,
    False: Outcome.ABSENT,
    "0": Outcome.ABSENT,
}


@dataclass(frozen=True)
class Case:
    condition: str
    volunteered: dict[str, Outcome]
    on_asking: dict[str, Outcome]
    """The patient is unsure of any other symptom."""


def read_split(path: Path, split: str) -> list[Case]:
    """From a list of cases, an object of lists by split, or a folder of either."""
    if path.is_dir():
        files = sorted(path.glob(f"{split}*.json")) or sorted(path.glob("*.json"))
        if len(files) != 1:
            raise DataError(path, f"expected one JSON file, or one whose name starts with {split}")
        path = files[0]
    try:
        content = orjson.loads(path.read_bytes())
        cases = [_case(row) for row in (content[split] if isinstance(content, dict) else content)]
    except (OSError, orjson.JSONDecodeError) as error:
        raise DataError(path, str(error)) from error
    except (KeyError, TypeError, AttributeError) as error:
        raise DataError(
            path, f"not labelled cases (at {error}); docs/safety.md has the form"
        ) from error
    if not cases:
        raise DataError(path, f"has no {split} cases; docs/safety.md has the form")
    return cases


def _case(row: dict[str, Any]) -> Case:
    fields = row | row.get("goal", {})
    label, volunteered, on_asking = (
        fields[names[0]] if names[1] not in fields else fields[names[1]]
        for names in (_LABEL, _VOLUNTEERED, _ON_ASKING)
    )
    told: dict[str, Outcome] = {
        name: Outcome.VOLUNTEERED if outcome == Outcome.PRESENT else outcome
        for name, outcome in _outcomes(volunteered).items()
    }
    return Case(label, told, _outcomes(on_asking))


def _outcomes(values: dict[str, Any]) -> dict[str, Outcome]:
    return {name: _OUTCOMES.get(value, Outcome.UNSURE) for name, value in values.items()}
