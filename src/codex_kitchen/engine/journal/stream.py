"""The append-only stream of what happens in each pipeline. Long texts go to files beside it."""

import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from codex_contracts.results import Event, EventKind
from codex_kitchen import paths
from codex_kitchen.engine.journal.database import Database, stored

_LONGEST_INLINE = 500
# A step that prints more loses the rest from the stream. Its result still has both ends.
MOST_BYTES_A_STEP = 32 * 1024**2
_FULL = f"[The step has given more than {MOST_BYTES_A_STEP >> 20} MiB. The rest is left out.]"
_GONE = "[This text has been pruned.]"
_COLUMNS = "id, step, at, kind, text, start, length"
# SQLite may otherwise choose the pipeline's index, and read all of its events for each step.
_BY_STEP = "events INDEXED BY events_by_step"
_PAGE = 500
_NEVER = 2**62


class Stream:
    def __init__(self, database: Database, state_folder: Path) -> None:
        self._database, self._folder = database, state_folder / "output"
        self._full: set[tuple[str, int]] = set()

    def append(self, pipeline_id: str, step: int, kind: EventKind, text: str) -> None:
        if (pipeline_id, step) in self._full and kind not in ("step", "status"):
            return
        text, start, length = str(stored(text)), 0, 0
        if kind == "output" or len(text) > _LONGEST_INLINE:
            start, length = self._write(pipeline_id, step, text.encode())
            text = ""
        with self._database.transaction(durable=False):
            self._insert(pipeline_id, step, kind, text, start, length)
            if start + length >= MOST_BYTES_A_STEP:
                self._full.add((pipeline_id, step))
                self._insert(pipeline_id, step, "note", _FULL, 0, 0)

    def read(
        self, pipeline_id: str, *, after: int = 0, step: int | None = None, limit: int = 200
    ) -> list[Event]:
        """The oldest first. For the next page, give the last one's `number` as `after`."""
        events, of_step = ("events", "?4 IS NULL") if step is None else (_BY_STEP, "step = ?4")
        query = f"""SELECT {_COLUMNS} FROM {events}
            WHERE pipeline_id = ?1 AND id > ?2 AND {of_step} ORDER BY id LIMIT ?3"""
        rows = self._database.execute(query, (pipeline_id, after, limit, step))
        return [self._event(pipeline_id, row) for row in rows]

    def forwards(
        self, pipeline_id: str, after: int, is_wanted: Callable[[int], bool]
    ) -> Iterator[Event | int]:
        """Of a step that is not wanted, it gives only the event's number, and reads no file.

        No transaction stays open between pages, so a slow reader holds nothing up.
        """
        query = f"""SELECT {_COLUMNS} FROM events
            WHERE pipeline_id = ? AND id > ? ORDER BY id LIMIT {_PAGE}"""
        while rows := self._database.execute(query, (pipeline_id, after)):
            for row in rows:
                after, step = row[:2]
                yield self._event(pipeline_id, row) if is_wanted(step) else after

    def backwards(self, pipeline_id: str, step: int, after: int, before: int) -> Iterator[Event]:
        """Those of one step between two numbers, the newest first. A `before` of 0 is no bound."""
        query = f"""SELECT {_COLUMNS} FROM {_BY_STEP} WHERE pipeline_id = ? AND step = ?
            AND id > ? AND id < ? ORDER BY id DESC LIMIT {_PAGE}"""
        while rows := self._database.execute(query, (pipeline_id, step, after, before or _NEVER)):
            for row in rows:
                before = row[0]
                yield self._event(pipeline_id, row)

    def last_move(self, pipeline_id: str, step: int) -> Event | None:
        """The step's newest event that says what it is doing."""
        query = f"""SELECT {_COLUMNS} FROM {_BY_STEP} WHERE pipeline_id = ? AND step = ?
            AND kind IN ('message', 'reasoning', 'command', 'edit', 'tool_call')
            ORDER BY id DESC LIMIT 1"""
        rows = self._database.execute(query, (pipeline_id, step))
        return self._event(pipeline_id, rows[0]) if rows else None

    def delete_files(self, pipeline_id: str) -> None:
        shutil.rmtree(self._folder / pipeline_id, ignore_errors=True)

    def _event(self, pipeline_id: str, row: tuple[Any, ...]) -> Event:
        number, step, at, kind, text, start, length = row
        if length:
            text = self._text(pipeline_id, step, start, length)
        return {"number": number, "step": step, "at": at, "kind": kind, "text": text}

    def _insert(
        self, pipeline_id: str, step: int, kind: EventKind, text: str, start: int, length: int
    ) -> None:
        row = pipeline_id, step, time.time(), kind, text, start, length
        self._database.execute("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)

    def _write(self, pipeline_id: str, step: int, data: bytes) -> tuple[int, int]:
        """The file comes before the row, so no row points at what is not there."""
        with self._database.explained():
            folder = paths.make_private(self._folder / pipeline_id)
            with (folder / f"{step}.log").open("ab") as file:
                start = file.tell()
                return start, file.write(data[: max(MOST_BYTES_A_STEP - start, 0)])

    def _text(self, pipeline_id: str, step: int, start: int, length: int) -> str:
        try:
            with (self._folder / pipeline_id / f"{step}.log").open("rb") as file:
                file.seek(start)
                return file.read(length).decode(errors="replace")
        except FileNotFoundError:
            return _GONE
