"""The disease that each sentence of a document is about, when it does not say so itself."""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from bot.extraction.language import record_language
from bot.extraction.reading import Sentence
from core.text import normalise

_MOST_WAITING = 60
_LONGEST_NAME = 24

FirstDisease = Callable[[str], tuple[int, int] | None]
"""Where normalised text first names a disease without denying it."""


class Claim(IntEnum):
    """How a disease came to be the topic. It gives way only to as strong a claim."""

    NONE = 0
    MENTION = 1
    OPENING = 2
    DIAGNOSIS = 3
    HEADING = 4


class Topical(NamedTuple):
    sentence: Sentence
    topic: str
    section: str = ""
    """The heading of the list that the sentence is an item of, such as `并发症:`."""


def with_topics(document: Iterable[Sentence], first_disease: FirstDisease) -> Iterator[Topical]:
    follower = _Follower(first_disease)
    for sentence in document:
        yield from follower.read(sentence)
    yield from follower.release()


class _Follower:
    """A record gives the complaint before the diagnosis, so its first sentences wait for one."""

    def __init__(self, first_disease: FirstDisease) -> None:
        self._first_disease, self._language = first_disease, record_language()
        self._waiting: list[tuple[Sentence, str, bool]] = []
        self._begin(in_record=True)

    def _begin(self, *, in_record: bool) -> None:
        self._topic, self._claim, self._section = "", Claim.NONE, ""
        self._in_record, self._is_aside = in_record, False

    def read(self, sentence: Sentence) -> Iterator[Topical]:
        language, text, section = self._language, normalise(sentence.text), ""
        if sentence.starts_line:
            if heading := language.section.fullmatch(text):
                self._section = f"{heading[1]}:"
                return
            if (is_record := language.new_record.match(text)) or language.chapter.match(text):
                yield from self.release()
                self._begin(in_record=bool(is_record))
            section = self._section if language.list_item.match(text) else ""
            self._is_aside = False
        # A patient's past is not about the present illness, up to a diagnosis or the line's end.
        self._is_aside = bool(language.history.search(section + text)) or (
            self._is_aside and not language.diagnosis.search(text)
        )
        if not self._is_aside and (found := self._new_topic(sentence, text, section)):
            if found[1] in (Claim.OPENING, Claim.HEADING):  # These say nothing of what came before.
                yield from self.release()
                self._in_record = False
            self._topic, self._claim = found
        self._waiting.append((sentence, section, self._is_aside))
        is_settled = not self._in_record or self._claim == Claim.DIAGNOSIS
        if is_settled or len(self._waiting) >= _MOST_WAITING:
            yield from self.release()

    def release(self) -> Iterator[Topical]:
        waiting, self._waiting = self._waiting, []
        for sentence, section, is_aside in waiting:
            yield Topical(sentence, "" if is_aside else self._topic, section)

    def _new_topic(self, sentence: Sentence, text: str, section: str) -> tuple[str, Claim] | None:
        for claim, start, end in self._claims(text, sentence.starts_line, section):
            found = claim >= self._claim and self._first_disease(text[start:end])
            if found and (claim != Claim.OPENING or found[0] == 0):
                return sentence.text[start:][slice(*found)], claim
        return None

    def _claims(
        self, text: str, starts_line: bool, section: str
    ) -> Iterator[tuple[Claim, int, int]]:
        """The parts of a sentence in which a disease would become the topic, strongest first."""
        if starts_line and self._language.heading.fullmatch(text):
            yield Claim.HEADING, 0, len(text)
        if cue := self._language.diagnosis.search(text):
            yield Claim.DIAGNOSIS, cue.end(), cue.end() + _LONGEST_NAME
        if self._claim < Claim.DIAGNOSIS and self._language.diagnosis.search(section):
            yield Claim.DIAGNOSIS, 0, _LONGEST_NAME  # The first in a list is the main one.
        if starts_line:
            yield Claim.OPENING, 0, _LONGEST_NAME
        if not self._topic:
            yield Claim.MENTION, 0, len(text)
