"""How a turn ends."""

from dataclasses import dataclass
from typing import NamedTuple

from codex_contracts import protocol as p
from codex_kitchen.client import diagnosis
from codex_kitchen.client.errors import UNKNOWN_CAUSE, Code, CodexError, Diagnosis
from codex_kitchen.client.usage import Usage


class Reroute(NamedTuple):
    """The provider served a request with another model than the one that was asked for."""

    from_model: str
    to_model: str
    reason: str


@dataclass(frozen=True)
class TurnResult[T]:
    turn_id: str
    # The final answer, without the commentary before it.
    text: str
    # That answer as the turn's `output_type`, or None if it has none.
    output: T
    usage: Usage
    reroutes: tuple[Reroute, ...] = ()


class TurnError(CodexError):
    """A turn that gave no result. `info` is Codex's class of the failure, if it names one."""

    def __init__(
        self,
        code: Code,
        message: str,
        usage: Usage,
        info: p.CodexErrorInfo | None = None,
        cause: Diagnosis = UNKNOWN_CAUSE,
    ) -> None:
        super().__init__(code, message, cause)
        self.usage = usage
        self.info = info
        self.reroutes: tuple[Reroute, ...] = ()


def final_answer(messages: list[p.ThreadItemAgentMessage]) -> str:
    """The last final answer; else, from a provider that marks none, the last plain message."""
    marked = [message for message in messages if message.phase == "final_answer"]
    found = marked or [message for message in messages if message.phase != "commentary"]
    return found[-1].text if found else ""


def failure_of(turn: p.Turn, usage: Usage, window_resets_at: float | None) -> TurnError | None:
    if turn.status == "completed":
        return None
    if turn.status == "interrupted":
        return TurnError("CODEX_TURN_INTERRUPTED", "The turn was interrupted.", usage)
    if not turn.error:
        message = f"The turn failed: its status is {turn.status!r}."
        return TurnError("CODEX_TURN_FAILED", message, usage)
    cause = diagnosis.of_turn(turn.error, window_resets_at)
    message = diagnosis.with_remedy(f"The turn failed: {turn.error.message}", cause)
    return TurnError("CODEX_TURN_FAILED", message, usage, turn.error.codex_error_info, cause)


def refusal(usage: Usage) -> TurnError:
    """Codex drops a message that holds a refusal, and reports the turn as completed."""
    message = (
        "The turn failed: the model ended it with no answer, which is how Codex shows a refusal. "
        "Reword the task."
    )
    return TurnError("CODEX_TURN_FAILED", message, usage, cause=Diagnosis("refusal"))
