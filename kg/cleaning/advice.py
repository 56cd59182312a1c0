"""Whether a crawled text advises a drug, which only a label or a curated source may do."""

from functools import cache
from itertools import chain

import ahocorasick

from kg.cleaning.rules import rules
from kg.starter.names import starter_names

# 激素 and 钙片 are as often the body's own or food.
_SHORTEST_NAME = 3
_REACH = 30


@cache
def _drug_names() -> ahocorasick.Automaton:
    names = ahocorasick.Automaton()
    for name in starter_names()["drug"]:
        if len(name) >= _SHORTEST_NAME:
            names.add_word(name, len(name))
    names.make_automaton()
    return names


def advises_drug(text: str) -> bool:
    prose = rules().prose
    starts = chain(
        (last + 1 - length for last, length in _drug_names().iter(text)),
        (found.start() for found in prose.drug.finditer(text)),
    )
    return any(prose.giving.search(text, max(start - _REACH, 0), start) for start in starts)
