"""A question with its answer key, and the public and model-labelled sets of them."""

import json
import random
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from core import datafiles
from core.errors import DataError
from core.text import normalise
from models.corpus import HeldOut, fingerprint, read_csv, read_lines, read_text
from models.lcn.lattice import TYPES, Span
from models.lcn.measures import Table

TRAINING = datafiles.DATA / "training" / "lcn"
_MISSED, _MISTYPED = 0.12, 0.04
_LONGEST_TAUGHT = 40  # Longer questions cost a teacher much, and are rare in a chat.

Finder = Callable[[str], Sequence[Span]]
"""Finds the entities of a normalised text."""


@dataclass(frozen=True)
class Example:
    text: str
    asks: Mapping[str, float] = field(default_factory=dict)
    """How likely each relation is to be asked. Those left out are not."""
    entities: Sequence[Span] = ()

    def misread(self, chance: random.Random) -> "Example":
        """As from a recogniser that now and then misses an entity or mistakes its type."""
        found = [
            (start, end, chance.choice(TYPES) if chance.random() < _MISTYPED else kind)
            for start, end, kind in self.entities
            if chance.random() >= _MISSED
        ]
        return replace(self, entities=found)


class PublicClasses(datafiles.Entry):
    longest: int
    labels: dict[str, dict[str, str]]


def targets(examples: Sequence[Example], ids: Sequence[str]) -> Table:
    return np.array([[one.asks.get(id_, 0) for id_ in ids] for one in examples], np.float32)


def parse_label(label: str, ids: Iterable[str], path: Path) -> dict[str, float]:
    """A label is `none`, or relation ids with spaces between them."""
    asked = [] if label == "none" else label.split()
    if unknown := set(asked).difference(ids):
        raise DataError(path, f"{', '.join(sorted(unknown))} is not an id in relations.yml.")
    return dict.fromkeys(asked, 1.0)


def labelled(
    split: str, questions: Mapping[str, Iterable[str]], ids: Sequence[str], folder: Path = TRAINING
) -> list[Example]:
    """Those of `corpus.questions` whose fingerprints have a label in train, dev or test."""
    path = folder / "labels" / f"{split}.yml"
    asks = {
        mark: parse_label(label, ids, path)
        for label, marks in datafiles.load(path, dict[str, str]).items()
        for mark in marks.split()
    }
    marks = {fingerprint(text): text for texts in questions.values() for text in texts}
    if marks.keys().isdisjoint(asks):
        raise DataError(path, "names none of the questions in the data folder. Is that complete?")
    return [Example(text, asks[mark]) for mark, text in marks.items() if mark in asks]


def unlabelled(
    questions: Mapping[str, Sequence[str]], known: Container[str], held_out: HeldOut
) -> list[str]:
    """For a teacher to label: drawn from each set in turn, so that the largest drowns no other."""
    chance = random.Random(0)
    turns = {
        text: turn
        for texts in questions.values()
        for turn, text in enumerate(chance.sample(texts, len(texts)))
        if len(text) <= _LONGEST_TAUGHT and text not in known
    }
    return held_out.remove(sorted(turns, key=turns.__getitem__))


def recognised(examples: Iterable[Example], find: Finder) -> list[Example]:
    return [replace(example, entities=find(example.text)) for example in examples]


def mapped(data: Path, ids: Sequence[str], folder: Path = TRAINING) -> list[Example]:
    """The public sets' short questions, in those classes that mean one of our labels."""
    path = folder / "public_classes.yml"
    classes = datafiles.load(path, PublicClasses)
    examples = {
        normalise(text).strip(): parse_label(label, ids, path)
        for source, text, public_class in _public_rows(data)
        if len(text) <= classes.longest and (label := classes.labels[source].get(public_class))
    }
    return [Example(text, asks) for text, asks in examples.items()]


def _public_rows(data: Path) -> Iterator[tuple[str, str, str]]:
    for path in data.glob("nlp/intent13/train.csv"):
        yield from (("intent13", row["text"], row["label_class"]) for row in read_csv(path))
    for path in data.glob("nlp/cmid/CMID_*.jsonl*"):
        for row in map(json.loads, read_lines(path)):
            yield "cmid", row["originalText"], row["label_36class"][0].strip("'")
    for path in data.glob("nlp/kuake-qic/*.json"):
        for row in json.loads(read_text(path)):
            yield "kuake-qic", row["query"], row["label"]
