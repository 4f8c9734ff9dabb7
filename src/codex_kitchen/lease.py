"""The right to run a pipeline. It is a file lock, so it ends with its holder, however that dies."""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from codex_kitchen import paths
from codex_kitchen.errors import KitchenError

_FILE = "runner.lock"
# `is_held` takes the lock for an instant, and that must not pass for a runner.
_TRIES = 20


class Lease:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        os.set_inheritable(descriptor, False)

    @classmethod
    def take(cls, folder: Path) -> Self | None:
        """None if another runner has it."""
        try:
            descriptor = os.open(paths.make_private(folder) / _FILE, os.O_RDWR | os.O_CREAT, 0o600)
        except OSError as error:
            raise KitchenError(
                f"Cannot write to {folder}: {error.strerror}. Free some space, mend its "
                "permissions, or point XDG_STATE_HOME at another folder."
            ) from error
        for _ in range(_TRIES):
            if _locks(descriptor, fcntl.LOCK_EX):
                return cls(descriptor)
            time.sleep(0.01)
        os.close(descriptor)
        return None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        os.close(self.descriptor)

    def last_knock(self) -> int:
        return os.fstat(self.descriptor).st_mtime_ns

    @contextmanager
    def kept_unless_failing(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            os.close(self.descriptor)
            raise


def knock(folder: Path) -> None:
    """Rouse a holder that sleeps. A change of time needs no room on a full disk."""
    now = time.time_ns()
    with suppress(FileNotFoundError):
        os.utime(folder / _FILE, ns=(now, now))


def is_held(folder: Path) -> bool:
    try:
        with (folder / _FILE).open("rb") as file:
            return not _locks(file.fileno(), fcntl.LOCK_SH)
    except FileNotFoundError:
        return False


def _locks(descriptor: int, kind: int) -> bool:
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
