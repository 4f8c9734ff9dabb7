"""Starting, resuming, answering and cancelling pipelines. Each runs apart from the server."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from codex_kitchen.config.settings import load_settings
from codex_kitchen.documents.findings import listed
from codex_kitchen.engine.pipelines import NEEDS_A_DECISION, Order, PipelineRow, Pipelines
from codex_kitchen.lease import Lease
from codex_kitchen.recipes.ingredients import authority, feedback
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.server import given_values
from codex_kitchen.server.failures import Refusal
from codex_kitchen.server.kitchen import Kitchen

_ANOTHER = "To start another, call run_pipeline with a new pipeline_id."


class Watch(NamedTuple):
    """A pipeline to report on."""

    pipeline_id: str
    warnings: Sequence[str] = ()


def run(kitchen: Kitchen, pipelines: Pipelines, pipeline_id: str, resume: bool) -> Watch:
    name = kitchen.recipe_name
    if row := kitchen.find(pipelines, pipeline_id or kitchen.started.get(name, "")):
        if resume:
            return _resume(pipelines, row)
        return Watch(row.id, _surprises(kitchen, pipelines, row))
    if resume:
        kitchen.pipeline(pipelines, pipeline_id)  # There is none, and this says which there are.
    kitchen.require_open(with_recipe=True)
    recipe = kitchen.recipes[name] = kitchen.load(name)
    order = order_for(kitchen, pipelines, recipe, kitchen.overrides[name], pipeline_id)
    twin = twin_of(kitchen, pipelines, order)
    if twin and not pipeline_id:
        pipelines.adopt(twin.id, kitchen.id)
        watch = joining(twin, _ANOTHER)
    else:
        locks = pipelines.locks.for_new_pipeline(kitchen.id, pipeline_id)
        warnings = feedback.override_warnings(recipe, order.overrides, {}, locks)
        if twin:
            warnings.append(f"{twin.id} has the same work in hand. Cancel one if need be.")
        watch = Watch(start(pipelines, order), warnings)
    kitchen.started[name] = watch.pipeline_id
    return watch


def retry(
    kitchen: Kitchen, pipelines: Pipelines, pipeline_id: str, hint: str, from_step: str
) -> Watch:
    row = pipelines.current(kitchen.pipeline(pipelines, pipeline_id))
    if row.status not in ("failed", "cancelled"):  # A repeated call must do no harm.
        return Watch(row.id, (f"{row.id} has not failed, so nothing was retried.",))
    lease = pipelines.retry(row.id, hint=hint, from_step=from_step)
    return _hand_over(pipelines, row, lease)


def answer(
    kitchen: Kitchen, pipelines: Pipelines, pipeline_id: str, approve: bool, message: str
) -> Watch:
    row = pipelines.current(kitchen.pipeline(pipelines, pipeline_id))
    if row.paused_for != "confirm":
        cause = f"The pipeline {row.id} is not waiting for an answer: its status is {row.status}."
        raise Refusal("pipeline", cause, "Call pipeline_status to see what it needs.")
    return _hand_over(pipelines, row, pipelines.answer(row.id, approve, message))


def cancel(kitchen: Kitchen, pipelines: Pipelines, pipeline_id: str) -> Watch:
    row = kitchen.pipeline(pipelines, pipeline_id)
    watch = _hand_over(pipelines, row, pipelines.cancel(row.id))
    return Watch(row.id, (f"{row.id} had already ended.",)) if row.finished else watch


def order_for(
    kitchen: Kitchen,
    pipelines: Pipelines,
    recipe: Recipe,
    overrides: Mapping[str, str],
    pipeline_id: str = "",
) -> Order:
    # A folder may have become a link since it was given.
    locks = pipelines.locks.for_new_pipeline(kitchen.id, pipeline_id)
    given_values.checked(pipelines, kitchen.project, (), {**overrides, **locks})
    return Order(
        recipe,
        kitchen.project,
        load_settings(kitchen.project),
        overrides,
        pipeline_id,
        kitchen.id,
        codex=kitchen.codex,
        remedy="Call open_kitchen with it in `overrides`, then call again.",
    )


def start(pipelines: Pipelines, order: Order) -> str:
    pipeline_id, lease = pipelines.create(order)
    pipelines.detach(pipeline_id, lease)
    return pipeline_id


def twin_of(kitchen: Kitchen, pipelines: Pipelines, order: Order) -> PipelineRow | None:
    """An unfinished pipeline of the same order, that this kitchen or one now gone has started."""
    server = authority.server_values(order.settings, order.environment)
    locks = pipelines.locks.for_new_pipeline(kitchen.id, order.pipeline_id)
    wanted = authority.merge(order.recipe, order.project, order.overrides, locks, server)
    for row in kitchen.unfinished(pipelines):
        if row.kitchen and row.recipe == order.recipe.name:
            # Its own locks may be later steering of the same work.
            for its_locks in ({}, pipelines.locks.get("", row.id)):
                has = authority.running_values(row.ingredients, its_locks, order.settings)
                if wanted == {key: has[key] for key in has if key in row.ingredients}:
                    return row
    return None


def joining(twin: PipelineRow, remedy: str) -> Watch:
    return Watch(twin.id, [f"Nothing was started: {twin.id} has this work in hand. {remedy}"])


def _resume(pipelines: Pipelines, row: PipelineRow) -> Watch:
    row = pipelines.current(row)
    if row.status == "waiting":
        pipelines.wake(row.id)
        return Watch(row.id)
    if row.status != "paused":
        return Watch(row.id, (f"{row.id} is not paused, so there was nothing to resume.",))
    if row.paused_for in NEEDS_A_DECISION:
        return Watch(row.id, (f"{row.id} was not resumed: it waits for the user's decision.",))
    return _hand_over(pipelines, row, pipelines.resume(row.id))


def _hand_over(pipelines: Pipelines, row: PipelineRow, lease: Lease | None) -> Watch:
    if lease:
        pipelines.detach(row.id, lease)
    return Watch(row.id)


def _surprises(kitchen: Kitchen, pipelines: Pipelines, row: PipelineRow) -> tuple[str, ...]:
    """Where the caller may have meant to start the open recipe, and got an older pipeline."""
    name = kitchen.recipe_name
    if not name or (kitchen.owns(row) and row.recipe != kitchen.recipes[name].name):
        return ()
    asked = kitchen.overrides[name] | pipelines.locks.for_new_pipeline(kitchen.id, "")
    given, locks = row.ingredients, pipelines.locks.get("", row.id)
    other = [key for key, value in asked.items() if value not in (given.get(key), locks.get(key))]
    if not other and kitchen.owns(row):
        return ()
    differing = f", with another {listed(other)}" if other else ""
    return (f"Nothing was started: {row.id} was there already{differing}. {_ANOTHER}",)
