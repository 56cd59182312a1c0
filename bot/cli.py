"""The `medbot` command."""

import io
import sys
from typing import Annotated

import typer

from bot.commands import (
    chat,
    danger,
    doctor,
    extract,
    extractor,
    extras,
    interview,
    kg,
    lcn,
    ner,
    serve,
)
from core.errors import without_traceback

app = typer.Typer(
    help="A Chinese medical chatbot that answers patients from a knowledge graph.",
    epilog="Example: medbot serve",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve.serve)
app.command()(chat.chat)
app.command()(extract.extract)
app.command()(doctor.doctor)
app.add_typer(kg.app, name="kg")

train = typer.Typer(
    help=f"Train a model.\n\n{extras.IN_HELP}",
    epilog="Example: medbot train ner ~/medical-data",
    no_args_is_help=True,
)
train.command("ner")(ner.train)
train.command("vectors")(lcn.vectors)
train.command("lcn")(lcn.train)
train.command("extractor")(extractor.train)
train.command("danger")(danger.train)
train.command("interview")(interview.train)
app.add_typer(train, name="train")

evaluate = typer.Typer(
    help="Measure a model.",
    epilog="Example: medbot evaluate ner ~/medical-data",
    no_args_is_help=True,
)
evaluate.command("ner")(ner.evaluate)
evaluate.command("ner-variants")(ner.compare)
evaluate.command("lcn")(lcn.evaluate)
evaluate.command("lcn-variants")(lcn.compare)
evaluate.command("extractor")(extractor.evaluate)
evaluate.command("danger")(danger.evaluate)
evaluate.command("interview")(interview.evaluate)
app.add_typer(evaluate, name="evaluate")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"medbot {version('medkg-bot')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # Much of the output is Chinese, which must not fail a finished command on an ASCII terminal.
    # By lines, so that a closed pipe shows while Typer can still end quietly.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    with without_traceback(), extras.naming_the_extra():
        app()
