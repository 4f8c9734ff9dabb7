"""Tables of pipelines and fleets."""

import time
from collections.abc import Mapping, Sequence

from codex_contracts.results import FleetEntry, FleetSummary, PipelineSummary
from codex_kitchen.cli.common import columns
from codex_kitchen.readable import last_part, one_line, plain
from codex_kitchen.reasons import pause_text, wait_text

_TASK_WIDTH = 48


def list_text(
    pipelines: Sequence[PipelineSummary], fleets: Sequence[FleetSummary], *, verbose: bool
) -> str:
    if not pipelines and not fleets:
        return "No pipeline has run yet. Start one with `codex-kitchen run`."
    rows = [
        {
            "ID": each["pipeline_id"],
            "STATUS": f"{each['status']} (rehearsal)" if each["rehearsal"] else each["status"],
            "TASK": one_line(each["title"] or each["recipe"], _TASK_WIDTH),
            "NOW": _now(each),
            "TOKENS": f"{each['usage']['total_tokens']:,}",
            "STARTED": _minute(each["started_at"]),
            "PROJECT": each["project"] if verbose else last_part(each["project"]),
            "PULL REQUEST": each["pr_url"],
            # Holding things is the usual state of one that has not ended.
            "HOLDS": "; ".join(each["holdings"]) if verbose or _has_ended(each) else "",
        }
        for each in pipelines
    ]
    fleet_rows = [
        {
            "FLEET": each["fleet_id"],
            "LIST": each["source"] if verbose else last_part(each["source"]),
            "ENTRIES": _counts(each),
            "TOKENS": _spent(each),
            "STARTED": _minute(each["started_at"]),
        }
        for each in fleets
    ]
    return "\n\n".join(_table(each) for each in (rows, fleet_rows) if each)


def fleet_text(
    fleet: FleetSummary, entries: Sequence[FleetEntry], here: Mapping[str, PipelineSummary]
) -> str:
    """`here` has those of its entries that have begun on this machine."""
    rows = []
    for entry in entries:
        pipeline = here.get(entry["pipeline_id"])
        title = pipeline["title"] if pipeline else ""
        rows.append(
            {
                "TASK": one_line(title or entry["title"], _TASK_WIDTH),
                "STATUS": entry["status"],
                "NOW": _now(pipeline) if pipeline else "",
                "TOKENS": f"{entry['total_tokens']:,}",
                "PULL REQUEST": pipeline["pr_url"] if pipeline else "",
                "WORKER": entry["host"],
                "ID": entry["pipeline_id"],
            }
        )
    what = f"{fleet['recipe']}, on {fleet['source']}" if fleet["source"] else fleet["fleet_id"]
    head = plain(f"Fleet {what}\n{_counts(fleet)}; {_spent(fleet)} tokens.")
    if fleet["counts"].get("pending") and not fleet["running"]:
        head += "\nIt has stopped. Run its `fleet` command again to go on."
    return "\n\n".join(filter(None, [head, _table(rows)]))


def _table(rows: Sequence[Mapping[str, str]]) -> str:
    """Without the columns that are empty throughout."""
    names = [name for name in rows[0] if any(row[name] for row in rows)] if rows else []
    return columns([names, *([row[name] for name in names] for row in rows)])


def _now(pipeline: PipelineSummary) -> str:
    if pipeline["status"] == "waiting":
        return wait_text(pipeline["waiting_for"], pipeline["wakes_at"])
    if pipeline["needs_answer"] and not pipeline["pruned"]:
        return "needs your answer"
    stage = one_line(pipeline["stage"], _TASK_WIDTH)
    return ", ".join(filter(None, [stage, pause_text(pipeline["paused_for"])]))


def _has_ended(pipeline: PipelineSummary) -> bool:
    return pipeline["status"] in ("succeeded", "failed", "cancelled")


def _counts(fleet: FleetSummary) -> str:
    counts = sorted(fleet["counts"].items())
    return ", ".join(f"{count:,} {status}" for status, count in counts) or "No entries"


def _spent(fleet: FleetSummary) -> str:
    budget = f" of {fleet['max_tokens']:,}" if fleet["max_tokens"] else ""
    return f"{fleet['total_tokens']:,}{budget}"


def _minute(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment))
