"""Opening the journal's file, and transactions on it."""

import fcntl
import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from codex_kitchen import paths
from codex_kitchen.errors import KitchenError

VERSION = 1
_BUSY_SECONDS = 60

sqlite3.register_converter("JSON_TEXT", json.loads)


class JournalError(KitchenError):
    """The journal cannot be read or written. What it held before is intact."""


class Database:
    def __init__(self, folder: Path) -> None:
        self.file = folder / "journal.sqlite3"
        with self._explained():
            self._sql = self._connect(paths.make_private(folder))

    def close(self) -> None:
        self._sql.close()

    def execute(self, statement: str, parameters: Sequence[object] = ()) -> list[Any]:
        try:
            return self._sql.execute(statement, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            raise self._explain(error) from error

    @contextmanager
    def transaction(self, *, durable: bool = True) -> Iterator[None]:
        """All or nothing. One that is not `durable` survives a kill, but maybe not a power cut."""
        if self._sql.in_transaction:
            yield
            return
        self.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        self.execute("BEGIN IMMEDIATE")
        try:
            yield
            self.execute("COMMIT")
        finally:
            if self._sql.in_transaction:
                self.execute("ROLLBACK")

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Reads that agree with each other, and hold up no writer."""
        self.execute("BEGIN")
        try:
            yield
        finally:
            self._sql.rollback()

    def _connect(self, folder: Path) -> sqlite3.Connection:
        # Two processes that both switch a new file to WAL would fail rather than wait.
        guard = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(guard, fcntl.LOCK_EX)
            sql = sqlite3.connect(
                self.file,
                timeout=_BUSY_SECONDS,
                detect_types=sqlite3.PARSE_DECLTYPES,
                isolation_level=None,
            )
            (version,) = sql.execute("PRAGMA user_version").fetchone()
            if version == 0:
                schema = Path(__file__).with_name("schema.sql").read_text("utf-8")
                sql.execute("PRAGMA journal_mode = WAL")
                sql.executescript(f"BEGIN; {schema} PRAGMA user_version = {VERSION}; COMMIT;")
            elif version != VERSION:
                raise JournalError(f"{self.file} is from a later codex-kitchen. Upgrade this one.")
            return sql
        finally:
            os.close(guard)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            raise self._explain(error) from error

    def _explain(self, error: Exception) -> JournalError:
        remedy = "Free some space, mend its permissions, or point XDG_STATE_HOME at another folder."
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            remedy = "Restore it, or move it aside to start a new one."
        cause = getattr(error, "strerror", None) or error
        return JournalError(f"Cannot use the journal {self.file}: {cause}. {remedy}")
