"""Extract from every file under a path, on all cores, a batch of sentences at a time."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

from bot.extraction import reading
from bot.extraction.topics import Topical, with_topics
from bot.extraction.triples import Extracted, TripleFinder

_BATCH = 128


class Run:
    """`on_progress` gets the share of all the bytes that has been read."""

    def __init__(self, path: Path, on_progress: Callable[[float], None]) -> None:
        self._root = path if path.is_dir() else path.parent
        self._files = reading.files_in(path)
        self._on_progress = on_progress
        self.sentences = self.triples = 0

    def extract(self, finder: TripleFinder) -> Iterator[Extracted]:
        sentences = self._sentences(finder)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            while batch := list(pool.map(finder.find, islice(sentences, _BATCH))):
                self.sentences += len(batch)
                self.triples += sum(map(len, batch))
                yield from (triple for found in batch for triple in found)

    def _sentences(self, finder: TripleFinder) -> Iterator[Topical]:
        sizes = [file.stat().st_size for file in self._files]
        total, done = max(1, sum(sizes)), 0

        def on_read(position: int) -> None:
            self._on_progress((done + position) / total)

        for file, size in zip(self._files, sizes, strict=True):
            for document in reading.documents(file, str(file.relative_to(self._root)), on_read):
                yield from with_topics(document, finder.first_disease)
            done += size
