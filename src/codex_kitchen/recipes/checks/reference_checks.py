"""References that nothing provides, and ingredients that a sub-recipe lacks."""

from collections.abc import Collection, Mapping

from codex_contracts.ingredients import REGISTRY, SERVER_AUTHORITATIVE_INGREDIENTS
from codex_contracts.tools import TOOLS
from codex_kitchen.documents.findings import Report
from codex_kitchen.recipes.model import ENGINE_CONTEXT, FINALLY_CONTEXT, Recipe, Step

_OWN_RESULTS = {"constant": ("value",), "confirm": ("text",), "sub_recipe": ("message",)}
_REMEDIES = {
    "inputs": "Declare it under `ingredients`.",
    "context": "Capture it in a step, or list it in `optional_context_refs`.",
    "result": "An agent's fields are those under `outputs`; a tool's are in the docs.",
}


def check_references(callers_first: list[Recipe], reports: Mapping[str, Report]) -> None:
    """Check a recipe and its sub-recipes, which share one context and inherit ingredients."""
    context = set(ENGINE_CONTEXT)
    for recipe in callers_first:
        for step in recipe.steps.values():
            context.update(step.capture, step.capture_list)
    tools = {step.tool for recipe in callers_first for step in recipe.steps.values()}
    inherited: dict[str, set[str]] = {recipe.source.path: set() for recipe in callers_first}
    called_in_finally, called_for_each = set(), set()
    for recipe in callers_first:
        path = recipe.source.path
        inputs = {*REGISTRY, *recipe.ingredients, *inherited[path]}
        cleanup = set(recipe.steps if path in called_in_finally else recipe.finally_steps)
        for name in cleanup & recipe.steps.keys():
            cleanup.update(recipe.branches_below(recipe.steps[name]))
        for step in recipe.steps.values():
            for line in () if path in called_for_each else step.outer_items:
                hint = "It is known in the `with` and `capture_list` of a step with `for_each`."
                reports[path].error(line, "unknown-reference", "Nothing provides `item`.", hint)
            _check_step(step, inputs, context, step.name in cleanup, reports[path])
            if step.tool in TOOLS and (first := TOOLS[step.tool].after) and first not in tools:
                message = f"`{step.tool}` works only after `{first}`, and no step has that."
                reports[path].error(step.line("tool"), "missing-step", message, "Add one.")
            if sub_recipe := recipe.sub_recipes.get(step.sub_recipe):
                inherited[sub_recipe.source.path].update(inputs, step.arguments)
                _check_call(step, sub_recipe, inputs, reports[path])
                if step.name in cleanup:
                    called_in_finally.add(sub_recipe.source.path)
                if step.for_each is not None or path in called_for_each:
                    called_for_each.add(sub_recipe.source.path)


def _check_step(
    step: Step, inputs: set[str], context: set[str], in_finally: bool, report: Report
) -> None:
    provided = {"inputs": inputs, "context": context, "result": _result_fields(step)}
    for reference, line in step.lookalikes:
        if reference.name in (provided[reference.namespace] or ()):
            message = f"`{reference}` is in the wrong braces, and would not be filled in."
            hint = (
                f"Write ${{{{ {reference} }}}}, or quote the text itself as in ${{{{ 'text' }}}}."
            )
            report.error(line, "bad-template", message, hint)
    for reference, line in step.references:
        if reference.namespace == "item":
            continue
        known = provided[reference.namespace]
        if in_finally and reference.name in FINALLY_CONTEXT and known is context:
            if reference.name in context:
                message = f"A step captures `{reference}`, but in `finally` the engine sets it."
                report.error(line, "bad-name", message, "Capture under another name.")
            continue
        if known is None or reference.name in known:
            continue
        hint = _REMEDIES[reference.namespace]
        if reference.namespace == "context":
            if reference.name in step.optional_context:
                continue
            if reference.name in FINALLY_CONTEXT:
                hint = "Only the steps in `finally` can see it."
        hint = report.nearest(reference.name, known, hint)
        report.error(line, "unknown-reference", f"Nothing provides `{reference}`.", hint)


def _result_fields(step: Step) -> Collection[str] | None:
    """None if they are not known before the step runs."""
    if step.kind != "tool":
        return ("error", *_OWN_RESULTS.get(step.kind, ()))
    tool = TOOLS.get(step.tool)
    if tool is None or (tool.other_results and not tool.spends_tokens):
        return None
    return ("error", *tool.results, *step.outputs)


def _check_call(step: Step, sub_recipe: Recipe, inputs: set[str], report: Report) -> None:
    for key in step.arguments:
        line = step.line(f"with.{key}")
        if key in SERVER_AUTHORITATIVE_INGREDIENTS:
            message = f"`{key}` is server-authoritative, so a step cannot set it."
            report.error(line, "server-authoritative", message, "Remove it: it is passed on.")
        elif key not in REGISTRY and not any(key in r.ingredients for r in sub_recipe.family()):
            message = f"The recipe `{step.sub_recipe}` has no ingredient `{key}`."
            hint = report.nearest(key, sub_recipe.ingredients, "Declare it there.")
            report.error(line, "unknown-key", message, hint)
    for name, entry in sub_recipe.ingredients.items():
        if entry.required and not (entry.default or name in inputs or name in step.arguments):
            message = f"The recipe `{step.sub_recipe}` requires the ingredient `{name}`."
            hint = "Pass it under `with`, or declare it in this recipe."
            report.error(step.line("sub_recipe"), "missing-ingredient", message, hint)
