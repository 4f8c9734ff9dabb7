"""Reading and writing pipelines. Several processes may do so at once."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from codex_kitchen import paths
from codex_kitchen.engine.journal.database import Database
from codex_kitchen.engine.journal.locks import Locks
from codex_kitchen.engine.journal.records import PipelineRow, Request, StepRow
from codex_kitchen.errors import BadInput

_UNFINISHED = "status IN ('running', 'paused')"
_STEP_COLUMNS = ", ".join(StepRow._fields)


class Journal:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or paths.state_folder()).absolute()
        self._database = Database(self.folder)
        self._execute = self._database.execute
        self.transaction = self._database.transaction
        self.snapshot = self._database.snapshot
        self.locks = Locks(self._database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()

    def folder_of(self, pipeline_id: str) -> Path:
        """Where a pipeline keeps its clone, its scratch copy and its runner's log."""
        return self.folder / "pipelines" / pipeline_id

    def create(self, snapshot: Mapping[str, Any], **columns: object) -> None:
        import hashlib

        text = json.dumps(snapshot)
        columns["digest"] = digest = hashlib.sha256(text.encode()).hexdigest()
        with self.transaction():
            self._execute("INSERT OR IGNORE INTO recipes VALUES (?, ?)", (digest, text))
            self._execute(
                f"INSERT INTO pipelines ({', '.join(columns)}) VALUES ({_marks(columns)})",
                [_stored(value) for value in columns.values()],
            )

    def update(self, pipeline_id: str, **columns: object) -> None:
        assignments = ", ".join(f"{name} = ?" for name in columns)
        values = [*map(_stored, columns.values()), pipeline_id]
        with self.transaction():
            self._execute(f"UPDATE pipelines SET {assignments} WHERE id = ?", values)

    def find(self, pipeline_id: str) -> PipelineRow | None:
        rows = self._execute("SELECT * FROM pipelines WHERE id = ?", (_stored(pipeline_id),))
        return PipelineRow(*rows[0]) if rows else None

    def pipeline(self, pipeline_id: str) -> PipelineRow:
        if row := self.find(pipeline_id):
            return row
        raise BadInput(
            f"There is no pipeline {pipeline_id[:80]!r}. `codex-kitchen status` lists them."
        )

    def pipelines(self, latest: int = -1, project: Path | None = None) -> list[PipelineRow]:
        """The `latest` few, and all that are unfinished or hold something. The newest is last."""
        where = "project = ?2" if project else "?2 IS NULL"
        rows = self._execute(
            f"""SELECT * FROM pipelines WHERE {where} AND rowid IN (
                SELECT * FROM (SELECT rowid FROM pipelines WHERE {where} ORDER BY 1 DESC LIMIT ?1)
                UNION SELECT rowid FROM pipelines INDEXED BY unfinished WHERE {_UNFINISHED}
                UNION SELECT p.rowid FROM holdings CROSS JOIN pipelines p ON p.id = pipeline_id
            ) ORDER BY rowid""",
            (latest, project and str(project)),
        )
        return [PipelineRow(*row) for row in rows]

    def unfinished(self, project: Path) -> list[PipelineRow]:
        query = f"SELECT * FROM pipelines WHERE project = ? AND {_UNFINISHED} ORDER BY rowid"
        return [PipelineRow(*row) for row in self._execute(query, (str(project),))]

    def request(self, pipeline_id: str) -> Request:
        query = "SELECT request FROM pipelines WHERE id = ?"
        request: Request = self._execute(query, (pipeline_id,))[0][0]
        return request

    def terms(self, pipeline_id: str) -> tuple[dict[str, Any], dict[str, Any]]:
        """Its settings and its budget, which others may change while it runs."""
        query = "SELECT settings, budget FROM pipelines WHERE id = ?"
        settings, budget = self._execute(query, (pipeline_id,))[0]
        return settings, budget

    def recipe_snapshot(self, digest: str) -> dict[str, Any]:
        return dict(self._execute("SELECT snapshot FROM recipes WHERE digest = ?", (digest,))[0][0])

    def steps(self, pipeline_id: str, latest: int = -1) -> list[StepRow]:
        query = f"SELECT {_STEP_COLUMNS} FROM steps WHERE pipeline_id = ? ORDER BY 1 DESC LIMIT ?"
        return [StepRow(*row) for row in reversed(self._execute(query, (pipeline_id, latest)))]

    def save_step(self, pipeline_id: str, step: StepRow) -> None:
        self._execute(
            f"REPLACE INTO steps (pipeline_id, {_STEP_COLUMNS}) VALUES (?, {_marks(step)})",
            (pipeline_id, *map(_stored, step)),
        )

    def result(self, pipeline_id: str, number: int) -> dict[str, Any]:
        query = "SELECT result FROM results WHERE pipeline_id = ? AND number = ?"
        return next((row[0] for row in self._execute(query, (pipeline_id, number))), {})

    def save_result(self, pipeline_id: str, number: int, result: Mapping[str, object]) -> None:
        row = pipeline_id, number, json.dumps(dict(result))
        self._execute("REPLACE INTO results VALUES (?, ?, ?)", row)

    def context(self, pipeline_id: str) -> dict[str, Any]:
        query = "SELECT name, value FROM captures WHERE pipeline_id = ? ORDER BY rowid"
        return dict(self._execute(query, (pipeline_id,)))

    def save_captures(self, pipeline_id: str, captures: Mapping[str, object]) -> None:
        for name, value in captures.items():
            row = pipeline_id, name, json.dumps(value)
            self._execute("REPLACE INTO captures VALUES (?, ?, ?)", row)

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


def _marks(columns: Any) -> str:
    return ", ".join("?" * len(columns))


def _stored(value: object) -> object:
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()  # SQLite takes no lone surrogate.
    return json.dumps(value) if isinstance(value, dict | list) else value
