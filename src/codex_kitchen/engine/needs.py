"""What a recipe needs of its surroundings, found out before anything runs."""

from collections.abc import Mapping

from codex_kitchen.recipes.authority import sub_recipe_values
from codex_kitchen.recipes.model import Recipe, Step

NO_TEST_COMMAND = (
    "No test command is set. Set `test_check.command` in .codex/kitchen/config.yaml, "
    "which `codex-kitchen init` proposes."
)


def uses(recipe: Recipe, inputs: Mapping[str, str], tool: str) -> bool:
    """Whether it has a step with this tool that its ingredients do not switch off."""
    pending, seen = [(recipe, inputs)], set[str]()
    for member, values in pending:
        for step in member.steps.values():
            if _is_off(step, values):
                continue
            if step.tool == tool:
                return True
            if step.sub_recipe and step.sub_recipe not in seen:
                seen.add(step.sub_recipe)
                inner = member.sub_recipes[step.sub_recipe]
                pending.append((inner, sub_recipe_values(inner, values, {})))
    return False


def _is_off(step: Step, inputs: Mapping[str, str]) -> bool:
    return any(
        guard.reference.namespace == "inputs" and guard.skips(inputs.get(guard.reference.name, ""))
        for guard in step.guards
    )
