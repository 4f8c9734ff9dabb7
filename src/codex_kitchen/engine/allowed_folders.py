"""The folders that a model may have a pipeline work in."""

import os
from pathlib import Path

from codex_kitchen import paths
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.errors import BadInput
from codex_kitchen.values import brief

# Codex keeps these read-only inside a workspace. As the workspace, one would be writable.
_PROTECTED = frozenset({".git", ".codex", ".agents"})


def folder(journal: Journal, project: Path, text: str, *, clones: bool = True) -> Path:
    """The folder that `text` names, with its links followed, if it lies within reach."""
    if "\0" not in text:
        found = Path(os.path.realpath(project / text))
        top = (clones and _clone_around(journal, project, found)) or project.resolve()
        if found.is_relative_to(top) and os.path.isdir(found):  # noqa: PTH112
            if _PROTECTED.isdisjoint(part.lower() for part in found.relative_to(top).parts):
                return found
            raise BadInput(f"{brief(text, 200)} is kept read-only for agents. Name another folder.")
    raise BadInput(
        f"{brief(text, 200)} is not a folder inside the project {project}"
        f"{' or one of its clones' * clones}, and a model's choices reach no further. "
        "Name one that is, or have the user run it from the command line."
    )


def _clone_around(journal: Journal, project: Path, found: Path) -> Path | None:
    pipelines = journal.folder_of("").resolve()
    if not found.parent.is_relative_to(pipelines):
        return None
    row = journal.find(found.relative_to(pipelines).parts[0])
    return pipelines / row.id / paths.CLONE if row and row.project == str(project) else None
