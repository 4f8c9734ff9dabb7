"""Questions about many pipelines at once, and the few facts that a list shows of each."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from codex_contracts.results import PipelinePausedFor, PipelineStatus
from codex_kitchen.engine.journal.database import Database, as_json
from codex_kitchen.engine.journal.records import UNFINISHED, PipelineRow

_COLUMNS = ", ".join(PipelineRow._fields)
_LISTED = "p.id, status, paused_for, started_at, coalesce(json_extract(usage, '$.total_tokens'), 0)"
_LAST_EVENT_AT = "SELECT at FROM events WHERE pipeline_id = {} ORDER BY id DESC LIMIT 1"


class Listed(NamedTuple):
    """Enough of a pipeline to sort and count it by, at a fraction of the cost of its row."""

    id: str
    status: PipelineStatus
    paused_for: PipelinePausedFor
    started_at: float
    total_tokens: int


class Listings:
    def __init__(self, database: Database) -> None:
        self._execute = database.execute

    def ended(self, offset: int, limit: int, *, but: Sequence[str] = ()) -> list[PipelineRow]:
        """The newest first, without those whose ids are in `but`."""
        query = f"""SELECT {_COLUMNS} FROM pipelines WHERE status NOT IN {UNFINISHED}
            AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY rowid DESC LIMIT ? OFFSET ?"""
        return [PipelineRow(*row) for row in self._execute(query, (as_json(but), limit, offset))]

    def unsettled(self) -> list[Listed]:
        """Those that are unfinished or hold something."""
        query = f"""SELECT {_LISTED} FROM pipelines AS p WHERE rowid IN (
            SELECT rowid FROM pipelines INDEXED BY unfinished WHERE status IN {UNFINISHED}
            UNION SELECT h.rowid FROM holdings CROSS JOIN pipelines AS h ON h.id = pipeline_id
        )"""
        return [Listed(*row) for row in self._execute(query)]

    def failed(self, since: float) -> list[Listed]:
        """Those that hold nothing, and were no rehearsal."""
        query = f"""SELECT {_LISTED} FROM pipelines AS p
            WHERE status = 'failed' AND ({_LAST_EVENT_AT.format("p.id")}) > ?
            AND json_type(launch, '$.rehearsal') IS NULL
            AND NOT EXISTS (SELECT 1 FROM holdings WHERE pipeline_id = p.id)"""
        return [Listed(*row) for row in self._execute(query, (since,))]

    def named(self, ids: Sequence[str]) -> list[Listed]:
        """Those of them that exist."""
        query = f"""SELECT {_LISTED}
            FROM json_each(?) AS asked CROSS JOIN pipelines AS p ON p.id = asked.value"""
        return [Listed(*row) for row in self._execute(query, (as_json(ids),))]

    def last_event_at(self, pipeline_id: str) -> float:
        return next((row[0] for row in self._execute(_LAST_EVENT_AT.format("?"), [pipeline_id])), 0)

    def captured(self, pipeline_id: str, name: str) -> Any:
        """One value of the context, or None, without reading the others."""
        query = """SELECT value FROM captures WHERE pipeline_id = ? AND name = ? AND appends = 0
            ORDER BY id DESC LIMIT 1"""
        return next((row[0] for row in self._execute(query, (pipeline_id, name))), None)
