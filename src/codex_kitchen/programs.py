"""Running a program for a step: bounded output, a deadline, and nothing left behind."""

import asyncio
import os
import signal
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import IO, NamedTuple

from codex_kitchen.deadlines import Deadline, Expired, within
from codex_kitchen.faults import StepFailed
from codex_kitchen.processes import Launch, ProcessTree
from codex_kitchen.processes.sightings import Process
from codex_kitchen.tasks import finish, in_thread

KEPT_BYTES = 4 * 1024**2
# For a program to tidy up after SIGTERM, as git does with its lock files.
_TERM_GRACE = 2.0
# For the last output, when something in the background keeps the pipes open.
_DRAIN_GRACE = 0.2
_READ_BYTES = 64 * 1024


class Finished(NamedTuple):
    """A program that ran to its end. Of a very long output, only the two ends are kept."""

    exit_code: int
    stdout: str
    stderr: str


class TimedOut(StepFailed):
    def __init__(self, message: str, output: Output, *, stalled: bool) -> None:
        super().__init__(
            message, {"stdout": output.text("stdout"), "stderr": output.text("stderr")}
        )
        self.stalled = stalled


class Output:
    """Keeps the first quarter and the last three of `limit` bytes, for each stream."""

    def __init__(self, limit: int = KEPT_BYTES) -> None:
        self.on_data: Callable[[], None] = lambda: None
        # It gets every piece, with the name of its stream.
        self.listener: Callable[[str, bytes], None] | None = None
        self._head, self._limit = limit // 4, limit
        self._kept = {"stdout": bytearray(), "stderr": bytearray()}
        self._dropped = dict.fromkeys(self._kept, 0)

    def add(self, stream: str, data: bytes) -> None:
        self.on_data()
        if self.listener:
            self.listener(stream, data)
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
    deadline = Deadline(timeout, stall_timeout)
    output.on_data = deadline.heard
    try:
        exit_code = await deadline.supervise(program)
    except Expired as expired:
        what = "printed nothing for" if expired.stalled else "took more than"
        message = f"It {what} {expired.seconds:g} s, and was stopped."
        raise TimedOut(message, output, stalled=expired.stalled) from None
    return Finished(exit_code, output.text("stdout"), output.text("stderr"))


class Programs:
    """Runs programs outside any sandbox. What they leave in the background lasts until `close`."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = environment
        self._lingering: list[_Program] = []

    async def run(
        self, argv: Sequence[str], cwd: Path, env: Mapping[str, str], stdin: bytes, output: Output
    ) -> int:
        try:
            program = _Program(argv, cwd, {**self._environment, **env}, stdin, output)
        except (OSError, ValueError) as error:
            raise StepFailed(f"Cannot run {argv[0]} in {cwd}: {error}.") from error
        try:
            return await program.wait()
        except asyncio.CancelledError:
            await finish(program.stop())
            raise
        finally:
            if program.drained.is_set():
                program.close()
            else:
                self._lingering.append(program)

    def close(self) -> None:
        for program in self._lingering:
            program.close()


class _Program:
    """Making one launches it. asyncio's own launcher cannot be used inside `Launch.quickly`."""

    def __init__(
        self, argv: Sequence[str], cwd: Path, env: Mapping[str, str], stdin: bytes, output: Output
    ) -> None:
        self.drained = asyncio.Event()
        self._tree = ProcessTree.new()
        environment = self._tree.mark({**env, "PWD": str(cwd)})
        launch = Launch(environment)
        with launch.quickly():
            # In a session of its own it has no terminal, so a prompt fails instead of waiting.
            self._process = process = Popen(
                argv,
                bufsize=0,
                cwd=cwd,
                env=environment,
                stdin=PIPE if stdin else DEVNULL,
                stdout=PIPE,
                stderr=PIPE,
                start_new_session=True,
            )
        launch.started(process.pid)
        self._loop = asyncio.get_running_loop()
        self._output = output
        self._unwritten = memoryview(stdin)
        self._exit = asyncio.ensure_future(in_thread(process.wait))
        assert process.stdout and process.stderr
        self._open_outputs = {"stdout": process.stdout, "stderr": process.stderr}
        for stream, pipe in self._open_outputs.items():
            self._loop.add_reader(pipe, self._read, stream)
        if process.stdin:
            os.set_blocking(process.stdin.fileno(), False)
            self._loop.add_writer(process.stdin, self._write, process.stdin)

    async def wait(self) -> int:
        status = await asyncio.shield(self._exit)
        if not self.drained.is_set():
            await within(_DRAIN_GRACE, self.drained.wait())
        return status if status >= 0 else 128 - status  # As a shell reports a signal.

    async def stop(self) -> None:
        known: set[Process] = set()
        with suppress(OSError):
            known = await in_thread(self._tree.members)
        for stop in (signal.SIGTERM, signal.SIGKILL):
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, stop)
            await asyncio.wait([self._exit], timeout=_TERM_GRACE)
        await in_thread(lambda: self._tree.end(known))

    def close(self) -> None:
        for stream in list(self._open_outputs):
            self._close_output(stream)
        self._close_input()
        self._tree.forget()

    def _read(self, stream: str) -> None:
        if data := self._open_outputs[stream].read(_READ_BYTES):
            self._output.add(stream, data)
        else:
            self._close_output(stream)

    def _write(self, pipe: IO[bytes]) -> None:
        try:
            self._unwritten = self._unwritten[pipe.write(self._unwritten) or 0 :]
        except BrokenPipeError:
            self._unwritten = self._unwritten[:0]
        if not self._unwritten:
            self._close_input()

    def _close_output(self, stream: str) -> None:
        pipe = self._open_outputs.pop(stream)
        self._loop.remove_reader(pipe)
        pipe.close()
        if not self._open_outputs:
            self.drained.set()

    def _close_input(self) -> None:
        if (pipe := self._process.stdin) and not pipe.closed:
            self._loop.remove_writer(pipe)
            pipe.close()
