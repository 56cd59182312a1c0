"""A reply while it is being written: its lines, and the facts that they show."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from actions.departments import Departments
from core.reply import Button, Kind, Reply, ShownFact, Summary, Verdict
from core.wording import listed, wording
from kg.graph import Known

say = wording("answers")


@dataclass
class Draft:
    lines: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """About the person rather than the subject, so they follow all of the lines."""
    facts: list[ShownFact] = field(default_factory=list)
    relations: list[str] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    verdict: Verdict | None = None
    has_more: bool = False
    hides_a_warning: bool = False
    """It tells of a warning that awaits review, so it must not pass for `no_record`."""

    def add(self, line: str, shows: Iterable[Known] = ()) -> None:
        if line not in self.lines:
            self.lines.append(line)
        self.facts += [
            ShownFact(
                subject=known.fact.subject.name,
                relation=known.fact.relation,
                object=known.fact.object.name,
                source=known.source,
            )
            for known in shows
        ]

    def departments(self, names: list[str], own: Departments) -> list[str]:
        """The hospital's names for them. Their booking links go at the end of the reply."""
        departments = [own[name] for name in names]
        self.remarks += [say("booking", name=d.name, link=d.link) for d in departments if d.link]
        return [department.name for department in departments]

    def reply(self, kind: Kind | None = None) -> Reply:
        """An answer if it shows a fact, and otherwise `no_record`, unless `kind` says else."""
        lines, buttons = [*self.lines, *dict.fromkeys(self.remarks)], list(self.buttons)
        if self.has_more:
            lines.append(say("more"))
            buttons.insert(0, Button(title=say("more.button"), payload=say("more.button")))
        if self.facts:
            lines.append(say("footer", sources=listed(dict.fromkeys(f.source for f in self.facts))))
        summary = Summary(
            kind=kind or ("answer" if self.facts or self.hides_a_warning else "no_record"),
            relations=list(dict.fromkeys(self.relations)),
            facts=self.facts,
            verdict=self.verdict,
            departments=[fact.object for fact in self.facts if fact.relation == "department"],
        )
        return Reply(text="\n".join(lines), summary=summary, buttons=buttons)
