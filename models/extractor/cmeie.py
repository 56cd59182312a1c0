"""The public CMeIE set, folded into our relations and split by disease."""

import json
import zlib
from collections import Counter, defaultdict
from pathlib import Path

from core.datafiles import load
from core.text import normalise
from models.corpus import read_lines
from models.extractor.examples import TRAINING, locate, topic_of
from models.extractor.task import Key, Task

_SPLITS = 4 * ["test"] + ["dev"] + 15 * ["train"]


def task(data: Path) -> Task:
    """A sentence's disease is its topic or else its commonest subject. Its hash sets the split."""
    relation_of = _folding()
    splits: defaultdict[str, Key] = defaultdict(dict)
    unseen = set()
    for row in map(json.loads, read_lines(data / "nlp/cmeie/CMeIE_dev.json.gz")):
        text = normalise(row["text"])
        labels = [
            (normalise(t["subject"]), t["predicate"], normalise(t["object"]["@value"]))
            for t in row["spo_list"]
        ]
        [(commonest, _)] = Counter(subject for subject, _, _ in labels).most_common(1)
        disease = (topic_of(text) or commonest).strip()
        split = _SPLITS[zlib.crc32(disease.encode()) % len(_SPLITS)]
        splits[split][text] = {(s, relation_of[p], o) for s, p, o in labels if p in relation_of}
        if split != "train":
            unseen.add(disease)
    train = [locate(text, labels) for text, labels in splits["train"].items()]
    return Task(train, splits["dev"], splits["test"], frozenset(unseen))


def unlabelled(data: Path) -> list[str]:
    return list(map(normalise, read_lines(data / "nlp/cmeie/train_text_unlabelled.txt.gz")))


def _folding() -> dict[str, str]:
    predicates = load(TRAINING / "predicates.yml", dict[str, list[str]])
    return {name: relation for relation, names in predicates.items() for name in names}
