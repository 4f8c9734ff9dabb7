"""A tree of processes: marking it at the launch, and proving later that it is gone."""

import os
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from typing import NamedTuple, Self

from codex_kitchen.processes.sightings import Process, Sighting

if sys.platform == "linux":
    from codex_kitchen.processes import linux as system
else:
    from codex_kitchen.processes import macos as system

_PREFIX = "KITCHEN_PROCESS_TREE_"
# On a host that starts processes faster than they can be read, a survey must still end.
_MOST_PASSES = 100


class ProcessTree(NamedTuple):
    """The processes that bear one mark, and their descendants.

    The mark is named by an environment variable, and each system backs that with something that
    outlasts the environment. Unlike a process id, the name can be journalled before anything
    starts, and is never reused.
    """

    variable: str

    @classmethod
    def new(cls) -> Self:
        return cls(_PREFIX + os.urandom(8).hex().upper())

    def mark(self, environment: Mapping[str, str]) -> dict[str, str]:
        return {**environment, self.variable: "1"}

    def members(self, known: Iterable[Process] = ()) -> set[Process]:
        """Those that are alive, with any that were `known` earlier, and their descendants.

        Raises `OSError` if the process table cannot be read, as when no file can be opened.
        """
        known = set(known)
        found, children = [], defaultdict[int, list[Process]](list)
        for process, parent, marked in _survey(self.variable):
            children[parent].append(process)
            if marked or process in known:
                found.append(process)
        for process in found:
            found += children.pop(process.pid, ())
        return set(found)

    def end(self, known: Iterable[Process] = (), patience: float = 30) -> bool:
        """Kill them all. True once none is left, and False after `patience` seconds."""
        alive, pause = set(known), 0.001
        while True:
            with suppress(OSError):  # That proves nothing, so it is tried again.
                if not (alive := self.members(alive)):
                    self.forget()
                    return True
            # Only the pauses are counted, so time that this process spends stopped is not.
            if patience <= 0:
                return False
            for process in alive:
                with suppress(ProcessLookupError, PermissionError):
                    os.kill(process.pid, signal.SIGKILL)
            time.sleep(pause)
            patience -= pause
            pause = min(2 * pause, 0.25)

    def forget(self) -> None:
        """Nobody will ask about this tree again."""
        system.forget(self.variable)


class Launch:
    """Puts a new program into every tree that its environment names.

    Start the program in a session of its own, with either `preexec_fn` or `quickly`, and then
    call `started`.
    """

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._variables = [name for name in environment if name.startswith(_PREFIX)]
        self.preexec_fn = system.marker(self._variables)

    def quickly(self) -> AbstractContextManager[None]:
        """Saves the 2 ms that a `preexec_fn` costs, but marks all that is launched meanwhile.

        So it does not suit a library, whose caller may launch programs from other threads.
        """
        return system.lending(self.preexec_fn)

    def started(self, pid: int) -> None:
        system.follow(self._variables, pid)


def unmarked(environment: Mapping[str, str]) -> dict[str, str]:
    """The environment for a process that must outlive the trees of its starter."""
    return {name: value for name, value in environment.items() if not name.startswith(_PREFIX)}


def leave_trees() -> None:
    """A process that was given an `unmarked` environment calls this to shed the other marks."""
    system.leave_trees()


def _survey(variable: str) -> list[Sighting]:
    """Every other process. One may fork and exit while the list is read, so it is read again."""
    sight = system.sighter(variable)
    sightings: list[Sighting] = []
    seen = {os.getpid()}
    for _ in range(_MOST_PASSES):
        if not (unseen := system.pids() - seen):
            break
        sightings += filter(None, map(sight, unseen))
        seen |= unseen
    return sightings
