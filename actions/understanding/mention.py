"""A name in a message, and what it was linked to."""

from collections.abc import Iterable
from dataclasses import dataclass

from core.reply import Entity
from kg.facts import Node


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    type: str
    node: Node | None = None
    negated: bool = False
    confidence: float = 1.0
    guessed: bool = False
    """Linked by its sound, so the reply says what it was taken for."""
    broadened: bool = False
    """Linked without a qualifier such as 慢性, so the reply says that it is more general."""
    candidates: tuple[Node, ...] = ()
    """What an unlinked name might mean. They are offered, and never assumed."""

    def entity(self, message: str) -> Entity:
        return Entity(
            text=message[self.start : self.end],
            start=self.start,
            end=self.end,
            type=self.type,
            name=self.node.name if self.node else None,
            negated=self.negated,
        )


def around(text: str, span: Mention, inside: list[Mention]) -> list[str]:
    """The words of a span before, between and after the names inside it."""
    edges = [span.start, *(edge for m in inside for edge in (m.start, m.end)), span.end]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def longest_first(mentions: Iterable[Mention]) -> list[Mention]:
    return sorted(mentions, key=lambda mention: (mention.start - mention.end, mention.start))


def without_overlaps(best_first: Iterable[Mention]) -> list[Mention]:
    """Each mention that no better one overlaps, in the order of the text."""
    kept, taken = [], set[int]()
    for mention in best_first:
        if taken.isdisjoint(positions := range(mention.start, mention.end)):
            taken.update(positions)
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.start)
