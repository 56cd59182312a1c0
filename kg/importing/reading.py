"""Recognise whose data a path or URL holds, and read it as one source."""

from collections.abc import Callable

from core.errors import DataError
from kg.facts import Source
from kg.importing.documents import OTHER_WORKBOOKS, documents, file_name, has_suffix, stem
from kg.importing.formats import Reader
from kg.importing.formats.brands import BrandReader
from kg.importing.formats.diseases import DiseaseReader
from kg.importing.formats.labels import LabelReader
from kg.importing.formats.rows import REQUIRED, relation_words
from kg.importing.formats.symptoms import HEADERLESS, SymptomReader
from kg.importing.formats.table import TableReader
from kg.importing.sheets import Columns, key, sheets
from kg.importing.vocabulary import vocabulary
from kg.naming import Naming
from kg.tally import Tally

_UNRECOGNISED = (
    "no known format; a table needs the headers subject, relation and object "
    "(主体, 关系, 客体), and docs/import.md lists the others"
)
_LOSSY_WORKBOOK = "an error cell reads as empty here, and 85% as 0.85; to be safe, save it as .xlsx"


class Importer:
    """Reads one import. `known` gives the names that the graph has without it."""

    def __init__(self, known: Callable[[], Naming], tally: Tally) -> None:
        self._tally = tally
        self._readers: dict[str, Reader] = {
            "operator": TableReader(known, tally),
            "labels": LabelReader(tally),
            "brands": BrandReader(tally),
            "symptoms": SymptomReader(tally),
            **{name: DiseaseReader(site, tally) for name, site in vocabulary().sites.items()},
        }

    def read(self, place: str, name: str, progress: Callable[[str], None]) -> Source:
        found: dict[str, str] = {}
        skipped: list[str] = []
        others: list[str] = []
        for document in documents(place, on_skip=others.append):
            progress(f"Reading {document.name}")
            if has_suffix(document.name, OTHER_WORKBOOKS):
                self._tally.notes.append(f"{document.name}: {_LOSSY_WORKBOOK}")
            for sheet in sheets(document, self._header):
                if publisher := self._publisher(sheet.name, sheet.columns):
                    found.setdefault(publisher, sheet.name)
                    self._readers[publisher].read(sheet)
                else:
                    skipped.append(sheet.name)
        if not found:
            raise DataError(skipped[0] if skipped else file_name(place), _UNRECOGNISED)
        if len(found) > 1:
            mixed = " and ".join(f"{publisher} data ({file})" for publisher, file in found.items())
            raise DataError(file_name(place), f"holds {mixed}; import them one at a time")
        self._tally.notes += [f"{s}: skipped, being hidden or of no known format" for s in skipped]
        if others:
            self._tally.note_some(f"{len(others)} skipped, not being named as data files", others)
        [publisher] = found
        progress("Cleaning")
        source = Source(name, **vocabulary().publishers[publisher].dict())
        self._readers[publisher].fill(source)
        if not source.facts and not source.withdrawn:
            reasons = "; ".join(self._tally.dropped) or "it has no rows"
            raise DataError(file_name(place), f"nothing to import: {reasons}")
        return source

    def _publisher(self, name: str, columns: set[str]) -> str | None:
        return next((p for p, r in self._readers.items() if r.recognises(name, columns)), None)

    def _header(self, name: str, cells: list[str]) -> Columns | None:
        names = [key(cell) for cell in cells]
        if self._publisher(name, set(names) - {""}):
            return Columns(names)
        if len(implied := HEADERLESS.get(stem(name), ())) == len(cells):
            return Columns(list(implied), implied=True)
        if len(cells) == len(REQUIRED) and names[1] in relation_words():
            return Columns(REQUIRED, implied=True)
        return None
