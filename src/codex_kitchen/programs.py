"""Running a program for a step: bounded output, a deadline, and nothing left behind."""

import asyncio
import os
import signal
import time
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import NamedTuple, cast

from codex_kitchen.faults import StepFailed
from codex_kitchen.processes import ProcessTree
from codex_kitchen.tasks import finish, in_thread

KEPT_BYTES = 4 * 1024**2
# For a program to tidy up after SIGTERM, as git does with its lock files.
_TERM_GRACE = 2.0
# For the last output, when something in the background keeps the pipes open.
_DRAIN_GRACE = 0.2


class Finished(NamedTuple):
    """A program that ran to its end. Of a very long output, only the two ends are kept."""

    exit_code: int
    stdout: str
    stderr: str


class TimedOut(StepFailed):
    def __init__(self, message: str, output: "Output", *, stalled: bool) -> None:
        super().__init__(
            message, {"stdout": output.text("stdout"), "stderr": output.text("stderr")}
        )
        self.stalled = stalled


class Output:
    """Keeps the first quarter and the last three of `limit` bytes, for each stream."""

    def __init__(self, limit: int = KEPT_BYTES) -> None:
        self.heard = time.monotonic()
        self._head, self._limit = limit // 4, limit
        self._kept = {"stdout": bytearray(), "stderr": bytearray()}
        self._dropped = dict.fromkeys(self._kept, 0)

    def add(self, stream: str, data: bytes) -> None:
        self.heard = time.monotonic()
        self._kept[stream] += data
        if len(self._kept[stream]) > 2 * self._limit:
            self._trim(stream)

    def text(self, stream: str) -> str:
        self._trim(stream)
        kept, dropped = self._kept[stream], self._dropped[stream]
        if dropped:
            note = f"\n[... {dropped:,} bytes left out ...]\n".encode()
            kept = kept[: self._head] + note + kept[self._head :]
        return kept.decode(errors="replace")

    def _trim(self, stream: str) -> None:
        excess = max(0, len(self._kept[stream]) - self._limit)
        del self._kept[stream][self._head : self._head + excess]
        self._dropped[stream] += excess


async def supervise(
    program: Awaitable[int], output: Output, timeout: float, stall_timeout: float | None
) -> Finished:
    """Await a program that is stopped by being cancelled."""
    task = asyncio.ensure_future(program)
    deadline = time.monotonic() + timeout
    try:
        while not task.done():
            quiet_until = output.heard + stall_timeout if stall_timeout else deadline
            if (left := min(deadline, quiet_until) - time.monotonic()) > 0:
                await asyncio.wait([task], timeout=left)
            elif quiet_until < deadline:
                message = f"It printed nothing for {stall_timeout:g} s, and was stopped."
                raise TimedOut(message, output, stalled=True)
            else:
                message = f"It took more than {timeout:g} s, and was stopped."
                raise TimedOut(message, output, stalled=False)
    finally:
        if task.cancel():
            await finish(asyncio.wait([task]))
    return Finished(task.result(), output.text("stdout"), output.text("stderr"))


class Programs:
    """Runs programs outside any sandbox. What they leave in the background lasts until `close`."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = environment
        self._lingering: list[asyncio.SubprocessTransport] = []

    async def run(
        self, argv: Sequence[str], cwd: Path, env: Mapping[str, str], stdin: bytes, output: Output
    ) -> int:
        tree, reader = ProcessTree.new(), _Reader(output)
        try:
            # In a session of its own it has no terminal, so a prompt fails instead of waiting.
            process, _ = await asyncio.get_running_loop().subprocess_exec(
                lambda: reader,
                *argv,
                cwd=cwd,
                env=tree.mark({**self._environment, **env, "PWD": str(cwd)}),
                stdin=PIPE if stdin else DEVNULL,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise StepFailed(f"Cannot run {argv[0]} in {cwd}: {error}.") from error
        if stdin:
            pipe = cast(asyncio.WriteTransport, process.get_pipe_transport(0))
            pipe.write(stdin)
            pipe.close()
        try:
            await reader.exited.wait()
            await _within(_DRAIN_GRACE, reader.drained)
        except asyncio.CancelledError:
            await finish(_stop(process, reader, tree))
            raise
        finally:
            if reader.drained.is_set():
                process.close()
            else:
                self._lingering.append(process)
        status = cast(int, process.get_returncode())
        return status if status >= 0 else 128 - status  # As a shell reports a signal.

    def close(self) -> None:
        for process in self._lingering:
            process.close()


class _Reader(asyncio.SubprocessProtocol):
    def __init__(self, output: Output) -> None:
        self._output = output
        self.exited = asyncio.Event()
        self.drained = asyncio.Event()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        self._output.add("stdout" if fd == 1 else "stderr", data)

    def process_exited(self) -> None:
        self.exited.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.drained.set()


async def _stop(process: asyncio.SubprocessTransport, reader: _Reader, tree: ProcessTree) -> None:
    known = await in_thread(tree.members)
    for stop in (signal.SIGTERM, signal.SIGKILL):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.get_pid(), stop)
        await _within(_TERM_GRACE, reader.exited)
    await in_thread(lambda: tree.end(known))


async def _within(seconds: float, event: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
