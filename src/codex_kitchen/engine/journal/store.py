"""Reading and writing pipelines. Several processes may do so at once."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self, Unpack
lazy import hashlib

from codex_contracts.results import PipelinePausedFor, PipelineStatus, PipelineWaitingFor
from codex_kitchen import paths
from codex_kitchen.engine.journal.database import Database, as_json, marks, stored
from codex_kitchen.engine.journal.listings import Listings
from codex_kitchen.engine.journal.locks import Locks
from codex_kitchen.engine.journal.positions import Positions
from codex_kitchen.engine.journal.records import UNFINISHED, PipelineChanges, PipelineRow
from codex_kitchen.engine.journal.stream import Stream
from codex_kitchen.engine.rules.messages import WHOLE_RUN, Save
from codex_kitchen.engine.rules.state import Request, State
from codex_kitchen.errors import BadInput
lazy from codex_kitchen.documents.findings import did_you_mean

_UNFINISHED = f"status IN {UNFINISHED}"
_LATEST_TO_SUGGEST = 200
_COLUMNS = ", ".join(PipelineRow._fields)


class Journal:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or paths.state_folder()).absolute()
        self._database = Database(self.folder)
        self._execute = self._database.execute
        self.transaction = self._database.transaction
        self.snapshot = self._database.snapshot
        self.close = self._database.close
        self.listings = Listings(self._database)
        self.locks = Locks(self._database)
        self.positions = Positions(self._database)
        self.stream = Stream(self._database, self.folder)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def folder_of(self, pipeline_id: str) -> Path:
        """Where a pipeline keeps its clone, its scratch copy and its runner's log."""
        return self.folder / "pipelines" / pipeline_id

    def create(self, row: PipelineRow, snapshot: Mapping[str, Any]) -> None:
        text = json.dumps(snapshot)
        row = row._replace(digest=hashlib.sha256(text.encode()).hexdigest())
        with self.transaction():
            self._execute("INSERT OR IGNORE INTO recipes VALUES (?, ?)", (row.digest, text))
            statement = f"INSERT INTO pipelines ({_COLUMNS}) VALUES ({marks(row)})"
            self._execute(statement, [stored(value) for value in row])
            self.stream.append(row.id, WHOLE_RUN, "status", row.status)

    def update(self, pipeline_id: str, **changes: Unpack[PipelineChanges]) -> None:
        self._update(pipeline_id, changes)

    def set_status(
        self,
        pipeline_id: str,
        status: PipelineStatus,
        message: str = "",
        paused_for: PipelinePausedFor = "",
        waiting_for: PipelineWaitingFor = "",
        wakes_at: float = 0,
    ) -> None:
        reasons = {"paused_for": paused_for, "waiting_for": waiting_for, "wakes_at": wakes_at}
        with self.transaction():
            self._update(pipeline_id, {"status": status, "message": message, **reasons})
            self.stream.append(pipeline_id, WHOLE_RUN, "status", status)

    def save(self, state: State, save: Save) -> None:
        """Store one move of the machine, with an event for each step that it changed."""
        with self.transaction(durable=save.durable):
            self.positions.save(state, save)
            for visit in save.visits.values():
                self.stream.append(state.pipeline_id, visit.number, "step", visit.status)

    def find(self, pipeline_id: str) -> PipelineRow | None:
        query = f"SELECT {_COLUMNS} FROM pipelines WHERE id = ?"
        rows = self._execute(query, (stored(pipeline_id),))
        return PipelineRow(*rows[0]) if rows else None

    def pipeline(self, pipeline_id: str) -> PipelineRow:
        if row := self.find(pipeline_id):
            return row
        ids = [row.id for row in self.pipelines(_LATEST_TO_SUGGEST)]
        # To name one of several that begin so could have the wrong run cancelled.
        is_ambiguous = sum(each.startswith(pipeline_id) for each in ids) > 1
        guess = "" if is_ambiguous else did_you_mean(pipeline_id, ids)
        hint = guess or "`codex-kitchen status` lists them."
        raise BadInput(f"There is no pipeline {pipeline_id[:80]!r}. {hint}")

    def pipelines(self, latest: int = -1, project: Path | None = None) -> list[PipelineRow]:
        """The `latest` few, and all that are unfinished or hold something. The newest is last."""
        where = "project = ?2" if project else "?2 IS NULL"
        rows = self._execute(
            f"""SELECT {_COLUMNS} FROM pipelines WHERE {where} AND rowid IN (
                SELECT * FROM (SELECT rowid FROM pipelines WHERE {where} ORDER BY 1 DESC LIMIT ?1)
                UNION SELECT rowid FROM pipelines INDEXED BY unfinished WHERE {_UNFINISHED}
                UNION SELECT p.rowid FROM holdings CROSS JOIN pipelines p ON p.id = pipeline_id
            ) ORDER BY rowid""",
            (latest, project and str(project)),
        )
        return [PipelineRow(*row) for row in rows]

    def unfinished(self, project: Path) -> list[PipelineRow]:
        query = f"SELECT {_COLUMNS} FROM pipelines WHERE project = ? AND {_UNFINISHED}"
        rows = self._execute(f"{query} ORDER BY rowid", (str(project),))
        return [PipelineRow(*row) for row in rows]

    def request(self, pipeline_id: str) -> Request:
        query = "SELECT request FROM pipelines WHERE id = ?"
        request: Request = self._execute(query, (pipeline_id,))[0][0]
        return request

    def terms(self, pipeline_id: str) -> tuple[dict[str, Any], dict[str, Any], Request]:
        """Its settings, its budget and its request, which others may change while it runs."""
        query = "SELECT settings, budget, request FROM pipelines WHERE id = ?"
        settings, budget, request = self._execute(query, (pipeline_id,))[0]
        return settings, budget, request

    def recipe_snapshot(self, digest: str) -> dict[str, Any]:
        return dict(self._execute("SELECT snapshot FROM recipes WHERE digest = ?", (digest,))[0][0])

    def note(self, pipeline_id: str, key: str) -> Any:
        query = "SELECT value FROM notes WHERE pipeline_id = ? AND key = ?"
        return next((row[0] for row in self._execute(query, (pipeline_id, stored(key)))), None)

    def save_note(self, pipeline_id: str, key: str, value: object) -> None:
        with self.transaction():
            row = pipeline_id, stored(key), as_json(value)
            self._execute("REPLACE INTO notes VALUES (?, ?, ?)", row)

    def checkpoints(self, pipeline_id: str, step: int) -> list[dict[str, Any]]:
        query = "SELECT checkpoint FROM checkpoints WHERE pipeline_id = ? AND step = ?"
        return [row[0] for row in self._execute(f"{query} ORDER BY rowid", (pipeline_id, step))]

    def save_checkpoint(self, pipeline_id: str, step: int, checkpoint: Mapping[str, Any]) -> None:
        row = pipeline_id, step, json.dumps(checkpoint)
        self._execute("INSERT INTO checkpoints VALUES (?, ?, ?)", row)

    def holdings(self, pipeline_id: str) -> list[tuple[str, str, str, dict[str, str]]]:
        query = "SELECT kind, key, description, details FROM holdings WHERE pipeline_id = ?"
        return self._execute(f"{query} ORDER BY rowid", (pipeline_id,))

    def take_holding(
        self, pipeline_id: str, kind: str, key: str, description: str, details: Mapping[str, str]
    ) -> str | None:
        """Record it, or give the id of the other pipeline that has it."""
        with self.transaction():
            query = "SELECT pipeline_id FROM holdings WHERE kind = ? AND key = ?"
            for (holder,) in self._execute(query, (kind, key)):
                if holder != pipeline_id:
                    return str(holder)
            row = pipeline_id, kind, key, description, json.dumps(dict(details))
            self._execute("REPLACE INTO holdings VALUES (?, ?, ?, ?, ?)", row)
        return None

    def drop_holding(self, pipeline_id: str, kind: str, key: str) -> None:
        with self.transaction():
            statement = "DELETE FROM holdings WHERE pipeline_id = ? AND kind = ? AND key = ?"
            self._execute(statement, (pipeline_id, kind, key))

    def _update(self, pipeline_id: str, columns: Mapping[str, object]) -> None:
        assignments = ", ".join(f"{name} = ?" for name in columns)
        values = [*map(stored, columns.values()), pipeline_id]
        with self.transaction():
            self._execute(f"UPDATE pipelines SET {assignments} WHERE id = ?", values)
