"""Where fleets keep their files. Light to import, since `status` lists them."""

from pathlib import Path

RECORD = "fleet.json"
LOG = "fleet.log"


def named(state_folder: Path, name: str) -> Path:
    return state_folder / "fleets" / name


def of_all_fleets(state_folder: Path) -> list[Path]:
    return sorted(file.parent for file in (state_folder / "fleets").glob(f"*/{RECORD}"))
