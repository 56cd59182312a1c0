"""A labelled set, and what must stay out of training for its figures to hold."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from core.errors import MedbotError
from models.corpus import HeldOut
from models.extractor.examples import read, topic_of
from models.extractor.triples import TOPIC_MARK, Example, Words

_SHORTEST_QUOTATION = 15  # Shorter sentences are headings that every chapter has.

Key = dict[str, set[Words]]
"""The right triples of each text."""


@dataclass
class Task:
    """No training example may quote a row of `dev` or `test`, or be about an `unseen` disease."""

    train: list[Example]
    dev: Key
    test: Key
    unseen: frozenset[str] = frozenset()
    relations: list[str] = field(init=False)

    def __post_init__(self) -> None:
        texts = [*self.dev, *self.test]
        quotable = (s for text in texts for s in _sentences(text) if len(s) >= _SHORTEST_QUOTATION)
        self.held_out = HeldOut([*texts, *quotable])
        self.train = self.allowed(self.train)
        self.relations = sorted({t.relation for example in self.train for t in example.triples})
        if not self.relations:
            raise MedbotError("No training triple is left once the dev and test rows are removed.")

    @classmethod
    def load(cls, folder: Path) -> "Task":
        train, dev, test = (read(folder / f"{split}.jsonl") for split in ("train", "dev", "test"))
        return cls(train, key_of(dev), key_of(test))

    def allowed(self, examples: Iterable[Example]) -> list[Example]:
        about_others = (e for e in examples if self.unseen.isdisjoint(_diseases(e)))
        return self.held_out.remove(about_others, lambda example: example.text)

    def check(self, examples: Iterable[Example]) -> None:
        self.held_out.check(example.text for example in examples)


def key_of(examples: Iterable[Example]) -> Key:
    return {example.text: example.words() for example in examples}


def _diseases(example: Example) -> set[str]:
    return {topic_of(example.text).strip(), *(subject for subject, _, _ in example.words())}


def _sentences(text: str) -> list[str]:
    return re.split(f"[。{TOPIC_MARK}]", text)
