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
    released: bool = False
    finally_done: int = 0
    # What went wrong, or was given back, after the outcome.
    notes: list[str] = field(default_factory=list)
    # Why a holding could not be given back. Another try replaces these.
    still_held: list[str] = field(default_factory=list)

    @property
    def full_message(self) -> str:
        return "\n".join(filter(None, [self.message.strip(), *self.notes, *self.still_held]))
