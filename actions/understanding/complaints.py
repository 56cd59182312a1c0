"""Symptoms told as a part of the body and then a sign: 膝盖上下楼疼, 嗓子倒是不疼."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import Literal

from actions.understanding.language import Part, complaint_language, name_language
from actions.understanding.lexicon import Finder, Lexicon, reworded
from actions.understanding.mention import Mention, longest_first, without_overlaps
from core.negation import ends_in_denial
from core.patterns import any_of
from core.text import clauses
from kg.facts import Node

_REACH = 50  # Characters after a part.
_NOT_OF_THE_BODY = ("disease", "drug", "treatment")  # The 包皮 of 包皮手术疼吗 does not hurt.


@dataclass(frozen=True)
class _Sign:
    pattern: str
    symptom: Node
    reach: Literal["close", "near", "far"] = "near"


class _Signs:
    """What can be said of one part."""

    def __init__(self, signs: list[_Sign]) -> None:
        self._signs = signs
        self._pattern = re.compile("|".join(f"({sign.pattern})" for sign in signs) or "(?!)")

    def find(self, text: str, start: int, end: int) -> Iterator[tuple[Mention, str]]:
        """Each sign, and its reach."""
        for match in self._pattern.finditer(text, start, end):
            sign = self._signs[(match.lastindex or 0) - 1]
            yield Mention(*match.span(), "symptom", sign.symptom), sign.reach


@cache
def _parts() -> dict[str, Part]:
    return {
        same: part
        for part in complaint_language().parts
        for word in part.words
        for same in (word, *reworded(word, whole=True))
    }


@cache
def _part_finder() -> Finder[None]:
    not_parts = [*complaint_language().not_parts, *name_language().not_names]
    return Finder(dict.fromkeys([*not_parts, *_parts()]))


def parts_in(spelled: str) -> list[tuple[Mention, Part]]:
    words = without_overlaps(
        longest_first(Mention(s, e, "") for s, e, _ in _part_finder()(spelled))
    )
    return [
        (word, part) for word in words if (part := _parts().get(spelled[word.start : word.end]))
    ]


class Complaints:
    def __init__(self, lexicon: Lexicon) -> None:
        self._language = language = complaint_language()
        self._bridge = re.compile(any_of([*language.bridges, *name_language().fillers]))
        rests = _rests(lexicon.symptoms)
        self._signs = {
            part.name: _Signs(list(self._signs_of(part, rests[part.name])))
            for part in language.parts
        }

    def placed(self, spelled: str, names: list[Mention]) -> list[Mention]:
        """The `names`, and the symptoms that parts and signs make around them."""
        taken = {i: name for name in names for i in range(name.start, name.end)}
        end, found = len(spelled), list[Mention]()
        for word, part in reversed(parts_in(spelled)):
            if word.start in taken and taken[word.start].type in _NOT_OF_THE_BODY:
                found = []
            elif spelled[word.end : end] in self._language.joiners and word.start not in taken:
                for shared in islice(self._shared(spelled, found, part), 1):
                    taken |= dict.fromkeys(
                        range(word.start, word.end), replace(shared, start=word.start, end=word.end)
                    )
            else:
                found = list(self._signs_in(spelled, word.end, min(end, word.end + _REACH), part))
                for sign in found:
                    self._take(spelled, sign, word, taken)
            end = word.start
        return without_overlaps(taken.values())

    def _signs_of(self, part: Part, rests: dict[Node, set[str]]) -> Iterator[_Sign]:
        language = self._language
        if part.signs or part.close:
            yield from (_Sign(any_of(sorted(words)), node) for node, words in rests.items())
        for sign, name in part.signs.items():
            shared = language.signs.get(sign)
            yield _Sign(shared or sign, Node("symptom", name), "near" if shared else "far")
        for sign, name in part.close.items():
            yield _Sign(f"(?:{sign})(?={language.closing})", Node("symptom", name), "close")

    def _signs_in(self, text: str, after: int, end: int, part: Part) -> Iterator[Mention]:
        """Those a few words after the part, and later ones that are telling or bridged."""
        language = self._language
        for first, last in islice(clauses(text[after:end]), language.most_clauses):
            start = after + first
            for sign, reach in self._signs[part.name].find(text, start, after + last):
                gap = text[start : sign.start]
                is_near = not first and reach != "close" and len(gap) <= language.longest_gap
                is_telling = reach == "far" and sign.end - sign.start >= language.telling_length
                if is_near or is_telling or not self._bridge.sub("", gap):
                    yield replace(sign, negated=ends_in_denial(gap))
                    start = sign.end

    def _shared(self, text: str, signs: list[Mention], part: Part) -> Iterator[Mention]:
        """What the next part's signs make of this one: the 腰 of 腰和膝盖都疼."""
        for sign in signs:
            for own, _ in self._signs[part.name].find(text, sign.start, sign.end):
                yield replace(own, negated=sign.negated)

    def _take(self, text: str, sign: Mention, part: Mention, taken: dict[int, Mention]) -> None:
        """Unless its words already name something, other than a symptom with no place."""
        under = {taken[i] for i in range(sign.start, sign.end) if i in taken}
        if not all(m.node and m.node.name in self._language.placeless for m in under):
            return
        start, end = min(m.start for m in (sign, *under)), max(m.end for m in (sign, *under))
        gap = text[part.end : start]
        is_one_phrase = len(gap) <= self._language.longest_gap and (gap.isalnum() or not gap)
        if is_one_phrase and taken.keys().isdisjoint(range(part.start, start)):
            start = min(start, part.start)
        taken |= dict.fromkeys(range(start, end), replace(sign, start=start, end=end))


def _rests(symptoms: dict[str, Node]) -> dict[str, dict[Node, set[str]]]:
    """For each part, how the names that begin with it go on."""
    beginning = re.compile(f"({any_of(_parts())})有?(.*)")
    rests: dict[str, dict[Node, set[str]]] = defaultdict(lambda: defaultdict(set))
    for written, node in symptoms.items():
        if (match := beginning.match(written)) and len(match[1]) > 1 and len(match[2]) > 1:
            rests[_parts()[match[1]].name][node].add(match[2])
    return rests
