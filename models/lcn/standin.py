"""The paper's comparison, on intent13: its corpus is private, and this public set stands in."""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from scipy.special import expit

from core.errors import DataError
from core.text import normalise
from models import corpus
from models.fitting import Schedule
from models.lcn import measures
from models.lcn.examples import Example, targets, unlabelled
from models.lcn.learning import Task, learn, predict
from models.lcn.network import Config, Matcher
from models.lcn.teacher import Teacher
from models.lcn.vectors import Vectors

_LCN = Config()
_PLAIN = Config(reads="characters", pooling="mean", word_order=False)
VARIANTS = {
    "lcn-gated": _LCN,
    "lcn-max": replace(_LCN, pooling="max"),
    "lcn-mean": replace(_LCN, pooling="mean"),
    "lcn-no-order": replace(_LCN, word_order=False),
    "character-cnn": _PLAIN,
    "word-cnn": replace(_PLAIN, reads="words"),
    "bigru": replace(_PLAIN, encoder="bigru"),
    "lstm": replace(_PLAIN, encoder="lstm"),
}
_OTHER = "其他"
_DEV_SHARE = 0.1
_TAUGHT = 10_000


class StandIn:
    """Tested on the test rows that are real (in cmid), not also in train, and not "other".

    No entity is marked, so that the figures depend on no recogniser.
    """

    def __init__(self, data: Path) -> None:
        train, test = (
            corpus.read_csv(data / f"nlp/intent13/{split}.csv") for split in ("train", "test")
        )
        self._questions = corpus.questions(data)
        real = set(self._questions["cmid"])
        seen = {row["text"] for row in train}
        unseen = _examples([row for row in test if row["text"] not in seen])
        self.test = [example for example in unseen if example.text in real]
        if not self.test:
            raise DataError(data, "has no intent13 test rows that are in nlp/cmid. Is that there?")

        rows = corpus.HeldOut.load(data).remove(_examples(train), lambda example: example.text)
        real_rows = [example for example in rows if example.text in real]
        dev = random.Random(0).sample(real_rows, round(len(real_rows) * _DEV_SHARE))
        held_out = corpus.HeldOut.load(data, also=[example.text for example in dev])
        rows = held_out.remove(rows, lambda example: example.text)
        ids = sorted({row["label_class"] for row in train} - {_OTHER})
        self.task = Task(ids, lambda _: rows, held_out, dev, score=_mrr)

    def matcher(
        self,
        name: str,
        vectors: Vectors,
        run: Path,
        *,
        epochs: int,
        seed: int,
        taught: Sequence[Example] = (),
    ) -> Matcher:
        torch.manual_seed(seed)
        matcher = Matcher(VARIANTS[name], vectors, [[label] for label in self.task.ids])
        task = replace(self.task, examples=lambda epoch: [*self.task.examples(epoch), *taught])
        schedule = Schedule(epochs, rate=2e-3, weight_decay=0.05, seed=seed)
        checkpoint = run / f"{name}{'-taught' if taught else ''}-{seed}.pt"
        learn(matcher, task, schedule, checkpoint=checkpoint)
        return matcher

    def bert(self, encoder: str, run: Path) -> Teacher:
        torch.manual_seed(0)
        bert = Teacher(len(self.task.ids), encoder)
        learn(bert, self.task, Schedule(2, rate=4e-5), checkpoint=run / "bert.pt", tokens=768)
        return bert

    def taught_by(self, teacher: torch.nn.Module) -> list[Example]:
        """Other questions with the teacher's probabilities, as the shipped matcher has them."""
        known = {example.text for example in self.task.examples(0)}
        texts = unlabelled(self._questions, known, self.task.held_out)[:_TAUGHT]
        rows = expit(predict(teacher, [Example(text) for text in texts])).tolist()
        return [
            Example(text, dict(zip(self.task.ids, row, strict=True)))
            for text, row in zip(texts, rows, strict=True)
        ]

    def measure(self, network: torch.nn.Module) -> dict[str, float]:
        scores, key = predict(network, self.test), targets(self.test, self.task.ids)
        accuracy, mrr = measures.among_six(scores, key)
        return {"accuracy of 6": accuracy, "MRR of 6": mrr, "top-1": measures.top_1(scores, key)}


def _examples(rows: list[dict[str, str]]) -> list[Example]:
    return [
        Example(normalise(row["text"]).strip(), {row["label_class"]: 1.0})
        for row in rows
        if row["label_class"] != _OTHER
    ]


def _mrr(scores: measures.Table, key: measures.Table) -> float:
    return measures.among_six(scores, key)[1]
