"""schemas/tools.yaml: the table of tools, the types of their arguments and results, their docs."""

from pathlib import Path
from typing import Any

from codegen import file_formats, frame, tables

SOURCE = "schemas/tools.yaml"
Tool = dict[str, Any]

_ANNOTATIONS = {"text": "str", "boolean": "bool", "integer": "int", "list": "list[str]"}
_OPENING = '''\
"""The tools that a recipe's step can name."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple, TypedDict

class Tool(NamedTuple):
    parameters: tuple[str, ...]
    required: tuple[str, ...]
    # The parameters that are true or false.
    flags: tuple[str, ...]
    other_parameters: bool
    folder_parameter: str
    arguments: type[Any]
    results: tuple[str, ...]
    other_results: bool
    safe_to_repeat: bool
    after: str
'''


def read(root: Path) -> dict[str, Tool]:
    """Each result field is a mapping, also where the file gives only its description."""
    tools: dict[str, Tool] = file_formats.read_registry(root, "tools")
    for tool in tools.values():
        tool["results"] = {
            name: {"type": "text", "description": field} if isinstance(field, str) else field
            for name, field in tool["results"].items()
        }
    return tools


def required(tool: Tool) -> tuple[str, ...]:
    return tuple(key for key, parameter in tool["parameters"].items() if parameter.get("required"))


def module(root: Path, tools: dict[str, Tool]) -> str:
    meta = file_formats.read_schema(root / "schemas/meta/tools.yaml")
    tool_keys = meta["properties"]["tools"]["additionalProperties"]["properties"]
    traits = "".join(f"    {name}: bool = False\n" for name in tool_keys["traits"]["items"]["enum"])
    types = (_argument_type(name, tool) + _result_type(name, tool) for name, tool in tools.items())
    entries = "".join(f"{name!r}: {_entry(name, tool)}," for name, tool in tools.items())
    table = f"TOOLS: Final[Mapping[str, Tool]] = {{{entries}}}"
    return "\n".join([frame.header(SOURCE) + _OPENING + traits, *types, table])


def section(name: str, tool: Tool) -> str:
    rows = [
        (f"`with.{key}`", "Required. " * (key in required(tool)) + parameter["description"])
        for key, parameter in tool["parameters"].items()
    ]
    if "other_parameters" in tool:
        rows.append(("`with.*`", tool["other_parameters"]))
    rows += [(f"`result.{key}`", field["description"]) for key, field in tool["results"].items()]
    if "other_results" in tool:
        rows.append(("`result.*`", tool["other_results"]))
    remarks = " It is safe to repeat after a crash." if tool["safe_to_repeat"] else ""
    remarks += f" It needs `{tool['after']}` first." if "after" in tool else ""
    table = tables.table(("Name", "Meaning"), rows)
    return f"### `{name}`\n\n{tool['description']}{remarks}\n\n{table}"


def _class_name(tool_name: str) -> str:
    return tool_name.title().replace("_", "")


def _argument_type(name: str, tool: Tool) -> str:
    fields = []
    for key, parameter in tool["parameters"].items():
        if parameter.get("type") == "boolean":
            fields.append(f"{key}: bool = {parameter.get('default', False)}")
        elif not parameter.get("compiled"):
            fields.append(f'{key}: str = ""')
    if "other_parameters" in tool:
        fields.append("others: Mapping[str, str] = {}")
    return _class(f"{_class_name(name)}Arguments(NamedTuple)", fields)


def _result_type(name: str, tool: Tool) -> str:
    if "other_results" in tool:
        return f"{_class_name(name)}Result = Mapping[str, object]\n"
    fields = [f"{key}: {_ANNOTATIONS[field['type']]}" for key, field in tool["results"].items()]
    return _class(f"{_class_name(name)}Result(TypedDict)", fields)


def _class(heading: str, fields: list[str]) -> str:
    return f"class {heading}:\n" + "".join(f"    {line}\n" for line in fields or ["pass"])


def _entry(name: str, tool: Tool) -> str:
    parameters = tool["parameters"]
    fields = {
        "parameters": tuple(parameters),
        "required": required(tool),
        "flags": tuple(key for key in parameters if parameters[key].get("type") == "boolean"),
        "other_parameters": "other_parameters" in tool,
        "folder_parameter": repr(tool.get("folder_parameter", "")),
        "arguments": f"{_class_name(name)}Arguments",
        "results": tuple(tool["results"]),
        "other_results": "other_results" in tool,
        "safe_to_repeat": tool["safe_to_repeat"],
        "after": repr(tool.get("after", "")),
        **dict.fromkeys(tool.get("traits", ()), True),
    }
    return f"Tool({', '.join(f'{key}={value}' for key, value in fields.items())})"
