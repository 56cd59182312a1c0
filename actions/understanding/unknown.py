"""Names that the graph lacks, found by their shape. The recogniser may mark only a part of one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from actions.understanding.language import name_language
from actions.understanding.mention import Mention

_WORD = re.compile(r"[\w\-()]{2,30}")
_SURE = 0.9
_REACH = 12


class UnknownNames:
    def __init__(self) -> None:
        self._language = language = name_language()

        def compiled(pattern: str) -> re.Pattern[str]:
            return re.compile(pattern.replace("{plain}", language.plain))

        self._longer = {
            node_type: (compiled(longer.lead), compiled(longer.tail))
            for node_type, longer in language.longer.items()
        }
        shapes = [*language.shapes.items(), *language.asked_of.items()]
        self._shapes = [(node_type, compiled(pattern)) for node_type, pattern in shapes]

    def around(self, text: str, known: list[Mention]) -> Iterator[Mention]:
        """Each longer name that a known disease or drug seems to be part of."""
        for before, name, after in zip([None, *known], known, [*known[1:], None], strict=False):
            if name.type not in self._longer:
                continue
            if name.type == "disease" and (
                form := self._language.product_tail.match(text, name.end)
            ):
                yield Mention(name.start, form.end(), "drug")
                continue
            leads, tails = self._longer[name.type]
            lead = leads.search(text, _floor(text, before, name), name.start)
            tail = tails.match(text, name.end, _ceiling(text, name, after))
            if lead or tail:
                start, end = lead.start() if lead else name.start, tail.end() if tail else name.end
                yield Mention(start, end, name.type)

    def trimmed(self, text: str, span: Mention) -> Mention:
        """Without the words of the sentence that the recogniser took in: 我爸有某某病."""
        words = self._language.before_a_name.match(text, span.start, span.end - 2)
        return replace(span, start=words.end()) if words and span.type == "disease" else span

    def alone(self, text: str, recognised: Sequence[Mention]) -> list[Mention]:
        """Best first. An unknown disease or drug ends the topic, so it must be beyond doubt."""
        shaped = (
            Mention(*match.span(), node_type)
            for node_type, pattern in self._shapes
            for match in pattern.finditer(text)
        )
        return [span for span in (*recognised, *shaped) if self._is_a_name(text, span)]

    def _is_a_name(self, text: str, span: Mention) -> bool:
        written = text[span.start : span.end]
        is_sure = span.type not in self._longer or span.confidence >= _SURE
        return written not in self._language.too_wide and bool(
            _WORD.fullmatch(written) and (is_sure or self._language.name_ending.search(written))
        )


def _floor(text: str, before: Mention | None, name: Mention) -> int:
    """A longer name takes in the name before it only as a modifier: 出血性脑梗死."""
    is_modifier = before and text[before.end : name.start] in name_language().modifier_endings
    return max(name.start - _REACH, before.end if before and not is_modifier else 0)


def _ceiling(text: str, name: Mention, after: Mention | None) -> int:
    """And a symptom after it only if no other words come between: not 高血压突然昏迷."""
    joints = ("", *name_language().modifier_endings)
    if after and (after.type == name.type or text[name.end : after.start] not in joints):
        return after.start
    return len(text)
