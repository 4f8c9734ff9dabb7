"""From the text of one recipe file to a `Recipe`, with the faults that need no other file."""

from functools import lru_cache
from pathlib import PurePath

from codex_contracts.ingredients import CONFIG_AUTHORITY_KEYS
from codex_contracts.recipe import SHAPE, IngredientEntry, RecipeFile, StepEntry
from codex_kitchen.documents import document, shapes
from codex_kitchen.documents.document import Map, line_of
from codex_kitchen.documents.findings import Finding, Report
from codex_kitchen.recipes.expressions.templates import NAME, NAME_HINT
from codex_kitchen.recipes.ingredients.ingredient_types import type_fault
from codex_kitchen.recipes.model import Recipe, Source, Step
from codex_kitchen.recipes.reading.step_entries import StepCompiler
from codex_kitchen.values import brief


@lru_cache(maxsize=32)
def compile_source(source: Source) -> tuple[Recipe | None, tuple[Finding, ...]]:
    """The recipe, without its sub-recipes. It may be run only if there are no errors."""
    report = Report(source.path)
    top = document.parse(source.text, report)
    file: RecipeFile | None = None if top is None else shapes.fit(SHAPE, top, report)
    if top is None or file is None:
        return None, tuple(report.findings)
    if not top["steps"]:
        report.error(line_of(top, ["steps"]), "missing-key", "There are no steps.", "Add one.")
        return None, tuple(report.findings)
    # The names come from the document, so that an entry that did not fit can still be named.
    steps = {
        name: StepCompiler(name, file.steps.get(name), top["steps"], report).compile()
        for name in top["steps"]
    }
    for fork in [step for step in steps.values() if step.parallel]:
        for name in fork.parallel:
            if name not in steps:
                steps[name] = _sub_recipe_branch(name, fork.line("parallel"), report)
    ingredients = {
        name: (file.ingredients or {}).get(name, IngredientEntry())
        for name in (top["ingredients"] if file.ingredients is not None else ())
    }
    lines = top.lines | {f"ingredients.{n}": line_of(top, ("ingredients", n)) for n in ingredients}
    for name, ingredient in ingredients.items():
        _check_ingredient(name, ingredient, top["ingredients"], report)
    rules = file.kitchen_rules or ()
    recipe = Recipe(
        name=file.name or PurePath(source.path).stem,
        source=source,
        description=file.description.strip(),
        summary=file.summary.strip(),
        kitchen_rules=(rules,) if isinstance(rules, str) else tuple(rules),
        ingredients=ingredients,
        steps=steps,
        finally_steps=tuple(file.finally_ or ()),
        lines=lines,
    )
    return recipe, tuple(report.findings)


def _sub_recipe_branch(name: str, line: int, report: Report) -> Step:
    """A branch that is no step stands for one that calls the recipe of that name."""
    entry = Map({"sub_recipe": name})
    steps = Map({name: entry})
    entry.lines, steps.lines = {"sub_recipe": line}, {name: line}
    return StepCompiler(name, StepEntry(sub_recipe=name), steps, report).compile()


def _check_ingredient(name: str, entry: IngredientEntry, node: Map, report: Report) -> None:
    if not NAME.fullmatch(name):
        report.error(node.lines[name], "bad-name", f"{brief(name)} is not a name.", NAME_HINT)
    if entry.authority and name not in CONFIG_AUTHORITY_KEYS:
        message = f"`{name}` is not in the registry, so the config does not set it."
        hint = report.nearest(name, CONFIG_AUTHORITY_KEYS, "Remove `authority`.")
        report.error(line_of(node, (name, "authority")), "unknown-authority", message, hint)
    if entry.required_unless and entry.required_unless not in node:
        message = f"There is no ingredient {brief(entry.required_unless)}."
        hint = report.nearest(entry.required_unless, node, "Declare it.")
        report.error(line_of(node, (name, "required_unless")), "unknown-reference", message, hint)
    if fault := type_fault(name, entry.type, entry.default):
        report.error(line_of(node, (name, "default")), "bad-value", fault, "Change the default.")
