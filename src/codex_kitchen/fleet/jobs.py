"""An entry with the attempts at it, and the order in which entries get their turn."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from codex_contracts.results import Dispatch
from codex_kitchen.engine.pipelines import UNDER_WAY
from codex_kitchen.fleet import dispatches
from codex_kitchen.fleet.dispatches import Look
from codex_kitchen.fleet.entries import Entry
from codex_kitchen.fleet.naming import attempt_id

_LOOKS_AT_ONCE = 16


@dataclass
class Job:
    entry: Entry
    first_id: str
    latest: Dispatch
    earlier: list[Dispatch] = field(default_factory=list)

    @property
    def attempts(self) -> list[Dispatch]:
        return [*self.earlier, self.latest]

    @property
    def is_under_way(self) -> bool:
        return self.latest["status"] in UNDER_WAY

    def next_attempt(self) -> Dispatch:
        pipeline_id = attempt_id(self.first_id, len(self.earlier) + 2)
        return dispatches.blank(pipeline_id, self.latest["recipe"], self.entry)


class Queue:
    """A job joins `ready` once all that it comes after have rested, however they did."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        self.ready: deque[Job] = deque()
        self._awaited: dict[str, set[str]] = {}
        self._followers = defaultdict[str, list[Job]](list)
        to_do = {job.entry.id for job in jobs}
        for job in sorted(jobs, key=_precedence):
            has_its_start = job.is_under_way or job.latest["status"] == "paused"
            awaited = set() if has_its_start else to_do.intersection(job.entry.after)
            self._awaited[job.first_id] = awaited
            for name in awaited:
                self._followers[name].append(job)
            if not awaited:
                self.ready.append(job)

    def rested(self, job: Job) -> None:
        for follower in self._followers.pop(job.entry.id, ()):
            self._awaited[follower.first_id].remove(job.entry.id)
            if not self._awaited[follower.first_id]:
                self.ready.append(follower)


def _precedence(job: Job) -> int:
    """Work that has begun comes first, since it may hold a claim."""
    if job.is_under_way:
        return 0
    return 1 if job.latest["steps"] else 2


def jobs_for(entries: Sequence[Entry], ids: Sequence[str], recipe: str) -> list[Job]:
    return [
        Job(entry, first_id, dispatches.blank(first_id, recipe, entry))
        for entry, first_id in zip(entries, ids, strict=True)
    ]


async def look_at(jobs: Sequence[Job], look: Look) -> None:
    async def find_latest(job: Job) -> None:
        job.latest = await look(job.latest)
        while job.latest["status"] in dispatches.UNSUCCESSFUL:
            later = await look(job.next_attempt())
            if later["status"] == "pending":
                return
            job.earlier, job.latest = job.attempts, later

    for start in range(0, len(jobs), _LOOKS_AT_ONCE):
        await asyncio.gather(*map(find_latest, jobs[start : start + _LOOKS_AT_ONCE]))
