"""What comes with medbot: its data files, and every model's weights."""

from collections.abc import Callable, Iterator
from pathlib import Path

from actions.interview.rules import rules
from bot.danger.screen import shipped_rulebook
from bot.doctor.findings import Finding, attempt, fault, ok
from core.datafiles import DATA
from core.errors import DataError
from core.wording import wording
from kg.schema import load_relations
from kg.starter.source import starter_source
from models.danger.runtime import Classifier
from models.extractor.runtime import Extractor
from models.lcn.runtime import RelationMatcher
from models.ner.runtime import Recogniser
from models.runtime import REMEDY, WEIGHTS, open_session

# Loaded as the bot loads them. Of any other folder, each network is opened.
_RUNTIMES: dict[str, Callable[[Path], object]] = {
    "danger": Classifier.load,
    "extractor": Extractor,
    "lcn": lambda folder: RelationMatcher(load_relations().candidates(), folder),
    "ner": Recogniser,
}


def check_data() -> Finding:
    return attempt(_data, otherwise=f"{DATA} is damaged. Undo your edit, or reinstall medbot.")


def check_models(weights: Path = WEIGHTS) -> Iterator[Finding]:
    for name in sorted({*_RUNTIMES, *(path.name for path in weights.glob("*") if path.is_dir())}):
        folder = weights / name
        yield attempt(_model, folder, otherwise=f"{folder}: the weights are damaged. {REMEDY}")


def _data() -> Finding:
    try:
        shipped_rulebook()
        rules()
        for path in DATA.glob("wording/*.yml"):
            wording(path.stem)
        facts = len(starter_source().facts)
    except DataError as error:
        return fault(f"{error}. Correct it, or reinstall medbot.")
    return ok(f"The rules and the starter graph's {facts:,} facts are valid.")


def _model(folder: Path) -> Finding:
    _RUNTIMES.get(folder.name, _open_networks)(folder)
    return ok(f"{folder.name} loads.")


def _open_networks(folder: Path) -> None:
    if not [open_session(path) for path in folder.glob("*.onnx")]:
        raise DataError(folder, f"holds no weights. {REMEDY}")
