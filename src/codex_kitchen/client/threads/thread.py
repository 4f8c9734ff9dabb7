"""A thread, as its caller sees it."""

from collections.abc import AsyncGenerator, Mapping
from typing import Any, TypedDict, Unpack, overload

lazy from pydantic import BaseModel

from codex_contracts import protocol as p
from codex_kitchen.client import wire
from codex_kitchen.client.errors import invalid
from codex_kitchen.client.safety.attachment import Pair
from codex_kitchen.client.threads.inputs import Input, as_items
from codex_kitchen.client.threads.outputs import strict_schema
from codex_kitchen.client.threads.thread_state import ThreadState
from codex_kitchen.client.threads.turn import AsyncTurn, TurnResult
from codex_kitchen.client.threads.turn_state import TurnState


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

    def __init__(self, state: ThreadState) -> None:
        self.id = state.id
        self.cwd = state.cwd
        # Codex's answer to the start, resume or fork.
        self.attachment = state.attachment.response
        self._state = state

    @property
    def selection(self) -> Pair:
        """The model and effort of the next turn."""
        return self._state.selector.pair

    @property
    def observed(self) -> Pair | None:
        """The model and effort that Codex last reported, if it has reported both."""
        return self._state.reconciler.observed

    @property
    def is_attached(self) -> bool:
        """False once it has been closed or resumed anew, or its Codex has ended."""
        return self._state.is_attached

    def select(self, *, model: str | None = None, effort: str | None = None) -> None:
        """Choose for the turns to come. A running turn is not affected."""
        self._state.selector = self._state.selector.preferring(model, effort)

    @overload
    async def run[Output: BaseModel](
        self, input: Input, *, output_type: type[Output], **options: Unpack[TurnOptions]
    ) -> TurnResult[Output]: ...
    @overload
    async def run(self, input: Input, **options: Unpack[TurnOptions]) -> TurnResult[None]: ...
    async def run[Output: BaseModel](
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
            while batch := await turn.next_frames():
                for notification in wire.decode_notifications(batch):
                    yield notification
        finally:
            await turn.close()

    @overload
    async def start_turn[Output: BaseModel](
        self, input: Input, *, output_type: type[Output], **options: Unpack[TurnOptions]
    ) -> AsyncTurn[Output]: ...
    @overload
    async def start_turn(self, input: Input, **options: Unpack[TurnOptions]) -> AsyncTurn[None]: ...
    async def start_turn[Output: BaseModel](
        self, input: Input, *, output_type: type[Output] | None = None, **options: Any
    ) -> AsyncTurn[Any]:
        """Start a turn, and return as soon as Codex has accepted it."""
        return await self._start(input, output_type, True, **options)

    async def steer(self, input: Input) -> None:
        """Add to what the running turn was asked."""
        turn = self._state.turn
        if not turn or turn.done:
            raise invalid("No turn is running. Start one instead.")
        await turn.steer(as_items(input))

    async def interrupt(self) -> None:
        """Stop its turn, if it has one, and its commands and sub-agents."""
        await self._state.interrupt()

    async def compact(self, *, timeout: float | None = None) -> None:
        """Have Codex replace the history with a summary, and wait until it has."""
        turn = await self._state.compact()
        turn.limit_to(timeout)
        await turn.answer()

    async def close(self) -> None:
        """Interrupt it and let it go. It can be resumed later."""
        await self._state.close()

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
        turn = TurnState(self._state.server, self.id, keep_events=events)
        await self._state.admit(params, turn)
        turn.limit_to(timeout)
        return AsyncTurn(turn, output_type)
