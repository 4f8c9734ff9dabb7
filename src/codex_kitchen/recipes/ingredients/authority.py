"""Who may set an ingredient, and what a caller is told when it is not them. No I/O."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from codex_contracts.ingredients import (
    FIXED_AT_START,
    REGISTRY,
    SERVER_AUTHORITATIVE_INGREDIENTS,
)
from codex_kitchen.config.settings import Settings
from codex_kitchen.errors import BadInput
from codex_kitchen.recipes.ingredients.ingredient_types import type_fault
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.values import as_text, brief

Values = Mapping[str, str]


class ServerValue(NamedTuple):
    value: str
    # `FILE:LINE`, a variable's name, or "the default".
    source: str
    # Whether a variable sets its config key, so that editing a file would not help.
    from_variable: bool = False


Server = Mapping[str, ServerValue]


def as_values(given: Mapping[str, object] | None) -> dict[str, str]:
    """Overrides or locks as a model sends them, with JSON booleans and numbers, as text."""
    return {key: as_text(value) for key, value in (given or {}).items()}


def server_values(settings: Settings, environ: Mapping[str, str]) -> dict[str, ServerValue]:
    """The server's layer. `environ` is the environment at launch."""
    values = {}
    for name, entry in REGISTRY.items():
        if path := entry.config:
            value = as_text(settings.value(path))
            values[name] = ServerValue(value, settings.source(path), settings.set_by_variable(path))
        elif entry.variable and (given := environ.get(entry.variable)):
            values[name] = ServerValue("true" if entry.type == "boolean" else given, entry.variable)
        elif entry.variable:
            values[name] = ServerValue(entry.default, f"{entry.variable} being unset")
    return values


def texts(server: Server) -> dict[str, str]:
    return {name: each.value for name, each in server.items()}


def kitchen_values(project: Path) -> dict[str, str]:
    return {
        name: str(project) if entry.kitchen == "project" else entry.default
        for name, entry in REGISTRY.items()
        if entry.kitchen
    }


def known_ingredients(*recipes: Recipe) -> set[str]:
    """The names that a caller may give, which include those of the sub-recipes."""
    members = (member for recipe in recipes for member in recipe.family())
    return {name for member in members for name in (*REGISTRY, *member.ingredients)}


def starting_values(
    recipe: Recipe, project: Path, overrides: Values, locks: Values, server: Server
) -> dict[str, str]:
    """What a pipeline starts with. Locks that can still be lifted are left out."""
    known = known_ingredients(recipe)
    kitchen = kitchen_values(project)
    values = {name: entry.default for name, entry in recipe.ingredients.items()} | kitchen
    values |= {name: value for name, value in overrides.items() if name in known}
    values |= {name: value for name, value in locks.items() if name in FIXED_AT_START}
    for name in kitchen:
        if REGISTRY[name].kitchen == "project":
            # So that it means the same folder in any process, and empty means the project.
            values[name] = _located(values[name], project)
    return values | texts(server)


def running_values(started: Values, locks: Values, settings: Settings) -> dict[str, str]:
    """The inputs of the next step: locks and the server's values count, unless fixed at start."""
    return _overlaid(started, {**locks, **texts(server_values(settings, {}))})


def merge(
    recipe: Recipe, project: Path, overrides: Values, locks: Values, server: Server
) -> dict[str, str]:
    """Recipe defaults < kitchen values < caller overrides < locks < the server's layer."""
    known = known_ingredients(recipe)
    locks = {name: value for name, value in locks.items() if name in known}
    started = starting_values(recipe, project, overrides, locks, server)
    return _overlaid(started, {**locks, **texts(server)})


def sub_recipe_values(
    sub_recipe: Recipe, inputs: Mapping[str, object], given: Values
) -> dict[str, str]:
    """Its own defaults < the caller's values < the calling step's `with`."""
    defaults = {name: entry.default for name, entry in sub_recipe.ingredients.items()}
    return defaults | as_values(inputs) | dict(given)


def ingredient_faults(recipe: Recipe, values: Values) -> dict[str, str]:
    """What is wrong with each ingredient that is required and empty, or not of its `type`."""
    faults = {}
    for name, entry in recipe.ingredients.items():
        value = values.get(name, "")
        if name in SERVER_AUTHORITATIVE_INGREDIENTS:
            continue
        if entry.required_unless and not (value + values.get(entry.required_unless, "")).strip():
            faults[name] = (
                f"One of the ingredients `{name}` and `{entry.required_unless}` is required."
            )
        elif entry.required and not value.strip():
            about = f" ({' '.join(entry.description.split())})" if entry.description else ""
            faults[name] = f"The ingredient `{name}`{about} is required."
        elif entry.choices and value.strip() and value not in entry.choices:
            faults[name] = (
                f"`{name}` is {brief(value)}, and must be one of {', '.join(entry.choices)}."
            )
        elif fault := type_fault(name, entry.type, value):
            faults[name] = fault
    return faults


def check_ingredients(recipe: Recipe, values: Values, remedy: str = "Pass `-i {}=VALUE`.") -> None:
    """Raise `BadInput` with every fault, each followed by `remedy` with its name filled in."""
    if faults := ingredient_faults(recipe, values):
        lines = (f"{fault} {remedy.replace('{}', name)}" for name, fault in faults.items())
        raise BadInput("\n".join(lines))


def authoritative_among(names: Iterable[str]) -> list[str]:
    return [name for name in names if name in SERVER_AUTHORITATIVE_INGREDIENTS]


def _overlaid(started: Values, later: Values) -> dict[str, str]:
    return {**started, **{name: v for name, v in later.items() if name not in FIXED_AT_START}}


def _located(source: str, project: Path) -> str:
    is_remote = ":" in source.partition("/")[0]
    return source if is_remote else str(project / os.path.expanduser(source))  # noqa: PTH111
