"""Opening the journal's file, and transactions on it."""

import fcntl
import json
import os
import sqlite3
from collections.abc import Iterator, Sequence, Sized
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from codex_kitchen import paths
from codex_kitchen.errors import KitchenError
lazy from codex_kitchen.engine.journal.migrations import upgrading

VERSION = 2
_BUSY_SECONDS = 60

sqlite3.register_converter("JSON_TEXT", json.loads)


class JournalError(KitchenError):
    """The journal cannot be read or written. What it held before is intact."""


class Database:
    def __init__(self, folder: Path) -> None:
        self.file = folder / "journal.sqlite3"
        # Why it cannot be written, if this is only a copy to read.
        self._refusal = ""
        with self.explained():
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
        if self._refusal:
            raise JournalError(self._refusal)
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
            sql = _open(self.file)
            (version,) = sql.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise JournalError(f"{self.file} is from a later codex-kitchen. Upgrade this one.")
            if version == 0:
                sql.execute("PRAGMA journal_mode = WAL")
                sql.executescript(f"BEGIN; {_schema()} PRAGMA user_version = {VERSION}; COMMIT;")
            elif version < VERSION:
                sql.close()
                return self._upgraded(folder)
            return sql
        finally:
            os.close(guard)

    def _upgraded(self, folder: Path) -> sqlite3.Connection:
        """While an earlier release uses the journal, this one can only read a migrated copy."""
        if not (in_the_way := upgrading.upgrade(partial(_open, self.file), folder, _schema())):
            return _open(self.file)
        self._refusal = (
            f"The journal {self.file} must be upgraded, but an earlier codex-kitchen {in_the_way}. "
            "Wait for that to end, or pause it with Ctrl-C or SIGTERM. Nothing is lost."
        )
        copy = _open("")  # A temporary file, which goes when it is closed.
        with closing(_open(self.file)) as original:
            original.backup(copy)
        upgrading.migrate(copy, _schema())
        return copy

    @contextmanager
    def explained(self) -> Iterator[None]:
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


def marks(columns: Sized) -> str:
    return ", ".join("?" * len(columns))


def stored(value: object) -> object:
    """A value as it goes into a column."""
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()  # SQLite takes no lone surrogate.
    return as_json(value) if isinstance(value, dict | list) else value


def as_json(value: object) -> str:
    return json.dumps(value)


def _open(file: Path | str, patience: float = _BUSY_SECONDS) -> sqlite3.Connection:
    return sqlite3.connect(
        file, timeout=patience, detect_types=sqlite3.PARSE_DECLTYPES, isolation_level=None
    )


def _schema() -> str:
    return Path(__file__).with_name("schema.sql").read_text("utf-8")
