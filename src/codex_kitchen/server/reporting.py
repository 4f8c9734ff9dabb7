"""Waiting for a pipeline, and saying how it stands."""

import json
import time
from collections.abc import Mapping

from codex_contracts.results import Pipeline, PipelineReport, StepLine, StepState
from codex_kitchen.documents.findings import did_you_mean
from codex_kitchen.engine.pipelines import WHOLE_RUN, Pipelines, step_path
from codex_kitchen.server.failures import Refusal
from codex_kitchen.server.log_pages import with_log
from codex_kitchen.server.sizes import RESULT_BYTES, abridged, page, paged, weight
from codex_kitchen.server.steering import Watch
from codex_kitchen.values import as_text, brief

# Codex gives a call up after 300 s.
LONGEST_WAIT = 240
_POLL_SECONDS = 0.02
_MOST_STEPS = 100
_PARTS = (
    "`message`, `steps`, `ingredients`, `context`, `context.NAME`, `diff`, `log`, `log.STEP`, "
    "or a step's name or number"
)
_RESUME = 'run_pipeline(pipeline_id="{id}", resume=true)'
_NEXT = {
    "running": f'To wait, call run_pipeline(pipeline_id="{{id}}", wait_seconds={LONGEST_WAIT}). '
    "It finishes without you.",
    "waiting": "Tell the user what it waits for, and until when. It goes on without you.",
    "confirm": "Put its `message` to the user, then call answer_pipeline with their answer, and "
    "their own words as `message`.",
    "unknown_outcome": "Only the user can say whether that step took effect. Ask them to run "
    "`codex-kitchen resume {id}`, which explains the choice.",
    "budget": f"Only the user can raise its budget. If they do, call {_RESUME}.",
    "crash": f"Call {_RESUME}. No finished step runs again.",
    "paused": f"Tell the user why. Once they want it to go on, call {_RESUME}.",
    "held": "Give the user its `message`. cancel_pipeline tries again to free what it holds.",
    "retriable": "Give the user its `message`. If they want it to go on with its work kept, call "
    'run_pipeline(pipeline_id="{id}", retry=true), with their advice as `hint`.',
    "ended": "Give the user its `message`.",
}


def wait_and_report(watch: Watch, seconds: float) -> PipelineReport:
    """It holds no turn of the kitchen, so other calls go on meanwhile."""
    warnings = [*watch.warnings]
    if seconds > LONGEST_WAIT:
        warnings.append(f"A call waits {LONGEST_WAIT} s at most. Call again to wait longer.")
    deadline = time.monotonic() + min(seconds, LONGEST_WAIT)
    with Pipelines() as pipelines:
        while time.monotonic() < deadline and _may_end_by(pipelines, watch.pipeline_id, deadline):
            time.sleep(_POLL_SECONDS)
        return report(pipelines, watch.pipeline_id, warnings)


def steer_and_report(pipeline_id: str, remark: str) -> PipelineReport:
    """It holds no turn of the kitchen either, since a busy agent may take some seconds."""
    with Pipelines() as pipelines:
        outcome = abridged(pipelines.steer(pipeline_id, remark)["message"], 300)
        return report(pipelines, pipeline_id, [], news=outcome)


def _may_end_by(pipelines: Pipelines, pipeline_id: str, deadline: float) -> bool:
    """Nobody is kept for a pipeline that will still be asleep."""
    if not pipelines.has_runner(pipeline_id):
        return False
    row = pipelines.get(pipeline_id)
    sleeps_on = row.wakes_at - time.time() > deadline - time.monotonic()
    return not (row.status == "waiting" and sleeps_on and not row.request)


def report(
    pipelines: Pipelines,
    pipeline_id: str,
    warnings: list[str],
    part: str = "",
    offset: int = 0,
    *,
    news: str = "",
) -> PipelineReport:
    is_log = part == "log" or part.startswith("log.")  # A step named `log` still has its number.
    pipeline = pipelines.describe(
        pipeline_id, brief=is_log, latest_steps=-1 if part else _MOST_STEPS
    )
    result = _standing(pipeline, warnings, news)
    if is_log:
        return with_log(pipelines, result, part.partition(".")[2], offset)
    context = {name: as_text(value) for name, value in pipeline["context"].items()}
    steps = [*map(_line, pipeline["steps"])]
    if part:
        result["content"] = _part(pipelines, pipeline, steps, context, part)
        return paged(result, "content", offset)
    return _with_overview(result, pipeline["message"], steps, context)


def _advice(pipeline: Pipeline) -> str:
    if advice := _NEXT.get(pipeline["paused_for"]) or _NEXT.get(pipeline["status"]):
        return advice
    if pipeline["holdings"]:
        return _NEXT["held"]
    return _NEXT["retriable" if pipeline["status"] == "failed" else "ended"]


def _standing(pipeline: Pipeline, warnings: list[str], news: str) -> PipelineReport:
    """What every report has, whichever part was asked for."""
    pipeline_id = pipeline["pipeline_id"]
    result: PipelineReport = {
        "success": True,
        "warnings": abridged(warnings, 1000),
        "next_step": f"{news} {_advice(pipeline).format(id=pipeline_id)}".lstrip(),
        "pipeline_id": pipeline_id,
        "recipe": abridged(pipeline["recipe"], 200),
        "title": abridged(pipeline["title"], 200),
        "stage": abridged(pipeline["stage"], 200),
        "status": pipeline["status"],
        "paused_for": pipeline["paused_for"],
        "waiting_for": pipeline["waiting_for"],
        "model": abridged(f"{pipeline['model']} {pipeline['effort']}".strip(), 100),
        "rerouted_to": abridged([*dict.fromkeys(r["to_model"] for r in pipeline["reroutes"])], 200),
        "message": "",
        "total_tokens": pipeline["usage"]["total_tokens"],
        "usage": pipeline["usage"],
        "holdings": abridged(pipeline["holdings"], 500),
        "steps": [],
        "context": {},
    }
    if pipeline["wakes_at"]:
        result["wakes_at"] = round(pipeline["wakes_at"])
        result["wakes_in_seconds"] = max(round(pipeline["wakes_at"] - time.time()), 0)
    return result


def _with_overview(
    result: PipelineReport, message: str, steps: list[StepLine], context: dict[str, str]
) -> PipelineReport:
    result["message"] = abridged(message, 3000)
    result["steps"] = page(steps[::-1], 3000)[::-1]
    more = f" For anything left out, pipeline_status takes a `part`: {_PARTS}."
    context = {name: value for name, value in context.items() if value != message}
    result["context"] = abridged(context, min(RESULT_BYTES - weight(result) - weight(more), 3000))
    is_whole = (result["message"], result["context"]) == (message, context)
    if not is_whole or (steps and result["steps"][0]["number"] > 1):
        result["next_step"] += more
    return result


def _part(
    pipelines: Pipelines,
    pipeline: Pipeline,
    steps: list[StepLine],
    context: dict[str, str],
    part: str,
) -> str:
    texts = {
        "message": pipeline["message"],
        "steps": "\n".join(" ".join(map(str, line.values())) for line in steps),
        "ingredients": _fields(pipeline["ingredients"]),
        "context": _fields(context),
        **{f"context.{name}": value for name, value in context.items()},
    }
    numbers = {key: line["number"] for line in steps for key in (line["name"], str(line["number"]))}
    numbers["diff"] = WHOLE_RUN  # A step of that name is still there by its number.
    if part in texts:
        return texts[part]
    if part in numbers:
        return _fields(pipelines.result(pipeline["pipeline_id"], numbers[part]))
    hint = did_you_mean(part, [*texts, *numbers, "log"]) or f"Ask for {_PARTS}."
    raise Refusal("arguments", f"The pipeline has no part {brief(part)}.", hint)


def _line(step: StepState) -> StepLine:
    name = abridged(step_path(step["recipe"], step["name"]), 200)
    line: StepLine = {"number": step["number"], "name": name, "status": step["status"]}
    if step["item"]:
        line["item"] = abridged(step["item"], 100)
    if step["error"]:
        line["error"] = abridged(step["error"], 300)
    return line


def _fields(fields: Mapping[str, object]) -> str:
    texts = {name: as_text(value) for name, value in fields.items()}
    return "\n".join(f"--- {json.dumps(name)}\n{text}" for name, text in texts.items() if text)
