"""What a step's references see, and where its captures go."""

from collections import ChainMap
from collections.abc import Mapping
from typing import Any

from codex_kitchen.engine.rules.messages import Capture
from codex_kitchen.engine.rules.state import Frame, State
from codex_kitchen.faults import Result
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.ingredients import authority
from codex_kitchen.recipes.ingredients.effects import is_known
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.values import as_items


def scope_of(
    frame: Frame,
    state: State,
    recipes: Mapping[str, Recipe],
    inputs: Mapping[str, str],
    result: Result | None = None,
) -> Scope:
    context, item = ChainMap[str, Any](state.context), ""
    ours = {"pipeline_id": state.pipeline_id}
    for each in reversed(list(state.upwards(frame))):
        if each.kind != "recipe":
            context = _within_branch(each, context)
            item = each.item if each.kind == "item" else item
            continue
        if each.caller:
            inputs = _within_sub_recipe(each, state, recipes, inputs)
        if each.outcome:
            ours |= {"outcome": each.outcome, "outcome_message": each.message}
    return Scope(inputs, context.new_child(ours), result or {}, item)


def keep(captures: list[Capture], frame: Frame, state: State) -> Frame | None:
    """Put them in the nearest branch, and give that. With none, they go in the shared context."""
    branch = next((each for each in state.upwards(frame) if each.kind != "recipe"), None)
    for name, value, appends in captures:
        if branch is None:
            Capture(name, value, appends).apply_to(state.context)
        elif appends:
            branch.appended.setdefault(name, []).extend(value)
        else:
            branch.captured[name] = value
            branch.appended.pop(name, None)
    return branch


def captures_of(branch: Frame) -> list[Capture]:
    return [
        *(Capture(name, value) for name, value in branch.captured.items()),
        *(Capture(name, items, appends=True) for name, items in branch.appended.items()),
    ]


def _within_branch(branch: Frame, outer: ChainMap[str, Any]) -> ChainMap[str, Any]:
    seen = outer.new_child(branch.captured)
    lists = {name: as_items(seen.get(name)) + items for name, items in branch.appended.items()}
    return seen.new_child(lists)


def _within_sub_recipe(
    frame: Frame, state: State, recipes: Mapping[str, Recipe], outer: Mapping[str, str]
) -> dict[str, str]:
    caller = state.unfinished[frame.caller]
    call = recipes[caller.recipe].steps[caller.name]
    # What it was handed of the caller's ingredients follows a lock on those.
    handed = {
        name: template.render(Scope(outer))
        for name, template in call.arguments.items()
        if is_known(template, outer)
    }
    return authority.sub_recipe_values(recipes[frame.recipe], outer, frame.given | handed)
