"""What the machine is told, and what it asks for."""

from __future__ import annotations  # Or the fields' types would be imported at once.

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from codex_contracts.results import PipelinePausedFor, PipelineStatus, PipelineWaitingFor
from codex_kitchen.engine.rules.state import Decision, Frame, Gathered, Key, Request, Visit
from codex_kitchen.values import as_items
lazy from codex_kitchen.faults import Fault, Result
lazy from codex_kitchen.recipes.expressions.templates import Scope
lazy from codex_kitchen.recipes.model import Limits, Step

# In place of a step's number, for work that is the whole pipeline's.
WHOLE_RUN = 0


class Facts(NamedTuple):
    """How the world stands at an event."""

    # Seconds since the epoch, and seconds that the pipeline has been charged.
    now: float = 0
    clock: float = 0
    # The ingredients, with the locks laid over them.
    inputs: Mapping[str, str] = {}
    # Each a sentence, if that budget is spent.
    out_of_tokens: str = ""
    out_of_time: str = ""
    retry_delay: float = 0
    # A random number from 0 to 1.
    chance: float = 0


# Events


class Go(NamedTuple):
    """Make the next move, if there is one."""


class ToolEnded(NamedTuple):
    number: int
    result: Result


class ToolFaulted(NamedTuple):
    number: int
    fault: Fault


class Stopped(NamedTuple):
    """The work that a `Stop` named was cut off."""

    number: int


class GaveBack(NamedTuple):
    note: str


class Released(NamedTuple):
    still_held: list[str]


class Retaken(NamedTuple):
    # Why it could not be done, or empty.
    trouble: str = ""


class Asked(NamedTuple):
    request: Request
    message: str = "It was asked to pause."


class Answered(NamedTuple):
    """A person has answered a confirm step."""

    approved: bool
    remark: str


class Decided(NamedTuple):
    """A person has said what became of a step that was cut off."""

    decision: Decision


class Retried(NamedTuple):
    """A pipeline that has ended is to go on."""

    # The step, after those that call its sub-recipe.
    path: list[str]
    context: dict[str, Any]
    kept: list[Gathered]
    to_retake: list[int]
    # The number of the visit that it repeats, or 0 if that step has never been reached.
    repeats: int


class Abandoned(NamedTuple):
    """Its recipe cannot be read, so all that can be done is to give back what it holds."""

    note: str


Event = (
    Go
    | ToolEnded
    | ToolFaulted
    | Stopped
    | GaveBack
    | Released
    | Retaken
    | Asked
    | Answered
    | Decided
    | Retried
    | Abandoned
)


# Effects


class Capture(NamedTuple):
    name: str
    # None takes the name out of the context.
    value: Any
    # Whether `value` is items to add to a list.
    appends: bool = False

    def apply_to(self, context: dict[str, Any]) -> None:
        name, value, appends = self
        if value is None:
            context.pop(name, None)
        elif not appends:
            context[name] = list(value) if isinstance(value, list) else value
        elif isinstance(context.get(name), list):
            context[name] += value
        else:
            context[name] = as_items(context.get(name)) + value


@dataclass
class Save:
    """One transaction. It comes first, so nothing happens that a crash could hide."""

    frames: dict[Key, Frame] = field(default_factory=dict)
    visits: dict[int, Visit] = field(default_factory=dict)
    results: dict[int, Result] = field(default_factory=dict)
    captures: list[Capture] = field(default_factory=list)
    # Whether it must survive a power cut too, since work that cannot be undone depends on it.
    durable: bool = False


class Start(NamedTuple):
    """Make one attempt at a tool. `ToolEnded`, `ToolFaulted` or `Stopped` follows."""

    visit: Visit
    step: Step
    scope: Scope
    limits: Limits


class Stop(NamedTuple):
    number: int


class Release(NamedTuple):
    """Give back every holding. `GaveBack` follows for each, and then `Released`."""

    succeeded: bool


class Retake(NamedTuple):
    """Have a finished step take its holdings again. `Retaken` follows."""

    number: int


class Rest(NamedTuple):
    """Nothing runs, and nothing can. These are the pipeline's columns in the journal."""

    status: PipelineStatus
    message: str
    paused_for: PipelinePausedFor = ""
    waiting_for: PipelineWaitingFor = ""
    wakes_at: float = 0


Effect = Start | Stop | Release | Retake | Rest
