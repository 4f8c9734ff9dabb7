"""How a dispatch stands, and what is asked of the place where it runs. No I/O."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol, cast

from codex_contracts.results import Dispatch, TokenUsage
from codex_kitchen.engine.pipelines import Request
from codex_kitchen.fleet.entries import Entry

ENDED = ("succeeded", "failed", "cancelled")
# Another attempt may have followed one of these.
UNSUCCESSFUL = ("failed", "cancelled", "lost")
# What one dispatch waits for, any other would meet too.
SHARED_WAITS = ("retry", "outage", "rate_limit", "usage_limit")

Report = Callable[[Dispatch], None]
Look = Callable[[Dispatch], Awaitable[Dispatch]]


@dataclass
class Steering:
    """What is being asked of running dispatches. Whoever carries one passes it on."""

    request: Request = ""
    may_wait: bool = True

    def request_for(self, status: str) -> Request:
        if status == "waiting" and not (self.may_wait or self.request):
            return "pause"
        return self.request


class Place(Protocol):
    """Where dispatches run."""

    async def look(self, known: Dispatch) -> Dispatch:
        """How it stands, or `known` if there is no news of it."""

    async def carry(
        self, dispatch: Dispatch, entry: Entry, steering: Steering, report: Report
    ) -> Dispatch:
        """Start it, go on with it or watch it, until it rests. It is never started twice."""

    async def release(self, ended: Dispatch) -> Dispatch:
        """Have it give back what it still holds, if it can."""

    async def reopen(self, failed: Dispatch) -> Dispatch:
        """Make it ready to go on with its work, as a paused one. If it cannot, it stays failed."""

    def obstacle(self) -> str:
        """Why a new dispatch would get nowhere, or ""."""


def blank(pipeline_id: str, recipe: str, entry: Entry) -> Dispatch:
    return {
        "pipeline_id": pipeline_id,
        "recipe": recipe,
        "project": "",
        "title": "",
        "stage": "",
        "pr_url": "",
        "status": "pending",
        "waiting_for": "",
        "wakes_at": 0,
        "started_at": 0,
        "usage": total_usage([]),
        "holdings": [],
        "message": "",
        "paused_for": "",
        "rehearsal": False,
        "needs_answer": False,
        "pruned": False,
        "seconds": 0,
        "model": "",
        "effort": "",
        "reroutes": [],
        "ingredients": entry.values,
        "unread_remarks": [],
        "steps": [],
        "context": {},
    }


def completed(stored: Mapping[str, Any]) -> Dispatch:
    """With the fields that an earlier release, or its worker, did not have."""
    dispatch = {**blank("", "", Entry(0, {})), **stored}
    steps = [{"parent": 0, "item": "", "commit": "", **step} for step in stored.get("steps", ())]
    return cast(Dispatch, dispatch | {"steps": steps})


def holds_up_others(dispatch: Dispatch) -> bool:
    return dispatch["status"] == "waiting" and dispatch["waiting_for"] in SHARED_WAITS


def steps_aside(dispatch: Dispatch) -> bool:
    """Whether it waits for something of its own, such as checks, and so needs no place."""
    return dispatch["status"] == "waiting" and not holds_up_others(dispatch)


def is_settled(dispatch: Dispatch) -> bool:
    return dispatch["status"] in ENDED and not dispatch["holdings"]


def total_usage(dispatches: Iterable[Dispatch]) -> TokenUsage:
    total = Counter(dict.fromkeys(TokenUsage.__annotations__, 0))
    for dispatch in dispatches:
        total.update(cast(dict[str, int], dispatch["usage"]))
    return cast(TokenUsage, dict(total))
