"""A pipeline as its users see it. Light to import, since `status` needs nothing else."""

import time
from typing import TYPE_CHECKING, cast

from codex_contracts.results import Pipeline, PipelineSummary, StepState, TokenUsage
from codex_kitchen.engine import lease
from codex_kitchen.engine.journal.records import PipelineRow, StepRow
from codex_kitchen.engine.journal.store import Journal

if TYPE_CHECKING:
    from codex_kitchen.recipes.model import Recipe


def current(journal: Journal, row: PipelineRow) -> PipelineRow:
    """The row, but paused if it says `running` and nobody runs it."""
    if row.status != "running" or lease.is_held(journal.folder_of(row.id)):
        return row
    row = journal.pipeline(row.id)  # Its runner may have just ended it.
    if row.status != "running":
        return row
    message = "Its runner died. The steps that had finished are kept."
    return row._replace(status="paused", paused_for="crash", message=message)


def summary(journal: Journal, row: PipelineRow) -> PipelineSummary:
    """Of a row that came through `current`."""
    return {
        "pipeline_id": row.id,
        "recipe": row.recipe,
        "project": row.project,
        "status": row.status,
        "started_at": row.started_at,
        "usage": cast(TokenUsage, dict.fromkeys(TokenUsage.__annotations__, 0) | row.usage),
        "holdings": [description for _, _, description, _ in journal.holdings(row.id)],
    }


def describe(
    journal: Journal, pipeline_id: str, *, brief: bool = False, latest_steps: int = -1
) -> Pipeline:
    """A `brief` one is for polling: it has only the last step, and no context."""
    from codex_kitchen.config.settings import Settings
    from codex_kitchen.recipes.ingredients.authority import running_values

    row = current(journal, journal.pipeline(pipeline_id))
    with journal.snapshot():
        steps = journal.steps(row.id, 1 if brief else latest_steps)
        return {
            **summary(journal, row),
            "message": row.message,
            "paused_for": row.paused_for,
            "rehearsal": "rehearsal" in row.launch,
            "seconds": round(row.seconds, 3),
            "ingredients": running_values(
                row.ingredients, journal.locks.get("", row.id), Settings.of(row.settings)
            ),
            "steps": [step_state(step, row) for step in steps],
            "context": {} if brief else journal.context(row.id),
        }


def recipe_of(journal: Journal, row: PipelineRow) -> "Recipe":
    """As it was when the pipeline started."""
    from codex_kitchen.recipes.reading.loading import restore

    return restore(journal.recipe_snapshot(row.digest))


def step_path(recipe: str, name: str) -> str:
    return f"{recipe}/{name}" if recipe else name


def step_state(step: StepRow, pipeline: PipelineRow) -> StepState:
    status, seconds = step.status, step.seconds
    if status == "running" and pipeline.status != "running":
        status = "interrupted"
    elif status == "running" and step.attempts <= 1 and not seconds:
        seconds = time.time() - step.started_at
    return {
        "number": step.number,
        "name": step.name,
        "recipe": step.recipe,
        "status": status,
        "attempts": step.attempts,
        "started_at": step.started_at,
        "seconds": round(seconds, 3),
        "total_tokens": step.tokens,
        "thread_id": step.thread_id,
        "error": step.error,
    }
