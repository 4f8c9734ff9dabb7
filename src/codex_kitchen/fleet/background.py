"""A fleet in the background: for `--detach`, and for `resume --all` after a reboot."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from codex_kitchen.errors import KitchenError
from codex_kitchen.fleet import folders, records
from codex_kitchen.fleet.folders import LOG, RECORD
from codex_kitchen.lease import Lease
from codex_kitchen.processes.detaching import start_apart


class Command(NamedTuple):
    """The words after `codex-kitchen`, and the folder that they were given in."""

    words: list[str]
    folder: str


def detach(fleet_folder: Path, lease: Lease, command: Command) -> int:
    """Hand the lease to a process that outlives this one, and give its id."""
    words = [*command.words[:1], f"--lease={lease.descriptor}", *command.words[1:]]
    try:
        with lease:
            return start_apart(
                "codex_kitchen",
                words,
                folder=command.folder,
                environment=os.environ,
                log=fleet_folder / LOG,
                descriptor=lease.descriptor,
            ).pid
    except OSError as error:
        raise KitchenError(f"Cannot start the fleet {fleet_folder.name}: {error}.") from error


def cut_short(state_folder: Path) -> Iterator[Path]:
    """The folders of the fleets whose last run did not get through its list."""
    for folder in folders.of_all_fleets(state_folder):
        try:
            if records.load(folder / RECORD).get("command"):
                yield folder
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
