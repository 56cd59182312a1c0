"""A linear classifier over character n-grams and the findings of the rules."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.errors import DataError, damaged_on_failure
from core.files import replacing

SHIPPED = Path(__file__).resolve().parents[1] / "weights" / "danger"
_FILE = "classifier.npz"
_RUN = re.compile(r"[^\W_]+")


class Message(NamedTuple):
    """Normalised text, and the names of what the rules found in it."""

    text: str
    findings: Sequence[str] = ()


class Judgement(NamedTuple):
    probability: float
    """That the message tells of an emergency."""
    sign: str
    """The likeliest kind of emergency, if it does."""
    is_sure_of_sign: bool


def features(message: Message) -> set[str]:
    """Runs of one to three characters, pairs one apart, findings, and pairs of findings."""
    found = {f"<{name}" for name in message.findings}
    found.update(f"<{one}+{other}" for one, other in combinations(sorted(message.findings), 2))
    for run in _RUN.findall(message.text):
        found.update(run[i : i + n] for n in (1, 2, 3) for i in range(len(run) - n + 1))
        found.update(f"{one}_{other}" for one, other in zip(run, run[2:], strict=False))
    return found


def scale(count: int) -> float:
    """The value of each of `count` features, so that length alone is no evidence."""
    return 1 / math.sqrt(count + 20)


@dataclass(frozen=True)
class Classifier:
    rows: dict[str, int]
    """Each feature's row of `weights`."""
    weights: NDArray[np.float32]
    """A column for the log-odds of an emergency, then one for each sign. The last row is bias."""
    signs: list[str]
    threshold: float

    def judge(self, message: Message) -> Judgement:
        present = features(message)
        rows = [row for row in map(self.rows.get, present) if row is not None]
        scores = self.weights[rows].sum(axis=0) * scale(len(present)) + self.weights[-1]
        best = int(scores[1:].argmax())
        probability = (1 + math.tanh(scores[0] / 2)) / 2
        # The signs are learnt from emergencies alone, so their scores presume one.
        is_sure = bool(scores[0] > 0 and scores[1 + best] > 0)
        return Judgement(probability, self.signs[best], is_sure)

    def save(self, folder: Path) -> None:
        with replacing(folder / _FILE) as partial, partial.open("wb") as file:
            np.savez_compressed(
                file,
                features="\n".join(self.rows),
                weights=self.weights.astype(np.float16),
                signs=self.signs,
                threshold=self.threshold,
            )

    @classmethod
    def load(cls, folder: Path = SHIPPED) -> "Classifier":
        if not (folder / _FILE).is_file():
            raise DataError(folder, f"has no {_FILE}. Make it with `medbot train danger`.")
        remedy = "Reinstall medbot, or make it with `medbot train danger`."
        with damaged_on_failure(folder / _FILE, remedy), np.load(folder / _FILE) as saved:
            rows = {name: row for row, name in enumerate(str(saved["features"]).split("\n"))}
            weights = saved["weights"].astype(np.float32)
            return cls(rows, weights, saved["signs"].tolist(), float(saved["threshold"]))
