"""What to say when a command needs the `train` extra, and it isn't installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from core.errors import MedbotError

TRAINING_MODULES = ("onnx", "torch", "torchcrf", "transformers")

HOW_TO_GET_IT = """Install medbot again from the same WHEEL, URL or folder, with the extra:
  pip install "WHEEL[train]"    or    pip install "medkg-bot[train] @ URL"
  uv tool install --python 3.10 "medkg-bot[train] @ URL"
  make install-train            (in a checkout)"""

# \b tells the help to keep the lines that follow as they are.
IN_HELP = f"Training a neural network needs the train extra.\n\n\b\n{HOW_TO_GET_IT}"


@contextmanager
def naming_the_extra() -> Iterator[None]:
    """Commands import what they need as they run, so no list of them has to be kept."""
    try:
        yield
    except ModuleNotFoundError as error:
        if (module := str(error.name).partition(".")[0]) not in TRAINING_MODULES:
            raise
        cause = f"this command needs the train extra ({module} is missing)"
        raise MedbotError(f"{cause}.\n{HOW_TO_GET_IT}") from None
