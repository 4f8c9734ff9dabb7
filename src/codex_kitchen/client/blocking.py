"""The client for callers who block. It drives the async one, which holds all the logic."""

import atexit
import weakref
from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import Any, Self, Unpack, overload

lazy from pydantic import BaseModel

from codex_contracts import protocol as p
from codex_kitchen.client import wire
from codex_kitchen.client.codex import (
    AsyncCodex,
    ClientOptions,
    CommandOptions,
    StrPath,
    ThreadOptions,
)
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.loop_thread import LoopThread
from codex_kitchen.client.safety.attachment import Pair
from codex_kitchen.client.threads.inputs import Input
from codex_kitchen.client.threads.results import Reroute, TurnResult
from codex_kitchen.client.threads.thread import AsyncThread, TurnOptions
from codex_kitchen.client.threads.turn import AsyncTurn
from codex_kitchen.client.usage import Usage
from codex_kitchen.tasks import call_back
lazy from codex_contracts.api import Api
lazy from codex_kitchen.client import typed_api


class Codex:
    """`AsyncCodex` with no `await`. It may be used from many threads at once."""

    def __init__(self, binary: StrPath | None = None, **options: Unpack[ClientOptions]) -> None:
        if sink := options.get("on_checkpoint"):
            options["on_checkpoint"] = lambda checkpoint: call_back(lambda: sink(checkpoint))
        self._codex = AsyncCodex(binary, **options)
        self._pool = self._codex._pool
        self._loop = LoopThread()
        atexit.register(self.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End Codex, its turns and every command that it started."""
        atexit.unregister(self.close)
        try:
            with suppress(CodexError):  # It is closed already.
                self._loop.call(self._codex.close)
        finally:
            self._loop.close()

    @property
    def usage(self) -> Usage:
        """All that this client has spent so far, on sub-agents too."""
        return self._codex.usage

    @property
    def api(self) -> Api:
        """A typed method for each of Codex's."""
        pool, loop = self._pool, self._loop

        class BlockingApi(Api):
            def _call(self, method: str, params: Any, timeout: float | None) -> Any:
                return loop.call(lambda: typed_api.call(pool, method, params, timeout))

        return BlockingApi()

    def version(self) -> str:
        return self._loop.call(self._codex.version)

    def start_thread(self, **options: Unpack[ThreadOptions]) -> Thread:
        return Thread(self._loop, self._loop.call(lambda: self._codex.start_thread(**options)))

    def resume_thread(self, thread_id: str, **options: Unpack[ThreadOptions]) -> Thread:
        """Go on with a stored thread, in its own folder unless `cwd` names another."""
        thread = self._loop.call(lambda: self._codex.resume_thread(thread_id, **options))
        return Thread(self._loop, thread)

    def fork_thread(self, thread_id: str, **options: Unpack[ThreadOptions]) -> Thread:
        """A new thread with a copy of that one's history."""
        thread = self._loop.call(lambda: self._codex.fork_thread(thread_id, **options))
        return Thread(self._loop, thread)

    def run_command(
        self, command: Sequence[str], **options: Unpack[CommandOptions]
    ) -> p.CommandExecResponse:
        """Run a program in Codex's sandbox: read-only and offline, unless told otherwise."""
        return self._loop.call(lambda: self._codex.run_command(command, **options))

    def notifications(self) -> Generator[p.ServerNotification]:
        """Every notification from this call on, of all threads and of none."""
        subscribers, loop = self._pool.shared.subscribers, self._loop
        mailbox = subscribers.add()

        def read() -> Generator[p.ServerNotification]:
            try:
                while batch := mailbox.take_now() if loop.closed else loop.call(mailbox.take):
                    yield from wire.decode_notifications(batch)
            finally:
                subscribers.remove(mailbox)

        # One that is dropped unread never reaches its `finally`.
        weakref.finalize(reader := read(), subscribers.remove, mailbox)
        return reader


class Thread:
    """Get one from `Codex.start_thread`, `resume_thread` or `fork_thread`."""

    def __init__(self, loop: LoopThread, thread: AsyncThread) -> None:
        self.id = thread.id
        self.cwd = thread.cwd
        self.attachment = thread.attachment
        self._loop = loop
        self._thread = thread

    @property
    def selection(self) -> Pair:
        """The model and effort of the next turn."""
        return self._thread.selection

    @property
    def observed(self) -> Pair | None:
        """The model and effort that Codex last reported, if it has reported both."""
        return self._thread.observed

    @property
    def is_attached(self) -> bool:
        """False once it has been closed or resumed anew, or its Codex has ended."""
        return self._thread.is_attached

    def select(self, *, model: str | None = None, effort: str | None = None) -> None:
        """Choose for the turns to come. A running turn is not affected."""
        self._thread.select(model=model, effort=effort)

    @overload
    def run[Output: BaseModel](
        self, input: Input, *, output_type: type[Output], **options: Unpack[TurnOptions]
    ) -> TurnResult[Output]: ...
    @overload
    def run(self, input: Input, **options: Unpack[TurnOptions]) -> TurnResult[None]: ...
    def run(self, input: Input, **options: Any) -> TurnResult[Any]:
        """Run a turn to its end. Raises `TurnError` unless it completes."""
        return self._loop.call(lambda: self._thread.run(input, **options))

    def stream(
        self, input: Input, **options: Unpack[TurnOptions]
    ) -> Generator[p.ServerNotification]:
        """Run a turn, and yield its notifications. Leaving the loop early interrupts it."""
        yield from self.start_turn(input, **options)

    @overload
    def start_turn[Output: BaseModel](
        self, input: Input, *, output_type: type[Output], **options: Unpack[TurnOptions]
    ) -> Turn[Output]: ...
    @overload
    def start_turn(self, input: Input, **options: Unpack[TurnOptions]) -> Turn[None]: ...
    def start_turn(self, input: Input, **options: Any) -> Turn[Any]:
        """Start a turn, and return as soon as Codex has accepted it."""
        return Turn(self._loop, self._loop.call(lambda: self._thread.start_turn(input, **options)))

    def steer(self, input: Input) -> None:
        """Add to what the running turn was asked."""
        self._loop.call(lambda: self._thread.steer(input))

    def interrupt(self) -> None:
        """Stop its turn, if it has one, and its commands and sub-agents."""
        self._loop.call(self._thread.interrupt)

    def compact(self, *, timeout: float | None = None) -> None:
        """Have Codex replace the history with a summary, and wait until it has."""
        self._loop.call(lambda: self._thread.compact(timeout=timeout))

    def close(self) -> None:
        """Interrupt it and let it go. It can be resumed later."""
        if not self._loop.closed:
            self._loop.call(self._thread.close)


class Turn[T]:
    """Iterate over it for its notifications, or wait for its `result()`."""

    def __init__(self, loop: LoopThread, turn: AsyncTurn[T]) -> None:
        self.id = turn.id
        self.thread_id = turn.thread_id
        self._loop = loop
        self._turn = turn

    @property
    def done(self) -> bool:
        return self._turn.done

    @property
    def usage(self) -> Usage:
        return self._turn.usage

    @property
    def reroutes(self) -> tuple[Reroute, ...]:
        return self._turn.reroutes

    def __iter__(self) -> Generator[p.ServerNotification]:
        """Leaving the loop early interrupts the turn. A failed turn raises at the end."""
        try:
            while batch := self._loop.call(self._turn.next_frames):
                yield from wire.decode_notifications(batch)
        finally:
            self.close()

    def result(self) -> TurnResult[T]:
        """Raises `TurnError` unless the turn completed. Ctrl-C interrupts the turn."""
        return self._loop.call(self._turn.result)

    def steer(self, input: Input) -> None:
        """Add to what the running turn was asked."""
        self._loop.call(lambda: self._turn.steer(input))

    def interrupt(self) -> None:
        """Stop the turn, its commands and its sub-agents, and wait until it has ended."""
        self._loop.call(self._turn.interrupt)

    def close(self) -> None:
        """Drop its unread notifications, and interrupt it if it is still running."""
        with suppress(CodexError):  # The client is closed, and the turn with it.
            self._loop.call(self._turn.close)
