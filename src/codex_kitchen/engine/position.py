"""Where a pipeline stands: a stack with a frame for the recipe and for each sub-recipe in it."""

from dataclasses import dataclass, field
from typing import Literal

Outcome = Literal["", "succeeded", "failed", "cancelled"]


@dataclass
class Frame:
    # Empty once it has an outcome, and its own steps are over.
    step: str
    by_failure: bool = False
    # For a sub-recipe: its name, the number of the step that called it, and that step's `with`.
    recipe: str = ""
    caller: int = 0
    given: dict[str, str] = field(default_factory=dict)
    # Once there is an outcome, only the holdings and the `finally` steps are left.
    outcome: Outcome = ""
    message: str = ""
    # On the first frame. After a cancel, whatever the outcome, nobody is asked anything.
    cancel_seen: bool = False
    released: bool = False
    finally_done: int = 0
    # What went wrong, or was given back, after the outcome.
    notes: list[str] = field(default_factory=list)
    # Why a holding could not be given back. Another try replaces these.
    still_held: list[str] = field(default_factory=list)

    @property
    def full_message(self) -> str:
        return "\n".join(filter(None, [self.message.strip(), *self.notes, *self.still_held]))


def is_ending(stack: list[Frame]) -> bool:
    """Whether the step in hand is clean-up, of the pipeline or of a sub-recipe."""
    return any(frame.outcome for frame in stack)


def cancel_stops_step(stack: list[Frame], request: str, *, is_agent: bool) -> bool:
    """Clean-up goes on, unless it spends tokens after the pipeline's end, or is to be skipped."""
    return request == "skip" or not is_ending(stack) or bool(stack[0].outcome and is_agent)


def cancel(stack: list[Frame], *, stopped_step: bool) -> None:
    """Give the outcome `cancelled` to each frame that a cancel ends."""
    if not stack[0].outcome:
        # The first with an outcome must not hand it on. What that one calls is clean-up.
        last = next((n for n, frame in enumerate(stack) if frame.outcome), len(stack))
        ended = stack[: last + 1]
    else:
        # The pipeline keeps its outcome. The `finally` step that was stopped may be a sub-recipe.
        ended = stack[1:] if stopped_step else []
    for frame in ended:
        frame.outcome, frame.message = "cancelled", "It was cancelled."
    stack[0].cancel_seen = True
