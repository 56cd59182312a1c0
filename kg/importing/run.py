"""One import, from its path to its report."""

from collections.abc import Callable
from pathlib import Path

from kg.build import add_source, all_sources
from kg.collector import without_collection
from kg.importing.documents import file_name, is_url, stem
from kg.importing.reading import Importer
from kg.library import Library, checked_name
from kg.merge import merge
from kg.reports import describe_import
from kg.stores import Store
from kg.tally import Tally


async def run_import(
    home: Path,
    store: Store,
    place: str,
    name: str | None = None,
    title: str | None = None,
    progress: Callable[[str], None] = lambda step: None,
) -> str:
    """Returns what to tell the operator. An error leaves the graph and its sources as they were."""
    name = checked_name(
        name or stem(file_name(place) if is_url(place) else Path(place).resolve().name)
    )
    await store.current()  # If the database is away, say so before the work rather than after.
    library, tally = Library(home), Tally()
    replaces = name in library.names()
    with without_collection():
        importer = Importer(lambda: merge(all_sources(library, without=name)).naming, tally)
        source = importer.read(place, name, progress)
        del importer  # Its records would otherwise stay in memory beside the index.
        source.title = title or source.title
        progress("Merging and indexing")
        merged = await add_source(home, store, source)
        return describe_import(source, tally, merged, replaces=replaces)
