"""The small JSON files in which fleets and workers keep what the journal does not hold."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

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


def kept_budget(fleet_folder: Path, asked: int | None) -> int:
    """A limit changes only when it is asked for, so running the fleet again cannot lose it."""
    file = fleet_folder / "budget.json"
    if asked is None:
        return int(load(file).get("max_tokens", 0))
    save(file, {"max_tokens": asked})
    return asked
