"""What the board's lists show: all runs, or one fleet's, with what needs a person on top."""

import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from codex_contracts.results import FleetSummary, PipelineSummary
from codex_kitchen.engine.pipelines import Listed, PipelineRow, Pipelines
from codex_kitchen.fleet import overview

PAGE = 50
# A failure that nobody retries or prunes leaves the top by itself. This outlasts a weekend.
_FAILURE_SECONDS = 3 * 24 * 3600
_FLEETS = 6
_GROUPS = {"paused": "needs_you", "failed": "needs_you", "running": "working", "waiting": "waiting"}


class Run(NamedTuple):
    summary: PipelineSummary
    # What it is doing, or why it has stopped.
    news: str
    changed_at: float
    fleet: FleetSummary | None


class Group(NamedTuple):
    """One page of it."""

    runs: list[Run]
    # None where counting would mean reading every run.
    total: int | None
    page: int
    has_more: bool


def everything(pipelines: Pipelines, pages: Mapping[str, int]) -> dict[str, object]:
    """`pages` has the page to show of each group, from 0."""
    fleets = overview.latest(pipelines, _FLEETS)
    fleet_of = {entry["pipeline_id"]: each.summary for each in fleets for entry in each.entries}
    failed = pipelines.listings.failed(since=time.time() - _FAILURE_SECONDS)
    unpruned = [each for each in failed if pipelines.folder_of(each.id).exists()]
    unsettled = [*pipelines.listings.unsettled(), *unpruned]
    groups = {
        name: _group(pipelines, members, pages.get(name, 0), fleet_of)
        for name, members in _sorted(pipelines, unsettled, otherwise="needs_you").items()
    }
    page = pages.get("ended", 0)
    ended = pipelines.listings.ended(page * PAGE, PAGE + 1, but=[each.id for each in unsettled])
    runs = [_run(pipelines, row, fleet_of) for row in ended[:PAGE]]
    groups["ended"] = Group(runs, None, page, has_more=len(ended) > PAGE)
    return {"groups": groups, "fleets": [each.summary for each in fleets]}


def of_fleet(
    pipelines: Pipelines, fleet: overview.Overview, pages: Mapping[str, int]
) -> dict[str, object]:
    here = pipelines.listings.named([entry["pipeline_id"] for entry in fleet.entries])
    groups = {
        name: _group(pipelines, members, pages.get(name, 0), {})
        for name, members in _sorted(pipelines, here, otherwise="ended").items()
    }
    ids_here = {each.id for each in here}
    elsewhere = [entry for entry in fleet.entries if entry["pipeline_id"] not in ids_here]
    return {"fleet": fleet.summary, "groups": groups, "elsewhere": elsewhere}


def _sorted(pipelines: Pipelines, listed: Iterable[Listed], otherwise: str) -> dict[str, list[str]]:
    """The ids in each group. A question comes before other trouble, and then the newest first."""
    groups: dict[str, list[str]] = {name: [] for name in (*_GROUPS.values(), "ended")}
    current = map(pipelines.current_listing, listed)
    for run in sorted(current, key=lambda run: (run.paused_for != "confirm", -run.started_at)):
        groups[_GROUPS.get(run.status, otherwise)].append(run.id)
    return groups


def _group(
    pipelines: Pipelines, ids: list[str], page: int, fleet_of: Mapping[str, FleetSummary]
) -> Group:
    end = (page + 1) * PAGE
    runs = [_run(pipelines, pipelines.get(each), fleet_of) for each in ids[end - PAGE : end]]
    return Group(runs, len(ids), page, has_more=len(ids) > end)


def _run(pipelines: Pipelines, row: PipelineRow, fleet_of: Mapping[str, FleetSummary]) -> Run:
    row = pipelines.current(row)
    changed_at = pipelines.listings.last_event_at(row.id) or row.started_at + row.seconds
    news = pipelines.activity(row) or row.message.partition("\n")[0]
    return Run(pipelines.summary(row), news, changed_at, fleet_of.get(row.id))
