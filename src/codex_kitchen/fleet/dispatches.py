"""What a dispatch is called, and how it stands. No I/O."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol, cast

from codex_contracts.results import Dispatch, TokenUsage
from codex_kitchen.engine.journal.records import Request
from codex_kitchen.fleet.entries import Entry

ENDED = ("succeeded", "failed", "cancelled")

Report = Callable[[Dispatch], None]


@dataclass
class Steering:
    """What is being asked of running dispatches. Whoever carries one passes it on."""

    request: Request = ""


class Place(Protocol):
    """Where dispatches run."""

    def identity(self, entry: Entry) -> object:
        """JSON data that is the same whenever the entry means the same work."""

    async def look(self, known: Dispatch) -> Dispatch:
        """How it stands, or `known` if there is no news of it."""

    async def carry(
        self, dispatch: Dispatch, entry: Entry, steering: Steering, report: Report
    ) -> Dispatch:
        """Start it, go on with it or watch it, until it rests. It is never started twice."""

    def obstacle(self) -> str:
        """Why a new dispatch would get nowhere, or ""."""


def stable_id(name: str, identity: object) -> str:
    label = re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")[:40] or "fleet"
    digest = hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()
    return f"{label}-{digest[:12]}"


def dispatch_ids(name: str, identities: Iterable[object]) -> list[str]:
    """An id depends on no other entry, but for how many identical ones come before it."""
    seen, ids = Counter[str](), []
    for identity in identities:
        seen[key := stable_id(name, identity)] += 1
        ids.append(stable_id(name, [key, seen[key]]))
    return ids


def attempt_id(first: str, attempt: int) -> str:
    return first if attempt == 1 else f"{first}-try{attempt}"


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


def total_usage(dispatches: Iterable[Dispatch]) -> TokenUsage:
    total = Counter(dict.fromkeys(TokenUsage.__annotations__, 0))
    for dispatch in dispatches:
        total.update(cast(dict[str, int], dispatch["usage"]))
    return cast(TokenUsage, dict(total))
