"""A fleet in the background: for `--detach`, and for `resume --all` after a reboot."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from codex_kitchen.errors import KitchenError
from codex_kitchen.fleet import records
from codex_kitchen.lease import Lease
from codex_kitchen.processes import unmarked

RECORD = "fleet.json"
LOG = "fleet.log"


class Command(NamedTuple):
    """The words after `codex-kitchen`, and the folder that they were given in."""

    words: list[str]
    folder: str


def detach(fleet_folder: Path, lease: Lease, command: Command) -> int:
    """Hand the lease to a process that outlives this one, and give its id."""
    words = [*command.words[:1], f"--lease={lease.descriptor}", *command.words[1:]]
    try:
        with lease, (fleet_folder / LOG).open("ab") as log:
            return subprocess.Popen(
                [sys.executable, "-Pm", "codex_kitchen", *words],
                cwd=command.folder,
                env=unmarked(os.environ),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[lease.descriptor],
                start_new_session=True,
            ).pid
    except OSError as error:
        raise KitchenError(f"Cannot start the fleet {fleet_folder.name}: {error}.") from error


def cut_short(state_folder: Path) -> Iterator[Path]:
    """The folders of the fleets whose last run did not get through its list."""
    for file in sorted((state_folder / "fleets").glob(f"*/{RECORD}")):
        try:
            if records.load(file).get("command"):
                yield file.parent
        except KitchenError:  # `fleet` itself says what is wrong with its record.
            continue


def restart(fleet_folder: Path) -> bool:
    """False if it is running."""
    if not (lease := Lease.take(fleet_folder)):
        return False
    with lease.kept_unless_failing():
        stored = records.load(fleet_folder / RECORD).get("command")
    if not stored:  # It has just ended.
        lease.close()
        return False
    detach(fleet_folder, lease, Command(*stored))
    return True
