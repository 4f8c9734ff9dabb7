"""Who made each file of a checkout: the set-up, the tests, or an agent.

It is told by when a file appeared, and never by its name. A file's stamp is the time of its last
change, which no program can set. So a file whose stamp has moved since has been written again.
"""

import hashlib
import os
import shutil
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from codex_kitchen.tasks import finish, in_thread
from codex_kitchen.workspace import records
from codex_kitchen.workspace.checkout import TOOL_CACHES, Checkout, Uncommitted
from codex_kitchen.workspace.private_copies import PACKAGE_FOLDERS

Stamps = dict[str, int]
_GONE = -1
# Stand-ins for the digest of a file that differs each time that it is made.
_BINARY, _ANYTHING = "binary", "anything"


@dataclass
class _Ledger:
    # New files that the tests made. They are deleted, and never committed.
    leftovers: Stamps = field(default_factory=dict)
    # What an agent that runs the tests will make again, with a digest to know it by.
    products: dict[str, str] = field(default_factory=dict)
    # Ignored files that an agent's commands built, and that a fresh checkout has built too.
    rebuilt: Stamps = field(default_factory=dict)
    # Tracked files that our scripts changed. They stay so, and are never committed.
    side_effects: Stamps = field(default_factory=dict)
    # When our own scripts and copies were at work, as pairs of stamps.
    periods: list[list[int]] = field(default_factory=list)
    # While one is at work, what was uncommitted before it. After a crash this is still here.
    before: Stamps | None = None
    version: Literal[1] = 1


@dataclass
class Effects:
    """What a script did to the files that git does not ignore."""

    # What was uncommitted before it began, not counting what our own scripts had left.
    work_before: list[str]
    new: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)


class Provenance:
    def __init__(self, checkout: Checkout) -> None:
        self._checkout, self._file = checkout, checkout.record_file("provenance")
        self._ledger = records.read(self._file, _Ledger)

    async def work(self) -> Uncommitted:
        """The uncommitted paths that an agent or a person is behind."""
        found = await self._checkout.uncommitted()
        return Uncommitted(
            self._not_ours(found.new),
            [path for path in found.changed if not self._is_ours(path)],
        )

    @asynccontextmanager
    async def watching(self, longest_seconds: float) -> AsyncIterator[Effects]:
        """Around a script of ours. What it made counts as leftovers, however it ends."""
        ledger = self._ledger
        if ledger.before is not None:  # The last one was cut off, and cannot have run for longer.
            await self._account(Effects([]), ledger.periods[-1][1])
        found = await self._checkout.uncommitted()
        ledger.before = {path: self._stamp(path) for path in (*found.new, *found.changed)}
        ledger.leftovers = {p: s for p, s in ledger.leftovers.items() if ledger.before.get(p) == s}
        changed = [path for path in found.changed if not self._is_ours(path)]
        effects = Effects([*self._not_ours(found.new), *changed])
        start = self._now()
        ledger.periods.append([start, start + int(longest_seconds * 1e9)])
        self._save()
        try:
            yield effects
        finally:
            await finish(self._account(effects, self._now()))

    @contextmanager
    def copying(self) -> Iterator[None]:
        """Around our own copying of files that git ignores."""
        start = self._now()
        try:
            yield
        finally:
            # Not last, where a script that was cut off still has its period.
            self._ledger.periods.insert(0, [start, self._now()])
            self._save()

    def leave_out(self, paths: list[str]) -> None:
        """Keep these changes out of commits, until somebody changes the files again."""
        self._ledger.side_effects |= {path: self._stamp(path) for path in paths}
        self._save()

    def expect_again(self, leftovers: list[str]) -> None:
        """These are still the tests' own if an agent's run of them leaves the same content."""
        self._ledger.products |= {path: self._digest(path) for path in leftovers}
        self._save()

    def disown(self, restless: list[str]) -> list[str]:
        """Delete and give those that the tests made first, and that an agent only made again.

        The tests write something else in them each time, so no digest could have told.
        """
        found = [path for path in restless if path in self._ledger.products]
        _delete(self._checkout.tree, found)
        self._ledger.products |= dict.fromkeys(found, _ANYTHING)
        self._save()
        return found

    def spare(self, paths: list[str]) -> None:
        """They are no leftovers, since the checkout needs them."""
        for path in paths:
            self._ledger.leftovers.pop(path, None)
            self._ledger.products.pop(path, None)
        self._save()

    async def discard_leftovers(self) -> list[str]:
        """Delete those that are still as the tests left them, and give their paths."""
        if not self._ledger.leftovers:
            return []
        # Git lists nothing that is tracked by now, or that lies behind a link.
        untracked = (await self._checkout.uncommitted()).new
        leftovers = self._ledger.leftovers
        found = [path for path in untracked if leftovers.get(path) == self._stamp(path)]
        await in_thread(lambda: _delete(self._checkout.tree, found))
        self._ledger.leftovers = {}
        self._save()
        return found

    async def ignored_work(self, *, among_packages: bool = False) -> list[str]:
        """The ignored files that were written while no script of ours ran, but for tools' caches.

        Installed packages are looked through only on request, since they are many.
        """
        if not self._ledger.periods:
            return []
        entries = await self._checkout.ignored()
        return await in_thread(lambda: sorted(self._written_by_others(entries, among_packages)))

    async def compare_with(self, fresh: Checkout) -> None:
        """Learn from a checkout that has been set up and tested which ignored files are builds.

        In an ignored folder the path is enough, since a build records where it ran.
        """
        if not (written := await self.ignored_work()):
            return
        theirs = Provenance(fresh)
        copied = tuple(f"{path}/" for path in fresh.furnishings.copied)
        folders = tuple(entry for entry in await fresh.ignored() if entry.endswith("/"))
        for path in written:
            if f"{path}/".startswith(copied) or not os.path.lexists(fresh.tree / path):
                continue
            if path.startswith(folders) or self._digest(path) == theirs._digest(path):
                self._ledger.rebuilt[path] = self._stamp(path)
        self._save()

    async def _account(self, effects: Effects, end: int) -> None:
        ledger = self._ledger
        before, found = ledger.before or {}, await self._checkout.uncommitted()
        for path in found.new:
            is_new = path not in before or path in ledger.leftovers
            if is_new and (stamp := self._stamp(path)) <= end:
                effects.new.append(path)
                ledger.leftovers[path] = stamp
        ledger.products |= dict.fromkeys(filter(self._is_binary, effects.new), _BINARY)
        effects.edited += [path for path in found.changed if self._stamp(path) != before.get(path)]
        ledger.periods[-1][1], ledger.before = end, None
        self._save()

    def _written_by_others(self, entries: list[str], among_packages: bool) -> Iterator[str]:
        tree, periods = self._checkout.tree, self._ledger.periods
        first = min(start for start, _ in periods)
        pending = [entry.removesuffix("/") for entry in entries]
        for path in pending:
            file = tree / path
            if file.name in TOOL_CACHES:
                continue
            if file.is_symlink() or not file.is_dir():
                stamp = self._stamp(path)
                is_ours = stamp <= first or any(a <= stamp <= b for a, b in periods)
                if not is_ours and self._ledger.rebuilt.get(path) != stamp:
                    yield path
            elif among_packages or not _holds_packages(file):
                with suppress(OSError):
                    pending += [f"{path}/{entry.name}" for entry in file.iterdir()]

    def _is_ours(self, path: str) -> bool:
        recorded = self._ledger.leftovers.get(path, self._ledger.side_effects.get(path))
        return recorded is not None and recorded == self._stamp(path)

    def _not_ours(self, new: list[str]) -> list[str]:
        return [path for path in new if not (self._is_ours(path) or self._is_product(path))]

    def _is_product(self, path: str) -> bool:
        known = self._ledger.products.get(path)
        return bool(known) and known in (_ANYTHING, self._digest(path))

    def _digest(self, path: str) -> str:
        """Empty for anything but a file that can be read."""
        file = self._checkout.tree / path
        if self._is_binary(path):
            return _BINARY
        if not file.is_symlink() and file.is_file():
            with suppress(OSError), file.open("rb") as stream:
                return hashlib.file_digest(stream, "sha256").hexdigest()
        return ""

    def _is_binary(self, path: str) -> bool:
        """By git's own rule."""
        file = self._checkout.tree / path
        if file.is_symlink() or not file.is_file():
            return False
        with suppress(OSError), file.open("rb") as stream:
            return b"\0" in stream.read(8000)
        return False

    def _stamp(self, path: str) -> int:
        try:
            return os.lstat(f"{self._checkout.tree}/{path}").st_ctime_ns
        except OSError:
            return _GONE

    def _now(self) -> int:
        """By the file system's own clock, which runs a little behind the system's."""
        clock = self._file.with_name("clock")
        clock.parent.mkdir(exist_ok=True)
        clock.touch()
        return clock.stat().st_ctime_ns

    def _save(self) -> None:
        records.write(self._file, self._ledger)


def _holds_packages(folder: Path) -> bool:
    """Or a build's cache, which tools mark with this file so that backups pass it over."""
    return folder.name in PACKAGE_FOLDERS or os.path.lexists(folder / "CACHEDIR.TAG")


def _delete(tree: Path, paths: list[str]) -> None:
    for path in paths:
        if path.endswith("/"):
            shutil.rmtree(tree / path, ignore_errors=True)
        else:
            with suppress(OSError):
                (tree / path).unlink()
    folders = {folder for path in paths for folder in Path(path).parents} - {Path()}
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):  # It is not empty.
            (tree / folder).rmdir()
