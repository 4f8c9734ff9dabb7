"""What `open_kitchen` and `load_recipe` change: the open recipe, its overrides and the config."""

from collections.abc import Mapping
from typing import NamedTuple

from codex_kitchen.config.settings import Settings
from codex_kitchen.engine.pipelines import PipelineRow, Pipelines
from codex_kitchen.recipes.ingredients import authority, feedback
from codex_kitchen.recipes.ingredients.authority import Values
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.server import given_values
from codex_kitchen.server.kitchen import Kitchen
from codex_kitchen.values import brief


class Arrangement(NamedTuple):
    name: str
    recipe: Recipe | None
    warnings: list[str]
    # Whether the kitchen had just this recipe open before.
    is_unchanged: bool


class _Overrides(NamedTuple):
    # All that were given a value, those of them that the caller may set, and the keys given null.
    asked: dict[str, str]
    taken: dict[str, str]
    nulls: list[str]


def arrange(
    kitchen: Kitchen, pipelines: Pipelines, name: str, given: Mapping[str, object], *, opens: bool
) -> Arrangement:
    """With `opens`, the kitchen is opened too, once nothing can refuse the call any more."""
    settings = kitchen.read_config()
    name = name or kitchen.recipe_name
    recipe = kitchen.load(name) if name else None
    overrides = _sort_overrides(kitchen, pipelines, recipe, given)

    is_unchanged = name == kitchen.recipe_name and kitchen.recipes.get(name) == recipe
    if opens:
        kitchen.open(pipelines)
    unfinished = kitchen.unfinished(pipelines) if kitchen.id else []
    # A new kitchen's overrides were never meant for a pipeline from the command line.
    concerned = [row for row in unfinished if row.kitchen or not opens]
    warnings = _override_warnings(kitchen, pipelines, recipe, overrides, concerned)
    for row in unfinished:
        warnings += _refresh(pipelines, row, settings)
    if recipe:
        warnings += _choose(kitchen, pipelines, name, recipe, overrides.taken)
    return Arrangement(name, recipe, warnings, is_unchanged)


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
