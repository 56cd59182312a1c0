"""Symptoms that a patient's own words may mean. They are only ever asked about, never assumed."""

import math
import re
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from actions.understanding.complaints import parts_in
from actions.understanding.language import name_language
from actions.understanding.lexicon import Lexicon, spelling
from actions.understanding.mention import Mention
from core.patterns import any_of
from core.text import clauses
from kg.facts import Node

_LEAST_SHARE = 0.55  # Of a name's characters, weighed by their rarity, that a clause must hold.
_CLOSE_SHARE = 0.75
_MOST_CLAUSES = 12
_MOST_A_CLAUSE = 3


class Guesses(NamedTuple):
    close: list[Node]
    """With nearly all of their words in the message."""
    remote: list[Node]
    """The rest, and whatever else can be wrong with the parts of the body that it names."""


class _Name(NamedTuple):
    characters: set[str]
    signs: set[str]
    """Its characters outside its parts of the body."""
    parts: set[str]
    node: Node


class Paraphrases:
    """肛门口有个小肉球 holds most of 肛门有肉球, which no dictionary could foresee."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._filler = re.compile(any_of(name_language().fillers))
        names = (self._name(written, node) for written, node in lexicon.symptoms.items())
        self._names = [name for name in names if len(name.characters) > 1]
        self._grammar = set(name_language().grammar) - set(name_language().placing)
        holding: dict[str, list[int]] = defaultdict(list)
        for number, name in enumerate(self._names):
            for character in name.characters:
                holding[character].append(number)
        self._holding = {character: np.array(numbers) for character, numbers in holding.items()}
        symptoms = len({name.node for name in self._names})
        self._rarity = {
            character: math.log(1 + symptoms / len({self._names[n].node for n in numbers}))
            for character, numbers in holding.items()
        }
        self._weights = np.array(
            [sum(self._rarity[c] for c in sorted(name.characters)) for name in self._names]
        )

    def _name(self, written: str, node: Node) -> _Name:
        parts, characters = parts_in(written), set(self._filler.sub("", written))
        signs = characters.difference(*(written[word.start : word.end] for word, _ in parts))
        return _Name(characters, signs, {part.name for _, part in parts}, node)

    def suggest(self, normalised: str, explained: list[Mention]) -> Guesses:
        """For the words that are not `explained`: each clause's best, then its next best."""
        characters = list(spelled := spelling(normalised))
        parts = [part for _, part in parts_in(spelled)]
        for mention in explained:
            characters[mention.start : mention.end] = "_" * (mention.end - mention.start)
        ranked = sorted(
            (not is_close, place, -score, node)
            for start, end in list(clauses(normalised))[:_MOST_CLAUSES]
            for place, (node, (is_close, score)) in enumerate(
                self._scores("".join(characters[start:end]), {part.name for part in parts})
            )
        )
        usual = [Node("symptom", name) for part in parts for name in part.signs.values()]
        remote = [node for is_remote, *_, node in ranked if is_remote]
        return Guesses([node for is_remote, *_, node in ranked if not is_remote], remote + usual)

    def _scores(self, words: str, parts: set[str]) -> list[tuple[Node, tuple[bool, float]]]:
        clause = set(self._filler.sub("", words))
        held = np.zeros(len(self._names))
        for character in sorted(clause & self._holding.keys()):
            held[self._holding[character]] += self._rarity[character]
        shares, telling = held / self._weights, clause - self._grammar
        best: dict[Node, tuple[bool, float]] = {}
        for number in np.flatnonzero(shares >= _LEAST_SHARE):
            name = self._names[number]
            is_elsewhere = parts and not name.parts <= parts
            if len(name.characters & telling) > 1 and name.signs & telling and not is_elsewhere:
                is_close = bool(shares[number] >= _CLOSE_SHARE)
                score = is_close, held[number] * shares[number]
                best[name.node] = max(best.get(name.node, score), score)
        return sorted(best.items(), key=lambda item: (item[1], item[0]), reverse=True)[
            :_MOST_A_CLAUSE
        ]
