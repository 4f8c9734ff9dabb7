"""One turn, from before it is sent until it has ended."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from codex_contracts import protocol as p
from codex_kitchen.client import wire
from codex_kitchen.client.clock import Clock
from codex_kitchen.client.connection import RpcError
from codex_kitchen.client.errors import Code, CodexError
from codex_kitchen.client.inputs import Input, as_items
from codex_kitchen.client.mailbox import Mailbox
from codex_kitchen.client.skills import make_known
from codex_kitchen.client.usage import Usage
from codex_kitchen.client.wire import Json
from codex_kitchen.tasks import finish

if TYPE_CHECKING:
    from pydantic import BaseModel

    from codex_kitchen.client.app_server import AppServer

T = TypeVar("T", covariant=True)

_TELLING = frozenset({"turn/started", "turn/completed", "item/completed"})


@dataclass(frozen=True)
class TurnResult(Generic[T]):
    turn_id: str
    # The final answer, without the commentary before it.
    text: str
    # That answer as the turn's `output_type`, or None if it has none.
    output: T
    usage: Usage


class TurnError(CodexError):
    """A turn that gave no result. `info` is Codex's class of the failure, if it names one."""

    def __init__(
        self, code: Code, message: str, usage: Usage, info: p.CodexErrorInfo | None = None
    ) -> None:
        super().__init__(code, message)
        self.usage = usage
        self.info = info


def final_answer(messages: list[p.ThreadItemAgentMessage]) -> str:
    """The last final answer; else, from a provider that marks none, the last message."""
    for phases in (["final_answer"], [None]):
        if found := [message for message in messages if message.phase in phases]:
            return found[-1].text
    return ""


class AsyncTurn(Generic[T]):
    """Iterate over it for its notifications, or await `result()`."""

    def __init__(
        self, server: AppServer, thread_id: str, output_type: type[BaseModel] | None, events: bool
    ) -> None:
        self.id = ""
        self.thread_id = thread_id
        self.usage = Usage()
        self._server = server
        self._output_type = output_type
        self._mailbox = Mailbox()
        if not events:
            self._mailbox.close()
        # Until the turn has an id, nothing can be told apart from an earlier turn's.
        self._early: list[tuple[str, Json, bytes, Usage | None]] = []
        self._messages: dict[str | None, p.ThreadItemAgentMessage] = {}
        self._clock = Clock()
        self._error: CodexError | None = None
        self._started: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._stopping: asyncio.Task[None] | None = None
        self._watchdog: asyncio.Task[None] | None = None

    @property
    def done(self) -> bool:
        return self._ended.done()

    async def result(self) -> TurnResult[T]:
        """Raises `TurnError` unless the turn completed. Cancelling this interrupts the turn."""
        try:
            await self._settled()
        finally:
            await self._abandon()
        if self._error:
            raise self._error
        text = final_answer(list(self._messages.values()))
        return TurnResult(self.id, text, cast(T, self._parse(text)), self.usage)

    async def __aiter__(self) -> AsyncGenerator[p.ServerNotification]:
        """Leaving the loop early interrupts the turn. A failed turn raises at the end."""
        try:
            while batch := await self._next_batch():
                for notification in wire.decode_notifications(batch):
                    yield notification
        finally:
            await self._leave()

    async def steer(self, input: Input) -> None:
        """Add to what the running turn was asked."""
        items = await make_known(self._server, self.thread_id, as_items(input))
        await self._wait(self._started, "start")
        params = p.TurnSteerParams(thread_id=self.thread_id, expected_turn_id=self.id, input=items)
        await self._server.call("turn/steer", params)

    async def interrupt(self) -> None:
        """Stop the turn and its running commands, and wait until it has ended."""
        # Once only: Codex may never answer a second interrupt.
        if not (self._stopping or self.done):
            self._stopping = asyncio.create_task(self._stop())
        if self._stopping:
            await finish(self._stopping)

    async def _stop(self) -> None:
        # An interrupt that comes before `turn/started` is refused, and the turn runs on.
        with suppress(CodexError):
            await self._wait(self._started, "start")
        if not self.done:
            with suppress(RpcError):  # It ended meanwhile.
                params = p.TurnInterruptParams(thread_id=self.thread_id, turn_id=self.id)
                await self._server.call("turn/interrupt", params)
        try:
            await self._wait(self._ended, "stop")
        except CodexError as error:
            # The one way left to stop it.
            self._error = self._error or error
            await self._server.connection.close()
        if not self._server.connection.error:
            clean = p.ThreadBackgroundTerminalsCleanParams(thread_id=self.thread_id)
            await self._server.call("thread/backgroundTerminals/clean", clean)

    async def _wait(self, event: asyncio.Future[None], verb: str) -> None:
        timeout = self._server.connection.timeout
        await asyncio.wait([event], timeout=timeout)
        if not event.done():
            raise CodexError("CODEX_RPC_TIMEOUT", f"The turn did not {verb} in {timeout:g} s.")

    async def _settled(self) -> None:
        await asyncio.wait([self._ended])
        if self._stopping:
            await asyncio.wait([self._stopping])
            if (error := self._server.connection.error) and error.quarantined:
                self._error = error

    async def _next_batch(self) -> list[wire.Frame]:
        if batch := await self._mailbox.take():
            return batch
        await self._settled()
        if self._error and not (self._stopping and self._error.code == "CODEX_TURN_INTERRUPTED"):
            raise self._error
        return []

    async def _leave(self) -> None:
        self._mailbox.discard()
        await self._abandon()

    async def _abandon(self) -> None:
        """Nobody is waiting for it any more. A containment shows at the next call."""
        with suppress(CodexError):
            await self.interrupt()

    def _limit_to(self, timeout: float | None) -> None:
        async def watch(seconds: float) -> None:
            while not self.done and (left := seconds - self._clock.elapsed) > 0:
                await asyncio.wait([self._ended], timeout=max(left, 0.02))
            if not self.done:
                message = f"The turn took more than {seconds:g} s, and was interrupted."
                self._error = TurnError("CODEX_TURN_TIMEOUT", message, self.usage)
                await self._abandon()

        if timeout is not None:
            self._watchdog = asyncio.create_task(watch(timeout))

    def _identify(self, turn_id: str) -> None:
        self.id = turn_id
        early, self._early = self._early, []
        for notification in early:
            self._on_notification(*notification)

    def _on_notification(self, method: str, params: Json, line: bytes, spent: Usage | None) -> None:
        if not self.id:
            self._early.append((method, params, line, spent))
        elif method in _TELLING or spent:
            self._on_telling(method, params, line, spent)
        elif params.get("turnId") in (self.id, None):
            self._mailbox.put(method, line)

    def _on_telling(self, method: str, params: Json, line: bytes, spent: Usage | None) -> None:
        if self.done or turn_id_in(params) not in (self.id, None):
            return
        self._mailbox.put(method, line)
        try:
            if spent:
                self.usage += spent
            elif method == "turn/started":
                _resolve(self._started)
            elif method == "turn/completed":
                self._end(self._failure(wire.decode("Turn", params.get("turn"), method)))
            elif (
                isinstance(item := params.get("item"), dict) and item.get("type") == "agentMessage"
            ):
                message = wire.decode("ThreadItemAgentMessage", item, "The agent's message")
                self._messages[message.phase] = message
        except CodexError as error:
            self._error = self._error or error
            if method == "turn/completed":
                self._end(error)

    def _failure(self, turn: p.Turn) -> CodexError | None:
        if turn.status == "completed":
            return None
        if turn.status == "interrupted":
            return TurnError("CODEX_TURN_INTERRUPTED", "The turn was interrupted.", self.usage)
        cause = turn.error.message if turn.error else f"its status is {turn.status!r}."
        info = turn.error.codex_error_info if turn.error else None
        return TurnError("CODEX_TURN_FAILED", f"The turn failed: {cause}", self.usage, info)

    def _end(self, error: CodexError | None) -> None:
        if not self.done:
            self._error = error if error and error.quarantined else self._error or error
            self._mailbox.close()
            _resolve(self._started)
            _resolve(self._ended)

    def _parse(self, text: str) -> Any:
        if self._output_type is None:
            return None
        try:
            return self._output_type.model_validate_json(text)
        except ValueError as error:
            message = f"The answer is no {self._output_type.__name__}: {wire.summary(error)}"
            raise TurnError("CODEX_OUTPUT_INVALID", message, self.usage) from error


def turn_id_in(params: Json) -> object:
    turn = params.get("turn")
    return turn.get("id") if isinstance(turn, dict) else params.get("turnId")


def _resolve(future: asyncio.Future[None]) -> None:
    if not future.done():
        future.set_result(None)
