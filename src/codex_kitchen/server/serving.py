"""Serving recipes: to read, and to open the kitchen with."""

import os
import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import NamedTuple, cast

from codex_contracts.results import RecipeCheck, RecipeFinding, RecipeList, ServedRecipe
from codex_kitchen import paths
from codex_kitchen.config.settings import Settings, load_settings
from codex_kitchen.documents.findings import has_errors, listed
from codex_kitchen.engine.pipelines import PipelineRow, Pipelines
from codex_kitchen.recipes.ingredients import authority, feedback
from codex_kitchen.recipes.ingredients.authority import Values
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.recipes.reading import loading
from codex_kitchen.recipes.reading.recipe_files import find_recipe
from codex_kitchen.server import given_values, outline
from codex_kitchen.server.kitchen import Kitchen
from codex_kitchen.server.sizes import RECALL_BYTES, abridged, paged, weight
from codex_kitchen.values import brief

_UNCHANGED = "Unchanged. load_recipe serves it again."


class _Overrides(NamedTuple):
    # All that were given a value, those of them that the caller may set, and the keys given null.
    asked: dict[str, str]
    taken: dict[str, str]
    nulls: list[str]


def listing(kitchen: Kitchen, offset: int) -> RecipeList:
    result: RecipeList = {
        "success": True,
        "warnings": [],
        "next_step": "Read one with get_recipe, or open it with open_kitchen.",
        "recipes": [
            {"name": each.name, "valid": each.valid, "description": abridged(each.description, 400)}
            for each in loading.list_recipes(kitchen.project)
        ],
    }
    return paged(result, "recipes", offset)


def check(kitchen: Kitchen, name: str, offset: int) -> RecipeCheck:
    findings = loading.validate_recipe(find_recipe(name, kitchen.project), kitchen.project)
    valid = not has_errors(findings)
    result: RecipeCheck = {
        "success": True,
        "warnings": [],
        "next_step": "It can be opened." if valid else "Ask the user to mend the errors.",
        "valid": valid,
        "findings": [cast(RecipeFinding, abridged(asdict(each), 2000)) for each in findings],
    }
    return paged(result, "findings", offset)


def read(kitchen: Kitchen, pipelines: Pipelines, name: str, part: str, offset: int) -> ServedRecipe:
    recipe = load(kitchen, name)
    kitchen.server = authority.server_values(load_settings(kitchen.project), os.environ)
    resolved = _resolved(kitchen, pipelines, name, recipe)
    result = _result(kitchen, pipelines, name, [], "To run it, call open_kitchen with its name.")
    if part:
        result["content"] = outline.part_of(recipe, resolved, part)
    else:
        result["content"] = outline.overview(recipe)
        result["ingredients"] = abridged(resolved, 2000)
    return paged(result, "content", offset)


def serve(
    kitchen: Kitchen, pipelines: Pipelines, name: str, given: Mapping[str, object], *, opening: bool
) -> ServedRecipe:
    """For a first `open_kitchen`, a deferred recall and `load_recipe`, which is not `opening`."""
    settings = load_settings(kitchen.project)
    kitchen.server = authority.server_values(settings, os.environ)
    name = name or kitchen.recipe_name
    recipe = load(kitchen, name) if name else None
    # Whatever can refuse the call comes before anything is changed.
    overrides = _sort_overrides(kitchen, pipelines, recipe, given)

    is_first = opening and not kitchen.id
    is_same_recipe = name == kitchen.recipe_name and kitchen.recipes.get(name) == recipe
    if is_first:
        kitchen.open(pipelines)
    unfinished = kitchen.unfinished(pipelines) if kitchen.id else []
    # A new kitchen's overrides were never meant for a pipeline from the command line.
    concerned = [row for row in unfinished if row.kitchen or not is_first]
    warnings = _override_warnings(kitchen, pipelines, recipe, overrides, concerned)
    for row in unfinished:
        warnings += _refresh(pipelines, row, settings)
    if recipe:
        warnings += _choose(kitchen, pipelines, name, recipe, overrides.taken)

    resolved = _resolved(kitchen, pipelines, name, recipe)
    result = _result(kitchen, pipelines, name, warnings, _next_step(kitchen, recipe, resolved))
    if opening and not is_first and is_same_recipe:
        return _as_a_recall(result, recipe, resolved)
    result["next_step"] += _mention(pipelines, [row for row in unfinished if not kitchen.owns(row)])
    if is_first or not opening:
        result["guidance"] = guidance()
    return _in_full(result, recipe, resolved)


def load(kitchen: Kitchen, name: str) -> Recipe:
    return loading.load_recipe(find_recipe(name, kitchen.project), kitchen.project)


def guidance() -> str:
    text = (paths.BUNDLED / "sous-chef/SKILL.md").read_text("utf-8")
    return re.sub(r"\A---.*?---|<!--.*?-->\n", "", text, flags=re.DOTALL).strip()


def _sort_overrides(
    kitchen: Kitchen, pipelines: Pipelines, recipe: Recipe | None, given: Mapping[str, object]
) -> _Overrides:
    nulls = [key for key, value in given.items() if value is None and key not in kitchen.server]
    asked = authority.as_values({key: given[key] for key in given if key not in nulls})
    if not recipe:
        return _Overrides(asked, {}, nulls)
    settable = authority.known_ingredients(recipe) - kitchen.server.keys()
    taken = {key: value for key, value in asked.items() if key in settable}
    taken = given_values.checked(pipelines, kitchen.project, recipe.family(), taken)
    return _Overrides(asked | taken, taken, nulls)


def _override_warnings(
    kitchen: Kitchen,
    pipelines: Pipelines,
    recipe: Recipe | None,
    overrides: _Overrides,
    unfinished: list[PipelineRow],
) -> list[str]:
    started = {
        row.id: row.ingredients for row in unfinished if recipe and row.recipe == recipe.name
    }
    locks = pipelines.locks.for_new_pipeline(kitchen.id, "")
    warnings = feedback.override_warnings(recipe, overrides.asked, kitchen.server, locks, started)
    for key in overrides.nulls:
        warnings.append(f'{brief(key)} was null, so it is unchanged. "" empties it.')
    return warnings


def _as_a_recall(
    result: ServedRecipe, recipe: Recipe | None, resolved: dict[str, str]
) -> ServedRecipe:
    result["content"] = _UNCHANGED if recipe else ""
    # The warnings come first, and may take a recall past its size.
    result["ingredients"] = abridged(resolved, max(RECALL_BYTES - weight(result), 400))
    return result


def _in_full(result: ServedRecipe, recipe: Recipe | None, resolved: dict[str, str]) -> ServedRecipe:
    result["ingredients"] = abridged(resolved, 1500)
    result["content"] = outline.overview(recipe) if recipe else ""
    if "next_offset" in paged(result, "content"):
        result["next_step"] += " get_recipe(name, offset=next_offset) gives the rest of `content`."
    return paged(result, "content")


def _refresh(pipelines: Pipelines, row: PipelineRow, settings: Settings) -> list[str]:
    """Let the config reach it, and say where a variable of its own stands in the way."""
    theirs = settings.succeeding(Settings.of(row.settings))
    pipelines.refresh(row, theirs)
    return [
        f"{row.id} keeps its own {path}, which {theirs.source(path)} set when it started."
        for path in settings.sources
        if theirs.value(path) != settings.value(path)
    ]


def _choose(
    kitchen: Kitchen, pipelines: Pipelines, name: str, recipe: Recipe, taken: Values
) -> list[str]:
    """Make it the open recipe. It warns of what a new order has kept from the last."""
    kitchen.recipe_name, kitchen.recipes[name] = name, recipe
    overrides = kitchen.overrides.setdefault(name, {})
    overrides.update(taken)
    last = pipelines.find(kitchen.started.get(name, ""))
    # Other values, given once it has ended, are a new order rather than a repeat.
    if not last or not last.finished or taken.items() <= last.ingredients.items():
        return []
    del kitchen.started[name]
    return [
        f"`{key}` is still {brief(value)}, as it was for {last.id}. If that is not meant for the "
        "next pipeline, override it too."
        for key, value in overrides.items()
        if value and key not in taken
    ]


def _resolved(
    kitchen: Kitchen, pipelines: Pipelines, name: str, recipe: Recipe | None
) -> dict[str, str]:
    """The server's come first, so that they are never among those left out of a long list."""
    first = authority.texts(kitchen.server)
    if not recipe:
        return first | authority.kitchen_values(kitchen.project)
    return first | kitchen.inputs_for(
        name, recipe, pipelines.locks.for_new_pipeline(kitchen.id, "")
    )


def _next_step(kitchen: Kitchen, recipe: Recipe | None, resolved: Mapping[str, str]) -> str:
    if not recipe:
        return "Choose a recipe from list_recipes, and call open_kitchen with its name."
    if not kitchen.id:
        return "The kitchen is not open. To run this, call open_kitchen."
    if started := kitchen.started.get(kitchen.recipe_name):
        return f"run_pipeline gives {started}. A new pipeline_id starts another."
    if missing := authority.ingredient_faults(recipe, resolved):
        return f"Call open_kitchen with overrides for {listed(missing)}, then run_pipeline."
    return "Call run_pipeline to start it."


def _mention(pipelines: Pipelines, others: list[PipelineRow]) -> str:
    names = ", ".join(f"{row.id} ({pipelines.current(row).status})" for row in others[-5:])
    return f" The project has {len(others)} unfinished pipeline(s), as {names}." if others else ""


def _result(
    kitchen: Kitchen, pipelines: Pipelines, name: str, warnings: list[str], next_step: str
) -> ServedRecipe:
    return {
        "success": True,
        "warnings": abridged(warnings, 3000),
        "next_step": abridged(next_step, 400),
        "recipe": name,
        "ingredients": {},
        "locked": abridged(sorted(pipelines.locks.for_new_pipeline(kitchen.id, "")), 300),
        "content": "",
    }
