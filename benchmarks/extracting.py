"""Time `medbot extract FILE --json`: `python -m benchmarks.extracting DATA HOME`.

DATA is the folder of public data, and HOME a data folder, whose names the triples are linked to.
The files hold CMeIE's 14,314 unlabelled lines, which repeat only in a file that is longer.
"""

import re
import tempfile
from itertools import cycle, islice
from pathlib import Path

import typer

from benchmarks.commands import measured
from models.corpus import read_lines


def extract(lines, home):
    """What the command used, and how many sentences it says that it read."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".txt") as file:
        print(*lines, sep="\n", file=file, flush=True)
        usage = measured(home, "extract", file.name, "--json")
    return usage, int(re.search(r"in ([\d,]+) sentence", usage.said)[1].replace(",", ""))


def main(data: Path, home: Path, lines: int = 1431) -> None:
    texts = read_lines(data / "nlp" / "cmeie" / "train_text_unlabelled.txt.gz")
    extract(texts[:1], home)  # It may have to bring the graph up to date.
    start, _ = extract(texts[:1], home)
    print(f"one line: {start}")
    for count in (lines, 10 * lines):
        usage, sentences = extract(islice(cycle(texts), count), home)
        print(
            f"{count:,} lines, {sentences:,} sentences: {usage}; "
            f"{sentences / usage.seconds:.0f} sentences/s, "
            f"{sentences / (usage.seconds - start.seconds):.0f} after the start"
        )


if __name__ == "__main__":
    typer.run(main)
