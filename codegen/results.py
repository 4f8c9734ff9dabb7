"""schemas/results.yaml: a TypedDict for each record and result, and what the formatter shows."""

import json
from pathlib import Path
from typing import Any

from codegen import file_formats, frame, tables
from codegen.file_formats import Schema

SOURCE = "schemas/results.yaml"

# The Python type and the JSON Schema of each.
_SCALARS: dict[str, tuple[str, Schema]] = {
    "text": ("str", {"type": "string"}),
    "integer": ("int", {"type": "integer"}),
    "number": ("float", {"type": "number"}),
    "boolean": ("bool", {"type": "boolean"}),
    "json": ("Any", {}),
}
_CONTAINERS = {"list": "list[{}]", "mapping": "dict[str, {}]"}
_FIRST = ("warnings", "user_visible_message")

Entry = dict[str, Any]


def generate(root: Path) -> frame.Files:
    meta = file_formats.read_schema(root / "schemas/meta/results.yaml")
    spec = frame.read_yaml(root / SOURCE, meta)
    records, results = spec["records"], spec["results"]
    known = dict(_SCALARS)
    classes = []
    for name, entry in (records | results).items():
        classes.append(_typed_dict(name, entry, known))
        known[name] = name, _json_schema(entry, known)
    for name, entry in results.items():
        _check_field_sets(name, entry)
    source = "\n\n".join(
        [
            f'{frame.header(SOURCE)}"""What the command line and the MCP tools return."""',
            "from collections.abc import Mapping\n"
            "from typing import Any, Final, Literal, NotRequired, TypedDict",
            *classes,
            *_field_sets(results),
        ]
    )
    schemas = {"$comment": frame.notice(SOURCE), "$defs": {n: known[n][1] for n in results}}
    return {
        frame.PACKAGE / "results.py": source,
        frame.PACKAGE / "results.schema.json": json.dumps(schemas, indent=2) + "\n",
        **tables.spliced(
            root, Path("docs/pipelines.md"), {"pipeline": _table(records["Pipeline"])}
        ),
        **tables.spliced(root, Path("docs/mcp.md"), {"failure": _table(results["Failure"])}),
        **tables.spliced(root, Path("docs/setup.md"), {"diagnosis": _table(records["Diagnosis"])}),
    }


def _typed_dict(name: str, entry: Entry, known: dict[str, tuple[str, Schema]]) -> str:
    aliases = []
    lines = [f"class {name}(TypedDict):", f'    """{entry["description"]}"""', ""]
    for key, field in entry["fields"].items():
        kind = field["type"]
        if isinstance(kind, str) and kind not in known:
            raise frame.BuildError(f"{SOURCE}: {name}.{key} has the unknown type {kind}.")
        if isinstance(kind, str):
            annotation = known[kind][0]
        else:
            annotation = name + key.title().replace("_", "")
            aliases.append(f"{annotation} = Literal{kind}")
        annotation = _CONTAINERS.get(field.get("many"), "{}").format(annotation)
        if field.get("optional"):
            annotation = f"NotRequired[{annotation}]"
        lines += [f"    {key}: {annotation}", f'    """{field["description"]}"""']
    return "\n".join([*aliases, *lines]) + "\n"


def _json_schema(entry: Entry, known: dict[str, tuple[str, Schema]]) -> Schema:
    """With records written out, since clients have shown a `$ref` as a string."""
    properties = {}
    for key, field in entry["fields"].items():
        kind = field["type"]
        one = known[kind][1] if isinstance(kind, str) else {"enum": kind}
        properties[key] = {
            "list": {"type": "array", "items": one},
            "mapping": {"type": "object", "additionalProperties": one},
        }.get(field.get("many"), one)
    required = [key for key, field in entry["fields"].items() if not field.get("optional")]
    return {"type": "object", "properties": properties, "required": required}


def _check_field_sets(name: str, entry: Entry) -> None:
    fields, rendered, suppressed = entry["fields"], entry["rendered"], entry.get("suppressed", [])
    first = [key for key in _FIRST if key in fields]
    faults = {
        "is neither rendered nor suppressed": fields.keys() - {*rendered, *suppressed},
        "is both rendered and suppressed": {*rendered} & {*suppressed},
        "is not a field": {*rendered, *suppressed} - fields.keys(),
        "must be rendered, and come first": {*first} - {*rendered[: len(first)]},
    }
    for fault, keys in faults.items():
        if keys:
            raise frame.BuildError(f"{SOURCE}: {name}.{min(keys)} {fault}.")


def _field_sets(results: dict[str, Entry]) -> list[str]:
    tools = [f"{tool!r}: {name}," for name, entry in results.items() for tool in entry["tools"]]
    rendered = [f"{name}: {tuple(entry['rendered'])}," for name, entry in results.items()]
    suppressed = [f"{name}: {tuple(e.get('suppressed', ()))}," for name, e in results.items()]
    return [
        f"RESULT_OF: Final[Mapping[str, type]] = {{{''.join(tools)}}}",
        f"RENDERED: Final[Mapping[type, tuple[str, ...]]] = {{{''.join(rendered)}}}",
        f"SUPPRESSED: Final[Mapping[type, tuple[str, ...]]] = {{{''.join(suppressed)}}}",
    ]


def _table(entry: Entry) -> str:
    rows = []
    for key, field in entry["fields"].items():
        meaning = field["description"]
        if isinstance(field["type"], list):
            meaning += f" One of {', '.join(filter(None, map(tables.code, field['type'])))}."
        rows.append((tables.code(key), meaning))
    return tables.table(("Field", "Meaning"), rows)
