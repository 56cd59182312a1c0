"""Short ways to write candidates, and to put decisions in a home's journal."""

from kg.review.journal import Journal
from kg.review.queue import Candidate
from tests.kg.making import fact


def candidate(written, confidence=0.9, sentence=None, document="病历.txt:1"):
    subject, relation, other, *_ = fact(written)
    sentence = sentence or f"患者因{other.name}就诊，诊断为{subject.name}。"

    def span(name):
        return (start, start + len(name)) if (start := sentence.find(name)) >= 0 else None

    spans = span(subject.name), span(other.name)
    return Candidate(subject, relation, other, confidence, sentence, *spans, document)


def record(home, *decisions):
    with Journal(home).deciding() as made:
        made += decisions
