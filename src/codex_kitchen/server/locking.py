"""Changing locks, and saying what the change reaches."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from codex_contracts.results import AffectedStep, LockChange
from codex_kitchen.config.settings import Settings
from codex_kitchen.documents.findings import listed
from codex_kitchen.engine.pipelines import (
    JournalError,
    PipelineRow,
    Pipelines,
    step_path,
)
from codex_kitchen.recipes.ingredients import authority, feedback
from codex_kitchen.recipes.ingredients.authority import Values
from codex_kitchen.recipes.ingredients.effects import Effect, effects
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.server import given_values
from codex_kitchen.server.failures import Refusal
from codex_kitchen.server.kitchen import Kitchen
from codex_kitchen.server.sizes import abridged, page


class Reach(NamedTuple):
    """What a call's `pipeline_id` stands for."""

    # Each a kitchen and a pipeline, as the journal keeps locks. The first is the one named.
    holders: list[tuple[str, str]]
    # The started pipelines among them.
    rows: list[PipelineRow]
    recipe: Recipe | None


def reach_of(kitchen: Kitchen, pipelines: Pipelines, pipeline_id: str) -> Reach:
    if row := kitchen.find(pipelines, pipeline_id):
        return Reach([("", row.id)], [row], pipelines.recipe_of(row))
    kitchen.require_open()
    recipe = kitchen.recipes.get(kitchen.recipe_name)
    if pipeline_id:
        pipelines.check_free(pipeline_id)
        return Reach([(kitchen.id, pipeline_id)], [], recipe)
    rows = [row for row in kitchen.unfinished(pipelines) if kitchen.owns(row)]
    unstarted = [(kitchen.id, each) for each in ("", *pipelines.locks.of_kitchen(kitchen.id))]
    return Reach([*unstarted, *(("", row.id) for row in rows)], rows, recipe)


def change(kitchen: Kitchen, locked: Values, unlock: Sequence[str], pipeline_id: str) -> LockChange:
    feedback.check_lockable([*locked, *unlock])
    kitchen.require_no_dispatch()
    if both := locked.keys() & unlock:
        cause = f"{listed(sorted(both))} cannot be both locked and unlocked."
        raise Refusal("arguments", cause, "Nothing was changed. Call again with one of the two.")
    try:
        with kitchen.turn() as pipelines, pipelines.transaction():
            return _change(kitchen, pipelines, locked, unlock, pipeline_id)
    except JournalError as error:
        raise Refusal(
            "lock_write",
            f"The lock could not be written. {error}",
            "The user's instruction is not being enforced: stop, and report it to the user.",
        ) from error


def _change(
    kitchen: Kitchen, pipelines: Pipelines, locked: Values, unlock: Sequence[str], pipeline_id: str
) -> LockChange:
    holders, rows, recipe = reach_of(kitchen, pipelines, pipeline_id)
    recipes = [*filter(None, [recipe]), *(pipelines.recipe_of(row) for row in rows)]
    locked = given_values.checked(pipelines, kitchen.project, recipes, locked)
    running = {row.id: row.ingredients for row in rows if not row.finished}
    warnings = feedback.lock_warnings(recipes, locked, running)
    if known := authority.known_ingredients(*recipes):
        locked = {name: value for name, value in locked.items() if name in known}
    held = {name for holder in holders for name in pipelines.locks.get(*holder)}
    for holder in holders:
        pipelines.locks.change(*holder, locked, unlock)

    is_started = bool(pipeline_id and rows)
    if is_started:
        now = pipelines.locks.get("", pipeline_id)
        inputs = authority.running_values(rows[0].ingredients, now, Settings.of(rows[0].settings))
    else:
        now = pipelines.locks.for_new_pipeline(kitchen.id, pipeline_id)
        inputs = kitchen.inputs_for(kitchen.recipe_name, recipe, now) if recipe else {}
    found = [*effects(recipe, inputs, [*locked, *unlock])] if recipe else []
    steps: list[AffectedStep] = [
        {"name": step_path(each.recipe, each.step.name), "effect": effect}
        for each in found
        if (effect := each.effect)
    ]
    names = {step["name"] for step in steps}
    past = [
        f"{n} (in {row.id})" for row in rows for n in pipelines.steps_reached(row) if n in names
    ]

    for key in unlock:
        if key in now:
            warnings.append(f"`{key}` stays locked for the kitchen. Unlock it with no pipeline_id.")
        elif key not in held:
            warnings.append(f"`{key}` was not locked there, so nothing changed.")
    warnings += (f"{row.id} has ended, so no lock can change it." for row in rows if row.finished)
    warnings += _outranked(found, locked)
    if past and running:
        warnings.append("It came too late for the steps in `already_past`: what they did stands.")
    if not pipeline_id and (
        missed := {r.id for r in kitchen.unfinished(pipelines)} - running.keys()
    ):
        warnings.append(
            f"This kitchen did not start {', '.join(sorted(missed))}, so this does not reach "
            "there. If it should, call again with that pipeline_id."
        )
    shown, advice = page([abridged(step, 300) for step in steps], 2500), "Continue."
    if pipeline_id and not is_started:
        advice += f" No pipeline {pipeline_id} has started: run_pipeline with that id starts it."
    if len(shown) < len(steps):
        advice += f" {len(steps) - len(shown)} more steps are affected."
    return {
        "success": True,
        "warnings": abridged(warnings, 3000),
        "next_step": advice,
        "locked": abridged(now, 2000),
        "steps": shown,
        "already_past": abridged(past, 1500),
    }


def _outranked(found: list[Effect], locked: Values) -> Iterator[str]:
    """Where the recipe itself keeps a lock from doing what it was meant to."""
    for each in found if locked else ():
        name = step_path(each.recipe, each.step.name)
        if each.overruled:
            yield (
                f"The step `{name}` gives its sub-recipe a {listed(each.overruled)} of its own, "
                "which no lock changes."
            )
        if each.effect == "skipped" and not each.is_turned_off:
            yield f"`{name}` stays skipped: another ingredient switches it, or its sub-recipe, off."
