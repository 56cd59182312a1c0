"""`medbot doctor`."""

from collections import Counter

import typer

from bot.commands.serve import Host, Port

_COLOURS = {"ok": "green", "warning": "yellow", "fault": "red"}


def doctor(host: Host = None, port: Port = None) -> None:
    """Check the installation, and name the remedy for each fault.

    It checks the settings, port, stored files, stores, channels and models. It changes nothing,
    and exits with 1 if there is a fault.

    Example: medbot doctor --port 8000
    """
    from bot.doctor.examination import examine

    counts: Counter[str] = Counter()
    for area, (level, text) in examine(host=host, port=port):
        counts[level] += 1
        typer.echo(f"{typer.style(f'{level:8}', fg=_COLOURS[level])}{area:10}{text}")
    typer.echo(f"\nFaults: {counts['fault']}. Warnings: {counts['warning']}.")
    raise typer.Exit(bool(counts["fault"]))
