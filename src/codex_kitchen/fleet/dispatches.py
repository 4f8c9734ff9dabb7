"""How a dispatch stands, and what is asked of the place where it runs. No I/O."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Protocol, cast

from codex_contracts.results import Dispatch, TokenUsage
from codex_kitchen.engine.journal.records import Request
from codex_kitchen.fleet.entries import Entry

ENDED = ("succeeded", "failed", "cancelled")
# The pauses that a fleet never ends by itself.
FOR_A_PERSON = ("confirm", "unknown_outcome")

Report = Callable[[Dispatch], None]
Look = Callable[[Dispatch], Awaitable[Dispatch]]


@dataclass
class Steering:
    """What is being asked of running dispatches. Whoever carries one passes it on."""

    request: Request = ""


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

    def obstacle(self) -> str:
        """Why a new dispatch would get nowhere, or ""."""


def blank(pipeline_id: str, recipe: str, entry: Entry) -> Dispatch:
    return {
        "pipeline_id": pipeline_id,
        "recipe": recipe,
        "project": "",
        "status": "pending",
        "started_at": 0,
        "usage": total_usage([]),
        "holdings": [],
        "message": "",
        "paused_for": "",
        "rehearsal": False,
        "seconds": 0,
        "ingredients": entry.values,
        "steps": [],
        "context": {},
    }


def is_settled(dispatch: Dispatch) -> bool:
    return dispatch["status"] in ENDED and not dispatch["holdings"]


def total_usage(dispatches: Iterable[Dispatch]) -> TokenUsage:
    total = Counter(dict.fromkeys(TokenUsage.__annotations__, 0))
    for dispatch in dispatches:
        total.update(cast(dict[str, int], dispatch["usage"]))
    return cast(TokenUsage, dict(total))
