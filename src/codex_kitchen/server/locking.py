"""Changing locks, and saying what the change reaches."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from codex_contracts.results import AffectedStep, LockChange
from codex_kitchen.engine import control
from codex_kitchen.engine.journal.database import JournalError
from codex_kitchen.engine.journal.records import PipelineRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.views import step_path
from codex_kitchen.recipes import authority, feedback, loading
from codex_kitchen.recipes.authority import Values
from codex_kitchen.recipes.findings import listed
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.server import values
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


def reach_of(kitchen: Kitchen, journal: Journal, pipeline_id: str) -> Reach:
    if row := kitchen.find(journal, pipeline_id):
        return Reach([("", row.id)], [row], recipe_of(journal, row))
    kitchen.require_open()
    recipe = kitchen.recipes.get(kitchen.recipe_name)
    if pipeline_id:
        control.check_free(journal, pipeline_id)
        return Reach([(kitchen.id, pipeline_id)], [], recipe)
    rows = [row for row in kitchen.unfinished(journal) if kitchen.owns(row)]
    unstarted = [(kitchen.id, each) for each in ("", *journal.locks.of_kitchen(kitchen.id))]
    return Reach([*unstarted, *(("", row.id) for row in rows)], rows, recipe)


def recipe_of(journal: Journal, row: PipelineRow) -> Recipe:
    return loading.restore(journal.recipe_snapshot(row.digest))


def change(kitchen: Kitchen, locked: Values, unlock: Sequence[str], pipeline_id: str) -> LockChange:
    feedback.check_lockable([*locked, *unlock])
    kitchen.require_no_dispatch()
    if both := locked.keys() & unlock:
        cause = f"{listed(sorted(both))} cannot be both locked and unlocked."
        raise Refusal("arguments", cause, "Nothing was changed. Call again with one of the two.")
    try:
        with kitchen.turn() as journal, journal.transaction():
            return _change(kitchen, journal, locked, unlock, pipeline_id)
    except JournalError as error:
        raise Refusal(
            "lock_write",
            f"The lock could not be written. {error}",
            "The user's instruction is not being enforced: stop, and report it to the user.",
        ) from error


def _change(
    kitchen: Kitchen, journal: Journal, locked: Values, unlock: Sequence[str], pipeline_id: str
) -> LockChange:
    holders, rows, recipe = reach_of(kitchen, journal, pipeline_id)
    recipes = [*filter(None, [recipe]), *(recipe_of(journal, row) for row in rows)]
    locked = values.checked(journal, kitchen.project, recipes, locked)
    running = {row.id: row.ingredients for row in rows if not row.finished}
    warnings = feedback.lock_warnings(recipes, locked, running)
    if known := authority.known_ingredients(*recipes):
        locked = {name: value for name, value in locked.items() if name in known}
    held = {name for holder in holders for name in journal.locks.get(*holder)}
    for holder in holders:
        journal.locks.change(*holder, locked, unlock)
    owner, name = holders[0]
    now = journal.locks.for_new_pipeline(owner, name) if owner else journal.locks.get("", name)
    for key in unlock:
        if key in now:
            warnings.append(f"`{key}` stays locked for the kitchen. Unlock it with no pipeline_id.")
        elif key not in held:
            warnings.append(f"`{key}` was not locked there, so nothing changed.")
    warnings += (f"{row.id} has ended, so no lock can change it." for row in rows if row.finished)
    if not pipeline_id:
        warnings += (
            f"This kitchen did not start {row.id}, so this does not reach it. "
            "If it should, call again with that pipeline_id."
            for row in kitchen.unfinished(journal)
            if kitchen.inherits(journal, row)
        )
    steps = []
    if recipe:
        defaults = {key: entry.default for key, entry in recipe.ingredients.items()}
        overrides = kitchen.overrides.get(kitchen.recipe_name, {})
        unlocked = (defaults | overrides) if owner else rows[0].ingredients
        changed = {key: (unlocked | now).get(key, "") for key in (*locked, *unlock)}
        steps = [*_affected(recipe, changed)]
    names = {step["name"] for step in steps}
    past = [
        f"{name} (in {row.id})" for row in rows for name in _reached(journal, row) if name in names
    ]
    shown = page([abridged(step, 300) for step in steps], 2500)
    more = f" {len(steps) - len(shown)} more steps are affected." * (len(shown) < len(steps))
    waits = f" No pipeline {pipeline_id} has started: run_pipeline with that id starts it."
    return {
        "success": True,
        "warnings": abridged(warnings, 3000),
        "next_step": f"Continue.{waits * bool(owner and name)}{more}",
        "locked": abridged(now, 2000),
        "steps": shown,
        "already_past": abridged(past, 1500),
    }


def _affected(recipe: Recipe, changed: Values) -> Iterator[AffectedStep]:
    for label, member in recipe.members().items():
        for step in member.steps.values():
            name, effect = step_path(label, step.name), authority.lock_effect(step, changed)
            if effect:
                yield {"name": name, "effect": effect}


def _reached(journal: Journal, row: PipelineRow) -> list[str]:
    """With the step that a runner is at, whose locks it may have read already."""
    names = [step_path(step.recipe, step.name) for step in journal.steps(row.id)]
    if row.status == "running" and row.position:
        names.append(step_path(row.position[-1]["recipe"], row.position[-1]["step"]))
    return [*dict.fromkeys(names)]
