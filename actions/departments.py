"""A hospital's own names and booking links for the graph's departments."""

from pathlib import Path

from pydantic import AnyHttpUrl

from core.datafiles import Entry, load


class Department(Entry):
    name: str
    link: AnyHttpUrl | None = None


class Departments:
    """From `departments.yml` in the home folder. A department that it omits keeps its name."""

    def __init__(self, home: Path) -> None:
        path = home / "departments.yml"
        self._own = load(path, dict[str, Department]) if path.exists() else {}

    def __getitem__(self, name: str) -> Department:
        return self._own.get(name) or Department.construct(name=name, link=None)

    def renamed(self) -> list[str]:
        return list(self._own)
