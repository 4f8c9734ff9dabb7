"""What the page of one run shows. The report and the board both fill run.html from it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from codex_contracts.results import Pipeline, StepState
from codex_kitchen.engine.pipelines import WHOLE_RUN, Excerpt, Pipelines
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.recipes.stages import Stages
from codex_kitchen.values import as_text, shortened
from codex_kitchen.web import diffs, layout

_LONGEST_VALUE = 50_000
_LONGEST_DOCUMENT = 200_000
_ENDED = ("succeeded", "failed", "cancelled")


class Row(NamedTuple):
    step: StepState
    stage: str
    is_routine: bool
    is_open: bool
    # Where its bar begins and how wide it is, in percent of the whole span.
    bar: tuple[float, float]


class StepBody(NamedTuple):
    excerpt: Excerpt
    fields: list[tuple[str, str]]


def values_of(pipelines: Pipelines, pipeline: Pipeline, recipe: Recipe) -> dict[str, object]:
    steps = pipeline["steps"]
    stages = pipelines.stages_of(pipelines.get(pipeline["pipeline_id"]), recipe)
    texts = {name: as_text(value).strip() for name, value in pipeline["context"].items()}
    # A retried run still has the final diff of its last ending.
    has_ended = pipeline["status"] in _ENDED
    final = pipelines.result(pipeline["pipeline_id"], WHOLE_RUN) if has_ended else {}
    outermost = {step["name"]: step["status"] for step in steps if not step["recipe"]}
    return {
        "pipeline": pipeline,
        "recipe": recipe,
        "has_agents": any(step.spends_tokens for step in recipe.all_steps()),
        "stages": [(name, outermost.get(name, "pending")) for name in stages.names],
        "rows": _rows(pipeline, stages),
        "graphs": _graphs(recipe, steps),
        "branch": texts.get("branch", ""),
        "plan": shortened(texts.get("plan", ""), _LONGEST_DOCUMENT),
        "evidence": shortened(texts.get("evidence", ""), _LONGEST_DOCUMENT),
        "final": final,
        "files": diffs.files_of(final.get("diff", texts.get("diff", ""))),
        "notes": pipelines.excerpt(pipeline["pipeline_id"], WHOLE_RUN, _LONGEST_VALUE).events,
    }


def body_of(
    pipelines: Pipelines, pipeline_id: str, step: int, room: int, *, after: int = 0, before: int = 0
) -> StepBody:
    excerpt = pipelines.excerpt(pipeline_id, step, room, after=after, before=before)
    return StepBody(excerpt, list(_fields(pipelines.result(pipeline_id, step))))


def step_in_hand(pipeline: Pipeline) -> int:
    """The number of the step that an answer or a decision would be for, or 0."""
    unfinished = ("running", "waiting", "interrupted")
    return max((s["number"] for s in pipeline["steps"] if s["status"] in unfinished), default=0)


def _rows(pipeline: Pipeline, stages: Stages) -> list[Row]:
    steps = pipeline["steps"]
    offsets, span = _timeline(steps)
    to_open = _worth_opening(pipeline, stages)
    rows = []
    for step, offset in zip(steps, offsets, strict=True):
        is_routine, start = stages.is_routine(step), 100 * offset / (span or 1)
        is_open = step["number"] in to_open
        width = min(100 * step["seconds"] / (span or 1), 100 - start)
        rows.append(Row(step, stages.stage_of(step), is_routine, is_open, (start, width)))
    return rows


def _worth_opening(pipeline: Pipeline, stages: Stages) -> set[int]:
    """The steps that are at work or were cut off, or the one that explains a failure."""
    steps = [step for step in pipeline["steps"] if not stages.is_routine(step)]
    if pipeline["status"] != "failed":
        return {step["number"] for step in steps if step["status"] in ("running", "interrupted")}
    failures = [step for step in steps if step["status"] == "failed"]
    # One that was visited too often was never tried, and has nothing to show.
    tried = [step for step in failures if step["attempts"]]
    return {step["number"] for step in (tried or failures)[-1:]}


def _timeline(steps: list[StepState]) -> tuple[list[float], float]:
    """When each began, and the whole span. Branches overlap.

    The times when nothing ran are left out, or one night's wait would flatten all the work.
    """
    parents = {step["parent"] for step in steps}
    offsets, idle, busy_until = [], 0.0, 0.0
    for step in steps:
        idle += max(step["started_at"] - busy_until, 0)
        offsets.append(step["started_at"] - idle)
        seconds = 0 if step["number"] in parents else step["seconds"]
        busy_until = max(busy_until, step["started_at"] + seconds)
    return offsets, busy_until - idle


def _graphs(recipe: Recipe, steps: list[StepState]) -> list[layout.Graph]:
    """The top recipe's, and those of the sub-recipes that it has reached."""
    return [
        layout.lay_out(member, visits)
        for name, member in recipe.members().items()
        if (visits := [step for step in steps if step["recipe"] == name]) or not name
    ]


def _fields(result: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in result.items():
        # An agent's `text` is then only its other fields again, as JSON.
        repeated = name == "text" and len(result) > 1 and "error" not in result
        if (text := as_text(value)) and not repeated and name != "error":
            yield name, shortened(text, _LONGEST_VALUE)
