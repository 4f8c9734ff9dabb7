"""Finding and ending everything that a program started, even after its starter has died."""

import os
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, Self

if TYPE_CHECKING:
    import psutil

_PREFIX = "KITCHEN_PROCESS_TREE_"


class ProcessTree(NamedTuple):
    """The processes that inherited one environment variable, and their descendants.

    Unlike a process id, the variable can be journalled before anything starts, is never
    reused, and stays with a process that leaves its session or loses its parent.
    """

    variable: str

    @classmethod
    def new(cls) -> Self:
        return cls(_PREFIX + os.urandom(8).hex().upper())

    def mark(self, environment: Mapping[str, str]) -> dict[str, str]:
        return {**environment, self.variable: "1"}

    def members(self) -> "set[psutil.Process]":
        import psutil

        found, children = [], dict[int, list[psutil.Process]]()
        for pid in psutil.pids():
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                children.setdefault(process.ppid(), []).append(process)
                if self.variable in process.environ():
                    found.append(process)
        for process in found:
            found += children.pop(process.pid, ())
        return {process for process in found if process.pid != os.getpid()}

    def end(self, known: "Iterable[psutil.Process]" = (), patience: float = 5) -> bool:
        """Kill them all, with any that were `known` earlier. True once none is left."""
        import psutil

        deadline = time.monotonic() + patience
        alive = set(known)
        while alive := {process for process in alive | self.members() if _is_alive(process)}:
            if time.monotonic() > deadline:
                return False
            for process in alive:
                with suppress(psutil.Error):
                    process.kill()
            time.sleep(0.005)
        return True


def unmarked(environment: Mapping[str, str]) -> dict[str, str]:
    """The environment for a process that must outlive the trees of its starter."""
    return {name: value for name, value in environment.items() if not name.startswith(_PREFIX)}


def _is_alive(process: "psutil.Process") -> bool:
    import psutil

    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
