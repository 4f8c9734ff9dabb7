"""The small JSON files in which fleets and workers keep what the journal does not hold."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from codex_contracts.results import Dispatch
from codex_kitchen import paths
from codex_kitchen.errors import KitchenError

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
    draft = file.with_suffix(f".{os.getpid()}.tmp")
    try:
        paths.make_private(file.parent)
        with draft.open("w", encoding="utf-8") as stream:
            json.dump({"version": VERSION, "record": record}, stream)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    except OSError as error:
        raise KitchenError(
            f"Cannot write {file}: {error.strerror}. Free some space, or mend its permissions."
        ) from error


class Heard:
    """What was last heard of each dispatch on Temporal, which forgets a workflow in some days."""

    def __init__(self, state_folder: Path) -> None:
        self._folder = state_folder / "fleets" / "on-temporal"

    def get(self, pipeline_id: str) -> Dispatch | None:
        return cast(Dispatch, load(self._folder / f"{pipeline_id}.json")) or None

    def keep(self, dispatch: Dispatch) -> Dispatch:
        file = self._folder / f"{dispatch['pipeline_id']}.json"
        if dispatch["status"] == "pending":
            file.unlink(missing_ok=True)
        else:
            save(file, dispatch)
        return dispatch
