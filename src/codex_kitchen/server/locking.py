"""Changing locks, and saying what the change reaches."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from codex_contracts.results import AffectedStep, LockChange
from codex_kitchen.config.settings import Settings
from codex_kitchen.documents.findings import listed
from codex_kitchen.engine.pipelines import JournalError, PipelineRow, Pipelines, step_path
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


class _Applied(NamedTuple):
    locked: Values
    unlock: Sequence[str]
    # The names that were locked within reach beforehand.
    held_before: set[str]
    warnings: list[str]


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
            reach = reach_of(kitchen, pipelines, pipeline_id)
            applied = _apply(kitchen, pipelines, reach, locked, unlock)
            return _report(kitchen, pipelines, reach, applied, pipeline_id)
    except JournalError as error:
        raise Refusal(
            "lock_write",
            f"The lock could not be written. {error}",
            "The user's instruction is not being enforced: stop, and report it to the user.",
        ) from error


def _apply(
    kitchen: Kitchen, pipelines: Pipelines, reach: Reach, asked: Values, unlock: Sequence[str]
) -> _Applied:
    locked, warnings = _lockable(kitchen, pipelines, reach, asked)
    held_before = {name for holder in reach.holders for name in pipelines.locks.get(*holder)}
    for holder in reach.holders:
        pipelines.locks.change(*holder, locked, unlock)
    return _Applied(locked, unlock, held_before, warnings)


def _report(
    kitchen: Kitchen, pipelines: Pipelines, reach: Reach, applied: _Applied, pipeline_id: str
) -> LockChange:
    locked, unlock, held_before, warnings = applied
    locks, inputs = _as_they_now_stand(kitchen, pipelines, reach, pipeline_id)
    found = list(effects(reach.recipe, inputs, [*locked, *unlock])) if reach.recipe else []
    steps = _affected_steps(found)
    past = _already_past(pipelines, reach, steps)
    warnings += _not_unlocked(unlock, held_before, locks)
    if locked:
        warnings += _outranked(found)
    warnings += _too_late(reach, past)
    if not pipeline_id:
        warnings += _out_of_reach(kitchen, pipelines, reach)

    shown, advice = page([abridged(step, 300) for step in steps], 2500), "Continue."
    if pipeline_id and not reach.rows:
        advice += f" No pipeline {pipeline_id} has started: run_pipeline with that id starts it."
    if len(shown) < len(steps):
        advice += f" {len(steps) - len(shown)} more steps are affected."
    return {
        "success": True,
        "warnings": abridged(warnings, 3000),
        "next_step": advice,
        "locked": abridged(locks, 2000),
        "steps": shown,
        "already_past": abridged(past, 1500),
    }


def _lockable(
    kitchen: Kitchen, pipelines: Pipelines, reach: Reach, asked: Values
) -> tuple[Values, list[str]]:
    """The locks that a recipe within reach could use, and warnings of the rest."""
    recipes = [reach.recipe] if reach.recipe else []
    recipes += map(pipelines.recipe_of, reach.rows)
    locked = given_values.checked(pipelines, kitchen.project, recipes, asked)
    started = {row.id: row.ingredients for row in reach.rows if not row.finished}
    warnings = feedback.lock_warnings(recipes, locked, started)
    if known := authority.known_ingredients(*recipes):
        locked = {name: value for name, value in locked.items() if name in known}
    return locked, warnings


def _as_they_now_stand(
    kitchen: Kitchen, pipelines: Pipelines, reach: Reach, pipeline_id: str
) -> tuple[dict[str, str], Values]:
    """The locks of what was named, and the inputs that its next step would see."""
    if pipeline_id and reach.rows:
        row, locks = reach.rows[0], pipelines.locks.get("", pipeline_id)
        return locks, authority.running_values(row.ingredients, locks, Settings.of(row.settings))
    locks = pipelines.locks.for_new_pipeline(kitchen.id, pipeline_id)
    if not reach.recipe:
        return locks, {}
    return locks, kitchen.inputs_for(kitchen.recipe_name, reach.recipe, locks)


def _affected_steps(found: list[Effect]) -> list[AffectedStep]:
    return [
        {"name": step_path(each.recipe, each.step.name), "effect": each.effect}
        for each in found
        if each.effect
    ]


def _already_past(pipelines: Pipelines, reach: Reach, steps: list[AffectedStep]) -> list[str]:
    affected = {step["name"] for step in steps}
    return [
        f"{name} (in {row.id})"
        for row in reach.rows
        for name in pipelines.steps_reached(row)
        if name in affected
    ]


def _not_unlocked(unlock: Sequence[str], held_before: set[str], locks: Values) -> Iterator[str]:
    for key in unlock:
        if key in locks:
            yield f"`{key}` stays locked for the kitchen. Unlock it with no pipeline_id."
        elif key not in held_before:
            yield f"`{key}` was not locked there, so nothing changed."


def _too_late(reach: Reach, past: list[str]) -> Iterator[str]:
    for row in reach.rows:
        if row.finished:
            yield f"{row.id} has ended, so no lock can change it."
    if past and not all(row.finished for row in reach.rows):
        yield "It came too late for the steps in `already_past`: what they did stands."


def _out_of_reach(kitchen: Kitchen, pipelines: Pipelines, reach: Reach) -> Iterator[str]:
    unfinished = {row.id for row in kitchen.unfinished(pipelines)}
    if missed := unfinished - {row.id for row in reach.rows}:
        yield (
            f"This kitchen did not start {', '.join(sorted(missed))}, so this does not reach "
            "there. If it should, call again with that pipeline_id."
        )


def _outranked(found: list[Effect]) -> Iterator[str]:
    """Where the recipe itself keeps a lock from doing what it was meant to."""
    for each in found:
        name = step_path(each.recipe, each.step.name)
        if each.overruled:
            yield (
                f"The step `{name}` gives its sub-recipe a {listed(each.overruled)} of its own, "
                "which no lock changes."
            )
        if each.effect == "skipped" and not each.is_turned_off:
            yield f"`{name}` stays skipped: another ingredient switches it, or its sub-recipe, off."
