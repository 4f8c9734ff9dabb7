"""What an entry with `after` starts from: the branch of an entry below it, or the base."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from codex_contracts.results import Dispatch
from codex_kitchen.faults import StepFailed
from codex_kitchen.fleet.entries import Entry
from codex_kitchen.fleet.jobs import Job
from codex_kitchen.git.github import GitHub
from codex_kitchen.git.remotes import Repository
from codex_kitchen.git.runners import directly
from codex_kitchen.values import as_text, brief, is_false

# The ingredient by which a recipe takes a branch to build on.
START_FROM = "start_from"

_PULL = re.compile(r"https?://(?P<host>[^/]+)/(?P<name>[^/]+/[^/]+)/pull/(?P<number>[0-9]+)")
_HOW_IT_STANDS = {
    "failed": "has failed",
    "cancelled": "was cancelled",
    "pending": "has not begun",
}


class HeldBack(Exception):
    """The entry cannot begin yet. The message says why."""


class _Work(NamedTuple):
    branch: str
    is_merged: bool


class Stack:
    def __init__(self, jobs: Sequence[Job], *, passes_branches: bool) -> None:
        """Without `passes_branches`, `after` only sets the order."""
        self._by_id = {job.entry.id: job for job in jobs if job.entry.id}
        self._passes_branches = passes_branches

    def below(self, job: Job) -> list[Job]:
        return [self._by_id[name] for name in job.entry.after]

    async def entry_for(self, job: Job) -> Entry:
        """Its entry, with the branch that it is to start from. Raises `HeldBack`."""
        for other in self.below(job):
            if (status := other.latest["status"]) != "succeeded":
                stands = _HOW_IT_STANDS.get(status, f"is {status}")
                raise HeldBack(f"It comes after {brief(other.entry.id)}, which {stands}.")
        if not self._passes_branches or START_FROM in job.entry.values:
            return job.entry
        branches = await self._unmerged_below(job)
        if len(branches) > 1:
            raise HeldBack(
                f"It needs the work of {', '.join(map(brief, branches))}, and can be stacked on "
                "only one. Merge the others, or put them `after` each other."
            )
        if not branches:
            return job.entry
        (branch,) = branches.values()
        return job.entry._replace(values=job.entry.values | {START_FROM: branch})

    async def _unmerged_below(self, job: Job) -> dict[str, str]:
        """By the id of their entries. A branch that another of them builds on is left out."""
        branches = {}
        pending = self.below(job)
        seen = {other.entry.id for other in pending}
        for other in pending:
            work = await _work_of(other)
            if not work.is_merged:
                branches[other.entry.id] = work.branch
                continue
            # A stacked pull request may have been merged only into the branch below it.
            pending += [each for each in self.below(other) if each.entry.id not in seen]
            seen.update(other.entry.after)
        built_on = {name for top in branches for name in self._ids_below(self._by_id[top])}
        return {name: branch for name, branch in branches.items() if name not in built_on}

    def _ids_below(self, job: Job) -> Iterator[str]:
        pending, seen = list(job.entry.after), set(job.entry.after)
        for name in pending:
            yield name
            pending += [each for each in self._by_id[name].entry.after if each not in seen]
            seen.update(self._by_id[name].entry.after)


async def _work_of(job: Job) -> _Work:
    dispatch, name = job.latest, brief(job.entry.id)
    context = dispatch["context"]
    work = _Work(as_text(context.get("branch")), not is_false(as_text(context.get("merged"))))
    # A person may have merged or closed it since its run ended.
    if not work.is_merged and (pull := await _pull_request_of(dispatch)):
        work = _Work(pull.branch, pull.is_merged)
        if pull.is_closed and not pull.is_merged:
            raise HeldBack(f"It comes after {name}, whose pull request was closed unmerged.")
    if not (work.branch or work.is_merged):
        raise HeldBack(f"It comes after {name}, whose run captured no `branch` to start from.")
    return work


class _Pull(NamedTuple):
    branch: str
    is_merged: bool
    is_closed: bool


async def _pull_request_of(dispatch: Dispatch) -> _Pull | None:
    """None if it has none, or GitHub cannot be asked. The run's own word must then do."""
    if named := _PULL.fullmatch(dispatch["pr_url"]):
        github = GitHub(directly, Repository(named["host"], named["name"]))
        with suppress(StepFailed):
            pull = await github.request("GET", f"pulls/{named['number']}")
            return _Pull(pull["head"]["ref"], bool(pull["merged_at"]), pull["state"] == "closed")
    return None
