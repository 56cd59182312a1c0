"""What a conversation remembers. Rasa keeps it in the `memory` slot; it holds no message."""

from typing import Any

from pydantic import BaseModel, Field, validator

from actions.interview.state import Interview
from core.person import ONESELF, Person
from kg.facts import Node


class Question(BaseModel):
    """What is being asked, once the conversation has filled in what the message left out."""

    nodes: list[Node] = Field(default_factory=list)
    relations: list[str] = Field(default_factory=list)
    yes_or_no: bool = False
    page: int = 0
    feels_ill: bool = False
    """The message also told of a symptom, so the answer says when to seek care."""
    focus: list[Node] = Field(default_factory=list)
    """Of the names in a story, those in the question itself."""
    cautions: list[str] = Field(default_factory=list)
    """What the last reply held against its drugs. A follow-up need not repeat a mere caution."""


class Memory(BaseModel):
    last: Question = Field(default_factory=Question)
    """Its names are the topic. With relations and no names, the bot has asked which name."""
    people: dict[str, Person] = Field(default_factory=dict)
    patient: str = ONESELF
    """Who was last spoken of."""
    interview: Interview | None = None
    consented: bool = False

    @validator("people", pre=True)
    def _as_stored(cls, people: dict[str, dict[str, Any]]) -> dict[str, Person]:  # noqa: N805
        """We wrote them ourselves, and validating a large family would slow every later turn."""
        return {who: Person.construct(**person) for who, person in people.items()}

    @property
    def person(self) -> Person:
        return self.people.get(self.patient) or Person()

    def learn(self, who: str, news: Person) -> None:
        if any(value or value is False for value in vars(news).values()):
            self.people[who] = (self.people.get(who) or Person()).updated(news)
