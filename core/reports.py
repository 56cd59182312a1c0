"""Answers that patients marked as wrong: the facts that were shown, and nothing of the patient."""

import datetime
import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from core.reply import ShownFact


class Report(BaseModel):
    format: int = 1
    id: str = ""
    day: datetime.date
    facts: list[ShownFact]


class Reports:
    """A report a line, in `reports.jsonl` in the home folder."""

    def __init__(self, home: Path) -> None:
        self._path = home / "reports.jsonl"

    def add(self, facts: list[ShownFact]) -> None:
        report = Report(id=secrets.token_hex(8), day=datetime.date.today(), facts=facts)
        with self._path.open("a", encoding="utf-8") as file:
            file.write(report.json(ensure_ascii=False) + "\n")

    def size(self) -> int:
        return self._path.stat().st_size if self._path.exists() else 0

    def read(self) -> list[Report]:
        """Oldest first. A line that a full disk cut short must not hide the others."""
        reports = []
        for line in self._path.read_bytes().splitlines() if self._path.exists() else []:
            with suppress(ValidationError):
                report = Report.parse_raw(line)
                report.id = report.id or hashlib.sha256(line).hexdigest()[:16]
                reports.append(report)
        return reports
