"""What a recipe needs of its surroundings, found out before anything runs."""

from collections.abc import Iterator, Mapping

from codex_kitchen.documents.findings import listed
from codex_kitchen.errors import BadInput
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.ingredients.effects import Effect, effects, is_known
from codex_kitchen.recipes.model import Recipe, parse_amount
from codex_kitchen.values import BadValue

NO_TEST_COMMAND = (
    "No test command is set. Set `test_check.command` in .codex/kitchen/config.yaml, "
    "which `codex-kitchen init` proposes."
)


def uses(recipe: Recipe, inputs: Mapping[str, str], tool: str) -> bool:
    """Whether it has a step with this tool that its ingredients do not switch off."""
    return any(each.step.tool == tool for each in _switched_on(recipe, inputs))


def check_amounts(recipe: Recipe, inputs: Mapping[str, str]) -> None:
    """Refuse ingredients that a step could not take as its timeout or its number of tries."""
    for _, step, values, *_ in _switched_on(recipe, inputs):
        for key, template in step.amounts.items():
            if template.references and is_known(template, values):
                try:
                    parse_amount(key, template.render(Scope(values)))
                except BadValue as error:
                    names = listed(reference.name for reference in template.references)
                    raise BadInput(f"In the step `{step.name}`, {error} Change {names}.") from None


def _switched_on(recipe: Recipe, inputs: Mapping[str, str]) -> Iterator[Effect]:
    return (each for each in effects(recipe, inputs) if not each.is_off)
