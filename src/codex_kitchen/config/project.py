"""Finding the project."""

from pathlib import Path

from codex_kitchen import paths
from codex_kitchen.errors import BadInput


def find_project(start: Path | None = None) -> Path:
    """The nearest folder up from `start` with `.codex/kitchen` or `.git`, else `start`."""
    try:
        start = (start or Path.cwd()).resolve()
    except FileNotFoundError:
        raise BadInput("The current folder has been deleted. Change to your project's.") from None
    for folder in (start, *start.parents):
        if (folder / paths.PROJECT_FOLDER).is_dir() or (folder / ".git").exists():
            return folder
    return start
