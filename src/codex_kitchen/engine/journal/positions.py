"""The machine's state in the journal: frames, visits, results and captures."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from codex_kitchen.engine.journal.database import Database, as_json, marks, stored
from codex_kitchen.engine.rules.messages import Capture, Save
from codex_kitchen.engine.rules.state import UNFINISHED_STEP, Frame, State, Visit

_STEP_FIELDS = [field.name for field in fields(Visit)]
_STEP_COLUMNS = ", ".join(_STEP_FIELDS)
_SAVE_STEP = f"REPLACE INTO steps (pipeline_id, {_STEP_COLUMNS}) VALUES (?, {marks(_STEP_FIELDS)})"
_BLANK_FRAME = {field.name: getattr(Frame(), field.name) for field in fields(Frame)}
_NEVER = 2**62


class Positions:
    def __init__(self, database: Database) -> None:
        self._execute = database.execute

    def load(self, pipeline_id: str) -> State:
        state = State(pipeline_id, context=self.context(pipeline_id))
        for visit in self.unfinished_steps(pipeline_id):
            state.open(visit)
        for caller in (0, *state.unfinished):
            state.frames |= {frame.key: frame for frame in self.frames(pipeline_id, caller)}
        state.last_number = next((v.number for v in self.steps(pipeline_id, latest=1)), 0)
        query = """SELECT caller, branch, name, max(visit) FROM steps
            WHERE pipeline_id = ? AND number > ? GROUP BY 1, 2, 3"""
        renewed_after = state.root.renewed_after if (0, 0) in state.frames else 0
        for caller, branch, name, count in self._execute(query, (pipeline_id, renewed_after)):
            state.visits[(caller, branch), name] = count
        return state

    def save(self, state: State, save: Save) -> None:
        """Call it inside a transaction."""
        pipeline_id = state.pipeline_id
        for frame in save.frames.values():
            given = {n: v for n, blank in _BLANK_FRAME.items() if (v := getattr(frame, n)) != blank}
            row = pipeline_id, *frame.key, as_json(given)
            self._execute("REPLACE INTO frames VALUES (?, ?, ?, ?)", row)
        for visit in save.visits.values():
            self.save_step(pipeline_id, visit)
        for number, result in save.results.items():
            self.save_result(pipeline_id, number, result)
        for name, value, appends in save.captures:
            capture = pipeline_id, state.last_number, name, as_json(value), appends
            self._execute("INSERT INTO captures VALUES (NULL, ?, ?, ?, ?, ?)", capture)

    def frames(self, pipeline_id: str, caller: int) -> list[Frame]:
        query = "SELECT frame FROM frames WHERE pipeline_id = ? AND caller = ? ORDER BY branch"
        return [Frame(**row[0]) for row in self._execute(query, (pipeline_id, caller))]

    def steps(self, pipeline_id: str, latest: int = -1) -> list[Visit]:
        query = f"SELECT {_STEP_COLUMNS} FROM steps WHERE pipeline_id = ? ORDER BY 1 DESC LIMIT ?"
        return [Visit(*row) for row in reversed(self._execute(query, (pipeline_id, latest)))]

    def step(self, pipeline_id: str, number: int) -> Visit | None:
        query = f"SELECT {_STEP_COLUMNS} FROM steps WHERE pipeline_id = ? AND number = ?"
        return next((Visit(*row) for row in self._execute(query, (pipeline_id, number))), None)

    def unfinished_steps(self, pipeline_id: str) -> list[Visit]:
        query = f"""SELECT {_STEP_COLUMNS} FROM steps
            WHERE pipeline_id = ? AND status IN {UNFINISHED_STEP} ORDER BY number"""
        return [Visit(*row) for row in self._execute(query, (pipeline_id,))]

    def has_used_an_agent(self, pipeline_id: str) -> bool:
        query = "SELECT 1 FROM steps WHERE pipeline_id = ? AND thread_id != '' LIMIT 1"
        return bool(self._execute(query, (pipeline_id,)))

    def last_commit(self, pipeline_id: str) -> str:
        query = """SELECT commit_sha FROM steps WHERE pipeline_id = ? AND commit_sha != ''
            ORDER BY number DESC LIMIT 1"""
        return next((row[0] for row in self._execute(query, (pipeline_id,))), "")

    def save_step(self, pipeline_id: str, visit: Visit) -> None:
        values = [stored(getattr(visit, name)) for name in _STEP_FIELDS]
        self._execute(_SAVE_STEP, (pipeline_id, *values))

    def result(self, pipeline_id: str, number: int) -> dict[str, Any]:
        query = "SELECT result FROM results WHERE pipeline_id = ? AND number = ?"
        return next((row[0] for row in self._execute(query, (pipeline_id, number))), {})

    def save_result(self, pipeline_id: str, number: int, result: Mapping[str, object]) -> None:
        row = pipeline_id, number, as_json(dict(result))
        self._execute("REPLACE INTO results VALUES (?, ?, ?)", row)

    def context(self, pipeline_id: str, before_step: int = _NEVER) -> dict[str, Any]:
        """As it is, or as it was when that step was reached. Overwritten values are not read."""
        query = """SELECT captures.name, value, appends FROM (
                SELECT name, max(CASE WHEN appends THEN 0 ELSE id END) AS last_set FROM captures
                WHERE pipeline_id = ?1 AND after_step < ?2 GROUP BY name
            ) AS latest CROSS JOIN captures ON pipeline_id = ?1 AND captures.name = latest.name
            WHERE id >= last_set AND after_step < ?2 ORDER BY id"""
        context: dict[str, Any] = {}
        for row in self._execute(query, (pipeline_id, before_step)):
            Capture(*row).apply_to(context)
        return context
