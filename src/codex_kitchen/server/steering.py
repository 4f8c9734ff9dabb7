"""Starting, resuming, answering and cancelling pipelines. Each runs apart from the server."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from codex_kitchen.config.settings import load_settings
from codex_kitchen.documents.findings import listed
from codex_kitchen.engine import control, views
from codex_kitchen.engine.journal.records import PipelineRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.lease import Lease
from codex_kitchen.recipes.ingredients import authority, feedback
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.server import given_values, serving
from codex_kitchen.server.failures import Refusal
from codex_kitchen.server.kitchen import Kitchen

_ANOTHER = "To start another, call run_pipeline with a new pipeline_id."


class Watch(NamedTuple):
    """A pipeline to report on."""

    pipeline_id: str
    warnings: Sequence[str] = ()


def run(kitchen: Kitchen, journal: Journal, pipeline_id: str, resume: bool) -> Watch:
    name = kitchen.recipe_name
    if row := kitchen.find(journal, pipeline_id or kitchen.started.get(name, "")):
        return _resume(journal, row) if resume else Watch(row.id, _surprises(kitchen, journal, row))
    if resume:
        kitchen.pipeline(journal, pipeline_id)  # There is none, and this says which there are.
    kitchen.require_open(with_recipe=True)
    recipe = kitchen.recipes[name] = serving.load(kitchen, name)
    order = order_for(kitchen, journal, recipe, kitchen.overrides[name], pipeline_id)
    twin = twin_of(kitchen, journal, order)
    if twin and not pipeline_id:
        journal.update(twin.id, kitchen=kitchen.id)
        watch = joining(twin, _ANOTHER)
    else:
        locks = journal.locks.for_new_pipeline(kitchen.id, pipeline_id)
        warnings = feedback.override_warnings(recipe, order.overrides, {}, locks)
        warnings += [f"{twin.id} has the same work in hand. Cancel one if need be."] if twin else []
        watch = Watch(start(journal, order), warnings)
    kitchen.started[name] = watch.pipeline_id
    return watch


def answer(kitchen: Kitchen, journal: Journal, pipeline_id: str, approve: bool) -> Watch:
    row = views.current(journal, kitchen.pipeline(journal, pipeline_id))
    if row.paused_for != "confirm":
        cause = f"The pipeline {row.id} is not waiting for an answer: its status is {row.status}."
        raise Refusal("pipeline", cause, "Call pipeline_status to see what it needs.")
    return _hand_over(journal, row, control.reopen(journal, row.id, answer=approve))


def cancel(kitchen: Kitchen, journal: Journal, pipeline_id: str) -> Watch:
    row = kitchen.pipeline(journal, pipeline_id)
    watch = _hand_over(journal, row, control.cancel(journal, row.id))
    return Watch(row.id, (f"{row.id} had already ended.",)) if row.finished else watch


def order_for(
    kitchen: Kitchen,
    journal: Journal,
    recipe: Recipe,
    overrides: Mapping[str, str],
    pipeline_id: str = "",
) -> control.Order:
    # A folder may have become a link since it was given.
    locks = journal.locks.for_new_pipeline(kitchen.id, pipeline_id)
    given_values.checked(journal, kitchen.project, (), {**overrides, **locks})
    return control.Order(
        recipe,
        kitchen.project,
        load_settings(kitchen.project),
        overrides,
        pipeline_id,
        kitchen.id,
        codex=kitchen.codex,
        remedy="Call open_kitchen with it in `overrides`, then call again.",
    )


def start(journal: Journal, order: control.Order) -> str:
    pipeline_id, lease = control.create(journal, order)
    control.detach(journal, pipeline_id, lease)
    return pipeline_id


def twin_of(kitchen: Kitchen, journal: Journal, order: control.Order) -> PipelineRow | None:
    """An unfinished pipeline of the same order, that this kitchen or one now gone has started."""
    server = authority.server_values(order.settings, order.environment)
    locks = journal.locks.for_new_pipeline(kitchen.id, order.pipeline_id)
    wanted = authority.merge(order.recipe, order.project, order.overrides, locks, server)
    for row in kitchen.unfinished(journal):
        if row.kitchen and row.recipe == order.recipe.name:
            # Its own locks may be later steering of the same work.
            for its_locks in ({}, journal.locks.get("", row.id)):
                has = authority.running_values(row.ingredients, its_locks, order.settings)
                if wanted == {key: has[key] for key in has if key in row.ingredients}:
                    return row
    return None


def joining(twin: PipelineRow, remedy: str) -> Watch:
    return Watch(twin.id, [f"Nothing was started: {twin.id} has this work in hand. {remedy}"])


def _resume(journal: Journal, row: PipelineRow) -> Watch:
    row = views.current(journal, row)
    if row.status != "paused":
        return Watch(row.id, (f"{row.id} is not paused, so there was nothing to resume.",))
    if row.paused_for in ("confirm", "unknown_outcome"):
        return Watch(row.id, (f"{row.id} was not resumed: it waits for the user's decision.",))
    return _hand_over(journal, row, control.reopen(journal, row.id))


def _hand_over(journal: Journal, row: PipelineRow, lease: Lease | None) -> Watch:
    if lease:
        control.detach(journal, row.id, lease)
    return Watch(row.id)


def _surprises(kitchen: Kitchen, journal: Journal, row: PipelineRow) -> tuple[str, ...]:
    """Where the caller may have meant to start the open recipe, and got an older pipeline."""
    name = kitchen.recipe_name
    if not name or (kitchen.owns(row) and row.recipe != kitchen.recipes[name].name):
        return ()
    asked = kitchen.overrides[name] | journal.locks.for_new_pipeline(kitchen.id, "")
    has = row.ingredients, journal.locks.get("", row.id)
    other = [key for key, value in asked.items() if value not in (each.get(key) for each in has)]
    if not other and kitchen.owns(row):
        return ()
    differing = f", with another {listed(other)}" if other else ""
    return (f"Nothing was started: {row.id} was there already{differing}. {_ANOTHER}",)
