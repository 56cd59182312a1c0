"""What was left out of a source, and why."""

from collections import Counter
from dataclasses import dataclass, field

_EXAMPLE_LENGTH = 40
_NAMES_SHOWN = 10


@dataclass
class Tally:
    dropped: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)
    """The first thing dropped for each reason."""
    notes: list[str] = field(default_factory=list)
    """What the operator should look at, though it stopped nothing."""

    def drop(self, reason: str, example: str) -> None:
        self.dropped[reason] += 1
        if reason not in self.examples:
            self.examples[reason] = " ".join(example.split())[:_EXAMPLE_LENGTH]

    def note_some(self, note: str, names: list[str]) -> None:
        more = ", …" if len(names) > _NAMES_SHOWN else ""
        self.notes.append(f"{note}: {', '.join(names[:_NAMES_SHOWN])}{more}")
