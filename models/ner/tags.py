"""BMES tags: from mentions to one tag a character, and from a CRF's scores back to mentions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]

OUTSIDE = 0
_BEGIN, _MIDDLE, _END, _SINGLE = range(4)
_FORBIDDEN = -1e4
_RESCALE_EVERY = 4  # Nothing underflows between, while a character's scores lie within about 80.


@dataclass(frozen=True)
class Mention:
    """A name at `text[start:end]`. `confidence` is the CRF's probability of this span and type."""

    start: int
    end: int
    type: str
    confidence: float = 1.0

    @property
    def span(self) -> tuple[int, int, str]:
        return self.start, self.end, self.type

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end


def tag_count(types: Sequence[str]) -> int:
    """Tag 0 is outside any name; then each type has its B, M, E and S."""
    return 1 + 4 * len(types)


def to_tags(mentions: Iterable[Mention], length: int, types: Sequence[str]) -> list[int]:
    tags = [OUTSIDE] * length
    for mention in mentions:
        size = mention.end - mention.start
        places = [_SINGLE] if size == 1 else [_BEGIN, *[_MIDDLE] * (size - 2), _END]
        first = 1 + 4 * types.index(mention.type)
        tags[mention.start : mention.end] = [first + place for place in places]
    return tags


class Decoder:
    """A trained CRF in numpy, with the moves that BMES forbids ruled out."""

    def __init__(self, types: Sequence[str], transitions: Scores, first: Scores, last: Scores):
        self._types = types
        kind, place = np.divmod(np.arange(tag_count(types)) - 1, 4)  # Outside counts as a single.
        self._opens = np.isin(place, (_BEGIN, _SINGLE))
        self._closes = np.isin(place, (_END, _SINGLE))
        between = np.outer(self._closes, self._opens)
        within = np.outer(~self._closes, ~self._opens) & np.equal.outer(kind, kind)
        moves = np.where(between | within, transitions, _FORBIDDEN).astype(np.float64)
        self._moves_into = moves.T.copy()
        self._odds_both_ways = np.exp([moves, self._moves_into])
        self._first = np.where(self._opens, first, _FORBIDDEN)
        self._last = np.where(self._closes, last, _FORBIDDEN)

    def decode(self, emissions: Scores) -> list[Mention]:
        """The mentions on the best path through `emissions`, which has a row a character."""
        if not len(emissions):
            return []
        scores = emissions.astype(np.float64)
        scores[0] += self._first
        scores[-1] += self._last
        path = self._best_path(scores)
        named = path != OUTSIDE
        if not named.any():
            return []
        starts = np.flatnonzero(named & self._opens[path]).tolist()
        ends = (np.flatnonzero(named & self._closes[path]) + 1).tolist()
        entering, going_on = self._chances(scores, path)
        return [
            Mention(
                start,
                end,
                self._types[(path[start] - 1) // 4],
                min(1.0, float(entering[start] * going_on[start : end - 1].prod())),
            )
            for start, end in zip(starts, ends, strict=True)
        ]

    def _best_path(self, scores: NDArray[np.float64]) -> NDArray[np.intp]:
        """Viterbi's algorithm."""
        best, origins = scores[0], []
        rows = np.arange(len(best)) * len(best)
        for row in scores[1:]:
            ways = self._moves_into + best
            origins.append(ways.argmax(axis=1))
            best = ways.take(rows + origins[-1]) + row
        path = [best.argmax()]
        for origin in reversed(origins):
            path.append(origin[path[-1]])
        return np.array(path[::-1])

    def _chances(
        self, scores: NDArray[np.float64], path: NDArray[np.intp]
    ) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The chance of each tag on `path`, and of the next tag given it (forward-backward).

        The cost lies in numpy's calls, not its sums, so each step is taken from both ends at once.
        """
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        passes = np.stack([odds, odds[::-1]], axis=1)[:, :, None]
        for step, (previous, row) in enumerate(pairwise(passes)):
            row *= previous @ self._odds_both_ways
            if step % _RESCALE_EVERY == 0:
                row /= row.sum(axis=2, keepdims=True)
        before, after = passes[:, 0, 0], passes[::-1, 1, 0]
        forwards, backwards = self._odds_both_ways
        beyond = np.ones_like(odds)
        beyond[:-1] = after[1:] @ backwards
        places = np.arange(len(path))
        joint = before * beyond
        onward = forwards[path[:-1], path[1:]] * after[places, path][1:]
        return joint[places, path] / joint.sum(axis=1), onward / beyond[places, path][:-1]
