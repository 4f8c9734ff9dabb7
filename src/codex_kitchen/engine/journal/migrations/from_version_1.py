"""Version 1 had a stack for a position, and only the last value of each capture."""

import json
import sqlite3

_SET_ASIDE = """
    DROP INDEX unfinished;
    ALTER TABLE pipelines RENAME TO old_pipelines;
    ALTER TABLE steps RENAME TO old_steps;
    ALTER TABLE captures RENAME TO old_captures;
"""
_PIPELINE = """id, recipe, digest, project, kitchen, launch, ingredients, settings, budget,
    started_at, status, paused_for, message, usage, seconds, process_tree, request"""
_STEP = """pipeline_id, number, caller, recipe, name, visit, started_at, status, attempts, seconds,
    tokens, thread_id, failed_turn, decision, error"""
_COPY = f"""
    INSERT INTO pipelines ({_PIPELINE}) SELECT {_PIPELINE} FROM old_pipelines ORDER BY rowid;
    INSERT INTO steps ({_STEP}) SELECT {_STEP} FROM old_steps;
    -- A sub-recipe that is under way has been charged what its steps have.
    UPDATE steps SET began =
        (SELECT seconds FROM pipelines WHERE id = steps.pipeline_id)
        - (SELECT total(seconds) FROM old_steps AS inner_step
           WHERE inner_step.pipeline_id = steps.pipeline_id AND inner_step.caller = steps.number)
    WHERE status = 'running';
    INSERT INTO captures (pipeline_id, after_step, name, value, appends)
        SELECT pipeline_id, 0, name, value, 0 FROM old_captures ORDER BY rowid;
"""


def migrate(sql: sqlite3.Connection, schema: str) -> None:
    """It leaves its transaction open, for the caller to commit with the new version."""
    sql.executescript(f"BEGIN; {_SET_ASIDE} {schema} {_COPY}")
    for pipeline_id, stack in sql.execute("SELECT id, position FROM old_pipelines").fetchall():
        # Each field of an old frame has kept its name and its meaning.
        frames = [(pipeline_id, frame["caller"], json.dumps(frame)) for frame in stack]
        sql.executemany("INSERT INTO frames VALUES (?, ?, 0, ?)", frames)
    for table in ("pipelines", "steps", "captures"):
        sql.execute(f"DROP TABLE old_{table}")
