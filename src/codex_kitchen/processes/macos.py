"""Trees on macOS, which hides the environment of its own programs, such as bash and sleep.

So the sessions that a tree's processes lead are written down as well, in a temporary file named
after the tree. A process stays in its session when it loses its parent, and anyone can see which
that is.
"""

import os
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil

from codex_kitchen.processes.sightings import Process, Sighting

# Seconds between two looks for new sessions under a running program.
CENSUS_INTERVAL = 0.5
# psutil raises SystemError when macOS refuses a question with no error number.
_UNREADABLE = (psutil.Error, OSError, SystemError)


def pids() -> set[int]:
    return set(psutil.pids())


def sighter(variable: str) -> Callable[[int], Sighting | None]:
    """A function that looks at one process. It gives None for one that has ended."""
    return partial(_sight, variable=variable, sessions=_noted_sessions(variable))


def marker(variables: Sequence[str]) -> Callable[[], None] | None:
    """The kernel carries no mark."""
    return None


@contextmanager
def lending(mark: Callable[[], None] | None) -> Iterator[None]:
    yield


def follow(variables: Sequence[str], pid: int) -> None:
    """Note the session of a program that has just begun, and those that it begins later."""
    with suppress(*_UNREADABLE):
        root = psutil.Process(pid)
        _note(variables, root)
        threading.Thread(target=_take_censuses, args=(variables, root), daemon=True).start()


def forget(variable: str) -> None:
    with suppress(OSError):
        _notes(variable).unlink()


def leave_trees() -> None:
    """A new session and an unmarked environment are enough."""


def _notes(variable: str) -> Path:
    return Path(tempfile.gettempdir(), f"{Path(variable).name}.sessions")


def _note(variables: Sequence[str], leader: psutil.Process) -> None:
    line = f"{leader.pid} {leader.create_time()}\n"
    for variable in variables:
        with _notes(variable).open("a") as file:
            file.write(line)


def _take_censuses(variables: Sequence[str], root: psutil.Process) -> None:
    noted: set[psutil.Process] = set()
    while root.is_running():
        time.sleep(CENSUS_INTERVAL)
        with suppress(*_UNREADABLE):
            for process in set(root.children(recursive=True)) - noted:
                if os.getsid(process.pid) == process.pid:
                    _note(variables, process)
                    noted.add(process)


def _noted_sessions(variable: str) -> set[int]:
    """Less those whose id may have passed to a stranger."""
    sessions = set()
    with suppress(OSError):
        for line in _notes(variable).read_text().splitlines():
            with suppress(ValueError):  # A full disk cut the line short.
                pid, started = line.split()
                if not _was_reused(Process(int(pid), float(started))):
                    sessions.add(int(pid))
    return sessions


def _was_reused(leader: Process) -> bool:
    try:
        return psutil.Process(leader.pid).create_time() != leader.started
    except _UNREADABLE:
        return leader.started < psutil.boot_time()


def _sight(pid: int, variable: str, sessions: set[int]) -> Sighting | None:
    try:
        process = psutil.Process(pid)
        if process.status() == psutil.STATUS_ZOMBIE:
            return None
        marked = os.getsid(pid) in sessions or variable in _environment(process)
        return Sighting(Process(pid, process.create_time()), process.ppid(), marked)
    except _UNREADABLE:
        return None


def _environment(process: psutil.Process) -> dict[str, str]:
    try:
        return process.environ()
    except _UNREADABLE:
        return {}
