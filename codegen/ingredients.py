"""schemas/ingredients.yaml: the registry's constants, and the guidance that follows from them."""

from pathlib import Path
from typing import Any

import jsonschema

from codegen import docstrings, frame, tables
from codegen.file_formats import Schema, read_registry

SOURCE = "schemas/ingredients.yaml"
GUIDANCE = Path("src/codex_kitchen/bundled/sous-chef/SKILL.md")
TOOLS = Path("src/codex_kitchen/server/tools.py")
Registry = dict[str, dict[str, Any]]

_DEFINITIONS = '''
"""The ingredients that every recipe has, and who sets each one."""

from collections.abc import Mapping
from typing import Final, NamedTuple


class RegistryEntry(NamedTuple):
    """Exactly one of `config`, `variable` and `kitchen` says what sets the ingredient."""

    description: str
    type: str
    default: str
    server_authoritative: bool
    config: str = ""
    variable: str = ""
    kitchen: str = ""
    fixed_at_start: bool = False
    manual_alternative: str = ""

'''


def read(root: Path) -> Registry:
    registry = read_registry(root, "ingredients")
    for name, entry in registry.items():
        try:
            jsonschema.validate(entry["default"], value_schema(entry))
        except jsonschema.ValidationError as error:
            raise frame.BuildError(f"{SOURCE}: the default of {name}: {error.message}") from error
    return registry


def value_schema(entry: dict[str, Any]) -> Schema:
    kept = ("description", "type", "pattern", "minimum", "default")
    choices = {"enum": entry["choices"]} if "choices" in entry else {}
    return {key: entry[key] for key in kept if key in entry} | choices


def carve_out(registry: Registry) -> str:
    """The Markdown block for the INGREDIENT LOCKING section of the sous-chef guidance."""
    lines = [
        "These ingredients are server-authoritative. An override of one is ignored with a "
        "warning, and `lock_ingredients` refuses it:",
        "",
    ]
    for name, entry in _authoritative(registry).items():
        line = f"- `{name}`: set by the dispatch runtime at session launch; not changeable"
        if "config" in entry:
            line = f"- `{name}`: requires config change: {entry['config']}"
        if "manual_alternative" in entry:
            line += f" (manual alternative: `{entry['manual_alternative']}`)"
        lines.append(line)
    rule = "This refusal is advisory: tell the user in a sentence, and continue the pipeline."
    return "\n".join([*lines, "", rule])


def overrides_note(registry: Registry) -> str:
    return (
        f"Server-authoritative ingredients ({', '.join(_authoritative(registry))}) cannot be "
        "overridden: the server's value wins, and a warning says what sets it."
    )


def lock_note(registry: Registry) -> str:
    return (
        f"Server-authoritative ingredients ({', '.join(_authoritative(registry))}) cannot be "
        "locked. That refusal does not affect a running pipeline: tell the user and continue."
    )


def generate(root: Path) -> frame.Files:
    registry = read(root)
    entries = "".join(f"{name!r}: {_entry(entry)}," for name, entry in registry.items())
    paths = {name: entry["config"] for name, entry in registry.items() if "config" in entry}
    fixed = [name for name, entry in registry.items() if entry.get("fixed_at_start")]
    constants = [
        f"REGISTRY: Final[Mapping[str, RegistryEntry]] = {{{entries}}}",
        f"CONFIG_AUTHORITY_KEYS: Final = frozenset({list(registry)})",
        f"SERVER_AUTHORITATIVE_INGREDIENTS: Final = frozenset({list(_authoritative(registry))})",
        f"SERVER_AUTHORITATIVE_CONFIG_PATHS: Final[Mapping[str, str]] = {paths}",
        f"FIXED_AT_START: Final = frozenset({fixed})",
        f"OVERRIDES_NOTE: Final = {overrides_note(registry)!r}",
    ]
    code = frame.header(SOURCE) + _DEFINITIONS.lstrip() + "\n\n".join(constants)
    notes = {"overrides": overrides_note(registry), "locks": lock_note(registry)}
    return {
        frame.PACKAGE / "ingredients.py": code,
        **tables.spliced(root, GUIDANCE, {"carve-out": carve_out(registry)}),
        **docstrings.spliced(root, TOOLS, notes),
    }


def _authoritative(registry: Registry) -> Registry:
    return {name: entry for name, entry in registry.items() if entry["server_authoritative"]}


def _entry(entry: dict[str, Any]) -> str:
    default = entry["default"]
    fields = entry | {"default": str(default).lower() if type(default) is bool else str(default)}
    config_only = ("choices", "pattern", "minimum")
    arguments = (f"{key}={value!r}" for key, value in fields.items() if key not in config_only)
    return f"RegistryEntry({', '.join(arguments)})"
