"""How a turn ends."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic, TypeVar

from codex_contracts import protocol as p
from codex_kitchen.client.errors import Code, CodexError
from codex_kitchen.client.usage import Usage

T = TypeVar("T", covariant=True)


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
    """The last final answer; else, from a provider that marks none, the last plain message."""
    marked = [message for message in messages if message.phase == "final_answer"]
    found = marked or [message for message in messages if message.phase != "commentary"]
    return found[-1].text if found else ""


def failure_of(turn: p.Turn, usage: Usage) -> TurnError | None:
    if turn.status == "completed":
        return None
    if turn.status == "interrupted":
        return TurnError("CODEX_TURN_INTERRUPTED", "The turn was interrupted.", usage)
    cause = turn.error.message if turn.error else f"its status is {turn.status!r}."
    info = turn.error.codex_error_info if turn.error else None
    return TurnError("CODEX_TURN_FAILED", f"The turn failed: {cause}", usage, info)
