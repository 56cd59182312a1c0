"""The baseline that joint extraction is compared with: a recogniser, then a classifier of pairs."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from sklearn.feature_extraction import FeatureHasher
from sklearn.linear_model import SGDClassifier

from models.extractor import scoring
from models.extractor.examples import topic_of
from models.extractor.task import Key, Task
from models.extractor.triples import Example, Triple
from models.fitting import Settings
from models.ner import examples as named
from models.ner import recipes, training
from models.ner.tags import Mention

_SUBJECT, _NONE = "subject", ""
_CONTEXT = 12
_DEV_SHARE = 30


class Pipeline:
    """Both stages learn from the same sentences as the extractor."""

    def __init__(self, task: Task, examples: Sequence[Example], settings: Settings) -> None:
        examples = task.allowed(examples)
        task.check(examples)
        rows = [_as_names(example) for example in examples]
        dev, train = rows[: len(rows) // _DEV_SHARE], rows[len(rows) // _DEV_SHARE :]
        names = training.Task(train, dev, [], task.held_out)
        self._recogniser = recipes.train_variant(names, recipes.PAPERS, settings, small=True)

        # It learns from the recogniser's own mentions, so as to turn down its mistakes.
        features, answers = [], []
        found = self._recogniser.recognise([example.text for example in examples])
        for example, mentions in zip(examples, found, strict=True):
            relation_of = {(s, o): relation for s, relation, o in example.words()}
            for subject, target in _pairs(mentions):
                features.append(_features(example.text, subject, target, mentions))
                pair = tuple(example.text[m.start : m.end] for m in (subject, target))
                answers.append(relation_of.get(pair, _NONE))  # type: ignore[arg-type]
        self._hasher = FeatureHasher(input_type="string")
        self._classifier = SGDClassifier("log_loss", alpha=1e-4, average=True, random_state=0)
        self._classifier.fit(self._hasher.transform(features), answers)
        self.threshold = scoring.best_threshold(task.dev, self.find(task.dev, 0))

    def find(self, key: Key, least: float | None = None) -> scoring.Found:
        least = self.threshold if least is None else least
        names = zip(key, self._recogniser.recognise(list(key)), strict=True)
        return {
            text: [triple for triple in self._triples(text, found) if triple.confidence >= least]
            for text, found in names
        }

    def _triples(self, text: str, mentions: Sequence[Mention]) -> Iterator[Triple]:
        for subject, target in _pairs(mentions):
            features = self._hasher.transform([_features(text, subject, target, mentions)])
            [chances] = self._classifier.predict_proba(features)
            options = zip(chances, self._classifier.classes_, strict=True)
            chance, relation = max(option for option in options if option[1] != _NONE)
            yield Triple((subject.start, subject.end), relation, (target.start, target.end), chance)


def _as_names(example: Example) -> named.Example:
    """An object is typed by its relation."""
    subjects = [Mention(*triple.subject, _SUBJECT) for triple in example.triples]
    objects = [Mention(*triple.object, triple.relation) for triple in example.triples]
    topic = [Mention(0, len(topic_of(example.text)), _SUBJECT)] if topic_of(example.text) else []
    return named.Example(example.text, named.flatten([*subjects, *topic, *objects]))


def _pairs(mentions: Sequence[Mention]) -> Iterator[tuple[Mention, Mention]]:
    return (pair for pair in permutations(mentions, 2) if pair[0].type == _SUBJECT)


def _features(text: str, subject: Mention, target: Mention, all_: Sequence[Mention]) -> list[str]:
    first, second = sorted((subject, target), key=lambda mention: mention.start)
    rivals = sum(m.type == _SUBJECT and first.end <= m.start < second.start for m in all_)
    shape = {
        "type": target.type,
        "subject first": first is subject,
        "topic": text[subject.start : subject.end] == topic_of(text),
        "rivals": min(rivals, 2),
        "distance": (second.start - first.end).bit_length(),
        "sure": (round(subject.confidence, 1), round(target.confidence, 1)),
    }
    parts = {
        "subject": text[max(0, subject.start - 2) : subject.end + 2],
        "object": text[target.start : target.end],
        "before": text[max(0, target.start - _CONTEXT) : target.start],
        "after": text[target.end : target.end + _CONTEXT],
    }
    pairs = [
        f"{name}:{part[at : at + 2]}" for name, part in parts.items() for at in range(len(part))
    ]
    return [*(f"{name}={value}/{target.type}" for name, value in shape.items()), *pairs]
