"""A migration is one transaction, and starts only once no earlier release uses the journal."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from codex_kitchen import lease
from codex_kitchen.engine.journal.migrations import from_version_1

_MIGRATIONS = {1: from_version_1.migrate}
# Long enough for another's `status` to finish.
_PATIENCE_SECONDS = 1


def upgrade(connect: Callable[[float], sqlite3.Connection], folder: Path, schema: str) -> str:
    """Migrate the journal in place. If that must wait, this gives what is still using it."""
    # A runner that is just starting has its lease, and has not yet opened the journal.
    with closing(connect(_PATIENCE_SECONDS)) as sql:
        if runners := _live_runners(sql, folder):
            return f"is running {', '.join(runners[:5])}"
        # In WAL mode every open connection has a shared lock, so this proves that there is none.
        sql.execute("PRAGMA locking_mode = EXCLUSIVE")
        try:
            sql.executescript("BEGIN EXCLUSIVE; COMMIT;")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            return "has it open, as a fleet or a worker does"
        migrate(sql, schema)
    return ""


def migrate(sql: sqlite3.Connection, schema: str) -> None:
    (version,) = sql.execute("PRAGMA user_version").fetchone()
    while version in _MIGRATIONS:
        _MIGRATIONS[version](sql, schema)
        version += 1
        sql.execute(f"PRAGMA user_version = {version}")
        sql.execute("COMMIT")


def _live_runners(sql: sqlite3.Connection, folder: Path) -> list[str]:
    query = """SELECT id FROM pipelines WHERE status NOT IN ('succeeded', 'failed', 'cancelled')
        UNION SELECT pipeline_id FROM holdings"""
    names = [name for (name,) in sql.execute(query)]
    return [name for name in names if lease.is_held(folder / "pipelines" / name)]
