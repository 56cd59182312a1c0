"""Every spelling of every name in the graph, found in a message in one pass."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, TypeVar

import ahocorasick

from actions.understanding.language import name_language
from core.text import normalise
from kg.merge import Name

SPOKEN_TYPES = ("disease", "symptom", "drug", "check", "treatment", "food", "group")
"""The types that questions are about. Of two names spelled alike, the earlier type is meant."""

T = TypeVar("T")


def spelling(normalised: str) -> str:
    """With interchangeable characters made one, so that 头疼 is 头痛."""
    for written, read in name_language().same.items():
        normalised = normalised.replace(written, read)
    return normalised


def splits_a_word(text: str, start: int, end: int) -> bool:
    """Whether the span starts or ends inside a run of Latin letters: the ct of doctor."""
    pairs = (text[max(0, edge - 1) : edge + 1] for edge in (start, end) if 0 < edge < len(text))
    return any(pair.isascii() and (pair.isalpha() or pair.isdigit()) for pair in pairs)


class Finder(Generic[T]):
    """Finds all of many strings at once."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        self._automaton = ahocorasick.Automaton()
        for string, meaning in meanings.items():
            self._automaton.add_word(string, (len(string), meaning))
        self._automaton.make_automaton()

    def __call__(self, text: str) -> Iterator[tuple[int, int, T]]:
        for last, (length, meaning) in self._automaton.iter(text) if self._automaton else ():
            yield last + 1 - length, last + 1, meaning


class Lexicon:
    def __init__(self, names: Iterable[Name]) -> None:
        spoken = [name for name in names if name.node.type in SPOKEN_TYPES]
        spoken.sort(key=lambda name: (not name.curated, SPOKEN_TYPES.index(name.node.type)))
        meanings: dict[str, list[Name]] = defaultdict(list)
        too_wide = name_language().too_wide
        for name in spoken:
            for written in _spellings(name):
                if name.curated or (len(written) > 1 and written not in too_wide):
                    meanings[written].append(name)
        for written, names in list(meanings.items()):
            for variant in _variants(written, names[0]):
                if not any(name.curated for name in meanings[variant]):
                    meanings[variant].insert(0, names[0])
        self.meanings: dict[str, list[Name]] = dict(meanings)
        """Best first."""
        self.curated = {
            written: names[0] for written, names in meanings.items() if names[0].curated
        }
        self.symptoms = {w: n.node for w, n in self.curated.items() if n.node.type == "symptom"}
        not_names: dict[str, list[Name]] = {spelling(w): [] for w in name_language().not_names}
        self._find = Finder(not_names | self.meanings)

    def find(self, spelled: str) -> list[tuple[int, int, list[Name]]]:
        """Every occurrence, overlapping or not. A word that only looks like a name means none."""
        return [hit for hit in self._find(spelled) if not splits_a_word(spelled, *hit[:2])]


def _spellings(name: Name) -> dict[str, None]:
    return dict.fromkeys(spelling(normalise(word)) for word in (name.node.name, *name.aliases))


def _variants(written: str, name: Name) -> Iterator[str]:
    language = name_language()
    if name.curated and name.node.type == "symptom":
        yield from reworded(written)
    if name.curated and name.node.type == "treatment":
        for verb in next((verbs for verbs in language.verbs if written[0] in verbs), ""):
            yield from (p.format(verb=verb, object=written[1:]) for p in language.verb_phrases)


def reworded(written: str, *, whole: bool = False) -> Iterator[str]:
    """With one word changed for another that means the same: 月经少 gives 例假少."""
    for words in name_language().same_words:
        for word in words:
            if word in written and (word == written) == whole:
                yield from (written.replace(word, other) for other in words)
