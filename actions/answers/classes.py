"""What a drug's class adds to the drug's own warnings."""

from actions.answers.draft import say
from actions.understanding.language import cues
from core.wording import listed
from kg.facts import prose
from kg.graph import Known


def with_its_class(texts: list[Known]) -> list[Known]:
    """The prose of the nearest entry, then what the next one adds. Wider classes only repeat it."""
    subjects = list(dict.fromkeys(known.fact.subject for known in texts))
    own = [known for known in texts if known.fact.subject in subjects[:1]]
    said = "".join(known.fact.object.name for known in own)
    return own + [
        known.showing(prose(say("of_its_class", name=known.fact.subject.name, text=rest)))
        for known in texts
        if known.fact.subject in subjects[1:2]
        if (rest := _unsaid(known.fact.object.name, said))
    ]


def _unsaid(text: str, said: str) -> str:
    """Only the opening list of effects is thinned: a sign that calls for a doctor always stays."""
    if not (opening := cues().listed_effects.match(text)):
        return "" if text in said else text
    effects = [e for e in cues().list_joint.split(opening["effects"]) if e not in said]
    if effects:
        return text[: opening.start("effects")] + listed(effects) + text[opening.end("effects") :]
    return text[opening.end() :]
