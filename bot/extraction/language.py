"""How records and guidelines are worded, from `data/language/records.yml`."""

from functools import cache

from core.datafiles import DATA, Entry, load
from core.patterns import Regex
from core.text import normalise


class RecordLanguage(Entry):
    private: Regex
    new_record: Regex
    chapter: Regex
    heading: Regex
    section: Regex
    list_item: Regex
    diagnosis: Regex
    history: Regex
    of_relatives: Regex
    cancels: dict[str, Regex]


@cache
def record_language() -> RecordLanguage:
    return load(DATA / "language/records.yml", RecordLanguage)


def masked(text: str) -> str:
    """With a star for each character that could identify a patient."""
    characters = list(text)
    for match in record_language().private.finditer(normalise(text)):
        start, end = match.span(match.lastindex or 0)
        characters[start:end] = "*" * (end - start)
    return "".join(characters)
