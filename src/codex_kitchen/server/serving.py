"""The results of the tools that list, check, read and open recipes."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import cast

from codex_contracts.results import RecipeCheck, RecipeFinding, RecipeList, ServedRecipe
from codex_kitchen import paths
from codex_kitchen.documents.findings import has_errors, listed
from codex_kitchen.engine.pipelines import Pipelines
from codex_kitchen.recipes.ingredients import authority
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.recipes.reading import loading
from codex_kitchen.recipes.reading.recipe_files import find_recipe
from codex_kitchen.server import outline
from codex_kitchen.server.arranging import Arrangement, arrange
from codex_kitchen.server.kitchen import Kitchen
from codex_kitchen.server.sizes import RECALL_BYTES, abridged, paged, weight

_UNCHANGED = "Unchanged. load_recipe serves it again."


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
    recipe = kitchen.load(name)
    kitchen.read_config()
    resolved = _resolved(kitchen, pipelines, name, recipe)
    result = _result(kitchen, pipelines, name, [], "To run it, call open_kitchen with its name.")
    if part:
        result["content"] = outline.part_of(recipe, resolved, part)
    else:
        result["content"] = outline.overview(recipe)
        result["ingredients"] = abridged(resolved, 2000)
    return paged(result, "content", offset)


def open_kitchen(
    kitchen: Kitchen, pipelines: Pipelines, name: str, given: Mapping[str, object]
) -> ServedRecipe:
    is_first = not kitchen.id
    arranged = arrange(kitchen, pipelines, name, given, opens=is_first)
    if arranged.is_unchanged and not is_first:
        return _as_a_recall(kitchen, pipelines, arranged)
    return _in_full(kitchen, pipelines, arranged, with_guidance=is_first)


def load_again(
    kitchen: Kitchen, pipelines: Pipelines, name: str, given: Mapping[str, object]
) -> ServedRecipe:
    arranged = arrange(kitchen, pipelines, name, given, opens=False)
    return _in_full(kitchen, pipelines, arranged, with_guidance=True)


def guidance() -> str:
    text = (paths.BUNDLED / "sous-chef/SKILL.md").read_text("utf-8")
    return re.sub(r"\A---.*?---|<!--.*?-->\n", "", text, flags=re.DOTALL).strip()


def _as_a_recall(kitchen: Kitchen, pipelines: Pipelines, arranged: Arrangement) -> ServedRecipe:
    name, recipe, warnings, _ = arranged
    resolved = _resolved(kitchen, pipelines, name, recipe)
    result = _result(kitchen, pipelines, name, warnings, _next_step(kitchen, recipe, resolved))
    result["content"] = _UNCHANGED if recipe else ""
    # The warnings come first, and may take a recall past its size.
    result["ingredients"] = abridged(resolved, max(RECALL_BYTES - weight(result), 400))
    return result


def _in_full(
    kitchen: Kitchen, pipelines: Pipelines, arranged: Arrangement, *, with_guidance: bool
) -> ServedRecipe:
    name, recipe, warnings, _ = arranged
    resolved = _resolved(kitchen, pipelines, name, recipe)
    result = _result(kitchen, pipelines, name, warnings, _next_step(kitchen, recipe, resolved))
    result["next_step"] += _mention_of_others(kitchen, pipelines)
    if with_guidance:
        result["guidance"] = guidance()
    result["ingredients"] = abridged(resolved, 1500)
    result["content"] = outline.overview(recipe) if recipe else ""
    if "next_offset" in paged(result, "content"):
        result["next_step"] += " get_recipe(name, offset=next_offset) gives the rest of `content`."
    return paged(result, "content")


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


def _mention_of_others(kitchen: Kitchen, pipelines: Pipelines) -> str:
    unfinished = kitchen.unfinished(pipelines) if kitchen.id else []
    others = [row for row in unfinished if not kitchen.owns(row)]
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
