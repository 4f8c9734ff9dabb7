"""Finding a skill by name, in the places and in the way that Codex does."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from codex_kitchen import paths

_MAX_DEPTH = 6
_MAX_FOLDERS = 2000
_FRONT_MATTER = re.compile(r"---\s*?\n(.*?\n)---", re.DOTALL)
_NAME = re.compile(r"""^name:[ \t]*["']?([^\s"']+)""", re.MULTILINE)


class Skill(NamedTuple):
    name: str
    # Its SKILL.md.
    path: Path
    # The folder of skills that holds it. Codex ignores a skill outside the roots that it knows,
    # so add this one when the skill is bundled or the agent works outside the project.
    root: Path


def skill_roots(project: Path) -> list[Path]:
    codex_home = Path(os.environ.get("CODEX_HOME") or Path.home() / ".codex")
    repository = next((p for p in (project, *project.parents) if (p / ".git").exists()), project)
    folders = [p for p in (project, *project.parents) if p.is_relative_to(repository)]
    return [
        *(folder / hidden / "skills" for folder in folders for hidden in (".agents", ".codex")),
        Path.home() / ".agents" / "skills",
        codex_home / "skills",
        codex_home / "skills" / ".system",
        Path("/etc/codex/skills"),
        paths.BUNDLED / "skills",
    ]


def find_skills(project: Path) -> dict[str, Skill]:
    """Every skill by name. The project's shadow the user's, and those the bundled ones."""
    skills: dict[str, Skill] = {}
    for root in skill_roots(project):
        for skill in _skills_under(root):
            skills.setdefault(skill.name, skill)
    return skills


def find_skill(name: str, project: Path) -> Skill | None:
    found = (s for root in skill_roots(project) for s in _skills_under(root) if s.name == name)
    return next(found, None)


def _skills_under(root: Path) -> Iterator[Skill]:
    folders = [(root, 0)]
    for folder, depth in islice(folders, _MAX_FOLDERS):
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
            for entry in entries:
                if entry.name == "SKILL.md":
                    yield Skill(_name(Path(entry)), Path(entry), root)
                elif not entry.name.startswith(".") and entry.is_dir() and depth < _MAX_DEPTH:
                    folders.append((Path(entry), depth + 1))
        except OSError:
            continue


def _name(path: Path) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        front_matter = _FRONT_MATTER.match(file.read(16_384))
    name = _NAME.search(front_matter[1]) if front_matter else None
    return name[1] if name else path.parent.name
