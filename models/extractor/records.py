"""Sentences in the style of hospital records: model-written, retold from the graph, and real."""

import json
import random
import re
from collections.abc import Mapping
from pathlib import Path

from core.datafiles import Entry, load
from core.errors import DataError
from core.text import normalise, sentences
from models.corpus import HeldOut, read_lines
from models.extractor.triples import Example, Span, Triple

Graph = Mapping[str, Mapping[str, list[str]]]
"""Each disease's objects by relation, normalised."""

_MARK = re.compile(r"\[([a-z0-9,]+):([^]]+)\]")
_ROLE = re.compile(r"([a-z]+)(\d?)")
_SUBJECT = "disease"


class _Marked(Entry):
    sentences: list[str]


def read_marked(path: Path) -> list[Example]:
    """`[disease:痛风]予[drug:秋水仙碱]`. With several diseases, roles are numbered: `drug2`."""
    try:
        return [_unmarked(normalise(sentence)) for sentence in load(path, _Marked).sentences]
    except KeyError as error:
        raise DataError(path, f"an object has no disease in {error}") from error


def _unmarked(sentence: str) -> Example:
    text, roles = "", []
    parts = _MARK.split(sentence)
    for before, marks, name in zip(parts[:-1:3], parts[1::3], parts[2::3], strict=True):
        text += before + name
        span = (len(text) - len(name), len(text))
        roles += [(role, number or "1", span) for role, number in _ROLE.findall(marks)]
    subjects = {number: span for role, number, span in reversed(roles) if role == _SUBJECT}
    if any(number not in subjects for _, number, _ in roles):
        raise KeyError(sentence)
    triples = (Triple(subjects[n], role, span) for role, n, span in roles if role != _SUBJECT)
    return Example(text + parts[-1], tuple(triples))


def retold(example: Example, graph: Graph, chance: random.Random) -> Example:
    """Distant supervision: the same sentence about other diseases, with the graph's facts."""
    diseases = list(graph)
    names: dict[Span, str] = {}
    for subject, relation, target, _ in example.triples:
        disease = names.setdefault(subject, chance.choice(diseases))
        if facts := [
            n for n in graph.get(disease, {}).get(relation, ()) if n not in names.values()
        ]:
            names.setdefault(target, chance.choice(facts))
    text, done, moved = "", 0, {}
    for start, end in sorted({span for t in example.triples for span in (t.subject, t.object)}):
        name = names.get((start, end), example.text[start:end])
        text += example.text[done:start] + name
        moved[start, end], done = (len(text) - len(name), len(text)), end
    triples = (Triple(moved[t.subject], t.relation, moved[t.object]) for t in example.triples)
    return Example(text + example.text[done:], tuple(triples))


def real_sentences(data: Path) -> tuple[list[str], list[str]]:
    """cehrner's sentences: those to learn from, and those of every fifth record, to measure on."""
    rows = map(json.loads, read_lines(data / "nlp/cehrner/train.json.gz"))
    records = [sentences(normalise(row["text"])) for row in rows]
    reserved = [sentence for record in records[::5] for sentence in record]
    others = (s for at, record in enumerate(records) if at % 5 for s in record)
    return HeldOut(reserved).remove(others), reserved
