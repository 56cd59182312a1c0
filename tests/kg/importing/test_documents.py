import gzip
import random
import shutil
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from core.errors import DataError
from kg.importing.documents import documents, stem


@pytest.fixture
def folder(write):
    write("data/README.md", "Not data.")
    write("data/._a.csv", "litter")
    write("data/inner/b.json.gz", gzip.compress(b"b"))
    return write("data/a.csv", "a").parent


@pytest.fixture
def site(tmp_path):
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as http:
        threading.Thread(target=http.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{http.server_port}"
        http.shutdown()


def contents(place):
    return sorted(document.content for document in documents(str(place)))


def test_reads_a_folders_data_files(folder):
    assert contents(folder) == [b"a", b"b"]


@pytest.mark.parametrize("kind", ["zip", "gztar", "xztar"])
def test_reads_an_archive_here_or_at_a_url(folder, site, kind):
    archive = shutil.make_archive(folder.parent / "packed", kind, folder)
    assert contents(archive) == [b"a", b"b"]
    assert contents(f"{site}/{archive.rpartition('/')[2]}?raw=1") == [b"a", b"b"]


def test_a_failed_download_gives_the_status_and_no_secret(site):
    with pytest.raises(DataError, match="404") as caught:
        contents(f"{site}/absent.csv?token=hush")
    assert "hush" not in str(caught.value)


@pytest.mark.parametrize("name", ["cut.json.gz", "cut.tar.gz", "cut.zip"])
def test_names_a_damaged_archive(write, name):
    with pytest.raises(DataError, match=name):
        contents(write(name, gzip.compress(b"x" * 9000)[:20]))


def test_names_an_archive_that_is_damaged_part_way(write):
    folder = write("data/a.csv", random.Random(0).randbytes(200_000)).parent
    archive = Path(shutil.make_archive(folder, "xztar", folder))
    packed = archive.read_bytes()
    archive.write_bytes(packed[:100_000] + bytes(60_000) + packed[160_000:])
    with pytest.raises(DataError, match="cannot be read"):
        contents(archive)


def test_a_source_is_named_after_its_file():
    assert [stem(name) for name in ("a/labels.tar.gz", "v1.2.csv")] == ["labels", "v1.2"]
