"""What the board's lists show: all runs, or one fleet's, with what needs a person on top."""

import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from codex_contracts.results import FleetSummary, PipelineSummary
from codex_kitchen.engine.pipelines import PipelineRow, Pipelines
from codex_kitchen.fleet import overview

PAGE = 50
# Nothing marks a failure as seen, so it leaves the top by itself. This outlasts a weekend.
_FAILURE_SECONDS = 3 * 24 * 3600
_FLEETS = 6
_GROUPS = {"paused": "needs_you", "running": "working", "waiting": "waiting"}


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
    failed = pipelines.listings.failed_since(time.time() - _FAILURE_SECONDS)
    open_rows = {row.id: pipelines.current(row) for row in (*pipelines.listed(0), *failed)}
    sorted_rows = _sorted(open_rows.values(), otherwise="needs_you")
    groups = {
        name: _group(pipelines, rows, pages.get(name, 0), fleet_of)
        for name, rows in sorted_rows.items()
    }
    page = pages.get("ended", 0)
    ended = pipelines.listings.ended(page * PAGE, PAGE + 1, but=list(open_rows))
    runs = [_run(pipelines, row, fleet_of) for row in ended[:PAGE]]
    groups["ended"] = Group(runs, None, page, has_more=len(ended) > PAGE)
    return {"groups": groups, "fleets": [each.summary for each in fleets]}


def of_fleet(
    pipelines: Pipelines, fleet: overview.Overview, pages: Mapping[str, int]
) -> dict[str, object]:
    found = {entry["pipeline_id"]: pipelines.find(entry["pipeline_id"]) for entry in fleet.entries}
    rows = [pipelines.current(row) for row in found.values() if row]
    sorted_rows = _sorted(rows, otherwise="ended")
    return {
        "fleet": fleet.summary,
        "groups": {
            name: _group(pipelines, rows, pages.get(name, 0), {})
            for name, rows in sorted_rows.items()
        },
        "elsewhere": [entry for entry in fleet.entries if not found[entry["pipeline_id"]]],
    }


def _sorted(rows: Iterable[PipelineRow], otherwise: str) -> dict[str, list[PipelineRow]]:
    """By group. A question comes before other trouble, and then the newest first."""
    groups: dict[str, list[PipelineRow]] = {name: [] for name in (*_GROUPS.values(), "ended")}
    for row in sorted(rows, key=lambda row: (row.paused_for != "confirm", -row.started_at)):
        name = "needs_you" if row.status == "failed" else _GROUPS.get(row.status, otherwise)
        groups[name].append(row)
    return groups


def _group(
    pipelines: Pipelines, rows: list[PipelineRow], page: int, fleet_of: Mapping[str, FleetSummary]
) -> Group:
    end = (page + 1) * PAGE
    runs = [_run(pipelines, row, fleet_of) for row in rows[end - PAGE : end]]
    return Group(runs, len(rows), page, has_more=len(rows) > end)


def _run(pipelines: Pipelines, row: PipelineRow, fleet_of: Mapping[str, FleetSummary]) -> Run:
    changed_at = pipelines.listings.last_event_at(row.id) or row.started_at + row.seconds
    news = pipelines.activity(row) or row.message.partition("\n")[0]
    return Run(pipelines.summary(row), news, changed_at, fleet_of.get(row.id))
