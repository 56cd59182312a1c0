"""What a source says: facts between typed names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

SourceKind = Literal["operator", "starter", "label", "crawl"]
CURATED = ("operator", "starter")

DECISIONS = "decisions"
"""The name of the source that holds what was decided on the operator's page."""

UNPROVEN = "unproven"
"""The level of a label's prose that never names its drug, and so may be another drug's."""


class Node(NamedTuple):
    """One name can be both a disease and a symptom, so the type is part of the identity."""

    type: str
    name: str


def prose(text: str) -> Node:
    return Node("text", text)


def lineage(node: Node, parents: Mapping[Node, list[Node]]) -> list[Node]:
    """The node, then everything that it is a kind of, nearest first."""
    line = [node]
    for member in line:
        line += [parent for parent in parents.get(member, ()) if parent not in line]
    return line


EVERYTHING = prose("")
"""As the object of a withdrawn fact: all that other sources say of its subject and relation."""


class Fact(NamedTuple):
    subject: Node
    relation: str
    object: Node
    level: str = ""
    """How often a symptom occurs, or whether a warning is `avoid` or `caution`."""
    why: str = ""
    under_age: float = 0.0
    """A warning for children holds below this age."""

    def as_shown(self) -> "Fact":
        """What a patient can read of it, which is what a clinician vouches for."""
        return self._replace(level="") if self.relation == "symptom" else self

    def row(self) -> list[Any]:
        """As the files in the home folder hold it."""
        return [*self.subject, self.relation, *self.object, *self[3:]]

    @classmethod
    def from_row(cls, *row: Any) -> "Fact":
        subject_type, subject, relation, object_type, other, level, why, under_age = row
        ends = Node(subject_type, subject), Node(object_type, other)
        return cls(ends[0], relation, ends[1], level, why, under_age)


@dataclass
class Source:
    name: str
    kind: SourceKind
    title: str
    """What patients are shown."""
    rank: int = 0
    """Orders the sources of one kind, lowest first."""
    facts: list[Fact] = field(default_factory=list)
    withdrawn: list[Fact] = field(default_factory=list)
    """Facts that the operator has taken out, whichever source gives them."""
    profiles: dict[Node, dict[str, Any]] = field(default_factory=dict)
    """The nodes that have an entry of their own, with what the interview needs of each."""
    reviews: dict[Fact, str] = field(default_factory=dict)
    """The clinician who has checked each fact, whichever source gives it."""

    @property
    def is_decisions(self) -> bool:
        return self.name == DECISIONS
