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

_Taken = dict[int, Mention]
"""The name at each position of the text."""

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
                self._share(spelled, found, word, part, taken)
            else:
                found = list(self._signs_in(spelled, word.end, min(end, word.end + _REACH), part))
                for sign in found:
                    self._take(spelled, sign, word, taken)
            end = word.start
        return without_overlaps(taken.values())

    def _signs_of(self, part: Part, rests: dict[Node, set[str]]) -> Iterator[_Sign]:
        """Where two begin at the same character the earlier wins, so the general ones come last."""
        language = self._language
        named = [(sign, Node("symptom", name)) for sign, name in part.signs.items()]
        yield from (_Sign(sign, node, "far") for sign, node in named if sign not in language.signs)
        if part.signs or part.close:
            yield from (_Sign(any_of(sorted(words)), node) for node, words in rests.items())
        yield from (
            _Sign(language.signs[sign], node) for sign, node in named if sign in language.signs
        )
        for sign, name in part.close.items():
            yield _Sign(f"(?:{sign})(?={language.closing})", Node("symptom", name), "close")

    def _signs_in(self, text: str, after: int, end: int, part: Part) -> Iterator[Mention]:
        """Those a few words after the part, and later ones that are telling or bridged."""
        language = self._language
        for first, last in islice(clauses(text[after:end]), language.most_clauses):
            start, is_denied = after + first, False
            for sign, reach in self._signs[part.name].find(text, start, after + last):
                gap = text[start : sign.start]
                is_near = not first and reach != "close" and len(gap) <= language.longest_gap
                is_telling = reach == "far" and sign.end - sign.start >= language.telling_length
                if is_near or is_telling or not self._bridge.sub("", gap):
                    is_denied = ends_in_denial(gap) if gap else is_denied  # Both signs of 不闷痛.
                    yield replace(sign, negated=is_denied)
                    start = sign.end

    def _share(
        self, text: str, signs: list[Mention], word: Mention, part: Part, taken: _Taken
    ) -> None:
        """The next part's signs are this one's too: the 腰 of 腰和膝盖都疼."""
        for sign in signs:
            for own, _ in self._signs[part.name].find(text, sign.start, sign.end):
                _put(replace(own, start=word.start, end=word.end, negated=sign.negated), taken)

    def _take(self, text: str, sign: Mention, part: Mention, taken: _Taken) -> None:
        """Unless its words already name something, other than a symptom with no place."""
        under = {taken[i] for i in range(sign.start, sign.end) if i in taken}
        placeless = self._language.placeless
        if not all(
            m.node.name in placeless if m.node else m.end <= sign.end and m.start >= sign.start
            for m in under
        ):
            return
        start, end = min(m.start for m in (sign, *under)), max(m.end for m in (sign, *under))
        gap = text[part.end : start]
        is_one_phrase = len(gap) <= self._language.longest_gap and (gap.isalnum() or not gap)
        if is_one_phrase and taken.keys().isdisjoint(range(part.start, start)):
            start = min(start, part.start)
        _put(replace(sign, start=start, end=end), taken)


def _put(mention: Mention, taken: _Taken) -> None:
    taken |= dict.fromkeys(range(mention.start, mention.end), mention)


def _rests(symptoms: dict[str, Node]) -> dict[str, dict[Node, set[str]]]:
    """For each part, how the names that begin with it go on."""
    beginning = re.compile(f"({any_of(_parts())})有?(.*)")
    rests: dict[str, dict[Node, set[str]]] = defaultdict(lambda: defaultdict(set))
    for written, node in symptoms.items():
        if (match := beginning.match(written)) and len(match[1]) > 1 and len(match[2]) > 1:
            rests[_parts()[match[1]].name][node].add(match[2])
    return rests
