"""What the screen carries from one turn to the next: names of findings, never a patient's words."""

from dataclasses import dataclass, field
from typing import Any

from bot.danger.findings import Findings
from bot.danger.rulebook import LONG_STANDING, PREGNANT, Context
from core.person import ONESELF

_UNNAMED = ""
_FOR_GOOD = -1


@dataclass
class Memory:
    crisis: bool = False
    who: str = _UNNAMED
    people: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each person spoken of, their findings and how many more turns each counts for."""

    @classmethod
    def recalled(cls, remembered: dict[str, Any] | None) -> "Memory":
        """The memory one turn on. It shares nothing with `remembered`."""
        memory = cls(**remembered or {})
        memory.people = {
            who: {name: max(turns - 1, _FOR_GOOD) for name, turns in findings.items() if turns}
            for who, findings in memory.people.items()
        }
        return memory

    def join(self, found: Findings, context: Context) -> set[str]:
        """Note a passage's findings, and return all that is known of the person it is about."""
        self._turn_to(found)
        kept = self.people.setdefault(self.who, {})
        for name in found.denied:
            kept.pop(name, None)
        if LONG_STANDING not in found.present:
            kept.update(dict.fromkeys(found.present & context.recent, context.recent_turns))
        kept.update(dict.fromkeys(found.present & context.standing, _FOR_GOOD))
        return found.present | kept.keys()

    def drop_recent(self) -> None:
        """After a warning, so that its findings do not raise it again with every new word."""
        kept = self.people.get(self.who, {})
        self.people[self.who] = {name: turns for name, turns in kept.items() if turns == _FOR_GOOD}

    def remembered(self) -> dict[str, Any] | None:
        self.people = {who: findings for who, findings in self.people.items() if findings}
        return vars(self) if self.crisis or self.people else None

    def _turn_to(self, found: Findings) -> None:
        is_unborn = found.who == "child" and PREGNANT in self.people.get(self.who, ())
        is_onlooker = found.who == ONESELF and "someone_else" in found.cues
        if found.who is None or is_unborn or is_onlooker:
            return
        # What was said before anyone was named is taken to be about the first person who is.
        unnamed = self.people.pop(_UNNAMED, {})
        self.who = found.who
        self.people[self.who] = unnamed | self.people.get(self.who, {})
