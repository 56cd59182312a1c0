"""The data files in a file, folder, archive or URL. Nothing is unpacked onto the disk."""

import gzip
import io
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from urllib.parse import unquote, urlsplit

import charset_normalizer
import httpx

from core.errors import DataError

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_DATA = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", *WORKBOOKS)
_TARS = (".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz")
_ENCODINGS = ["utf_8", "gb18030", "utf_16"]
_LARGEST_BYTES = 2**30
_UNREADABLE = (OSError, EOFError, RuntimeError, zlib.error, tarfile.TarError, zipfile.BadZipFile)


class Document(NamedTuple):
    name: str
    content: bytes


def is_url(place: str) -> bool:
    return place.lower().startswith(("http://", "https://"))


def file_name(place: str) -> str:
    """Without a URL's password and query, which may be secret."""
    return PurePosixPath(unquote(urlsplit(place).path)).name if is_url(place) else place


def stem(name: str) -> str:
    """`medical` of `kg/medical.json.gz`."""
    path = PurePosixPath(name)
    while path.suffix.lower() in (*_DATA, *_TARS, ".txt", ".gz", ".bz2", ".xz", ".zip"):
        path = path.with_suffix("")
    return path.name


def as_text(name: str, content: bytes) -> charset_normalizer.CharsetMatch:
    text = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best()
    if text is None:
        raise DataError(name, "is not text in UTF-8, GB18030 or UTF-16; save it as UTF-8")
    return text


def is_litter(name: str) -> bool:
    """Hidden, or left by macOS or by an open workbook."""
    return any(part.startswith((".", "~$", "__MACOSX")) for part in PurePosixPath(name).parts)


def documents(place: str) -> Iterator[Document]:
    name = file_name(place)
    try:
        if is_url(place):
            yield from _unpacked(name, _download(place))
        elif (folder := Path(place)).is_dir():
            for path in sorted(folder.rglob("*")):
                if path.is_file() and _is_data(path.relative_to(folder).as_posix()):
                    name = str(path)
                    yield from _unpacked(name, path.open("rb"))
        else:
            with folder.open("rb") as file:
                yield from _unpacked(name, file)
    except _UNREADABLE as error:
        raise DataError(name, f"cannot be read: {error}") from error


def _is_data(name: str) -> bool:
    return not is_litter(name) and name.lower().removesuffix(".gz").endswith(_DATA)


def _unpacked(name: str, file: IO[bytes]) -> Iterator[Document]:
    if name.lower().endswith(_TARS):
        with tarfile.open(fileobj=file) as tar:
            for member in tar:
                if member.isfile() and _is_data(member.name) and (inner := tar.extractfile(member)):
                    yield from _unpacked(f"{name}/{member.name}", inner)
    elif name.lower().endswith(".zip"):
        with zipfile.ZipFile(file) as archive:
            for member_name in filter(_is_data, archive.namelist()):
                yield from _unpacked(f"{name}/{member_name}", archive.open(member_name))
    else:
        with gzip.open(file) if name.lower().endswith(".gz") else file as opened:
            content = opened.read(_LARGEST_BYTES)
        _check_size(name, len(content))
        yield Document(name, content)


def _download(url: str) -> IO[bytes]:
    name, content = file_name(url), io.BytesIO()
    try:
        with httpx.stream("GET", url, follow_redirects=True, timeout=30) as response:
            if not response.is_success:
                raise DataError(name, f"the server answered {response.status_code}; check the URL")
            for chunk in response.iter_bytes():
                content.write(chunk)
                _check_size(name, content.tell())
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise DataError(name, f"the download failed ({error}); fetch it, then import it") from error
    content.seek(0)
    return content


def _check_size(name: str, size: int) -> None:
    if size >= _LARGEST_BYTES:
        raise DataError(name, "is 1 GB or more; split it into several files in a folder")
