"""Labelled sentences: triples given as words, found again in their text."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from core.datafiles import DATA, load
from core.errors import DataError
from core.text import normalise
from models.corpus import fingerprint, read_lines
from models.extractor.triples import LONGEST_TEXT, TOPIC_MARK, Example, Span, Triple, Words

TRAINING = DATA / "training/extractor"
_MOST_APPEARANCES = 3


def locate(text: str, labels: Iterable[Words]) -> Example:
    """Labels give no places, so each appearance of an object counts, with its nearest subject."""
    labels = sorted(set(labels))
    names = {name for subject, _, target in labels for name in (subject, target)}
    appearances = {name: _appearances(name, text) for name in names}
    topics = _appearances(topic_of(text) + TOPIC_MARK, text) if topic_of(text) else []

    def apart(name: str, taken: Iterable[Span] = ()) -> list[Span]:
        longer = [s for other in names if len(other) > len(name) for s in appearances[other]]
        around = [*longer, *taken]
        free = [s for s in appearances[name] if not any(a <= s[0] < s[1] <= b for a, b in around)]
        return free or appearances[name]

    def subject_for(name: str, target: Span) -> Span:
        if name == topic_of(text):
            return 0, len(name)
        return min(apart(name), key=lambda span: (span > target, abs(span[0] - target[0])))

    triples = (
        Triple(subject_for(subject, span), relation, span)
        for subject, relation, target in labels
        if appearances[subject]
        for span in apart(target, topics)[:_MOST_APPEARANCES]
    )
    return Example(text, tuple(triples))


def model_labelled(texts: Iterable[str], labels_file: Path) -> list[Example]:
    """Those of the normalised `texts` that the file gives labels for, by their fingerprints."""
    labels = load(labels_file, dict[str, str])
    return [
        locate(text, _words_at(text, labels[name]))
        for text in dict.fromkeys(texts)
        if (name := fingerprint(text)) in labels
    ]


def _words_at(text: str, labels: str) -> Iterator[Words]:
    def at(span: str) -> str:
        return text[slice(*map(int, span.split("-")))]

    for group in filter(None, labels.split(",")):
        subject, relation, *targets = group.split()
        yield from ((at(subject), relation, at(target)) for target in targets)


def topic_of(text: str) -> str:
    topic, mark, _ = text.partition(TOPIC_MARK)
    return topic if mark else ""


def _appearances(name: str, text: str) -> list[Span]:
    return [match.span() for match in re.finditer(re.escape(name), text)] if name else []


def read(path: Path) -> list[Example]:
    """JSON Lines of `{"text": …, "triples": [{"subject": …, "relation": …, "object": …}]}`."""
    examples = []
    for line in read_lines(path):
        try:
            row = json.loads(line)
            text = normalise(row["text"])
            labels = {
                (normalise(t["subject"]), str(t["relation"]), normalise(t["object"]))
                for t in row["triples"]
            }
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            shape = '{"text": …, "triples": [{"subject": …, "relation": …, "object": …}]}'
            raise DataError(path, f"{error!r} in {line[:40]!r}. A line is {shape}.") from error
        if len(text) > LONGEST_TEXT:
            raise DataError(path, f"{text[:20]!r}… is over {LONGEST_TEXT} characters. Split it.")
        example = locate(text, labels)
        if absent := labels - example.words():
            raise DataError(path, f"{min(absent)} names something that is not in {text[:20]!r}….")
        examples.append(example)
    if not examples:
        raise DataError(path, "holds no examples.")
    return examples
