"""Checking the ingredient values that a model gives, as overrides or as locks."""

from collections.abc import Iterable
from pathlib import Path

from codex_contracts.ingredients import REGISTRY
from codex_kitchen.engine.pipelines import Pipelines, checked_words
from codex_kitchen.errors import BadInput
from codex_kitchen.recipes.ingredients.authority import Values, ingredient_faults
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.server.failures import Refusal

_FOLDERS = [name for name, entry in REGISTRY.items() if entry.kitchen == "project"]


def checked(
    pipelines: Pipelines, project: Path, recipes: Iterable[Recipe], values: Values
) -> dict[str, str]:
    """The values, with each folder in full. One bad value refuses them all."""
    values = dict(values)
    faults = {
        name: fault
        for recipe in recipes
        for name, fault in ingredient_faults(recipe, values).items()
        # Its alternative may be set already. If not, the start says so.
        if name in values and not (recipe.ingredients[name].required_unless and not values[name])
    }
    for name in values.keys() & _FOLDERS:
        try:
            values[name] = str(pipelines.allowed_folder(project, values[name], clones=False))
        except BadInput as error:
            faults[name] = f"`{name}`: {error}"
    for name, value in values.items():
        try:
            checked_words(name, value)
        except BadInput as error:
            faults[name] = str(error)
    if faults:
        advice = "Nothing was changed. Call again with other values."
        raise Refusal("arguments", " ".join(faults.values()), advice)
    return values
