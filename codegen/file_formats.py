"""From the JSON Schema of a file that users write to its records and its editor schema."""

import json
import keyword
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jsonschema

from codegen import frame

Schema = dict[str, Any]

_SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
# The keywords that `codex_kitchen.recipes.shapes` enforces, and those that enforce nothing.
_RULES = {"type", "enum", "pattern", "required", "minimum", "exclusiveMinimum"}
_NOT_EMPTY = {"minLength", "minProperties"}
_NESTING = {"properties", "additionalProperties", "items", "anyOf"}
_REMARKS = {"$schema", "$defs", "title", "description", "default"}


def read_schema(path: Path) -> Schema:
    schema: Schema = frame.read_yaml(path, jsonschema.Draft202012Validator.META_SCHEMA)
    return schema


def read_registry(root: Path, name: str) -> dict[str, Any]:
    """The entries of schemas/NAME.yaml, checked against schemas/meta/NAME.yaml."""
    meta = read_schema(root / "schemas" / "meta" / f"{name}.yaml")
    entries: dict[str, Any] = frame.read_yaml(root / "schemas" / f"{name}.yaml", meta)[name]
    return entries


def models(schema: Schema, source: str) -> str:
    """A named tuple for each object, and the `SHAPE` that fits a file to them.

    Every command reads these files, and pydantic would take most of its start-up time.
    """
    records = _Records(schema.get("$defs", {}))
    _, shape = records.visit(schema, schema["title"])
    imports = "from typing import Any, Final, Literal, NamedTuple"
    parts = [imports, *records.code.values(), f"SHAPE: Final = {shape}"]
    return frame.header(source) + f'"""{schema["description"]}"""\n\n' + "\n\n".join(parts)


class _Records:
    def __init__(self, definitions: Schema) -> None:
        self.definitions = definitions
        self.code: dict[str, str] = {}

    def visit(self, schema: Schema, name: str) -> tuple[str, str]:
        """The schema's type annotation and its shape, both as Python source."""
        if "$ref" in schema:
            name = schema["$ref"].removeprefix("#/$defs/")
            return self.visit(self.definitions[name], name)
        for key in schema.keys() - _RULES - _NESTING - _REMARKS:
            if key not in _NOT_EMPTY or schema[key] != 1:
                raise frame.BuildError(f"{name}: the loader cannot enforce `{key}: {schema[key]}`.")
        shape = {key: repr(rule) for key, rule in schema.items() if key in _RULES | _NOT_EMPTY}
        if "properties" in schema:
            return name, self._record(schema, name, shape)
        if "anyOf" in schema:
            annotations, shapes = zip(*(self.visit(s, name) for s in schema["anyOf"]), strict=True)
            annotation, shape["anyOf"] = " | ".join(annotations), f"[{', '.join(shapes)}]"
        elif "enum" in schema:
            annotation = f"Literal{schema['enum']}"
        elif schema["type"] == "array":
            item, shape["items"] = self.visit(schema["items"], name)
            annotation = f"list[{item}]"
        elif schema["type"] == "object":
            inner = schema["additionalProperties"]
            item, values = ("Any", "True") if inner is True else self.visit(inner, name)
            annotation, shape["additionalProperties"] = f"dict[str, {item}]", values
        else:
            annotation = _SCALARS[schema["type"]]
        return annotation, _literal(shape)

    def _record(self, schema: Schema, name: str, shape: dict[str, str]) -> str:
        required, fields, shapes = schema.get("required", ()), [], {}
        for key, inner in sorted(schema["properties"].items(), key=lambda i: i[0] not in required):
            annotation, shapes[key] = self.visit(inner, key.title().replace("_", ""))
            if "default" in inner:
                annotation += f" = {inner['default']!r}"
            elif key not in required:
                annotation += f" = {annotation}()" if "properties" in inner else " | None = None"
            fields.append(f"    {key}{'_' * keyword.iskeyword(key)}: {annotation}\n")
        constant = f"_{name.upper()}"
        table = _literal(shape | {"model": name, "properties": _literal(shapes)})
        self.code[name] = (
            f"class {name}(NamedTuple):\n{''.join(fields)}\n{constant}: dict[str, Any] = {table}"
        )
        return constant


def _literal(sources: dict[str, str]) -> str:
    return "{" + ", ".join(f"{key!r}: {source}" for key, source in sources.items()) + "}"


def editor_schema(schema: Schema, source: str) -> str:
    loose = _mapped(_mapped(schema, _closed), _as_people_type)
    return json.dumps({"$comment": frame.notice(source), **loose}, indent=2) + "\n"


def _closed(schema: Schema) -> Schema:
    if schema.get("type") == "object" and "properties" in schema:
        return {"additionalProperties": False, **schema}
    return schema


def _as_people_type(schema: Schema) -> Schema:
    """An editor types `3` and `true` by their look, where the loader reads all as text."""
    if schema.get("type") == "string" and "enum" not in schema:
        return {**schema, "type": ["string", "number", "boolean", "null"]}
    if schema.get("type") == "boolean":
        return {**schema, "type": ["boolean", "string"]}
    if schema.get("type") == "object":
        return {**schema, "type": ["object", "null"]}
    return schema


def _mapped(schema: Schema, change: Callable[[Schema], Schema]) -> Schema:
    """A copy with `change` applied to the schema and to each schema inside it."""
    copy = dict(schema)
    for key, inner in schema.items():
        if key in ("properties", "$defs"):
            copy[key] = {name: _mapped(each, change) for name, each in inner.items()}
        elif key == "anyOf":
            copy[key] = [_mapped(each, change) for each in inner]
        elif key in ("items", "additionalProperties") and isinstance(inner, dict):
            copy[key] = _mapped(inner, change)
    return change(copy)
