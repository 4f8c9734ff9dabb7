"""schemas/results.yaml: a TypedDict for each record and result, and what the formatter shows."""

from pathlib import Path
from typing import Any

from codegen import file_formats, frame

SOURCE = "schemas/results.yaml"

_SCALARS = {"text": "str", "integer": "int", "number": "float", "boolean": "bool", "json": "Any"}
_CONTAINERS = {"list": "list[{}]", "mapping": "dict[str, {}]"}

Entry = dict[str, Any]


def generate(root: Path) -> frame.Files:
    meta = file_formats.read_schema(root / "schemas/meta/results.yaml")
    spec = frame.read_yaml(root / SOURCE, meta)
    known = dict(_SCALARS)
    classes = []
    for name, entry in (spec["records"] | spec["results"]).items():
        classes.append(_typed_dict(name, entry, known))
        known[name] = name
    body = "\n\n".join(classes)
    names = ["TypedDict", *(name for name in ("Any", "Literal", "NotRequired") if name in body)]
    source = (
        f'{frame.header(SOURCE)}"""What the command line and the MCP tools return."""\n\n'
        f"from typing import {', '.join(names)}\n\n{body}"
    )
    return {frame.PACKAGE / "results.py": source}


def _typed_dict(name: str, entry: Entry, known: dict[str, str]) -> str:
    aliases = []
    lines = [f"class {name}(TypedDict):", f'    """{entry["description"]}"""', ""]
    for key, field in entry["fields"].items():
        kind = field["type"]
        if isinstance(kind, str) and kind not in known:
            raise frame.BuildError(f"{SOURCE}: {name}.{key} has the unknown type {kind}.")
        if isinstance(kind, str):
            annotation = known[kind]
        else:
            annotation = name + key.title().replace("_", "")
            aliases.append(f"{annotation} = Literal{kind}")
        annotation = _CONTAINERS.get(field.get("many"), "{}").format(annotation)
        if field.get("optional"):
            annotation = f"NotRequired[{annotation}]"
        lines += [f"    {key}: {annotation}", f'    """{field["description"]}"""']
    return "\n".join([*aliases, *lines]) + "\n"
