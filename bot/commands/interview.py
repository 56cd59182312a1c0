"""`medbot train interview` and `medbot evaluate interview`."""

from pathlib import Path
from typing import Annotated

import typer

from core.errors import DataError


def train(cases: Annotated[Path, typer.Argument(help="Labelled cases, as JSON.")]) -> None:
    """Calibrate the interview's symptom frequencies on your own cases.

    They are kept as the source `calibration`, which `medbot kg remove` takes out again.

    Example: medbot train interview outpatients.json
    """
    from actions.interview.cases import read_split
    from actions.interview.fitting import calibration
    from bot.processes import build_graph
    from core.settings import load_settings
    from core.wording import wording
    from kg.facts import Source
    from kg.library import Library

    settings = load_settings()
    facts = list(calibration(read_split(cases, "train")))
    if not facts:
        raise DataError(cases, "no condition has enough cases; docs/safety.md says how many")
    title = wording("interview")("calibration")
    Library(settings.home).save(Source("calibration", "operator", title, facts=facts))
    build_graph(settings)
    print(f"Fitted {len(facts)} frequencies of {len({fact.subject for fact in facts})} conditions.")


def evaluate(
    sets: Annotated[list[Path], typer.Argument(help="Each with train and test cases.")],
) -> None:
    """Fit the interview on each train split, and play its test split as simulated patients.

    Example: medbot evaluate interview data/nlp/dxy data/nlp/mz10
    """
    from actions.interview.cases import read_split
    from actions.interview.fitting import Fitted

    for path in sets:
        test = read_split(path, "test")
        accuracy = Fitted(read_split(path, "train")).accuracy(test)
        print(f"{path.name}: top-1 accuracy {accuracy:.3f} on {len(test)} cases")
