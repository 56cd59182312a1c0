"""Train Rasa's model from `config.yml`, `domain.yml` and `data/`, when they have changed."""

import contextlib
import gzip
import io
import os
import tempfile
import zlib
from pathlib import Path

from core.datafiles import DATA, PROJECT
from core.files import fingerprint

_CONFIG = PROJECT / "config.yml"
_DOMAIN = PROJECT / "domain.yml"
_TRAINING_FILES = [DATA / "nlu.yml", DATA / "rules.yml"]


def model_path(home: Path) -> Path:
    inputs = [_CONFIG, _DOMAIN, *_TRAINING_FILES, Path(__file__).with_name("components.py")]
    return home / "rasa" / f"{fingerprint(inputs)}.tar.gz"


def is_whole(model: Path) -> bool:
    """One that is missing or damaged is simply trained again."""
    try:
        return bool(gzip.decompress(model.read_bytes()))
    except (OSError, EOFError, zlib.error):
        return False


def train(path: Path) -> None:
    """Run this in a process of its own: it loads TensorFlow, which serving does without."""
    os.environ |= {"TF_CPP_MIN_LOG_LEVEL": "3", "RASA_MAX_CACHE_SIZE": "0", "LOG_LEVEL": "ERROR"}
    from rasa.model_training import train as train_rasa

    path.parent.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory(dir=path.parent) as scratch,
        contextlib.redirect_stdout(io.StringIO()),
    ):
        os.environ["RASA_CACHE_DIRECTORY"] = scratch
        files = [str(file) for file in _TRAINING_FILES]
        Path(train_rasa(str(_DOMAIN), str(_CONFIG), files, output=scratch).model).replace(path)
    for outdated in set(path.parent.glob("*.tar.gz")) - {path}:
        outdated.unlink()
