"""A turn's structured output. Providers take a schema only in strict mode."""

from collections.abc import Mapping
from typing import Any

from codex_kitchen.client.errors import invalid

_NAMED_SCHEMAS = ("properties", "$defs", "definitions")
_LISTED_SCHEMAS = ("anyOf", "oneOf", "allOf", "prefixItems")


def strict_schema(schema: Mapping[str, Any], *, optional_as_null: bool = True) -> dict[str, Any]:
    """Every object closed, and every field required. An optional one may be null instead."""

    def convert(node: Any) -> Any:
        if not isinstance(node, Mapping):
            return node
        if "$ref" in node and node is not schema:
            return {"$ref": node["$ref"]}
        out = {key: value for key, value in node.items() if key not in ("default", "discriminator")}
        for key in out.keys() & _NAMED_SCHEMAS:
            out[key] = {name: convert(each) for name, each in out[key].items()}
        for key in out.keys() & _LISTED_SCHEMAS:
            out[key] = [convert(each) for each in out[key]]
        if "items" in out:
            out["items"] = convert(out["items"])
        if "oneOf" in out:
            out["anyOf"] = out.pop("oneOf")
        return close(out) if "properties" in out or out.get("type") == "object" else out

    def close(node: dict[str, Any]) -> dict[str, Any]:
        if "properties" not in node and node.get("additionalProperties") is not False:
            raise invalid(
                f"The output {node.get('title', 'schema')!r} is a mapping with free keys, which "
                "strict mode cannot express. Use named fields, or a list of objects.",
            )
        fields, required = node.get("properties", {}), node.get("required", ())
        if optional_as_null:
            fields = {name: f if name in required else _nullable(f) for name, f in fields.items()}
        return node | {
            "properties": fields,
            "required": list(fields),
            "additionalProperties": False,
        }

    converted: dict[str, Any] = convert(schema)
    return converted


def _nullable(schema: Any) -> Any:
    null = {"type": "null"}
    if isinstance(schema, Mapping) and null in schema.get("anyOf", ()):
        return schema
    return {"anyOf": [schema, null]}
