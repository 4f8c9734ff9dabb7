"""Instances of every definition in a pinned bundle. Shares no code with the generator."""

import json
from functools import cache
from itertools import chain

from jsonschema import Draft7Validator

from tests.releases import ROOT

SCALARS = {
    "null": [None],
    "boolean": [True, False],
    "integer": [5, 0, 2**53 + 1],
    "number": [2.5, 1],
    "string": ["5", "é\n😀", ""],
}
ANYTHING = [{"a": [1, None]}, None, "5"]


@cache
def definitions(pin):
    """Each schema by name, with its references replaced by their targets."""
    document = json.loads((ROOT / f"schemas/codex/{pin}.json").read_bytes())["definitions"]
    raw = document.pop("v2") | document

    @cache
    def named(name):
        return inlined(raw[name], name)

    def inlined(node, name=None):
        if isinstance(node, list):
            return [inlined(each) for each in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return named(node["$ref"].rpartition("/")[2])
        copy = {key: inlined(value) for key, value in node.items() if key != "$schema" or not name}
        return copy | ({"$comment": name} if name else {})

    return {name: named(name) for name in sorted(raw)}


def is_valid(schema, instance):
    return Draft7Validator(schema).is_valid(instance)


def branches(schema):
    """The schema's variants, each with the fields that stand beside the union."""
    options = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf") or []
    if "properties" not in schema:
        return options
    return [
        option
        | {
            "type": "object",
            "properties": schema["properties"] | option.get("properties", {}),
            "required": [*schema.get("required", []), *option.get("required", [])],
        }
        for option in options
    ]


def kinds(schema):
    kind = schema.get("type", [])
    return [kind] if isinstance(kind, str) else kind


_walked = {}


def samples(schema):
    """Each variant and enum value; objects minimal, full, all null, and with each field varied."""
    if id(schema) not in _walked:
        found = {json.dumps(sample): sample for sample in _samples(schema)}
        _walked[id(schema)] = schema, list(found.values())
    return _walked[id(schema)][1]


def _samples(schema):
    if schema is True:
        return ANYTHING
    if options := branches(schema):
        named = [option is not True and "$comment" in option for option in options]
        return chain(*((_few if n else samples)(o) for o, n in zip(options, named, strict=True)))
    if "const" in schema:
        return [schema["const"]]
    if "enum" in schema:
        return schema["enum"]
    return chain(*(_of_kind(kind, schema) for kind in kinds(schema))) if kinds(schema) else ANYTHING


def _few(schema):
    """A definition is walked in full under its own name, so a few samples do where it is used."""
    found = samples(schema)
    if schema is True or "$comment" not in schema:
        return found
    return found[:2] + found[2:][-1:]


def _of_kind(kind, schema):
    if kind == "array":
        items = _few(schema.get("items", True))
        return [items[:1], [], items]
    if kind == "object":
        return _objects(schema)
    if kind == "string":
        return [text for text in SCALARS[kind] if len(text) >= schema.get("minLength", 0)]
    least = schema.get("minimum")
    return [value for value in SCALARS[kind] if least is None or value is None or value >= least]


def _objects(schema):
    extra = schema.get("additionalProperties", True)
    fields = {key: _few(field) for key, field in schema.get("properties", {}).items()}
    minimal = {key: fields[key][0] for key in schema.get("required", [])}
    yield minimal
    yield {key: values[0] for key, values in fields.items()}
    yield minimal | {key: None for key, values in fields.items() if None in values}
    for key, values in fields.items():
        yield from (minimal | {key: value} for value in values)
    if extra is not False:
        yield minimal | {"laterField": _few(extra)[0]}
