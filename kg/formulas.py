"""Keep a spreadsheet from running a cell, and read such a cell back."""

import re

# The guard itself is guarded, so that a text's own apostrophe survives.
_START = r"(?=[=+@\t\r'-])"


def guarded(cell: str) -> str:
    return re.sub(f"^{_START}", "'", cell)


def unguarded(cell: str) -> str:
    return re.sub(f"^'{_START}", "", cell)
