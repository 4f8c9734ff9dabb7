"""The journal's rows."""

from typing import Any, Literal, NamedTuple, TypedDict, get_args

from codex_contracts.results import PipelinePausedFor, PipelineStatus, StepStateStatus

# In place of a step's number, for the result that holds the final diff.
WHOLE_RUN = 0

# Weakest first. `stop_spending` acts as a spent token budget, so it cuts no command off.
# `skip` is a cancel that also cuts off the clean-up in hand.
Request = Literal["", "stop_spending", "pause", "cancel", "skip"]
CANCELS = ("cancel", "skip")
# What a person says of a step that asked, or whose outcome is unknown.
Decision = Literal["", "succeeded", "failed", "rerun"]


def stronger(request: Request, than: Request) -> bool:
    return get_args(Request).index(request) > get_args(Request).index(than)


class Launch(TypedDict, total=False):
    codex: str
    codex_home: str
    # The text of a rehearsal's script.
    rehearsal: str


class PipelineRow(NamedTuple):
    id: str
    recipe: str
    digest: str
    project: str
    kitchen: str
    launch: Launch
    ingredients: dict[str, str]
    settings: dict[str, list[Any]]
    budget: dict[str, Any]
    started_at: float
    status: PipelineStatus
    paused_for: PipelinePausedFor
    message: str
    position: list[dict[str, Any]]
    usage: dict[str, int]
    seconds: float
    process_tree: str
    request: Request

    @property
    def finished(self) -> bool:
        return self.status not in ("running", "paused")


class StepRow(NamedTuple):
    number: int
    caller: int
    recipe: str
    name: str
    visit: int
    started_at: float
    status: StepStateStatus = "running"
    attempts: int = 0
    seconds: float = 0
    tokens: int = 0
    thread_id: str = ""
    failed_turn: str = ""
    decision: Decision = ""
    error: str = ""

    @property
    def finished(self) -> bool:
        return self.status not in ("running", "waiting", "interrupted")
