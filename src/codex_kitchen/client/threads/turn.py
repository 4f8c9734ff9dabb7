"""A turn, as its caller sees it."""

from collections.abc import AsyncGenerator
from typing import cast

lazy from pydantic import BaseModel

from codex_contracts import protocol as p
from codex_kitchen.client import wire
from codex_kitchen.client.threads.inputs import Input, as_items
from codex_kitchen.client.threads.results import Reroute, TurnError, TurnResult, final_answer
from codex_kitchen.client.threads.turn_state import TurnState
from codex_kitchen.client.usage import Usage

__all__ = ["AsyncTurn", "TurnError", "TurnResult", "final_answer"]


class AsyncTurn[T]:
    """Iterate over it for its notifications, or await `result()`."""

    def __init__(self, state: TurnState, output_type: type[BaseModel] | None) -> None:
        self.id = state.id
        self.thread_id = state.thread_id
        self._state = state
        self._output_type = output_type

    @property
    def done(self) -> bool:
        return self._state.done

    @property
    def usage(self) -> Usage:
        return self._state.usage

    @property
    def reroutes(self) -> tuple[Reroute, ...]:
        return self._state.reroutes

    async def result(self) -> TurnResult[T]:
        """Raises `TurnError` unless the turn completed. Cancelling this interrupts the turn."""
        text = await self._state.answer()
        try:
            output = self._output_type.model_validate_json(text) if self._output_type else None
        except ValueError as error:
            message = f"The answer does not fit the output type: {wire.summary(error)}"
            failure = TurnError("CODEX_OUTPUT_INVALID", message, self.usage)
            failure.reroutes = self.reroutes
            raise failure from error
        return TurnResult(self.id, text, cast(T, output), self.usage, self.reroutes)

    async def __aiter__(self) -> AsyncGenerator[p.ServerNotification]:
        """Leaving the loop early interrupts the turn. A failed turn raises at the end."""
        try:
            while batch := await self.next_frames():
                for notification in wire.decode_notifications(batch):
                    yield notification
        finally:
            await self.close()

    async def next_frames(self) -> list[wire.Frame]:
        """The next notifications, undecoded: each a method and its lines. Empty at the end."""
        return await self._state.next_frames()

    async def steer(self, input: Input) -> None:
        """Add to what the running turn was asked."""
        await self._state.steer(as_items(input))

    async def interrupt(self) -> None:
        """Stop the turn, its commands and its sub-agents, and wait until it has ended."""
        await self._state.interrupt()

    async def close(self) -> None:
        """Drop its unread notifications, and interrupt it if it is still running."""
        await self._state.leave()
