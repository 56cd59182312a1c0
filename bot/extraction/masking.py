"""Stars in place of what could identify a patient."""

import re

from bot.extraction.language import record_language
from core.patterns import any_of
from core.text import normalise

# Enough for the people of one record. A file may hold a million records.
_NAMES_REMEMBERED = 16


class Masker:
    """For one document. A name that it has announced is masked in running text too."""

    def __init__(self) -> None:
        self._names: list[str] = []

    def masked(self, text: str) -> str:
        """Character for character, so that offsets hold."""
        language, plain = record_language(), normalise(text)
        announced = _spans(language.names, plain)
        latest_first = [plain[slice(*span)].replace(" ", "") for span in reversed(announced)]
        self._names = list(dict.fromkeys([*latest_first, *self._names]))[:_NAMES_REMEMBERED]
        repeated = _spans(re.compile(any_of(self._names)), plain) if self._names else []
        return _starred(text, [*announced, *repeated, *_spans(language.private, plain)])


def _spans(pattern: re.Pattern[str], text: str) -> list[tuple[int, int]]:
    return [match.span(match.lastindex or 0) for match in pattern.finditer(text)]


def _starred(text: str, spans: list[tuple[int, int]]) -> str:
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            pieces += [text[done:start], "*" * (end - max(start, done))]
            done = end
    return "".join([*pieces, text[done:]])
