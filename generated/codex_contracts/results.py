# Generated from schemas/results.yaml. Do not edit: run `make generate`.
"""What the command line and the MCP tools return."""

from typing import Any, Literal, NotRequired, TypedDict


class TokenUsage(TypedDict):
    """Tokens spent, those of sub-agents included."""

    input_tokens: int
    """Tokens sent to the model."""
    cached_input_tokens: int
    """Those of them that were cached."""
    output_tokens: int
    """Tokens that the model produced."""
    reasoning_output_tokens: int
    """Those of them that were reasoning."""
    total_tokens: int
    """What a budget counts."""


StepStateStatus = Literal[
    "running", "waiting", "interrupted", "succeeded", "failed", "skipped", "cancelled"
]


class StepState(TypedDict):
    """One visit of a step."""

    number: int
    """Its place in the run, from 1."""
    name: str
    """The step's name."""
    recipe: str
    """Its sub-recipe, or empty."""
    status: StepStateStatus
    """`waiting` is for a person. `interrupted` is by a pause or a crash."""
    attempts: int
    """How often it was tried."""
    started_at: float
    """Seconds since the epoch."""
    seconds: float
    """How long it has run."""
    total_tokens: int
    """What it spent."""
    thread_id: str
    """Its Codex thread, or empty."""
    error: str
    """Why it failed, or empty."""


PipelineSummaryStatus = Literal["running", "succeeded", "failed", "paused", "cancelled"]


class PipelineSummary(TypedDict):
    """A pipeline in a list."""

    pipeline_id: str
    """Its id."""
    recipe: str
    """The recipe's name."""
    project: str
    """The project's folder."""
    status: PipelineSummaryStatus
    """A pipeline whose runner died is `paused`."""
    started_at: float
    """Seconds since the epoch."""
    usage: TokenUsage
    """What it has spent."""
    holdings: list[str]
    """What it has yet to give back, such as a claim."""


PipelineStatus = Literal["running", "succeeded", "failed", "paused", "cancelled"]
PipelinePausedFor = Literal[
    "",
    "confirm",
    "unknown_outcome",
    "budget",
    "usage_limit",
    "quarantine",
    "setup",
    "interrupt",
    "crash",
]


class Pipeline(TypedDict):
    """One run of a recipe."""

    pipeline_id: str
    """Its id."""
    recipe: str
    """The recipe's name."""
    project: str
    """The project's folder."""
    status: PipelineStatus
    """A pipeline whose runner died is `paused`."""
    started_at: float
    """Seconds since the epoch."""
    usage: TokenUsage
    """What it has spent."""
    holdings: list[str]
    """What it has yet to give back, such as a claim."""
    message: str
    """How it ended, or why it is paused."""
    paused_for: PipelinePausedFor
    """Empty unless it is paused."""
    rehearsal: bool
    """Whether its model is scripted."""
    seconds: float
    """How long it has run, less its pauses."""
    ingredients: dict[str, str]
    """The values that its next step would see."""
    steps: list[StepState]
    """Every visit of a step, in order."""
    context: dict[str, Any]
    """What its steps have captured."""


class FleetWorker(TypedDict):
    """A worker that takes dispatches from Temporal."""

    name: str
    """It stays the same across restarts."""
    host: str
    """Its machine."""
    state_folder: str
    """Where its journal is."""


DispatchStatus = Literal["running", "succeeded", "failed", "paused", "cancelled", "pending", "lost"]
DispatchPausedFor = Literal[
    "",
    "confirm",
    "unknown_outcome",
    "budget",
    "usage_limit",
    "quarantine",
    "setup",
    "interrupt",
    "crash",
]


class Dispatch(TypedDict):
    """One pipeline of a fleet."""

    pipeline_id: str
    """Its id."""
    recipe: str
    """The recipe's name."""
    project: str
    """The project's folder."""
    status: DispatchStatus
    """`pending` has not begun. `lost` had, and its worker no longer answers."""
    started_at: float
    """Seconds since the epoch."""
    usage: TokenUsage
    """What it has spent."""
    holdings: list[str]
    """What it has yet to give back, such as a claim."""
    message: str
    """How it ended, or why it is paused."""
    paused_for: DispatchPausedFor
    """Empty unless it is paused."""
    rehearsal: bool
    """Whether its model is scripted."""
    seconds: float
    """How long it has run, less its pauses."""
    ingredients: dict[str, str]
    """The values that its next step would see."""
    steps: list[StepState]
    """Every visit of a step, in order."""
    context: dict[str, Any]
    """What its steps have captured."""
    worker: NotRequired[FleetWorker]
    """On Temporal, the worker that has it."""


FleetStatus = Literal["succeeded", "failed", "paused"]


class Fleet(TypedDict):
    """One recipe, run on each entry of a list."""

    status: FleetStatus
    """`failed` if any dispatch failed, was cancelled or is lost, else `paused` if any has not ended."""
    message: str
    """Why it stopped early, or empty."""
    usage: TokenUsage
    """What its entries have spent, in all runs and attempts."""
    max_tokens: int
    """Its budget. 0 means none."""
    dispatches: list[Dispatch]
    """The latest attempt at each entry, in the list's order."""
