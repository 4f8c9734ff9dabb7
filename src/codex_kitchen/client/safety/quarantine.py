"""The record that stops all Codex work on a state folder until its host has restarted.

The file always exists, as a block of spaces while nothing holds. Records, one a line and one a
host, are written over that block in one piece, so they need no free space.
"""

import fcntl
import json
import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

from codex_kitchen import paths
from codex_kitchen.client.errors import CodexError

VERSION = 1
_BLOCK = 4096


class Identity(NamedTuple):
    host: str
    boot: str


class Record(NamedTuple):
    version: int
    code: str
    reason: str
    since: str
    hostname: str
    host: str
    boot: str

    @property
    def names_a_lasting_host(self) -> bool:
        """With no machine id, `host` is the host name, which a container gets anew each time."""
        return self.host != self.hostname

    def is_released_by(self, now: Identity) -> bool:
        is_here = self.host == now.host or not self.names_a_lasting_host
        return is_here and self.boot != now.boot


@cache
def this_boot() -> Identity:
    if sys.platform == "darwin":
        machine = subprocess.check_output(
            ["/usr/sbin/ioreg", "-rd1", "-c", "IOPlatformExpertDevice"]
        )
        host = re.findall(r'"IOPlatformUUID" = "(.+)"', machine.decode())[0]
        boot = subprocess.check_output(["/usr/sbin/sysctl", "-n", "kern.bootsessionuuid"]).decode()
    else:
        machine_id = Path("/etc/machine-id")  # Containers often have none.
        host = machine_id.read_text().strip() if machine_id.exists() else ""
        boot = Path("/proc/sys/kernel/random/boot_id").read_text()
    return Identity(host or socket.gethostname(), boot.strip())


class Quarantine:
    def __init__(self, folder: Path | None = None, identity: Identity | None = None) -> None:
        self.file = (folder or paths.state_folder()).absolute() / "quarantine.json"
        self.identity = identity or this_boot()
        self._unrecorded: str | None = None

    def in_force(self) -> str | None:
        """Why Codex work is refused, since when and until what; or None if it is not."""
        if self._unrecorded:
            return self._unrecorded
        with self._locked() as file:
            records = self._standing(file)
        if records is None:
            return (
                f"Codex work is quarantined, but {self.file} is damaged or comes from a later "
                "codex-kitchen. Upgrade, or restore that file."
            )
        explanations = (
            f"Codex work has been quarantined since {record.since}, for {record.code}: "
            f"{record.reason} {self._way_out(record)}"
            for record in records
        )
        return "\n".join(explanations) or None

    def check(self) -> None:
        """Raise if one is in force. Otherwise, there is now room to record one."""
        if explanation := self.in_force():
            raise CodexError("CODEX_QUARANTINED", explanation, quarantined=True)

    def record(self, cause: CodexError) -> CodexError:
        """Start a quarantine, unless this host has one. Gives `cause` with its consequence."""
        since = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        reason = cause.message.encode(errors="replace")[:500].decode(errors="ignore")
        record = Record(VERSION, cause.code, reason, since, socket.gethostname(), *self.identity)
        try:
            with self._locked() as file:
                records = self._standing(file)
                if records is not None and all(each.host != record.host for each in records):
                    _overwrite(file, [*records, record])
            consequence = f"Codex work is now quarantined. {self._way_out(record)}"
        except CodexError as error:
            consequence = f"No quarantine could be recorded, so restart this host. {error.message}"
            self._unrecorded = f"Codex work has stopped, for {cause.code}: {reason} {consequence}"
        return CodexError(cause.code, f"{cause.message} {consequence}", quarantined=True)

    def _standing(self, file: BinaryIO) -> list[Record] | None:
        """The records that hold, once this boot has released its own. None if unreadable."""
        content = file.read()
        try:
            records = [Record(**json.loads(line)) for line in content.strip(b" \n\0").splitlines()]
        except ValueError, TypeError:
            return None
        if any(record.version != VERSION for record in records):
            return None
        released = [record for record in records if record.is_released_by(self.identity)]
        for record in released:
            stamp = re.sub(r"\W", "", f"{record.since}_{record.boot}")
            self.file.with_stem(f"quarantine-released-{stamp}").write_bytes(_line(record))
            records.remove(record)
        if released or len(content) < _BLOCK:
            _overwrite(file, records)
        return records

    def _way_out(self, record: Record) -> str:
        if not record.names_a_lasting_host:
            return "It ends when this host has been restarted, and not with a new container alone."
        where = "this host" if record.host == self.identity.host else f"the host {record.hostname}"
        return f"It ends when {where} has been restarted and runs codex-kitchen again."

    @contextmanager
    def _locked(self) -> Iterator[BinaryIO]:
        try:
            paths.make_private(self.file.parent)
            with os.fdopen(os.open(self.file, os.O_RDWR | os.O_CREAT, 0o600), "r+b") as file:
                fcntl.flock(file, fcntl.LOCK_EX)
                yield file
        except OSError as error:
            raise CodexError(
                "CODEX_STATE_UNWRITABLE",
                f"Cannot use {self.file}: {error.strerror}. Free some space, mend its "
                "permissions, or point XDG_STATE_HOME at another folder.",
            ) from error


def _line(record: Record) -> bytes:
    return json.dumps(record._asdict(), ensure_ascii=False).encode() + b"\n"


def _overwrite(file: BinaryIO, records: list[Record]) -> None:
    size = max(file.seek(0, os.SEEK_END), _BLOCK)
    file.seek(0)
    file.write(b"".join(map(_line, records)).ljust(size))
    file.flush()
    os.fsync(file.fileno())
