"""Exact-triple precision, recall and F1: the subject, the relation and the object all match."""

from collections import Counter
from collections.abc import Mapping, Sequence

from models.extractor.task import Key
from models.extractor.triples import Triple, Words
from models.ner.scoring import Score

THRESHOLDS = [step / 20 for step in range(2, 19)]
_NOISE = 0.02  # In the F1 of a few hundred sentences.

Found = Mapping[str, Sequence[Triple]]


def score(key: Key, found: Found, least: float = 0) -> Score:
    given = {text: _words(text, found[text], least) for text in key}
    right = sum(len(key[text] & given[text]) for text in key)
    return Score(right, sum(map(len, given.values())), sum(map(len, key.values())))


def best_threshold(key: Key, found: Found) -> float:
    """The lowest that is as good as any, since a reviewer can reject but never sees a miss."""
    f1s = {least: score(key, found, least).f1 for least in THRESHOLDS}
    return min(least for least, f1 in f1s.items() if f1 >= max(f1s.values()) - _NOISE)


def by_kind(key: Key, found: Found) -> dict[str, Score]:
    """Each relation; sentences whose triples share an entity, and the others; and all."""
    relations = sorted({relation for labels in key.values() for _, relation, _ in labels})
    scores = {
        relation: score(
            {text: {w for w in labels if w[1] == relation} for text, labels in key.items()},
            {text: [t for t in found[text] if t.relation == relation] for text in key},
        )
        for relation in relations
    }
    sharing = {text: labels for text, labels in key.items() if _share_an_entity(labels)}
    others = {text: labels for text, labels in key.items() if text not in sharing}
    parts = {"sharing an entity": sharing, "sharing none": others, "all": key}
    return scores | {name: score(part, found) for name, part in parts.items()}


def _words(text: str, triples: Sequence[Triple], least: float) -> set[Words]:
    return {triple.words(text) for triple in triples if triple.confidence >= least}


def _share_an_entity(labels: set[Words]) -> bool:
    uses = Counter(name for subject, _, target in labels for name in {subject, target})
    return any(count > 1 for count in uses.values())
