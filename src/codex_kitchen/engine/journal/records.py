"""A pipeline's row in the journal, and the changes that can be written to it."""

from typing import Any, NamedTuple, TypedDict

from codex_contracts.results import (
    PipelinePausedFor,
    PipelineStatus,
    PipelineWaitingFor,
    Reroute,
)
from codex_kitchen.engine.rules.state import Request

# The statuses in which a runner holds the lease, and all of a pipeline that has not ended.
UNDER_WAY = ("running", "waiting")
UNFINISHED = (*UNDER_WAY, "paused")


class Launch(TypedDict, total=False):
    codex: str
    codex_home: str
    # The text of a rehearsal's script.
    rehearsal: str


class PipelineRow(NamedTuple):
    id: str
    recipe: str
    project: str
    kitchen: str
    launch: Launch
    ingredients: dict[str, str]
    settings: dict[str, list[Any]]
    budget: dict[str, Any]
    started_at: float
    digest: str = ""
    status: PipelineStatus = "running"
    paused_for: PipelinePausedFor = ""
    waiting_for: PipelineWaitingFor = ""
    wakes_at: float = 0
    message: str = ""
    usage: dict[str, int] = {}  # noqa: RUF012
    seconds: float = 0
    model: str = ""
    effort: str = ""
    reroutes: list[Reroute] = []  # noqa: RUF012
    hint: str = ""
    process_tree: str = ""
    request: Request = ""

    @property
    def finished(self) -> bool:
        return self.status not in UNFINISHED


class PipelineChanges(TypedDict, total=False):
    """The status has a method of its own, since its columns change together."""

    kitchen: str
    launch: Launch
    ingredients: dict[str, str]
    settings: dict[str, list[Any]]
    budget: dict[str, Any]
    usage: dict[str, int]
    seconds: float
    model: str
    effort: str
    reroutes: list[Reroute]
    hint: str
    process_tree: str
    request: Request
