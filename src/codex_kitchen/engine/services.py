"""What a run gives its tools besides Codex: programs, holdings and notes."""

import asyncio
import signal
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.tools.interface import Holding
from codex_kitchen.programs import Output, Programs

_ENDED_BY_A_LOGOUT = (128 + signal.SIGTERM, 128 + signal.SIGHUP)
# How long the runner's own signal may take to follow.
_LOGOUT_SECONDS = 2


class RunPrograms(Programs):
    async def run(
        self, argv: Sequence[str], cwd: Path, env: Mapping[str, str], stdin: bytes, output: Output
    ) -> int:
        """At a logout, a program may hear before its runner. Its death is then no failure."""
        status = await super().run(argv, cwd, env, stdin, output)
        if status in _ENDED_BY_A_LOGOUT:
            await asyncio.sleep(_LOGOUT_SECONDS)
        return status


class JournalHoldings:
    def __init__(self, journal: Journal, pipeline_id: str) -> None:
        self._journal, self._id = journal, pipeline_id

    def take(self, holding: Holding) -> str | None:
        return self._journal.take_holding(self._id, *holding)

    def drop(self, holding: Holding) -> None:
        self._journal.drop_holding(self._id, holding.kind, holding.key)

    def all(self) -> list[Holding]:
        return [Holding(*row) for row in self._journal.holdings(self._id)]


class JournalNotes:
    def __init__(self, journal: Journal, pipeline_id: str) -> None:
        self._journal, self._id = journal, pipeline_id

    def get(self, key: str) -> Any:
        return self._journal.note(self._id, key)

    def set(self, key: str, value: object) -> None:
        self._journal.save_note(self._id, key, value)
