"""Variables that make a command in the clone find the clone's code, and not the user's."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

from codex_kitchen.git.runners import directly
from codex_kitchen.workspace.clone import Clone

_SEARCH_PATHS = ("PATH", "PYTHONPATH", "NODE_PATH", "VIRTUAL_ENV")


def aimed_at_clone(folder: Path, cwd: Path) -> dict[str, str]:
    """For a sandboxed command. Empty unless `cwd` is in the clone of the pipeline in `folder`.

    With an environment activated, a bare `pytest` would otherwise pass on unchanged code.
    """
    clone = Clone.find(folder, directly)
    source = clone and clone.record.source
    if not (clone and source and cwd.resolve().is_relative_to(clone.tree.resolve())):
        return {}

    def counterpart(entry: str) -> Path | None:
        path = Path(os.path.realpath(entry))
        if not (Path(entry).is_absolute() and path.is_relative_to(source)):
            return None
        ours = clone.tree / path.relative_to(source)
        return ours if ours.exists() else None

    paths = {name: os.environ[name].split(":") for name in _SEARCH_PATHS if os.environ.get(name)}
    moved = {name: [str(counterpart(e) or e) for e in entries] for name, entries in paths.items()}
    # An environment outside the project cannot be lent, so its editable installs are overruled.
    python = shutil.which("python3", path=":".join(moved.get("PATH", ())))
    for project in filter(None, map(counterpart, _editable_installs(python, clone.tree))):
        root = project / "src" if (project / "src").is_dir() else project
        moved.setdefault("PYTHONPATH", []).append(str(root))
    return {
        name: ":".join(entries) for name, entries in moved.items() if entries != paths.get(name)
    }


def _editable_installs(python: str | None, tree: Path) -> Iterator[str]:
    """Their folders, from the records that installers keep (PEP 610)."""
    if python is None or Path(python).is_relative_to(tree):
        return
    for record in Path(python).parent.parent.glob("lib/*/site-packages/*/direct_url.json"):
        with suppress(OSError, ValueError, KeyError):
            origin = json.loads(record.read_bytes())
            if origin["dir_info"]["editable"]:
                yield unquote(urlsplit(origin["url"]).path)
