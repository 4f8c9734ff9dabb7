"""A pipeline as its users see it. Light to import, since `status` needs nothing else."""

import time
from functools import lru_cache
from typing import cast

from codex_contracts.results import Pipeline, PipelineSummary, StepState, TokenUsage
from codex_kitchen import lease
from codex_kitchen.engine.journal.records import UNDER_WAY, PipelineRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.rules.state import Visit
from codex_kitchen.readable import one_line
lazy from codex_kitchen.config.settings import Settings
lazy from codex_kitchen.recipes.ingredients.authority import running_values
lazy from codex_kitchen.recipes.model import Recipe
lazy from codex_kitchen.recipes.reading.loading import restore
lazy from codex_kitchen.recipes.stages import Stages

# A runner stores its clock only every few seconds. Within that, the wall clock knows better.
_HEARTBEAT_LAG = 10
_LONGEST_TITLE = 120
_REMEMBERED_CALLERS = 100
# The note that holds what people have said to its agents.
REMARKS = "remarks"


def current(journal: Journal, row: PipelineRow) -> PipelineRow:
    """The row, but paused if it says that it is under way and nobody runs it."""
    if row.status not in UNDER_WAY or lease.is_held(journal.folder_of(row.id)):
        return row
    row = journal.pipeline(row.id)  # Its runner may have just ended it.
    if row.status not in UNDER_WAY:
        return row
    message = "Its runner died. The steps that had finished are kept."
    return row._replace(
        status="paused", paused_for="crash", waiting_for="", wakes_at=0, message=message
    )


def summary(journal: Journal, row: PipelineRow) -> PipelineSummary:
    """Of a row that came through `current`."""
    return {
        "pipeline_id": row.id,
        "recipe": row.recipe,
        "project": row.project,
        "title": _title(journal, row),
        "stage": _stage(journal, row),
        "pr_url": _captured_text(journal, row, "pr_url"),
        "status": row.status,
        "waiting_for": row.waiting_for,
        "paused_for": row.paused_for,
        "wakes_at": row.wakes_at,
        "started_at": row.started_at,
        "usage": cast(TokenUsage, dict.fromkeys(TokenUsage.__annotations__, 0) | row.usage),
        "holdings": [description for _, _, description, _ in journal.holdings(row.id)],
        "rehearsal": "rehearsal" in row.launch,
        "needs_answer": needs_answer(journal, row),
        "pruned": row.finished and not journal.folder_of(row.id).exists(),
    }


def needs_answer(journal: Journal, row: PipelineRow) -> bool:
    return row.status == "failed" and _captured_text(journal, row, "needs_answer") == "true"


def describe(
    journal: Journal, pipeline_id: str, *, brief: bool = False, latest_steps: int = -1
) -> Pipeline:
    """A `brief` one is for polling: it has only the last step, and no context."""
    row = current(journal, journal.pipeline(pipeline_id))
    with journal.snapshot():
        steps = journal.positions.steps(row.id, 1 if brief else latest_steps)
        return {
            **summary(journal, row),
            "message": row.message,
            "seconds": round(row.seconds, 3),
            "model": row.model,
            "effort": row.effort,
            "reroutes": row.reroutes,
            "ingredients": running_values(
                row.ingredients, journal.locks.get("", row.id), Settings.of(row.settings)
            ),
            "unread_remarks": unread_remarks(journal, row.id),
            "steps": [_as_it_stands(step, row) for step in steps],
            "context": {} if brief else journal.positions.context(row.id),
        }


def unread_remarks(journal: Journal, pipeline_id: str) -> list[str]:
    remarks = journal.note(pipeline_id, REMARKS) or []
    return [remark["text"] for remark in remarks if not remark["read_by"]]


def recipe_of(journal: Journal, row: PipelineRow) -> Recipe:
    """As it was when the pipeline started."""
    return restore(journal.recipe_snapshot(row.digest))


def stages_of(journal: Journal, row: PipelineRow, recipe: Recipe | None) -> Stages:
    @lru_cache(_REMEMBERED_CALLERS)
    def visit_numbered(number: int) -> StepState | None:
        visit = journal.positions.step(row.id, number)
        return step_state(visit) if visit else None

    return Stages(recipe or recipe_of(journal, row), visit_numbered)


def step_path(recipe: str, name: str) -> str:
    return f"{recipe}/{name}" if recipe else name


def steps_reached(journal: Journal, row: PipelineRow) -> list[str]:
    names = [step_path(step.recipe, step.name) for step in journal.positions.steps(row.id)]
    if row.status == "running":
        leaves = journal.positions.load(row.id).leaves()
        names += [step_path(frame.recipe, frame.step) for frame in leaves if frame.step]
    return [*dict.fromkeys(names)]


def _title(journal: Journal, row: PipelineRow) -> str:
    given = (row.ingredients.get(name, "").strip() for name in ("task", "issue_url"))
    text = _captured_text(journal, row, "title") or next(filter(None, given), "")
    return one_line(text.partition("\n")[0], _LONGEST_TITLE)


def _stage(journal: Journal, row: PipelineRow) -> str:
    """The top recipe's step, and the newest one at work inside it."""
    visits = [] if row.finished else journal.positions.unfinished_steps(row.id)
    return ": ".join(dict.fromkeys(visit.name for visit in visits[:1] + visits[-1:]))


def _captured_text(journal: Journal, row: PipelineRow, name: str) -> str:
    value = journal.listings.captured(row.id, name)
    return value.strip() if isinstance(value, str) else ""


def _as_it_stands(step: Visit, pipeline: PipelineRow) -> StepState:
    state = step_state(step)
    if step.status != "running":
        return state
    seconds = step.seconds + max(pipeline.seconds - step.began, 0)
    if pipeline.status == "waiting":  # It has called the step that waits.
        state["status"] = "waiting"
    elif pipeline.status != "running":
        state["status"] = "interrupted"
    elif step.attempts <= 1 and time.time() - step.started_at < seconds + _HEARTBEAT_LAG:
        seconds = time.time() - step.started_at
    state["seconds"] = round(seconds, 3)
    return state


def step_state(step: Visit) -> StepState:
    return {
        "number": step.number,
        "name": step.name,
        "recipe": step.recipe,
        "parent": step.caller,
        "item": step.item,
        "status": step.status,
        "attempts": step.attempts,
        "started_at": step.started_at,
        "seconds": round(step.seconds, 3),
        "total_tokens": step.tokens,
        "thread_id": step.thread_id,
        "commit": step.commit_sha,
        "error": step.error,
    }
