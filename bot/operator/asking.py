"""What the page may send."""

from typing import Literal

from pydantic import BaseModel, ConstrainedStr, Field, validator

from kg.facts import Fact, Node
from kg.review.journal import Action
from kg.schema import NodeType

PAGE = 20
_MOST_AT_ONCE = 200


class _Line(ConstrainedStr):
    strict = strip_whitespace = True
    max_length = 200


class _Person(_Line):
    max_length = 30


class NodeBody(BaseModel):
    type: NodeType
    name: str

    def node(self) -> Node:
        return Node(self.type, self.name)


class FactBody(BaseModel):
    subject: NodeBody
    relation: str
    object: NodeBody
    level: str = ""
    why: str = ""
    under_age: float = 0.0

    def fact(self) -> Fact:
        ends = self.subject.node(), self.object.node()
        return Fact(ends[0], self.relation, ends[1], self.level, self.why, self.under_age)


class Listing(BaseModel):
    text: _Line = _Line()
    page: int = Field(0, ge=0, le=10**9)


class QueueListing(Listing):
    relation: _Line = _Line()
    least_confidence: float = Field(0, ge=0, le=1)
    order: Literal["confidence", "count"] = "confidence"


class ReportListing(Listing):
    resolved: bool = False


class Proposal(BaseModel):
    action: Action
    about: FactBody | None = None
    adds: FactBody | None = None
    target: _Line = _Line()


class Proposals(BaseModel):
    by: _Person = _Person()
    clinician: _Person = _Person()
    note: _Line = _Line()
    decisions: list[Proposal] = Field(min_items=1, max_items=_MOST_AT_ONCE)

    @validator("by", "clinician")
    def _is_one_line(cls, name: str) -> str:  # noqa: N805
        if not " ".join(name.split()).isprintable():
            raise ValueError("must be a plain name")
        return " ".join(name.split())
