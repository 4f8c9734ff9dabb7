"""The `codex app-server` process, as lines in and lines out."""

import asyncio
import os
import re
import shutil
import signal
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import cast

from codex_kitchen.client import diagnosis
from codex_kitchen.client.errors import CodexError
from codex_kitchen.processes import Launch, ProcessTree
from codex_kitchen.processes.sightings import Process
from codex_kitchen.tasks import in_thread

MAX_LINE_BYTES = 256 * 1024**2
_STDERR_BYTES = 2000
# Time to read the last output of a process that is gone, or for one to exit by itself.
_GRACE = 0.5
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")


def find_binary(binary: str | os.PathLike[str] | None, environment: Mapping[str, str]) -> str:
    wanted = os.fspath(binary or environment.get("CODEX_KITCHEN_CODEX") or "codex")
    if found := shutil.which(os.path.expanduser(wanted), path=environment.get("PATH")):  # noqa: PTH111
        return str(Path(found).absolute())
    raise CodexError(
        "CODEX_NOT_FOUND",
        f"There is no Codex program {wanted!r}. Install it with `npm install -g @openai/codex`, "
        "or give its path in CODEX_KITCHEN_CODEX.",
    )


def utf8_only(environment: Mapping[str, str]) -> dict[str, str]:
    """One variable that is not UTF-8 crashes a worker of Codex, which then never answers."""
    return {name: value for name, value in environment.items() if _is_utf8(f"{name}={value}")}


def _is_utf8(text: str) -> bool:
    try:
        os.fsencode(text).decode()
    except UnicodeError:
        return False
    return True


class Transport(asyncio.SubprocessProtocol):
    def __init__(
        self, on_lines: Callable[[list[bytes]], None], on_lost: Callable[[CodexError], None]
    ) -> None:
        self.tree = ProcessTree.new()
        self._on_lines = on_lines
        self._on_lost = on_lost
        self._partial = bytearray()
        self._stderr = b""
        self._process: asyncio.SubprocessTransport | None = None
        self._exited = asyncio.Event()
        self._mute = False
        self._starting = asyncio.Lock()

    async def start(self, binary: str, folder: str, environment: Mapping[str, str]) -> None:
        environment = self.tree.mark(utf8_only(environment))
        launch = Launch(environment)
        try:
            # In a session of its own, Ctrl-C reaches only the client, which stops it in order.
            async with self._starting:
                if not self._mute:
                    process, _ = await asyncio.get_running_loop().subprocess_exec(
                        lambda: self,
                        binary,
                        "app-server",
                        cwd=folder,
                        env=environment,
                        start_new_session=True,
                        preexec_fn=launch.preexec_fn,
                    )
                    launch.started(process.get_pid())
        except OSError as error:
            message = f"Cannot run {binary}: {error.strerror}. Check that it is Codex."
            raise CodexError("CODEX_NOT_FOUND", message) from error

    def write(self, line: bytes) -> bool:
        """False if the pipe was closed, or no answer could come. Then Codex lacks the line."""
        if self._mute or self._stdin.is_closing():
            return False
        self._stdin.write(line + b"\n")
        return not self._stdin.is_closing()

    @property
    def last_words(self) -> str:
        """The end of Codex's standard error, to follow a message."""
        text = _COLOURS.sub("", self._stderr.decode(errors="replace")).strip()
        return f" Its last output was:\n{text}\n" if text else ""

    async def end(self, *, gently: bool) -> bool:
        """End Codex and all that it started. True if they are verified to be gone."""
        async with self._starting:
            self._mute = True
        if self._process is None:
            return True
        known: set[Process] = set()
        try:
            # Now, while commands that shed the tree's marks can still be found by parent.
            with suppress(OSError):
                known = await in_thread(self.tree.members)
            if gently:
                self._stdin.close()
                await self._wait_for_exit()
            if self._process.get_returncode() is None:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.get_pid(), signal.SIGKILL)
            gone = await in_thread(lambda: self.tree.end(known))
            await self._wait_for_exit()
        except asyncio.CancelledError, RuntimeError:
            # The loop is shutting down, or the interpreter is and gives no more threads.
            gone = self.tree.end(known)
        self._process.close()
        return gone

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._process = cast(asyncio.SubprocessTransport, transport)
        self._stdin = cast(asyncio.WriteTransport, self._process.get_pipe_transport(0))

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd == 2:
            self._stderr = (self._stderr + data)[-_STDERR_BYTES:]
            return
        lines = data.split(b"\n")
        self._partial += lines[0]
        if len(self._partial) > MAX_LINE_BYTES:
            self._partial.clear()
            message = f"Codex sent a message of more than {MAX_LINE_BYTES >> 20} MiB."
            self._on_lost(CodexError("CODEX_PROTOCOL_ERROR", message))
        elif len(lines) > 1:
            lines[0], self._partial = bytes(self._partial), bytearray(lines.pop())
            self._on_lines(lines)

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        if fd == 1:
            self._mute = True
            asyncio.get_running_loop().call_later(_GRACE, self.connection_lost, None)

    def process_exited(self) -> None:
        self._mute = True
        self._exited.set()
        # Something that it started may hold the pipes open.
        asyncio.get_running_loop().call_later(_GRACE, self.connection_lost, None)

    def connection_lost(self, exc: Exception | None) -> None:
        status = self._process.get_returncode() if self._process else None
        how = "closed its output" if status is None else f"exited with status {status}"
        cause = diagnosis.of_exit(self.last_words)
        self._on_lost(CodexError("CODEX_EXITED", f"Codex {how}.{self.last_words}", cause))

    async def _wait_for_exit(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._exited.wait(), _GRACE)
