"""A pipeline that is to be started, and all that can be found wrong with it beforehand."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from codex_kitchen.errors import BadInput, KitchenError
lazy from codex_kitchen.client.rpc.transport import find_binary
lazy from codex_kitchen.config.settings import NO_TEST_COMMAND
lazy from codex_kitchen.engine import requirements
lazy from codex_kitchen.engine.rehearsal import script_file
lazy from codex_kitchen.recipes.ingredients import authority

if TYPE_CHECKING:  # As the type of a field, a lazy import would be loaded at once.
    from codex_kitchen.config.settings import Settings
    from codex_kitchen.recipes.model import Recipe

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,79}")

# "tokens" and "seconds", where None leaves a limit as it is.
Limits = Mapping[str, float | None]


@dataclass(frozen=True)
class Order:
    recipe: Recipe
    project: Path
    settings: Settings
    overrides: Mapping[str, str]
    pipeline_id: str = ""
    # The kitchen whose locks it starts with, if any.
    kitchen: str = ""
    # Where the dispatch keys come from.
    environment: Mapping[str, str] = field(default_factory=lambda: os.environ)
    codex: str | None = None
    # The text of a script from `read_rehearsal_script`.
    rehearsal: str | None = None
    # In place of the config's.
    budget: Limits = field(default_factory=dict)
    # How the caller can supply the ingredient `{}`.
    remedy: str = "Pass `-i {}=VALUE`."

    def checked_inputs(self, locks: Mapping[str, str] | None = None) -> dict[str, str]:
        """Raises `BadInput` for what would be wrong with them on any machine."""
        server = authority.server_values(self.settings, self.environment)
        inputs = authority.merge(self.recipe, self.project, self.overrides, locks or {}, server)
        check_values(self.recipe, inputs, self.remedy)
        check_text("the project's path", str(self.project))
        return inputs

    def check(self, locks: Mapping[str, str] | None = None) -> None:
        """Raises `BadInput` for what this machine lacks, too."""
        inputs = self.checked_inputs(locks)
        requirements.check_no_secrets(inputs)
        tools = requirements.tools_of(self.recipe, inputs).values()
        if any(tool.runs_tests for tool in tools) and not self.settings.test_command:
            raise BadInput(f"{NO_TEST_COMMAND}\nThe project here is {self.project}.")
        if self.rehearsal is not None or any(tool.needs_codex for tool in tools):
            try:
                find_binary(self.codex, os.environ)
            except KitchenError as error:
                raise BadInput(str(error)) from error


def check_values(recipe: Recipe, inputs: Mapping[str, str], remedy: str) -> None:
    authority.check_ingredients(recipe, inputs, remedy)
    for name, value in inputs.items():
        check_text(name, value)
    requirements.check_amounts(recipe, inputs)


def check_text(name: str, value: str) -> None:
    if re.search("[\ud800-\udfff]", value):
        raise BadInput(f"`{name}` is not valid UTF-8. Convert it, and try again.")


def checked_words(name: str, text: str) -> str:
    """What a person says to a run. It is stored and handed to a model, as an ingredient is."""
    check_text(name, text)
    requirements.check_no_secrets({name: text})
    return text.strip()


def check_id(pipeline_id: str) -> None:
    if not _ID.fullmatch(pipeline_id):
        raise BadInput(
            f"{pipeline_id[:100]!r} cannot be a pipeline's id. Use up to 80 letters, digits, "
            "`.`, `_` and `-`, starting with a letter or a digit."
        )


def new_id(recipe: Recipe) -> str:
    return f"{slug(recipe.name) or 'run'}-{os.urandom(4).hex()}"


def slug(name: str) -> str:
    """What an id can start with. It may be empty."""
    return re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")[:40]


def read_rehearsal_script(path: Path, recipe: Recipe) -> str:
    return script_file.read(path, recipe)
