"""`status`: how pipelines stand, and what can be done next."""

from typing import TYPE_CHECKING, Annotated

import typer

from codex_kitchen.cli.common import JsonOption, columns, gist, pipeline_ids, print_json
from codex_kitchen.readable import duration, plain

if TYPE_CHECKING:
    from codex_contracts.results import Pipeline, PipelineSummary

MARKS = {
    "succeeded": "✓",
    "failed": "✗",
    "skipped": "-",
    "cancelled": "✗",
    "running": ">",
    "waiting": "?",
    "interrupted": "!",
}
_LATEST = 20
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
_RESUME = "Go on with `codex-kitchen resume {0}`, or end it with `codex-kitchen cancel {0}`."


def status(
    pipeline_id: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="Without one, a list.", autocompletion=pipeline_ids),
    ] = None,
    everything: Annotated[
        bool,
        typer.Option("--all", help=f"List all, not just the unfinished and the last {_LATEST}."),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Show a pipeline, or list them."""
    from codex_kitchen.engine import views
    from codex_kitchen.engine.journal.store import Journal

    with Journal() as journal:
        if pipeline_id is None:
            rows = journal.pipelines(-1 if everything else _LATEST)
            listed = [views.summary(journal, views.current(journal, row)) for row in rows]
            print_json({"pipelines": listed}) if as_json else print(_list_text(listed))
        else:
            pipeline = views.describe(journal, pipeline_id)
            print_json(pipeline) if as_json else print(_pipeline_text(pipeline))


def outcome_text(pipeline: "Pipeline") -> str:
    name, status = pipeline["pipeline_id"], pipeline["status"]
    spent = f"{duration(pipeline['seconds'])}, {pipeline['usage']['total_tokens']:,} tokens"
    verb = {"running": "is running", "paused": "is paused", "cancelled": "was cancelled"}
    scripted = ", with a scripted model" if pipeline["rehearsal"] else ""
    lines = [f"{name} {verb.get(status, status)} ({spent}{scripted}).", pipeline["message"]]
    lines += [f"It holds {holding}." for holding in pipeline["holdings"]]
    if status == "paused":
        lines.append(_NEXT.get(pipeline["paused_for"], _RESUME).format(name))
    elif status == "running":
        lines.append(f"Watch it with `codex-kitchen status {name}`.")
    return plain("\n".join(filter(None, lines)))


def _pipeline_text(pipeline: "Pipeline") -> str:
    from codex_kitchen.engine.views import step_path

    rows: list[tuple[str, ...]] = [
        (
            f"{MARKS[step['status']]} {step_path(step['recipe'], step['name'])}",
            step["status"],
            duration(step["seconds"]),
            f"{step['total_tokens']:,} tokens" if step["total_tokens"] else "",
            gist(step["error"])[:120],
        )
        for step in pipeline["steps"]
    ]
    head = plain(f"Recipe {pipeline['recipe']}, in {pipeline['project']}")
    return "\n\n".join(filter(None, [head, columns(rows), outcome_text(pipeline)]))


def _list_text(pipelines: "list[PipelineSummary]") -> str:
    import time

    if not pipelines:
        return "No pipeline has run yet. Start one with `codex-kitchen run`."
    rows: list[tuple[str, ...]] = [("ID", "STATUS", "STARTED", "TOKENS", "PROJECT", "HOLDS")]
    rows += [
        (
            each["pipeline_id"],
            each["status"],
            time.strftime("%Y-%m-%d %H:%M", time.localtime(each["started_at"])),
            f"{each['usage']['total_tokens']:,}",
            each["project"],
            "; ".join(each["holdings"]),
        )
        for each in pipelines
    ]
    return columns(rows)
