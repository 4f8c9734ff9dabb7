"""From the JSON Schema of a file that users write to its pydantic models and its editor schema."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jsonschema
from datamodel_code_generator import DataModelType, InputFileType, LiteralType, PythonVersion
from datamodel_code_generator import generate as generate_models

from codegen import frame

Schema = dict[str, Any]


def read_schema(path: Path) -> Schema:
    schema: Schema = frame.read_yaml(path, jsonschema.Draft202012Validator.META_SCHEMA)
    return schema


def read_registry(root: Path, name: str) -> dict[str, Any]:
    """The entries of schemas/NAME.yaml, checked against schemas/meta/NAME.yaml."""
    meta = read_schema(root / "schemas" / "meta" / f"{name}.yaml")
    entries: dict[str, Any] = frame.read_yaml(root / "schemas" / f"{name}.yaml", meta)[name]
    return entries


def models(schema: Schema, source: str) -> str:
    code = generate_models(
        json.dumps(_mapped(schema, _closed)),
        input_file_type=InputFileType.JsonSchema,
        output_model_type=DataModelType.PydanticV2BaseModel,
        target_python_version=PythonVersion.PY_311,
        custom_file_header=frame.header(source).strip(),
        enum_field_as_literal=LiteralType.All,
        collapse_root_models=True,
        enable_faux_immutability=True,
        field_constraints=True,
        strict_nullable=True,
        use_annotated=True,
        use_field_description=True,
        use_schema_description=True,
        formatters=[],
    )
    return f"{code}\n"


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
