"""An attached thread: it admits turns, and holds Codex to what was chosen."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncGenerator, Mapping
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar, Unpack, overload

from codex_contracts import protocol as p
from codex_kitchen.client import wire
from codex_kitchen.client.attachment import Pair, parse_settings
from codex_kitchen.client.checkpoints import Checkpoint
from codex_kitchen.client.connection import Exchange
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.inputs import Input, as_items
from codex_kitchen.client.outputs import strict_schema
from codex_kitchen.client.policy import Policy
from codex_kitchen.client.reconciler import Reconciler
from codex_kitchen.client.selection import Selector
from codex_kitchen.client.skills import make_known
from codex_kitchen.client.turn import AsyncTurn, TurnResult, turn_id_in
from codex_kitchen.client.usage import Usage
from codex_kitchen.client.wire import Json
from codex_kitchen.tasks import finish

if TYPE_CHECKING:
    from pydantic import BaseModel

    from codex_kitchen.client.app_server import AppServer

Output = TypeVar("Output", bound="BaseModel")

_LIFECYCLE = frozenset({"thread/settings/updated", "turn/started", "turn/completed"})


class TurnOptions(TypedDict, total=False):
    # For this turn alone.
    model: str | None
    effort: str | None
    # Seconds, less any that are spent waiting on an approval handler.
    timeout: float | None
    # A JSON Schema for the final answer. Unlike an `output_type`, it is not validated.
    output_schema: Mapping[str, Any] | None
    # Stored with the input, so that the turn can be found again in the thread's history.
    message_id: str | None


class AsyncThread:
    """Get one from `AsyncCodex.start_thread`, `resume_thread` or `fork_thread`."""

    def __init__(
        self, server: AppServer, thread_id: str, policy: Policy, selector: Selector
    ) -> None:
        self.id = thread_id
        self.cwd = policy.roots[0]
        self._server = server
        self._policy = policy
        self._selector = selector
        self._reconciler = Reconciler()
        self._wanted: tuple[str | None, str | None] = None, None
        self._turn: AsyncTurn[Any] | None = None
        # Whether Codex has a turn running, which need not be ours.
        self._running: object = None
        self._turns_started = 0
        self._admitting = False

    @property
    def selection(self) -> Pair:
        """The model and effort of the next turn."""
        return self._selector.select(*self._wanted)

    @property
    def observed(self) -> Pair | None:
        """The model and effort that Codex last reported, if it has reported both."""
        return self._reconciler.observed

    def select(self, *, model: str | None = None, effort: str | None = None) -> None:
        """Choose for the turns to come. A running turn is not affected."""
        wanted = self._with(model, effort)
        self._selector.select(*wanted)
        self._wanted = wanted

    @overload
    async def run(
        self, input: Input, *, output_type: type[Output], **options: Unpack[TurnOptions]
    ) -> TurnResult[Output]: ...
    @overload
    async def run(self, input: Input, **options: Unpack[TurnOptions]) -> TurnResult[None]: ...
    async def run(
        self, input: Input, *, output_type: type[Output] | None = None, **options: Any
    ) -> TurnResult[Any]:
        """Run a turn to its end. Raises `TurnError` unless it completes."""
        return await (await self._start(input, output_type, False, **options)).result()

    async def stream(
        self, input: Input, **options: Unpack[TurnOptions]
    ) -> AsyncGenerator[p.ServerNotification]:
        """Run a turn, and yield its notifications. Leaving the loop early interrupts it."""
        turn = await self._start(input, None, True, **options)
        try:
            while batch := await turn._next_batch():
                for notification in wire.decode_notifications(batch):
                    yield notification
        finally:
            await turn._leave()

    @overload
    async def start_turn(
        self, input: Input, *, output_type: type[Output], **options: Unpack[TurnOptions]
    ) -> AsyncTurn[Output]: ...
    @overload
    async def start_turn(self, input: Input, **options: Unpack[TurnOptions]) -> AsyncTurn[None]: ...
    async def start_turn(
        self, input: Input, *, output_type: type[Output] | None = None, **options: Any
    ) -> AsyncTurn[Any]:
        """Start a turn, and return as soon as Codex has accepted it."""
        return await self._start(input, output_type, True, **options)

    async def steer(self, input: Input) -> None:
        """Add to what the running turn was asked."""
        if not self._turn or self._turn.done:
            raise CodexError("CODEX_INVALID_REQUEST", "No turn is running. Start one instead.")
        await self._turn.steer(input)

    async def interrupt(self) -> None:
        """Stop the running turn, if there is one, with its commands."""
        if self._turn:
            await self._turn.interrupt()

    async def compact(self, *, timeout: float | None = None) -> None:
        """Have Codex replace the history with a summary, and wait until it has."""
        await self._claim()
        turn = self._turn = AsyncTurn[None](self._server, self.id, None, False)
        try:
            params = p.ThreadCompactStartParams(thread_id=self.id)
            await self._server.call("thread/compact/start", params)
            await turn._wait(turn._started, "start")
        except BaseException:
            turn._end(None)
            raise
        finally:
            self._admitting = False
        turn._limit_to(timeout)
        await turn.result()

    async def close(self) -> None:
        """Stop its turn and its commands, and let it go. It can be resumed later."""
        server = self._server
        if server.threads.get(self.id) is not self or server.connection.error:
            return
        await self.interrupt()
        clean = p.ThreadBackgroundTerminalsCleanParams(thread_id=self.id)
        await server.call("thread/backgroundTerminals/clean", clean)
        await server.call("thread/unsubscribe", p.ThreadUnsubscribeParams(thread_id=self.id))
        server.threads.pop(self.id, None)

    async def _start(
        self,
        input: Input,
        output_type: type[BaseModel] | None,
        events: bool,
        *,
        model: str | None = None,
        effort: str | None = None,
        timeout: float | None = None,
        output_schema: Mapping[str, Any] | None = None,
        message_id: str | None = None,
    ) -> AsyncTurn[Any]:
        params = p.TurnStartParams(thread_id=self.id, input=as_items(input))
        params.model, params.effort = model, effort
        if output_type:
            output_schema = strict_schema(output_type.model_json_schema(), optional_as_null=False)
        if output_schema is not None:
            params.output_schema = output_schema
        if message_id:
            params.client_user_message_id = message_id
        turn = AsyncTurn[Any](self._server, self.id, output_type, events)
        await self._admit(params, turn)
        turn._limit_to(timeout)
        return turn

    async def _admit(
        self, params: p.TurnStartParams, turn: AsyncTurn[Any], timeout: float | None = None
    ) -> p.TurnStartResponse:
        """The one way to `turn/start`. It always carries a whole, valid pair."""
        pair = self._selector.select(*self._with(params.model, params.effort))
        request = params.model_copy(update=pair._asdict())
        if params.output_schema is not None:
            request.output_schema = strict_schema(params.output_schema)
        await self._claim()
        try:
            request.input = await make_known(self._server, self.id, params.input)
            response: p.TurnStartResponse = await finish(self._send(request, pair, turn, timeout))
        except BaseException:
            if turn.id:
                await turn._leave()
            raise
        finally:
            self._admitting = False
        return response

    async def _send(
        self, params: p.TurnStartParams, pair: Pair, turn: AsyncTurn[Any], timeout: float | None
    ) -> p.TurnStartResponse:
        def admit() -> None:
            self._reconciler.admit(pair)
            self._turn = turn

        def refuse() -> None:
            self._reconciler.refuse()
            turn._end(CodexError("CODEX_RPC_ERROR", "The turn was refused."))

        def accept(result: object) -> p.TurnStartResponse:
            response: p.TurnStartResponse = wire.decode_response("turn/start", result)
            self._reconciler.accept()
            turn._identify(response.turn.id)
            if turn.done:
                self._reconciler.complete()
            return response

        connection = self._server.connection
        exchange = Exchange("turn/start", params.to_wire(), accept, admit, refuse)
        response: p.TurnStartResponse = await connection.request(exchange, timeout)
        tree = connection.transport.tree.variable
        await connection.checkpoint(
            Checkpoint("turn-accepted", tree, "turn/start", self.id, turn.id, *pair)
        )
        self._reconciler.checkpoint()
        return response

    async def _claim(self) -> None:
        """Take the right to start a turn. Sent during another, `turn/start` would steer that."""
        if self._turn and not self._turn.done:
            await asyncio.sleep(0.01)  # A stream that was just left is about to stop its turn.
        if self._turn and self._turn._stopping:
            await asyncio.wait([self._turn._stopping])
        if self._server.threads.get(self.id) is not self:
            message = "This thread was closed, or resumed anew. Use what `resume_thread` gives."
            raise CodexError("CODEX_CLOSED", message)
        if self._is_working() and not self._server.connection.error:
            message = "The thread has a turn running. Wait for it, steer it or interrupt it."
            raise CodexError("CODEX_THREAD_BUSY", message)
        self._admitting = True

    def _is_working(self) -> bool:
        return self._admitting or bool(self._running or (self._turn and not self._turn.done))

    def _with(self, model: str | None, effort: str | None) -> tuple[str | None, str | None]:
        wanted_model, wanted_effort = self._wanted
        return wanted_model if model is None else model, wanted_effort if effort is None else effort

    def _on_notification(
        self, method: str, params: Json, line: bytes, spent: Usage | None = None
    ) -> None:
        turn = self._turn
        if method not in _LIFECYCLE:
            if turn:
                turn._on_notification(method, params, line, spent)
            return
        if method == "thread/settings/updated":
            self._reconciler.notify(parse_settings(params, self._policy))
        else:
            self._running = turn_id_in(params) if method == "turn/started" else None
            self._turns_started += method == "turn/started"
        if turn and not turn.done:
            turn._on_notification(method, params, line, None)
            if self._running and not turn.id and not self._reconciler.admitting:
                turn._identify(str(self._running))  # A compaction, whose answer names no turn.
            if turn.done:
                self._reconciler.complete()

    def _on_end(self, error: CodexError) -> None:
        if self._turn:
            self._turn._end(error)
