"""What is trained on what: the teacher, the shipped student, and the paper's variants."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from transformers import BertModel

from models.fitting import DEVICE, Schedule, Settings
from models.ner import encoders, teaching
from models.ner.examples import Example
from models.ner.inputs import WINDOW, Alphabet
from models.ner.making import Maker, load_frames
from models.ner.names import Mender, graph_names, is_reserved, load_foods
from models.ner.network import Cell, Head, Network
from models.ner.pruning import pruned
from models.ner.training import Folds, Task, train

TEACHER_FILE = "teacher.pt"
_BERT_RATE = 5e-5
_SMALL_RATE = 3e-4  # A pruned encoder has more to relearn.
_TABLE_RATE = 1e-2
_QUESTION = 40  # In a text so short, a name is what is being asked about, and must be seen whole.
_SMALL_HEAD = Head(size=128, layers=1)


@dataclass(frozen=True)
class Variant:
    bert: bool = True
    cell: Cell | None = "gru"
    lexicon: bool = False


PAPERS, OURS = "BERT-BiGRU-CRF", "BERT-BiGRU-CRF+lexicon"
VARIANTS = {
    OURS: Variant(lexicon=True),
    PAPERS: Variant(),
    "BiGRU-CRF": Variant(bert=False),
    "BERT-CRF": Variant(cell=None),
    "BERT-BiLSTM-CRF": Variant(cell="lstm"),
}


@dataclass(frozen=True)
class Lessons:
    """How much the student is taught."""

    epochs: int = 5
    unlabelled_characters: int = 600_000
    made_questions: int = 3000


def train_variant(task: Task, name: str, settings: Settings, *, small: bool) -> Network:
    """One of `VARIANTS` on the task's labels alone, at the paper's size or the shipped model's."""
    variant = VARIANTS[name]
    torch.manual_seed(0)
    bert, alphabet = encoders.pretrained(settings.encoder)
    encoder, rate = bert, _BERT_RATE
    if not variant.bert:
        encoder, rate = torch.nn.Embedding(len(alphabet), bert.config.hidden_size), _TABLE_RATE
    elif small:
        encoder, rate = _small_encoder(bert, alphabet, task), _SMALL_RATE
    head = replace(_SMALL_HEAD if small else Head(), cell=variant.cell)
    folds = Folds(task.train if variant.lexicon else [], task.types)
    network = Network(encoder, alphabet, task.types, head, folds.whole.shares)
    train(
        network,
        task,
        lambda _: task.train,
        Schedule(settings.epochs, rate),
        run=settings.run / name,
        folds=folds,
        minutes=settings.minutes_left(),
    )
    return network


def _small_encoder(bert: BertModel, alphabet: Alphabet, task: Task) -> BertModel:
    """As much of `bert` as reads a short question within 2 ms."""
    samples = [alphabet.encode(example.text[:WINDOW]) for example in task.train[:120]]
    small = pruned(bert, samples, layers=3, heads=6, units=512)
    encoders.remove_dropout(small)
    return small


class Distillation:
    """The shipped model's making. Each step goes on from what it finds in the run's folder."""

    def __init__(self, task: Task, data: Path, settings: Settings, lessons: Lessons) -> None:
        self._task, self._data, self._settings, self._lessons = task, data, settings, lessons
        names = {
            kind: [name for name in listed if not is_reserved(name)]
            for kind, listed in graph_names(data).items()
        }
        foods = load_foods()
        self._mender = Mender(names, foods)
        self._maker = Maker(task.train, names, load_frames(), foods)
        self._labelled = [self._mender.add_foods(example) for example in task.train]
        self._types = sorted({*task.types, "food"})
        self._folds = Folds(self._labelled, self._types)

    def teacher(self) -> Network:
        """The paper's full model, on the labelled set and a few made questions."""
        saved = self._settings.run / TEACHER_FILE
        if saved.exists():
            return Network.load(saved).to(DEVICE)
        torch.manual_seed(0)
        bert, alphabet = encoders.pretrained(self._settings.encoder)
        encoders.freeze_lowest_third(bert)
        network = Network(bert, alphabet, self._types, Head(), self._folds.whole.shares)

        def examples(epoch: int) -> list[Example]:
            return self._labelled + self._questions(len(self._labelled) // 2, random.Random(epoch))

        self._train(network, examples, Schedule(self._settings.epochs, _BERT_RATE), "teacher", 1280)
        network.save(saved)
        return network

    def taught(self, teacher: Network) -> list[Example]:
        """Unlabelled text with the teacher's labels, mended from the lists of names."""
        characters = self._lessons.unlabelled_characters
        labelled = teaching.label(
            teacher,
            teaching.choose_texts(self._data, self._task.held_out, characters),
            self._settings.run / "taught.jsonl",
            out_of_time=lambda: self._settings.minutes_left() <= 0,
        )
        complete, add_foods = self._mender.complete_names, self._mender.add_foods
        return [add_foods(complete(e) if len(e.text) <= _QUESTION else e) for e in labelled]

    def student(self, teacher: Network, taught: list[Example]) -> Network:
        """An epoch: the labelled set, half of `taught`, questions with new names, and made ones."""
        torch.manual_seed(0)
        encoder = _small_encoder(teacher.encoder, teacher.alphabet, self._task)
        network = Network(
            encoder, teacher.alphabet, self._types, _SMALL_HEAD, teacher.lexicon.shares
        )
        questions = [e for e in taught if e.mentions and len(e.text) <= _QUESTION]

        def examples(epoch: int) -> list[Example]:
            chance = random.Random(epoch)
            swapped = [self._maker.swapped(e, chance) for e in questions[epoch % 2 :: 2]]
            made = self._questions(self._lessons.made_questions, chance)
            return taught[epoch % 2 :: 2] + self._labelled + swapped + made

        self._train(network, examples, Schedule(self._lessons.epochs, _SMALL_RATE), "student", 2048)
        return network

    def _questions(self, count: int, chance: random.Random) -> list[Example]:
        return [self._maker.question(chance) for _ in range(count)]

    def _train(
        self,
        network: Network,
        examples: Callable[[int], Iterable[Example]],
        schedule: Schedule,
        name: str,
        batch_tokens: int,
    ) -> None:
        train(
            network,
            self._task,
            examples,
            schedule,
            run=self._settings.run / name,
            folds=self._folds,
            batch_tokens=batch_tokens,
            minutes=self._settings.minutes_left(),
        )
