"""The starter graph as a dictionary, for training the models."""

from collections import defaultdict

from kg.starter.files import read_entries


def starter_names() -> dict[str, list[str]]:
    """Every name, alias and narrower name, by type."""
    names: dict[str, list[str]] = defaultdict(list)
    for node, entry in read_entries():
        narrower = [name for spellings in entry.narrower() for name in spellings]
        names[node.type] += [entry.name, *entry.aliases, *narrower]
    return dict(names)
