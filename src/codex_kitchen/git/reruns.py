"""Which of a commit's checks have been replaced by running them again.

A name does not tell: the jobs of a matrix can share one, and so can two workflows. In doubt both
checks are kept, so that a green one never hides a red one.
"""

from collections import defaultdict
from itertools import count
from typing import Any

from codex_kitchen.git.github import GitHub, Missing, Refused

_PAGE_SIZE = 100
# With these a check has said nothing against the commit.
_HARMLESS = ("SUCCESS", "NEUTRAL", "SKIPPED")


async def still_standing(github: GitHub, nodes: list[Any]) -> tuple[list[Any], int]:
    """Of the nodes of a `statusCheckRollup`. Also gives how many requests it took to tell."""
    namesakes = defaultdict(list)
    for node in sorted(nodes, key=lambda node: node.get("databaseId") or 0):
        namesakes[_identity(node)].append(node)
    attempts = _Attempts(github)
    standing = []
    for group in namesakes.values():
        for place, node in enumerate(group, 1):
            if not await _is_replaced(node, group[place:], attempts):
                standing.append(node)
    return standing, attempts.requests


def _run(node: Any) -> Any:
    return (node.get("checkSuite") or {}).get("workflowRun")


def _identity(node: Any) -> tuple[object, ...]:
    if node["__typename"] != "CheckRun":  # GitHub lists only the newest status of each name.
        return (node["id"],)
    if run := _run(node):
        return node["name"], run["workflow"]["databaseId"], run["event"]
    return node["name"], (node["checkSuite"]["app"] or {}).get("slug")


async def _is_replaced(node: Any, later: list[Any], attempts: _Attempts) -> bool:
    if not later:
        return False
    if not _run(node):
        # Another service may report one check's progress as several. A result needs a new start.
        ended = node["completedAt"]
        return not ended or any((each["startedAt"] or ended) >= ended for each in later)
    run = _run(node)["databaseId"]
    # A run that a label started may skip the job, which says nothing of its earlier failure.
    is_moot = node["conclusion"] in (*_HARMLESS, "CANCELLED")
    telling = [each for each in later if is_moot or each["conclusion"] != "SKIPPED"]
    if any(_run(each)["databaseId"] > run for each in telling):
        return True
    same_run = {each["databaseId"] for each in later if _run(each)["databaseId"] == run}
    if not same_run or node["conclusion"] in (None, *_HARMLESS):
        return False
    jobs = await attempts.newest_jobs(run)
    return node["databaseId"] not in jobs and not same_run.isdisjoint(jobs)


class _Attempts:
    """GraphQL does not say which attempt of a run a job belongs to."""

    def __init__(self, github: GitHub) -> None:
        self.github, self.requests = github, 0
        self._jobs: dict[int, set[int]] = {}

    async def newest_jobs(self, run: int) -> set[int]:
        """Empty if they cannot be read."""
        if run not in self._jobs:
            try:
                self._jobs[run] = await self._read(run)
            except Missing, Refused:
                self._jobs[run] = set()
        return self._jobs[run]

    async def _read(self, run: int) -> set[int]:
        jobs: set[int] = set()
        for page in count(1):
            self.requests += 1
            path = f"actions/runs/{run}/jobs?filter=latest&per_page={_PAGE_SIZE}&page={page}"
            listed = (await self.github.request("GET", path))["jobs"]
            jobs |= {job["id"] for job in listed}
            if len(listed) < _PAGE_SIZE:
                break
        return jobs
