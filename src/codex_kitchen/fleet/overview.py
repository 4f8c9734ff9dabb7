"""How the fleets of this machine stand, read from what they have stored. It changes nothing."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from codex_contracts.results import DispatchStatus, FleetEntry, FleetSummary
from codex_kitchen import lease
from codex_kitchen.engine.pipelines import Pipelines
from codex_kitchen.errors import KitchenError
from codex_kitchen.fleet.folders import RECORD, of_all_fleets
lazy from codex_kitchen.fleet import records
lazy from codex_kitchen.fleet.dispatches import UNSUCCESSFUL
lazy from codex_kitchen.fleet.naming import attempt_id
lazy from codex_kitchen.fleet.records import Heard


class Overview(NamedTuple):
    summary: FleetSummary
    entries: list[FleetEntry]


class _Attempt(NamedTuple):
    pipeline_id: str
    status: DispatchStatus
    total_tokens: int
    host: str = ""


def latest(pipelines: Pipelines, count: int) -> list[Overview]:
    """Those that run, and the `count` that were last started. The newest is first."""
    folders = sorted(of_all_fleets(pipelines.folder), key=_started_at, reverse=True)
    found = []
    for place, folder in enumerate(folders):
        if place < count or lease.is_held(folder):
            with suppress(KitchenError):  # `fleet` itself says what is wrong with its record.
                found.append(_read(pipelines, folder))
    return found


def find(pipelines: Pipelines, fleet_id: str) -> Overview | None:
    folders = of_all_fleets(pipelines.folder)
    return next((_read(pipelines, each) for each in folders if each.name == fleet_id), None)


def _started_at(folder: Path) -> float:
    return (folder / RECORD).stat().st_mtime


def _read(pipelines: Pipelines, folder: Path) -> Overview:
    record = records.load(folder / RECORD)
    titles: dict[str, str] = record.get("titles", {})
    attempts = _attempts(pipelines, dict.fromkeys([*titles, *record.get("ids", ())]))
    entries: list[FleetEntry] = [
        {
            "pipeline_id": tried[-1].pipeline_id if tried else first_id,
            "title": titles.get(first_id, ""),
            "status": tried[-1].status if tried else "pending",
            "total_tokens": sum(attempt.total_tokens for attempt in tried),
            "host": tried[-1].host if tried else "",
        }
        for first_id, tried in attempts.items()
    ]
    summary: FleetSummary = {
        "fleet_id": folder.name,
        "recipe": record.get("recipe", ""),
        "project": record.get("project", ""),
        "source": record.get("list", ""),
        "running": lease.is_held(folder),
        "started_at": _started_at(folder),
        "counts": dict(Counter(entry["status"] for entry in entries)),
        "total_tokens": sum(entry["total_tokens"] for entry in entries),
        "max_tokens": record.get("max_tokens", 0),
    }
    return Overview(summary, entries)


def _attempts(pipelines: Pipelines, first_ids: Iterable[str]) -> dict[str, list[_Attempt]]:
    attempts: dict[str, list[_Attempt]] = {first_id: [] for first_id in first_ids}
    unsettled = list(attempts)
    while unsettled:
        asked = {attempt_id(first, len(attempts[first]) + 1): first for first in unsettled}
        unsettled = []
        for attempt in _look_up(pipelines, list(asked)):
            attempts[asked[attempt.pipeline_id]].append(attempt)
            if attempt.status in UNSUCCESSFUL:
                unsettled.append(asked[attempt.pipeline_id])
    return attempts


def _look_up(pipelines: Pipelines, ids: list[str]) -> Iterable[_Attempt]:
    """Those that have begun, here or on Temporal."""
    here = {each.id: pipelines.current_listing(each) for each in pipelines.listings.named(ids)}
    heard = Heard(pipelines.folder, {})
    for name in ids:
        if name in here:
            yield _Attempt(name, here[name].status, here[name].total_tokens)
        elif there := heard.get(name):
            host = there["worker"]["host"] if "worker" in there else "Temporal"
            yield _Attempt(name, there["status"], there["usage"]["total_tokens"], host)
