"""Patients' reports of a wrong answer, gathered by the answer that they are about."""

from collections import defaultdict
from pathlib import Path

from core.reports import Report, Reports


class Complaints:
    """A group is dealt with as of its latest report, so another report opens it again."""

    def __init__(self, home: Path) -> None:
        self._reports = Reports(home)
        self._size = 0
        self._groups: dict[str, list[Report]] = {}

    def by_latest(self) -> dict[str, list[Report]]:
        """Each group under the id of its latest report. The most reported come first."""
        if (size := self._reports.size()) != self._size:
            alike = defaultdict(list)
            for report in reversed(self._reports.read()):
                alike[tuple((f.subject, f.relation, f.object) for f in report.facts)].append(report)
            ranked = sorted(alike.values(), key=len, reverse=True)
            self._size, self._groups = size, {group[0].id: group for group in ranked}
        return self._groups
