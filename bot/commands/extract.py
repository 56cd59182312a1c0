"""`medbot extract`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.commands.kg import with_store

if TYPE_CHECKING:
    from bot.extraction.run import Run
    from bot.extraction.triples import Extracted
    from kg.merge import Name
    from kg.naming import Naming
    from kg.review.queue import Candidate
    from kg.stores import Store


def extract(
    paths: Annotated[
        list[Path], typer.Argument(exists=True, help="Text or JSON files, or folders of them.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="JSON Lines, for programs.")] = False,
    queue: Annotated[
        bool, typer.Option("--queue", help="Also queue them for review on the operator's page.")
    ] = False,
    min_confidence: Annotated[
        float | None, typer.Option(min=0.01, max=1, help="Default: the model's own threshold.")
    ] = None,
    model: Annotated[
        Path | None, typer.Option(help="The folder of an extractor that you trained.")
    ] = None,
) -> None:
    """Find diseases' symptoms, checks, drugs, treatments and complications in medical text.

    Nothing that it finds reaches a patient until it is queued and approved.

    Example: medbot extract discharge-notes/ --queue
    """
    from rich.console import Console
    from rich.progress import Progress

    from bot.extraction.run import Run
    from bot.extraction.triples import TripleFinder
    from core.settings import load_settings
    from kg.review.queue import ReviewQueue
    from models.extractor.runtime import SHIPPED, Extractor

    console = Console(stderr=True)
    # Through the bar, the results would be wrapped and sent to its own stream.
    is_quiet = sys.stdout.isatty() or not console.is_terminal
    progress = Progress(console=console, transient=True, redirect_stdout=False, disable=is_quiet)
    bar = progress.add_task("Extracting", total=1)
    run = Run(paths, lambda share: progress.update(bar, completed=share))
    finder = TripleFinder(with_store(_names), Extractor(model or SHIPPED), min_confidence)

    def shown() -> Iterator["Candidate"]:
        for triple in run.extract(finder):
            row = _row(triple, finder.naming)
            print(json.dumps(row, ensure_ascii=False) if as_json else _line(row))
            yield triple.candidate

    with progress:
        if queue:
            new = ReviewQueue(load_settings().home).add(shown())
            outcome = f"{new:,} new ones wait for review on the operator's page."
        else:
            outcome = "Add --queue to review them." if sum(1 for _ in shown()) else ""
    print(f"{run.triples:,} triples in {run.sentences:,} sentences. {outcome}", file=sys.stderr)
    _tell_unread(run)


def _tell_unread(run: "Run") -> None:
    if run.skipped:
        kinds = ", ".join(sorted({file.suffix.lower() or "no ending" for file in run.skipped}))
        note = (
            f"Files skipped: {len(run.skipped):,} ({kinds}). Save them as .txt to have them read."
        )
        print(note, file=sys.stderr)
    for fault in run.faults:
        print(f"medbot: not read to its end: {fault}", file=sys.stderr)
    if run.faults:
        raise typer.Exit(1)


async def _names(home: Path, store: "Store") -> "list[Name]":
    from kg.build import bring_up_to_date
    from kg.graph import Graph

    await bring_up_to_date(home, store)
    generation = await store.current() or ""
    return await Graph(await store.open(generation), generation).names()


def _row(triple: "Extracted", naming: "Naming") -> dict[str, Any]:
    candidate = triple.candidate
    subject, target = (
        node.name if node in naming.names else None
        for node in (candidate.subject, candidate.object)
    )
    return {
        "subject": triple.subject,
        "relation": candidate.relation,
        "object": triple.object,
        "confidence": round(candidate.confidence, 3),
        "subject_name": subject,
        "object_name": target,
        "sentence": candidate.sentence,
        "document": candidate.document,
    }


def _line(row: dict[str, Any]) -> str:
    line = "{subject} -{relation}→ {object}  {confidence:.2f}  {document}  {sentence}".format(**row)
    return "".join(c if c.isprintable() else " " for c in line)  # A file must not drive a terminal.
