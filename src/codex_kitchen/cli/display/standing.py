"""How a pipeline stands, and what can be done next, as text."""

from codex_kitchen.cli.common import columns, gist
from codex_kitchen.readable import cached_share, duration, one_line, plain
from codex_kitchen.reasons import wait_text
lazy from codex_contracts.results import Pipeline, StepState
lazy from codex_kitchen.engine.pipelines import step_path
lazy from codex_kitchen.recipes.stages import Stages

MARKS = {
    "succeeded": "✓",
    "failed": "✗",
    "skipped": "-",
    "cancelled": "✗",
    "running": ">",
    "waiting": "?",
    "interrupted": "!",
}
# By `paused_for`, or else by `_situation`.
_NEXT = {
    "confirm": (
        "Answer with `codex-kitchen approve {0}` or `codex-kitchen reject {0}`. "
        "Either takes a remark."
    ),
    "budget": (
        "Go on with `codex-kitchen resume {0}` and a higher limit, "
        "or end it with `codex-kitchen cancel {0}`."
    ),
    "unknown_outcome": (
        "Look at what it did, then choose one:\n"
        "  codex-kitchen resume {0} --rerun             run it again\n"
        "  codex-kitchen resume {0} --assume-succeeded  go on, with no output from it\n"
        "  codex-kitchen resume {0} --assume-failed     take its failure route\n"
        "  codex-kitchen cancel {0}                     end the pipeline\n"
        "A step with `safe_to_repeat: true` runs again without asking."
    ),
    "paused": "Go on with `codex-kitchen resume {0}`, or end it with `codex-kitchen cancel {0}`.",
    "failed": 'Go on from there, with its work kept: `codex-kitchen retry {0} --hint "..."`.',
    "failed_without_agents": "Once that is mended, go on with `codex-kitchen retry {0}`.",
    "needs_answer": 'Give your answer with `codex-kitchen retry {0} --hint "..."`.',
    "pruned": "Its files have since been deleted. Start a new one with `codex-kitchen run`.",
    "waiting": "It goes on by itself, or at once with `codex-kitchen resume {0}`.",
    "running": "Watch it with `codex-kitchen logs {0} -f`, or on `codex-kitchen board`.",
}
_ENDINGS = {"succeeded": "succeeded", "failed": "failed", "cancelled": "was cancelled"}


def outcome_text(pipeline: Pipeline) -> str:
    """For the end of a command, whose reader has just seen its steps."""
    return _text([_headline(pipeline), *_details(pipeline), _advice(pipeline)])


def pipeline_text(pipeline: Pipeline, stages: Stages | None) -> str:
    """Without `stages`, it shows every step, with its number."""
    effort = f", at {pipeline['effort']} effort" if pipeline["effort"] else ""
    head = [
        pipeline["title"],
        _headline(pipeline),
        _labelled("Stage", pipeline["stage"]),
        _wait(pipeline),
        _labelled("Pull request", pipeline["pr_url"]),
        f"Recipe {pipeline['recipe']}, in {pipeline['project']}",
        f"Model {pipeline['model']}{effort}" if pipeline["model"] else "",
    ]
    ending = [pipeline["message"], *_loose_ends(pipeline), _advice(pipeline)]
    parts = _text(head), _steps_table(pipeline["steps"], stages), _text(ending)
    return "\n\n".join(filter(None, parts))


def step_label(step: StepState, *, with_recipe: bool = True) -> str:
    label = step_path(step["recipe"] if with_recipe else "", step["name"])
    return f"{label} [{one_line(step['item'], 40)}]" if step["item"].strip() else label


def _steps_table(steps: list[StepState], stages: Stages | None) -> str:
    rows, last_stage = [], ""
    for step in steps:
        if stages and stages.is_routine(step):
            continue
        stage = stages.stage_of(step) if stages else ""
        margin = (stage if stage != last_stage else "") if stages else str(step["number"])
        last_stage = stage
        rows.append(
            (
                margin,
                f"{MARKS[step['status']]} {step_label(step, with_recipe=not stage)}",
                step["status"],
                duration(step["seconds"]),
                f"{step['total_tokens']:,} tokens" if step["total_tokens"] else "",
                gist(step["error"])[:120],
            )
        )
    has_margin = any(row[0] for row in rows)
    return columns([row if has_margin else row[1:] for row in rows])


def _headline(pipeline: Pipeline) -> str:
    status, usage = pipeline["status"], pipeline["usage"]
    verb = _ENDINGS.get(status, f"is {status}")
    if _situation(pipeline) == "needs_answer":
        verb = "stopped, and needs your answer"
    spent = f"{duration(pipeline['seconds'])}, {usage['total_tokens']:,} tokens"
    scripted = ", with a scripted model" if pipeline["rehearsal"] else ""
    return f"{pipeline['pipeline_id']} {verb} ({spent}{cached_share(usage)}{scripted})."


def _details(pipeline: Pipeline) -> list[str]:
    unmentioned = "" if pipeline["pr_url"] in pipeline["message"] else pipeline["pr_url"]
    pull_request = _labelled("Pull request", unmentioned)
    return [pipeline["message"], pull_request, *_loose_ends(pipeline), _wait(pipeline)]


def _loose_ends(pipeline: Pipeline) -> list[str]:
    lines = [f"It holds {holding}." for holding in pipeline["holdings"]]
    lines += dict.fromkeys(
        f"The provider answered with {each['to_model']}, not {each['from_model']}."
        for each in pipeline["reroutes"]
    )
    unread = "No agent read" if pipeline["status"] in _ENDINGS else "No agent has yet read"
    lines += (f"{unread} your remark: {one_line(text, 80)}" for text in pipeline["unread_remarks"])
    return lines


def _wait(pipeline: Pipeline) -> str:
    if not pipeline["waiting_for"]:
        return ""
    waits = "It waits" if pipeline["status"] == "waiting" else "It would have waited"
    return f"{waits} {wait_text(pipeline['waiting_for'], pipeline['wakes_at'])}."


def _advice(pipeline: Pipeline) -> str:
    advice = _NEXT.get(pipeline["paused_for"]) or _NEXT.get(_situation(pipeline), "")
    return advice.format(pipeline["pipeline_id"])


def _situation(pipeline: Pipeline) -> str:
    """Its status, or a closer word for it where that changes what to do next."""
    status = pipeline["status"]
    if pipeline["pruned"] and status != "succeeded":
        return "pruned"
    if pipeline["needs_answer"]:
        return "needs_answer"
    if status == "failed" and not (pipeline["model"] or pipeline["usage"]["total_tokens"]):
        return "failed_without_agents"
    return status


def _labelled(label: str, value: str) -> str:
    return f"{label}: {one_line(value, 200)}" if value else ""


def _text(lines: list[str]) -> str:
    return plain("\n".join(filter(None, lines)))
