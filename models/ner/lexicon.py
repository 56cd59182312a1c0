"""The names that the training labels know, shown to the network as hints beside each character.

Labellers treat a name alike each time, and a few epochs do not fix a rare name in the weights.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

import ahocorasick
import numpy as np

from models.ner.tags import Mention, Scores, tag_count, to_tags

Shares = Mapping[str, Mapping[str, float]]
"""For each name and type, the share of the name's appearances that were labelled so."""

_USUAL = 0.25


class Lexicon:
    def __init__(self, shares: Shares, types: Sequence[str]) -> None:
        self.shares = shares
        self._tags = tag_count(types)
        self.width = 2 * self._tags
        self._finder = ahocorasick.Automaton()
        for name, by_type in shares.items():
            readings = [
                (to_tags([Mention(0, len(name), kind)], len(name), types), share)
                for kind, share in by_type.items()
            ]
            self._finder.add_word(name, (len(name), readings))
        self._finder.make_automaton()

    @classmethod
    def learn(
        cls, labelled: Iterable[tuple[str, Sequence[Mention]]], types: Sequence[str]
    ) -> "Lexicon":
        labelled = list(labelled)
        times: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for text, mentions in labelled:
            for mention in mentions:
                times[text[mention.start : mention.end]][mention.type] += 1
        seen, finder = Counter[str](), cls(times, types)
        for text, mentions in labelled:
            for start, end, _ in finder._matches(text):
                # Being part of a longer name says nothing against a name.
                if not any(
                    m.start <= start and end <= m.end and m.end - m.start > end - start
                    for m in mentions
                ):
                    seen[text[start:end]] += 1
        shares = {
            name: {kind: round(count / (seen[name] + 0.5), 2) for kind, count in by_type.items()}
            for name, by_type in times.items()
        }
        return cls(shares, types)

    def hints(self, text: str) -> Scores:
        """A row a token: each tag's share by any known name, then by the longest usual ones."""
        rows = np.zeros((len(text) + 2, self.width), np.float32)
        taken = [False] * len(text)
        for start, end, readings in sorted(self._matches(text), key=lambda m: m[0] - m[1]):
            leads = not any(taken[start:end]) and sum(share for _, share in readings) >= _USUAL
            if leads:
                taken[start:end] = [True] * (end - start)
            for tags, share in readings:
                for at, tag in enumerate(tags, start + 1):
                    rows[at, tag] = max(rows[at, tag], share)
                    if leads:
                        rows[at, self._tags + tag] = share
        return rows

    def _matches(self, text: str) -> list[tuple[int, int, list[tuple[list[int], float]]]]:
        found = self._finder.iter(text) if self._finder else ()
        return [(last + 1 - length, last + 1, readings) for last, (length, readings) in found]
