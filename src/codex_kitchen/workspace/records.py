"""The small JSON files in which a checkout keeps what it knows of itself."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from codex_kitchen import paths
from codex_kitchen.faults import StepFailed


def read[Record](file: Path, kind: type[Record]) -> Record:
    """`kind` is a dataclass of plain JSON values, with a `version`. With no file, its defaults."""
    blank: Any = kind()
    try:
        fields = json.loads(file.read_bytes())
        if fields["version"] == blank.version:
            return kind(**fields)
    except FileNotFoundError:
        return kind()
    except ValueError, TypeError, KeyError:
        pass
    raise StepFailed(f"{file} is damaged, or is from a later codex-kitchen. Upgrade, or delete it.")


def write(file: Path, record: Any) -> None:
    file.parent.mkdir(exist_ok=True)
    paths.replace_file(file, json.dumps(asdict(record)))
