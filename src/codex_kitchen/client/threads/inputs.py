"""What a turn can be given."""

import os
from collections.abc import Sequence
from pathlib import Path

from codex_contracts import protocol as p
from codex_kitchen.client.errors import invalid

type Input = str | p.UserInput | Sequence[str | p.UserInput]


def image(source: str | os.PathLike[str]) -> p.UserInput:
    """An image file, or a `data:` URL."""
    if isinstance(source, str) and source.startswith("data:"):
        return p.UserInputImage(url=source)
    return p.UserInputLocalImage(path=_existing(Path(source), "image"))


def skill(path: str | os.PathLike[str]) -> p.UserInput:
    """A skill's folder, or its SKILL.md. It need not lie where Codex looks for skills."""
    file = Path(path, "SKILL.md") if Path(path).is_dir() else Path(path)
    return p.UserInputSkill(name=file.absolute().parent.name, path=_existing(file, "skill"))


def as_items(given: Input) -> list[p.UserInput]:
    parts = given if isinstance(given, Sequence) and not isinstance(given, str) else [given]
    if not any(parts):
        raise invalid("A turn needs some input, and this is empty.")
    return [p.UserInputText(text=part) if isinstance(part, str) else part for part in parts]


def _existing(file: Path, what: str) -> str:
    """Codex would carry on without a file that is not there."""
    if not file.is_file():
        raise invalid(f"There is no {what} at {file}. Check the path.")
    return str(file.resolve())
