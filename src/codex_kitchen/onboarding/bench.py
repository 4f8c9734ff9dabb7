"""Where `init` and `doctor` work: a folder and programs as a run has, with no journal."""

import asyncio
import fcntl
import hashlib
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TextIO

from codex_kitchen import paths
from codex_kitchen.errors import KitchenError
from codex_kitchen.git.runners import Runner, directly
from codex_kitchen.processes import ProcessTree
from codex_kitchen.programs import Programs
from codex_kitchen.signals import on_stop_signals
from codex_kitchen.tasks import finish, in_thread


@dataclass(frozen=True)
class Bench:
    project: Path
    state_folder: Path
    # Deleted at the end.
    folder: Path
    # What the latest set-up and tests printed. It stays.
    log: Path
    programs: Programs
    # Tells the user what is being done.
    say: Callable[[str], None]
    runner: Runner = directly


@asynccontextmanager
async def open_bench(project: Path, say: Callable[[str], None]) -> AsyncIterator[Bench]:
    """A project has one place for it, so that what a crash left goes at the next use."""
    state_folder = paths.state_folder()
    name = hashlib.sha256(os.fsencode(project)).hexdigest()[:12]
    try:
        home = paths.make_private(paths.make_private(state_folder).resolve() / "doctor" / name)
        lock = (home / "lock").open("a+")
    except OSError as error:
        raise KitchenError(f"Cannot write {error.filename}: {error.strerror}.") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise KitchenError("`doctor` is at work on this project. Wait for it.") from None
        folder, tree = home / "work", await _take_over(lock)
        await in_thread(partial(paths.delete, folder))
        programs = Programs(tree.mark(os.environ))
        task = asyncio.current_task()
        on_stop_signals(lambda _: task and task.cancel())
        try:
            log = home / "output.log"
            yield Bench(project, state_folder, paths.make_private(folder), log, programs, say)
        except asyncio.CancelledError:  # Each of those signals ends it as Ctrl-C does.
            raise KeyboardInterrupt from None
        finally:
            programs.close()
            await finish(in_thread(tree.end))
            await finish(in_thread(partial(paths.delete, folder)))


async def _take_over(lock: TextIO) -> ProcessTree:
    """End what a killed `doctor` left running, and note the tree of this one in its place."""
    lock.seek(0)
    if earlier := lock.read():
        await in_thread(ProcessTree(earlier).end)
    tree = ProcessTree.new()
    lock.truncate(0)
    lock.write(tree.variable)
    lock.flush()
    return tree
