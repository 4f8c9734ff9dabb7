"""What a recipe needs of its surroundings, found out before anything runs."""

import os
from collections.abc import Iterator, Mapping

from codex_contracts.tools import TOOLS, Tool
from codex_kitchen import redaction
from codex_kitchen.documents.findings import listed
from codex_kitchen.errors import BadInput
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.ingredients.effects import Effect, effects, is_known
from codex_kitchen.recipes.model import Recipe, parse_amount
from codex_kitchen.values import BadValue

LOGIN_IN_SOURCE = (
    "`source_dir` has a login in its address, which the journal and the clone would keep. "
    "Take it out, and let git use a credential helper or an SSH agent."
)


def check_no_secrets(inputs: Mapping[str, str]) -> None:
    """Ingredients are stored, shown, and mostly handed to a model."""
    if redaction.has_login(inputs.get("source_dir", "")):
        raise BadInput(LOGIN_IN_SOURCE)
    secrets = redaction.secrets_in(os.environ)
    for name, value in inputs.items():
        if secret := redaction.known_secret_in(value, secrets):
            raise BadInput(
                f"`{name}` has {secrets[secret]}, which would be stored. Take it out. A command "
                "can read it from its environment."
            )


def tools_of(recipe: Recipe, inputs: Mapping[str, str]) -> dict[str, Tool]:
    """Those of the steps that its ingredients do not switch off."""
    names = (each.step.tool for each in _switched_on(recipe, inputs))
    return {name: TOOLS[name] for name in names if name}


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
