"""What the shipped extractor learns from in each epoch."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from models.corpus import HeldOut
from models.extractor import cmeie, records
from models.extractor.examples import TRAINING, model_labelled
from models.extractor.measuring import REAL_LABELS, written_records
from models.extractor.task import Task
from models.extractor.triples import Example


@dataclass(frozen=True)
class Lessons:
    """Model-made labels are more generous than people's, so training ends on the `best` alone."""

    of_epoch: Callable[[int], list[Example]]
    best: list[Example] = field(default_factory=list)


def public(task: Task, data: Path, graph: records.Graph) -> Lessons:
    """CMeIE's own labels, model-made labels for the rest of it, and record-style sentences."""
    labelled = model_labelled(cmeie.unlabelled(data), TRAINING / "labels/cmeie.yml")
    telling, empty = [e for e in labelled if e.triples], [e for e in labelled if not e.triples]
    files = sorted(TRAINING.glob("records/*.yml"))
    marked = (example for path in files for example in records.read_marked(path))
    written = HeldOut(written_records()).remove(marked, lambda example: example.text)
    real = model_labelled(records.real_sentences(data)[0], REAL_LABELS)

    def of_epoch(epoch: int) -> list[Example]:
        chance = random.Random(epoch)
        retold = [records.retold(example, graph, chance) for example in written]
        return [*task.train, *telling, *empty[epoch % 2 :: 2], *written, *retold, *real]

    return Lessons(of_epoch, best=[*task.train, *written, *real[::2]])
