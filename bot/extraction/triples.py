"""A sentence's triples, less those that it denies, linked to the graph's names."""

from collections.abc import Iterator
from dataclasses import dataclass

from actions.understanding.lexicon import Lexicon
from actions.understanding.linking import Linker
from actions.understanding.mention import Mention
from bot.extraction.language import record_language
from bot.extraction.topics import Topical
from core.negation import denied
from core.text import clauses, normalise
from kg.facts import Node
from kg.merge import Name
from kg.naming import Naming
from kg.review.queue import Candidate
from kg.schema import load_relations
from models.extractor.runtime import Extractor
from models.extractor.triples import TOPIC_MARK, Span
from models.ner.runtime import Recogniser


@dataclass(frozen=True)
class Extracted:
    """`subject` and `object` are as written. The `candidate` has the graph's names for them."""

    subject: str
    object: str
    candidate: Candidate


class TripleFinder:
    """Safe to share between threads."""

    def __init__(self, names: list[Name], extractor: Extractor, least: float | None) -> None:
        self._extractor, self._least = extractor, least
        self._recogniser = Recogniser()
        self._linker = Linker(Lexicon(names))
        self.naming = Naming(names)

    def first_disease(self, normalised: str) -> Span | None:
        found = (m for m in self._recogniser.recognise(normalised) if m.type == "disease")
        recognised = [Mention(*m.span, confidence=m.confidence) for m in found]
        mentions = self._linker.link(normalised, recognised)
        stated = (m for m in mentions if m.type == "disease" and not m.negated and not m.guessed)
        return next(((m.start, m.end) for m in stated), None)

    def find(self, topical: Topical) -> list[Extracted]:
        return list(self._extracted(topical))

    def _extracted(self, topical: Topical) -> Iterator[Extracted]:
        sentence, topic, section = topical
        is_named = topic in sentence.text and not section
        prefix = f"{topic}{TOPIC_MARK}{section}" if topic and not is_named else ""
        written = prefix + sentence.text
        text = normalise(written)
        triples = self._extractor.extract(text, self._least)
        absent = self._absent(text, [span for t in triples for span in (t.subject, t.object)])
        for subject, relation, target, confidence in triples:
            words = written[slice(*subject)].strip(), written[slice(*target)].strip()
            if (
                {subject, target} & absent
                or target[0] < len(prefix)
                or subject[0] < len(prefix) <= subject[1]
                or not all(word and "*" not in word for word in words)
                or _is_cancelled(text, relation, target)
            ):
                continue
            candidate = Candidate(
                self._node(words[0], ["disease"]),
                relation,
                self._node(words[1], _object_types(relation)),
                confidence,
                sentence.text,
                _shifted(subject, len(prefix)) if subject[0] >= len(prefix) else None,
                _shifted(target, len(prefix)),
                sentence.place,
            )
            if candidate.subject != candidate.object:
                yield Extracted(*words, candidate)

    def _absent(self, text: str, spans: list[Span]) -> set[Span]:
        """Those denied, or a relative's. The graph's names carry a denial along a list."""
        if not spans:
            return set()
        names = self._linker.link(text, [])
        # An object that has swallowed its denial (无头痛) would hide it from the rest of the list.
        swallowing = {
            s for s in spans for m in names if m.negated and s[0] < m.start < m.end == s[1]
        }
        plain = [span for span in spans if span not in swallowing]
        denials = denied(text, [*plain, *((m.start, m.end) for m in names)])
        relatives = [cue.span() for cue in record_language().of_relatives.finditer(text)]
        return swallowing | {
            span
            for span, is_denied in zip(plain, denials, strict=False)
            if is_denied or any(start <= span[0] < end for start, end in relatives)
        }

    def _node(self, word: str, types: list[str]) -> Node:
        """Only an exact name or alias links: a near miss is for the reviewer to judge."""
        nodes = [Node(node_type, word) for node_type in types]
        return next(filter(None, map(self.naming.find, nodes)), nodes[0])


def _object_types(relation: str) -> list[str]:
    known = load_relations().by_id().get(relation)
    return [kind for kind in (known.objects if known else ()) if kind != "text"] or ["text"]


def _is_cancelled(text: str, relation: str, target: Span) -> bool:
    """Whether the object's clause forbids, stops or refuses it."""
    cue = record_language().cancels.get(relation)
    start, end = next((c for c in clauses(text) if c[1] > target[0]), target)
    return bool(cue and cue.search(text, start, end))


def _shifted(span: Span, by: int) -> Span:
    return span[0] - by, span[1] - by
