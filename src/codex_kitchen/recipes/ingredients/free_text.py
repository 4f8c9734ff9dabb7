"""The ingredient that a text with no name is for, on the command line or in a fleet's list."""

import re

from codex_kitchen.recipes.ingredients.authority import known_ingredients
from codex_kitchen.recipes.model import Recipe

_ISSUE = re.compile(
    r"([\w.-]+/[\w.-]+#|#?)[0-9]+|(https?://)?[\w.-]+/[\w.-]+/[\w.-]+/issues/[0-9]+([/?#]\S*)?"
)


def is_issue_for(recipe: Recipe, text: str) -> bool:
    return bool(_ISSUE.fullmatch(text.strip())) and "issue_url" in known_ingredients(recipe)


def values_of(recipe: Recipe, text: str) -> dict[str, str]:
    if is_issue_for(recipe, text):
        return {"issue_url": text.strip()}
    required = [name for name, entry in recipe.ingredients.items() if entry.required]
    return {required[0] if len(required) == 1 else "task": text}


def with_task(recipe: Recipe, overrides: dict[str, str]) -> dict[str, str]:
    """With the TASK of `run` where it belongs. A recipe that has a `task` gets it as that."""
    others = dict(overrides)
    text = others.pop("task")
    if "task" in known_ingredients(recipe) and not is_issue_for(recipe, text):
        return overrides
    values = values_of(recipe, text)
    return overrides if values.keys() & others.keys() else values | others
