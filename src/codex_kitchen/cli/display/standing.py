"""How a pipeline stands, and what can be done next, as text."""

import time
from typing import TYPE_CHECKING

from codex_kitchen.cli.common import columns, gist
from codex_kitchen.readable import duration, plain

if TYPE_CHECKING:
    from codex_contracts.results import Pipeline, PipelineSummary, StepState

MARKS = {
    "succeeded": "✓",
    "failed": "✗",
    "skipped": "-",
    "cancelled": "✗",
    "running": ">",
    "waiting": "?",
    "interrupted": "!",
}
_NEXT = {
    "confirm": "Answer with `codex-kitchen approve {0}` or `codex-kitchen reject {0}`.",
    "unknown_outcome": (
        "Look at what it did, then choose one:\n"
        "  codex-kitchen resume {0} --rerun             run it again\n"
        "  codex-kitchen resume {0} --assume-succeeded  go on, with no output from it\n"
        "  codex-kitchen resume {0} --assume-failed     take its failure route\n"
        "  codex-kitchen cancel {0}                     end the pipeline\n"
        "A step with `safe_to_repeat: true` runs again without asking."
    ),
}
_WAITS = {
    "retry": "to try again",
    "outage": "for an outage to end",
    "rate_limit": "for a rate limit to end",
    "usage_limit": "for a usage limit to reset",
}
_RETRY = 'Go on from there, with its work kept: `codex-kitchen retry {0} --hint "..."`.'
_RESUME = "Go on with `codex-kitchen resume {0}`, or end it with `codex-kitchen cancel {0}`."


def outcome_text(pipeline: "Pipeline") -> str:
    name, status = pipeline["pipeline_id"], pipeline["status"]
    spent = f"{duration(pipeline['seconds'])}, {pipeline['usage']['total_tokens']:,} tokens"
    verb = {"succeeded": "succeeded", "failed": "failed", "cancelled": "was cancelled"}
    scripted = ", with a scripted model" if pipeline["rehearsal"] else ""
    lines = [f"{name} {verb.get(status, f'is {status}')} ({spent}{scripted}).", pipeline["message"]]
    lines += [f"It holds {holding}." for holding in pipeline["holdings"]]
    lines += dict.fromkeys(
        f"The provider answered with {each['to_model']}, not {each['from_model']}."
        for each in pipeline["reroutes"]
    )
    if pipeline["waiting_for"]:
        waits = "It waits" if status == "waiting" else "It would have waited"
        lines.append(f"{waits} {wait_text(pipeline['waiting_for'], pipeline['wakes_at'])}.")
    if status == "waiting":
        lines.append(f"It goes on by itself, or at once with `codex-kitchen resume {name}`.")
    elif status == "failed":
        lines.append(_RETRY.format(name))
    elif status == "paused":
        lines.append(_NEXT.get(pipeline["paused_for"], _RESUME).format(name))
    elif status == "running":
        lines.append(f"Watch it with `codex-kitchen status {name}`.")
    return plain("\n".join(filter(None, lines)))


def wait_text(waiting_for: str, wakes_at: float) -> str:
    """As in "for a usage limit to reset, until 03:10:00"."""
    is_today = time.localtime(wakes_at)[:3] == time.localtime()[:3]
    until = time.strftime("%H:%M:%S" if is_today else "%Y-%m-%d %H:%M", time.localtime(wakes_at))
    return f"{_WAITS.get(waiting_for) or 'for ' + waiting_for.replace('_', ' ')}, until {until}"


def step_label(step: "StepState") -> str:
    from codex_kitchen.engine.pipelines import step_path

    label = step_path(step["recipe"], step["name"])
    item = " ".join(plain(step["item"][:40]).split())
    return f"{label} [{item}]" if item else label


def pipeline_text(pipeline: "Pipeline") -> str:
    rows: list[tuple[str, ...]] = [
        (
            f"{MARKS[step['status']]} {step_label(step)}",
            step["status"],
            duration(step["seconds"]),
            f"{step['total_tokens']:,} tokens" if step["total_tokens"] else "",
            gist(step["error"])[:120],
        )
        for step in pipeline["steps"]
    ]
    head = plain(f"Recipe {pipeline['recipe']}, in {pipeline['project']}")
    if model := pipeline["model"]:
        effort = f", at {pipeline['effort']} effort" if pipeline["effort"] else ""
        head += plain(f"\nModel {model}{effort}")
    return "\n\n".join(filter(None, [head, columns(rows), outcome_text(pipeline)]))


def list_text(pipelines: "list[PipelineSummary]") -> str:
    if not pipelines:
        return "No pipeline has run yet. Start one with `codex-kitchen run`."
    rows: list[tuple[str, ...]] = [("ID", "STATUS", "STARTED", "TOKENS", "PROJECT", "HOLDS")]
    rows += [
        (
            each["pipeline_id"],
            f"{each['status']} ({each['waiting_for']})" if each["waiting_for"] else each["status"],
            time.strftime("%Y-%m-%d %H:%M", time.localtime(each["started_at"])),
            f"{each['usage']['total_tokens']:,}",
            each["project"],
            "; ".join(each["holdings"]),
        )
        for each in pipelines
    ]
    return columns(rows)
