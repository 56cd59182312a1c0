"""How records and guidelines are worded, from `data/language/records.yml`."""

from functools import cache

from core.datafiles import DATA, Entry, load
from core.patterns import Regex


class RecordLanguage(Entry):
    private: Regex
    names: Regex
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
