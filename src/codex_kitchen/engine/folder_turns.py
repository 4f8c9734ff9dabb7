"""Branches take turns to write, if their folders overlap in a way that validation cannot see."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path


class FolderTurns:
    def __init__(self) -> None:
        self._taken: list[Path] = []
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def writing_in(self, folder: Path) -> AsyncIterator[None]:
        folder = folder.resolve()
        while any(_overlap(folder, other) for other in self._taken):
            self._freed.clear()
            await self._freed.wait()
        self._taken.append(folder)
        try:
            yield
        finally:
            self._taken.remove(folder)
            self._freed.set()


def _overlap(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)
