"""The small JSON files in which fleets and workers keep what the journal does not hold."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from codex_contracts.results import Dispatch
from codex_kitchen import paths
from codex_kitchen.errors import KitchenError
from codex_kitchen.fleet import folders
from codex_kitchen.fleet.dispatches import completed

VERSION = 1


def load(file: Path) -> dict[str, Any]:
    """Empty if there is no such file."""
    try:
        stored = json.loads(file.read_bytes())
        if stored["version"] == VERSION:
            return dict(stored["record"])
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise KitchenError(f"Cannot read {file}: {error}. Restore it, or delete it.") from error
    raise KitchenError(f"{file} is from a later codex-kitchen. Upgrade this one.")


def save(file: Path, record: Mapping[str, object]) -> None:
    try:
        paths.make_private(file.parent)
        paths.replace_file(file, json.dumps({"version": VERSION, "record": record}))
    except OSError as error:
        raise KitchenError(
            f"Cannot write {file}: {error.strerror}. Free some space, or mend its permissions."
        ) from error


class Heard:
    """What was last heard of each dispatch on Temporal, which forgets a workflow in some days."""

    def __init__(self, state_folder: Path, ids_here: Mapping[str, str]) -> None:
        """`ids_here` has, for an id on Temporal, the id of the same work on this machine."""
        self._folder, self._ids_here = folders.named(state_folder, "on-temporal"), ids_here

    def has_begun(self, id_here: str) -> bool:
        """Whether this work began on Temporal, from whichever list."""
        there = load(self._alias(id_here)).get("pipeline_id")
        return bool(there and self.get(there))

    def get(self, pipeline_id: str) -> Dispatch | None:
        stored = load(self._folder / f"{pipeline_id}.json")
        return completed(stored) if stored else None

    def keep(self, dispatch: Dispatch) -> Dispatch:
        name = dispatch["pipeline_id"]
        file = self._folder / f"{name}.json"
        if dispatch["status"] == "pending":
            file.unlink(missing_ok=True)
            return dispatch
        if name in self._ids_here:
            _save_if_new(self._alias(self._ids_here[name]), {"pipeline_id": name})
        _save_if_new(file, dispatch)
        return dispatch

    def _alias(self, id_here: str) -> Path:
        return self._folder / "aliases" / f"{id_here}.json"


def _save_if_new(file: Path, record: Mapping[str, object]) -> None:
    if load(file) != record:
        save(file, record)
