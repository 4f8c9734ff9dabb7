# Generated from schemas/results.yaml. Do not edit: run `make generate`.
"""What the command line and the MCP tools return."""

from collections.abc import Mapping
from typing import Any, Final, Literal, NotRequired, TypedDict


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
    """Input that was not cached, and output. It is what a budget counts."""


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
    parent: int
    """The number of the step whose sub-recipe, branch or item it is, or 0."""
    item: str
    """Its item, if it is one of a `for_each`."""
    status: StepStateStatus
    """`waiting` is for a person or a time. `interrupted` is by a pause or a crash."""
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
    commit: str
    """The clone's commit when it ended, or empty."""
    error: str
    """Why it failed or waits, or empty."""


EventKind = Literal[
    "status",
    "step",
    "message",
    "reasoning",
    "command",
    "output",
    "edit",
    "tool_call",
    "remark",
    "note",
]


class Event(TypedDict):
    """One thing that happened in a pipeline."""

    number: int
    """It grows with each event."""
    step: int
    """The step's number, or 0 for the pipeline itself."""
    at: float
    """Seconds since the epoch."""
    kind: EventKind
    """`status` and `step` have a new status as their text. A `remark` is a person's, and a `note` the engine's."""
    text: str
    """It may be a model's or a program's."""


class Reroute(TypedDict):
    """A time when the provider answered with another model."""

    step: int
    """The step's number."""
    from_model: str
    """The model that was asked for."""
    to_model: str
    """The model that answered."""
    reason: str
    """As Codex gave it."""


PipelineSummaryStatus = Literal["running", "waiting", "succeeded", "failed", "paused", "cancelled"]
PipelineSummaryWaitingFor = Literal[
    "", "retry", "outage", "rate_limit", "usage_limit", "checks", "review", "merge"
]
PipelineSummaryPausedFor = Literal[
    "",
    "confirm",
    "unknown_outcome",
    "budget",
    "usage_limit",
    "outage",
    "no_wait",
    "quarantine",
    "setup",
    "interrupt",
    "crash",
]


class PipelineSummary(TypedDict):
    """A pipeline in a list."""

    pipeline_id: str
    """Its id."""
    recipe: str
    """The recipe's name."""
    project: str
    """The project's folder."""
    title: str
    """One line on its work: the `title` of its context, else its task or issue, or empty."""
    stage: str
    """The top recipe's step in hand, and after a colon the step inside that. Empty once it has ended."""
    pr_url: str
    """The `pr_url` of its context, or empty."""
    status: PipelineSummaryStatus
    """One that is `waiting` goes on by itself. One whose runner died is `paused`."""
    waiting_for: PipelineSummaryWaitingFor
    """Empty unless it waits, or `--no-wait` has paused it."""
    paused_for: PipelineSummaryPausedFor
    """Empty unless it is paused."""
    wakes_at: float
    """When that wait ends, in seconds since the epoch, or 0."""
    started_at: float
    """Seconds since the epoch."""
    usage: TokenUsage
    """What it has spent."""
    holdings: list[str]
    """What it has yet to give back, such as a claim."""
    rehearsal: bool
    """Whether its model is scripted."""
    needs_answer: bool
    """Whether it has failed with `needs_answer` in its context, so that its message is a question."""
    pruned: bool
    """Whether it has ended, and its files have been deleted."""


PipelineStatus = Literal["running", "waiting", "succeeded", "failed", "paused", "cancelled"]
PipelineWaitingFor = Literal[
    "", "retry", "outage", "rate_limit", "usage_limit", "checks", "review", "merge"
]
PipelinePausedFor = Literal[
    "",
    "confirm",
    "unknown_outcome",
    "budget",
    "usage_limit",
    "outage",
    "no_wait",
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
    title: str
    """One line on its work: the `title` of its context, else its task or issue, or empty."""
    stage: str
    """The top recipe's step in hand, and after a colon the step inside that. Empty once it has ended."""
    pr_url: str
    """The `pr_url` of its context, or empty."""
    status: PipelineStatus
    """One that is `waiting` goes on by itself. One whose runner died is `paused`."""
    waiting_for: PipelineWaitingFor
    """Empty unless it waits, or `--no-wait` has paused it."""
    paused_for: PipelinePausedFor
    """Empty unless it is paused."""
    wakes_at: float
    """When that wait ends, in seconds since the epoch, or 0."""
    started_at: float
    """Seconds since the epoch."""
    usage: TokenUsage
    """What it has spent."""
    holdings: list[str]
    """What it has yet to give back, such as a claim."""
    rehearsal: bool
    """Whether its model is scripted."""
    needs_answer: bool
    """Whether it has failed with `needs_answer` in its context, so that its message is a question."""
    pruned: bool
    """Whether it has ended, and its files have been deleted."""
    message: str
    """How it ended, or why it waits or is paused."""
    seconds: float
    """How long it has run, less its waits and pauses."""
    model: str
    """The model that it began with and keeps, or empty before its first agent."""
    effort: str
    """The reasoning effort, likewise."""
    reroutes: list[Reroute]
    """The latest times that another model answered."""
    ingredients: dict[str, str]
    """The values that its next step would see."""
    unread_remarks: list[str]
    """What `steer` was given and no agent has read."""
    steps: list[StepState]
    """Every visit of a step, in order."""
    context: dict[str, Any]
    """What its steps have captured."""


class Steered(TypedDict):
    """What became of a remark."""

    pipeline_id: str
    """The pipeline's id."""
    given_to: list[str]
    """The steps whose running agents took it. Empty if it is kept for the next."""
    message: str
    """The same, as a sentence."""


class FleetWorker(TypedDict):
    """A worker that takes dispatches from Temporal."""

    name: str
    """It stays the same across restarts."""
    host: str
    """Its machine."""
    state_folder: str
    """Where its journal is."""


DispatchStatus = Literal[
    "running", "waiting", "succeeded", "failed", "paused", "cancelled", "pending", "lost"
]
DispatchWaitingFor = Literal[
    "", "retry", "outage", "rate_limit", "usage_limit", "checks", "review", "merge"
]
DispatchPausedFor = Literal[
    "",
    "confirm",
    "unknown_outcome",
    "budget",
    "usage_limit",
    "outage",
    "no_wait",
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
    title: str
    """One line on its work: the `title` of its context, else its task or issue, or empty."""
    stage: str
    """The top recipe's step in hand, and after a colon the step inside that. Empty once it has ended."""
    pr_url: str
    """The `pr_url` of its context, or empty."""
    status: DispatchStatus
    """`pending` has not begun. `lost` had, and its worker no longer answers."""
    waiting_for: DispatchWaitingFor
    """Empty unless it waits, or `--no-wait` has paused it."""
    paused_for: DispatchPausedFor
    """Empty unless it is paused."""
    wakes_at: float
    """When that wait ends, in seconds since the epoch, or 0."""
    started_at: float
    """Seconds since the epoch."""
    usage: TokenUsage
    """What it has spent."""
    holdings: list[str]
    """What it has yet to give back, such as a claim."""
    rehearsal: bool
    """Whether its model is scripted."""
    needs_answer: bool
    """Whether it has failed with `needs_answer` in its context, so that its message is a question."""
    pruned: bool
    """Whether it has ended, and its files have been deleted."""
    message: str
    """How it ended, or why it waits or is paused."""
    seconds: float
    """How long it has run, less its waits and pauses."""
    model: str
    """The model that it began with and keeps, or empty before its first agent."""
    effort: str
    """The reasoning effort, likewise."""
    reroutes: list[Reroute]
    """The latest times that another model answered."""
    ingredients: dict[str, str]
    """The values that its next step would see."""
    unread_remarks: list[str]
    """What `steer` was given and no agent has read."""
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
    """What its entries have spent, in all runs and attempts, with those that are no longer listed."""
    max_tokens: int
    """Its budget. 0 means none."""
    dispatches: list[Dispatch]
    """The latest attempt at each entry, in the list's order."""
    unlisted: list[Dispatch]
    """Those whose entry was changed or removed, and that have not ended or still hold something."""


class FleetSummary(TypedDict):
    """A fleet in a list."""

    fleet_id: str
    """Its id, which `status` takes."""
    recipe: str
    """The recipe's name."""
    project: str
    """The project's folder."""
    source: str
    """Where its entries come from."""
    running: bool
    """Whether its `fleet` command is running."""
    started_at: float
    """When that was last started, in seconds since the epoch."""
    counts: dict[str, int]
    """How many entries have each status."""
    total_tokens: int
    """What they have spent, in all attempts."""
    max_tokens: int
    """Its budget. 0 means none."""


FleetEntryStatus = Literal[
    "running", "waiting", "succeeded", "failed", "paused", "cancelled", "pending", "lost"
]


class FleetEntry(TypedDict):
    """An entry of a fleet, in short."""

    pipeline_id: str
    """The id of its latest attempt."""
    title: str
    """Its task or issue, or empty."""
    status: FleetEntryStatus
    """`pending` has not begun. `lost` had, and its worker no longer answers."""
    total_tokens: int
    """What it has spent, in all attempts."""
    host: str
    """Its worker's machine, or empty if it runs here."""


DoctorCheckName = Literal[
    "codex", "login", "sandbox", "git", "gh", "setup", "tests", "ignored_files"
]
DoctorCheckStatus = Literal["ok", "warning", "fault", "skipped"]


class DoctorCheck(TypedDict):
    """One thing that `doctor` looked at."""

    name: DoctorCheckName
    """What it looked at."""
    status: DoctorCheckStatus
    """`skipped` could not be looked at, for an earlier fault."""
    finding: str
    """What it found."""
    remedies: list[str]
    """What to do about it, the likeliest first."""


class DoctorCounts(TypedDict):
    """The tests in a report."""

    passed: int
    """Those that passed."""
    failed: int
    """Those that failed or had an error."""
    skipped: int
    """Those that did not run."""


class Diagnosis(TypedDict):
    """What `doctor` found."""

    ready: bool
    """Whether no check found a fault."""
    project: str
    """The project's folder."""
    checks: list[DoctorCheck]
    """Each with its `name`, `status`, `finding` and `remedies`."""
    tests: NotRequired[DoctorCounts]
    """How many `passed`, `failed` and were `skipped`, if the tests wrote a report."""
    refused_in_setup: list[str]
    """The hosts that the sandbox refused the set-up."""
    refused_in_tests: list[str]
    """The hosts that it refused the tests."""
    missing_files: list[str]
    """The ignored files that your tree has and the fresh checkout lacks, as `workspace.copy` would take them."""
    log: str
    """The file with what the set-up and the tests printed, or empty."""


class RecipeListing(TypedDict):
    """A recipe in a list."""

    name: str
    """What to call it by."""
    valid: bool
    """Whether it can run."""
    description: str
    """What it does."""


RecipeFindingSeverity = Literal["error", "warning"]


class RecipeFinding(TypedDict):
    """A fault in a recipe."""

    file: str
    """The recipe's file."""
    line: int
    """Its line, or 0."""
    severity: RecipeFindingSeverity
    """Only an error stops it running."""
    rule: str
    """The rule's name."""
    message: str
    """What is wrong."""
    suggestion: str
    """How to mend it."""


StepLineStatus = Literal[
    "running", "waiting", "interrupted", "succeeded", "failed", "skipped", "cancelled"
]


class StepLine(TypedDict):
    """One visit of a step, in short."""

    number: int
    """Its place in the run, from 1."""
    name: str
    """Its name, after that of its sub-recipe and a slash."""
    status: StepLineStatus
    """`waiting` is for a person or a time. `interrupted` is by a pause or a crash."""
    item: NotRequired[str]
    """Its item, if it is one of a `for_each`."""
    error: NotRequired[str]
    """Why it failed."""


AffectedStepEffect = Literal["enabled", "skipped", "reads_it"]


class AffectedStep(TypedDict):
    """A step that reads an ingredient."""

    name: str
    """Its name, after that of its sub-recipe and a slash."""
    effect: AffectedStepEffect
    """What the ingredient's value does to it."""


FailureStage = Literal[
    "arguments",
    "kitchen",
    "validation",
    "ingredient_authority",
    "lock_write",
    "locked_step",
    "pipeline",
    "journal",
    "internal",
]


class Failure(TypedDict):
    """What any tool returns when it fails."""

    success: bool
    """Whether the call did what it was asked."""
    error: str
    """The cause."""
    stage: FailureStage
    """Where it failed."""
    retriable: bool
    """Whether the same call may work later."""
    user_visible_message: str
    """The cause, and the next step."""


class RecipeList(TypedDict):
    """The project's recipes and the bundled ones."""

    success: bool
    """Whether the call did what it was asked."""
    warnings: list[str]
    """What was asked for and did not take effect, and why."""
    next_step: str
    """What to do now."""
    recipes: list[RecipeListing]
    """By name."""
    next_offset: NotRequired[int]
    """If there is more, the `offset` that fetches it."""


class RecipeCheck(TypedDict):
    """Every fault in a recipe."""

    success: bool
    """Whether the call did what it was asked."""
    warnings: list[str]
    """What was asked for and did not take effect, and why."""
    next_step: str
    """What to do now."""
    valid: bool
    """Whether it can run."""
    findings: list[RecipeFinding]
    """By file and line."""
    next_offset: NotRequired[int]
    """If there is more, the `offset` that fetches it."""


class ServedRecipe(TypedDict):
    """A recipe, and the values that a pipeline would start with."""

    success: bool
    """Whether the call did what it was asked."""
    warnings: list[str]
    """What was asked for and did not take effect, and why."""
    next_step: str
    """What to do now."""
    recipe: str
    """Its name, or empty if none is open."""
    ingredients: dict[str, str]
    """Each one's resolved value."""
    locked: list[str]
    """The ingredients that the kitchen has locked."""
    content: str
    """The recipe, its outline, or the part that was asked for."""
    next_offset: NotRequired[int]
    """If there is more, the `offset` that fetches it."""
    guidance: NotRequired[str]
    """The sous-chef guidance."""


class LockChange(TypedDict):
    """The locks after a change, and the steps that it affects."""

    success: bool
    """Whether the call did what it was asked."""
    warnings: list[str]
    """What was asked for and did not take effect, and why."""
    next_step: str
    """What to do now."""
    locked: dict[str, str]
    """Every lock that now holds there."""
    steps: list[AffectedStep]
    """The steps that read a changed ingredient."""
    already_past: list[str]
    """Those of them that a pipeline has reached, where it counts only on a later visit."""


PipelineReportStatus = Literal["running", "waiting", "succeeded", "failed", "paused", "cancelled"]
PipelineReportPausedFor = Literal[
    "",
    "confirm",
    "unknown_outcome",
    "budget",
    "usage_limit",
    "outage",
    "no_wait",
    "quarantine",
    "setup",
    "interrupt",
    "crash",
]
PipelineReportWaitingFor = Literal[
    "", "retry", "outage", "rate_limit", "usage_limit", "checks", "review", "merge"
]


class PipelineReport(TypedDict):
    """How a pipeline stands."""

    success: bool
    """Whether the call did what it was asked."""
    warnings: list[str]
    """What was asked for and did not take effect, and why."""
    next_step: str
    """What to do now."""
    pipeline_id: str
    """Its id."""
    recipe: str
    """The recipe's name."""
    title: str
    """One line on its work, or empty."""
    stage: str
    """The step in hand, or empty once it has ended."""
    status: PipelineReportStatus
    """One that is `waiting` goes on by itself. One whose runner died is `paused`."""
    paused_for: PipelineReportPausedFor
    """Empty unless it is paused."""
    waiting_for: PipelineReportWaitingFor
    """Empty unless it waits, or `--no-wait` has paused it."""
    wakes_at: NotRequired[int]
    """When that wait ends, in seconds since the epoch."""
    wakes_in_seconds: NotRequired[int]
    """The same, from now."""
    model: str
    """The model and effort that it keeps, or empty."""
    rerouted_to: list[str]
    """Other models that the provider answered with."""
    message: str
    """How it ended, or why it waits or is paused."""
    total_tokens: int
    """What it has spent."""
    usage: TokenUsage
    """The same, by kind."""
    holdings: list[str]
    """What it has yet to give back, such as a claim."""
    steps: list[StepLine]
    """The latest visits of steps."""
    context: dict[str, str]
    """What its steps have captured."""
    content: NotRequired[str]
    """The part that was asked for."""
    next_offset: NotRequired[int]
    """If there is more, the `offset` that fetches it."""


class KitchenClosed(TypedDict):
    """The kitchen and its locks are gone."""

    success: bool
    """Whether the call did what it was asked."""
    warnings: list[str]
    """What was asked for and did not take effect, and why."""
    next_step: str
    """What to do now."""


RESULT_OF: Final[Mapping[str, type]] = {
    "list_recipes": RecipeList,
    "validate_recipe": RecipeCheck,
    "get_recipe": ServedRecipe,
    "open_kitchen": ServedRecipe,
    "load_recipe": ServedRecipe,
    "lock_ingredients": LockChange,
    "run_pipeline": PipelineReport,
    "pipeline_status": PipelineReport,
    "cancel_pipeline": PipelineReport,
    "answer_pipeline": PipelineReport,
    "steer_pipeline": PipelineReport,
    "run_skill": PipelineReport,
    "close_kitchen": KitchenClosed,
}

RENDERED: Final[Mapping[type, tuple[str, ...]]] = {
    Failure: ("user_visible_message", "success", "error", "stage", "retriable"),
    RecipeList: ("warnings", "next_step", "next_offset", "recipes"),
    RecipeCheck: ("warnings", "valid", "next_step", "next_offset", "findings"),
    ServedRecipe: (
        "warnings",
        "next_step",
        "recipe",
        "ingredients",
        "locked",
        "guidance",
        "next_offset",
        "content",
    ),
    LockChange: ("warnings", "next_step", "locked", "steps", "already_past"),
    PipelineReport: (
        "warnings",
        "pipeline_id",
        "recipe",
        "title",
        "status",
        "stage",
        "paused_for",
        "waiting_for",
        "wakes_at",
        "wakes_in_seconds",
        "next_step",
        "total_tokens",
        "model",
        "rerouted_to",
        "holdings",
        "message",
        "steps",
        "context",
        "next_offset",
        "content",
    ),
    KitchenClosed: ("warnings", "next_step"),
}

SUPPRESSED: Final[Mapping[type, tuple[str, ...]]] = {
    Failure: (),
    RecipeList: ("success",),
    RecipeCheck: ("success",),
    ServedRecipe: ("success",),
    LockChange: ("success",),
    PipelineReport: ("success", "usage"),
    KitchenClosed: ("success",),
}
