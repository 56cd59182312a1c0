"""The masked sentences of text files, folders and JSON Lines, read a little at a time."""

import io
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from bot.extraction.language import masked
from core.errors import DataError
from core.text import normalise
from kg.importing.documents import as_text, is_litter

LONGEST_SENTENCE = 200
_JSON = (".jsonl", ".ndjson", ".json")
_TEXT = (".txt", ".md", *_JSON)
_NOT_TEXT = (".pdf", ".doc", ".docx", ".rtf", ".wps", ".xls", ".xlsx", ".zip", ".gz")
_TEXT_KEYS = ("text", "content", "文本", "内容", "正文")
_SAMPLE_BYTES = _LINE_PIECE = 2**20
_SENTENCE = re.compile(r"[^。！？!?]+[。！？!?]*")
# At most `LONGEST_SENTENCE`: all that is left, or up to the last semicolon, comma or space.
_PIECE = re.compile(
    "|".join(f".{{1,{LONGEST_SENTENCE - 1}}}{end}" for end in (".?$", "[；;]", r"[，,\s]", ".?")),
    re.DOTALL,
)


class Sentence(NamedTuple):
    text: str
    place: str
    """The file's name and the line."""
    starts_line: bool


Document = Iterator[Sentence]


def files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        if path.suffix.lower() in _NOT_TEXT:
            raise DataError(path, "is not plain text; save or unpack it as .txt files")
        return [path]
    texts = (file for file in path.rglob("*") if file.suffix.lower() in _TEXT and file.is_file())
    files = sorted(file for file in texts if not is_litter(file.relative_to(path).as_posix()))
    if not files:
        raise DataError(path, f"holds no file that ends in {', '.join(_TEXT)}")
    return files


def documents(path: Path, name: str, on_read: Callable[[int], None]) -> Iterator[Document]:
    """A text file is one document, and JSON Lines one a line. `on_read` gets the bytes so far."""
    with path.open("rb") as raw:
        # Whole lines, less the last line feed: in UTF-16 that is half a character.
        sample = b"".join(raw.readlines(_SAMPLE_BYTES))
        encoding = as_text(str(path), sample[:-1] if raw.peek(1) else sample).encoding
        raw.seek(0)
        file = io.TextIOWrapper(raw, encoding)
        is_json = path.suffix.lower() in _JSON

        def lines() -> Iterator[tuple[int, str]]:
            try:
                for row in enumerate(file, 1) if is_json else _in_pieces(file):
                    on_read(raw.tell())
                    yield row[0], row[1].lstrip("\ufeff")
            except UnicodeDecodeError as error:
                raise DataError(path, "changes encoding part way; save it as UTF-8") from error

        if not is_json:
            yield (s for number, line in lines() for s in _sentences(line, f"{name}:{number}"))
            return
        for number, line in lines():
            if line.strip():
                yield _sentences(_text_in(line, path, number), f"{name}:{number}")


def _in_pieces(file: TextIO) -> Iterator[tuple[int, str]]:
    """Each line with its number. One too long to hold comes in pieces that end with a sentence."""
    number, rest = 1, ""
    while piece := file.readline(_LINE_PIECE):
        end = len(piece) if piece.endswith("\n") else piece.rfind("。") + 1 or len(piece)
        yield number, rest + piece[:end]
        number, rest = number + piece.endswith("\n"), piece[end:]
    yield number, rest


def _text_in(line: str, path: Path, number: int) -> str:
    try:
        row = json.loads(line, strict=False)
    except ValueError:
        row = None
    fields = {normalise(k).strip(): v for k, v in row.items()} if isinstance(row, dict) else {}
    text = next((fields[key] for key in _TEXT_KEYS if key in fields), row)
    if not isinstance(text, str):
        raise DataError(path, 'each line should be JSON such as {"text": "…"}', line=number)
    return text.encode(errors="replace").decode()  # JSON can spell half a character.


def _sentences(text: str, place: str) -> Iterator[Sentence]:
    place = masked(place)
    for line in masked(text).splitlines():
        pieces = (p.strip() for whole in _SENTENCE.findall(line) for p in _PIECE.findall(whole))
        for at, piece in enumerate(filter(None, pieces)):
            yield Sentence(piece, place, starts_line=at == 0)
