"""schemas/recipe.yaml and tools.yaml: the models, the tool table, the editor schema, the docs."""

from pathlib import Path
from typing import Any

from codegen import file_formats, frame, tables
from codegen.file_formats import Schema

SOURCE = "schemas/recipe.yaml"
Tools = dict[str, dict[str, Any]]

_DEFINITIONS = '''
"""The tools that a recipe's step can name."""

from collections.abc import Mapping
from typing import Final, NamedTuple


class Tool(NamedTuple):
    parameters: tuple[str, ...]
    required: tuple[str, ...]
    other_parameters: bool
    results: tuple[str, ...]
    other_results: bool
    safe_to_repeat: bool
    after: str

'''


def generate(root: Path) -> frame.Files:
    schema = file_formats.read_schema(root / SOURCE)
    tools = file_formats.read_registry(root, "tools")
    blocks = {
        "recipe keys": tables.key_table(schema["properties"]),
        "ingredient keys": tables.key_table(schema["$defs"]["IngredientEntry"]["properties"]),
        "step keys": tables.key_table(schema["$defs"]["StepEntry"]["properties"]),
        "tools": "\n\n".join(_tool_section(name, tool) for name, tool in tools.items()),
    }
    editor = file_formats.editor_schema(_with_tools(schema, tools), f"{SOURCE} and tools.yaml")
    return {
        frame.PACKAGE / "recipe.py": file_formats.models(schema, SOURCE),
        frame.PACKAGE / "recipe.schema.json": editor,
        frame.PACKAGE / "tools.py": _tool_table(tools),
        **tables.spliced(root, Path("docs/recipes.md"), blocks),
    }


def _required(tool: dict[str, Any]) -> tuple[str, ...]:
    return tuple(key for key, parameter in tool["parameters"].items() if parameter.get("required"))


def _tool_table(tools: Tools) -> str:
    entries = "".join(
        f"{name!r}: Tool(parameters={tuple(tool['parameters'])}, required={_required(tool)},"
        f"other_parameters={'other_parameters' in tool}, results={tuple(tool['results'])},"
        f"other_results={'other_results' in tool}, safe_to_repeat={tool['safe_to_repeat']},"
        f"after={tool.get('after', '')!r}),"
        for name, tool in tools.items()
    )
    table = f"TOOLS: Final[Mapping[str, Tool]] = {{{entries}}}"
    return frame.header("schemas/tools.yaml") + _DEFINITIONS.lstrip() + table


def _with_tools(schema: Schema, tools: Tools) -> Schema:
    """Lets an editor complete the name of a tool, and then its parameters."""
    cases = []
    for name, tool in tools.items():
        keys = {key: {"description": p["description"]} for key, p in tool["parameters"].items()}
        parameters = {
            "properties": keys | {"step_name": {}},
            "required": _required(tool),
            "additionalProperties": "other_parameters" in tool,
        }
        named = {"required": ["tool"], "properties": {"tool": {"const": name}}}
        cases.append({"if": named, "then": {"properties": {"with": parameters}}})
    step = schema["$defs"]["StepEntry"]
    keys = step["properties"] | {"tool": step["properties"]["tool"] | {"enum": list(tools)}}
    step = step | {"properties": keys, "allOf": cases}
    return schema | {"$defs": schema["$defs"] | {"StepEntry": step}}


def _tool_section(name: str, tool: dict[str, Any]) -> str:
    rows = [
        (f"`with.{key}`", "Required. " * (key in _required(tool)) + parameter["description"])
        for key, parameter in tool["parameters"].items()
    ]
    if "other_parameters" in tool:
        rows.append(("`with.*`", tool["other_parameters"]))
    rows += [(f"`result.{key}`", meaning) for key, meaning in tool["results"].items()]
    if "other_results" in tool:
        rows.append(("`result.*`", tool["other_results"]))
    remarks = " It is safe to repeat after a crash." if tool["safe_to_repeat"] else ""
    remarks += f" It needs `{tool['after']}` first." if "after" in tool else ""
    return f"### `{name}`\n\n{tool['description']}{remarks}\n\n" + tables.table(
        ("Name", "Meaning"), rows
    )
