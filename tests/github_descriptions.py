"""GitHub's published descriptions of its APIs, against which the stand-in checks all traffic."""

import json
import re
from functools import cache

import graphql
import jsonschema

from tests.releases import ROOT

FOLDER = ROOT / ".tools/github"
_BLANKS = {"string": "", "integer": 0, "number": 0, "boolean": False, "array": []}


@cache
def _rest():
    assert (FOLDER / ".installed").exists(), "GitHub's descriptions are missing: run `make test`"
    return json.loads((FOLDER / "api.github.com.json").read_bytes(), object_hook=_with_null)


@cache
def graph():
    source = graphql.parse((FOLDER / "schema.graphql").read_text(), no_location=True)
    return graphql.build_ast_schema(source, assume_valid=True)


def check_request(method, path, query, body):
    """Gives the operation."""
    operation = _operation(method, path)
    parameters = [_resolved(each) for each in operation.get("parameters", ())]
    in_query = {each["name"]: each["schema"] for each in parameters if each["in"] == "query"}
    for name, value in query.items():
        assert name in in_query, f"{method} {path} takes no `{name}`"
        _validate(int(value) if in_query[name].get("type") == "integer" else value, in_query[name])
    if body is not None:
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        _validate(body, schema)
        _check_names(body, schema)
    return operation


def checked_answer(operation, status, data):
    """`data` needs only the fields that matter. The other required ones are filled in."""
    assert str(status) in operation["responses"], f"{operation['operationId']} has no {status}"
    content = _resolved(operation["responses"][str(status)]).get("content", {})
    if "application/json" not in content:
        return data
    schema = content["application/json"]["schema"]
    _check_names(data, schema)
    _validate(whole := _filled(data, schema), schema)
    return whole


def _with_null(node):
    """OpenAPI 3.0 says `nullable` where JSON Schema has the type `null`."""
    if node.get("nullable") is True and isinstance(node.get("type"), str):
        node["type"] = [node["type"], "null"]
        if "enum" in node:
            node["enum"] = [*node["enum"], None]
    elif node.get("nullable") is True:
        return {"anyOf": [{"type": ["null"]}, {**node, "nullable": False}], "default": None}
    return node


@cache
def _templates(method):
    paths = (path for path, operations in _rest()["paths"].items() if method in operations)
    literal_first = sorted(paths, key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"\{[^}]*\}", "[^/]+", path)), path) for path in literal_first]


def _operation(method, path):
    method = method.lower()
    found = next((each for pattern, each in _templates(method) if pattern.fullmatch(path)), None)
    assert found, f"GitHub has no {method} {path}"
    return _rest()["paths"][found][method]


def _resolved(node):
    while "$ref" in node:
        _, _, kind, name = node["$ref"].split("/")
        node = _rest()["components"][kind][name]
    return node


def _validate(value, schema):
    jsonschema.Draft4Validator({**schema, "components": _rest()["components"]}).validate(value)


def _options(schema):
    schema = _resolved(schema)
    inner = [each for key in ("allOf", "oneOf", "anyOf") for each in schema.get(key, ())]
    return [schema, *(option for each in inner for option in _options(each))]


def _check_names(value, schema):
    """A schema admits any further field, so a misspelt one would pass it."""
    options = _options(schema)
    if isinstance(value, dict) and any("properties" in each for each in options):
        for name, inner in value.items():
            known = [
                each["properties"][name] for each in options if name in each.get("properties", {})
            ]
            assert known, f"GitHub's description has no field `{name}` there"
            _check_names(inner, {"anyOf": known})
    elif isinstance(value, list) and (items := [e["items"] for e in options if "items" in e]):
        for item in value:
            _check_names(item, {"anyOf": items})


def _filled(value, schema):
    schema = _resolved(schema)
    if isinstance(value, list):
        return [_filled(item, schema.get("items", {})) for item in value]
    if not isinstance(value, dict):
        return value
    fields = schema.get("properties", {})
    blanks = {name: _blank(fields[name]) for name in schema.get("required", ()) if name in fields}
    return blanks | {name: _filled(inner, fields.get(name, {})) for name, inner in value.items()}


def _blank(schema):
    schema = _resolved(schema)
    kind = schema.get("type", "object")
    if isinstance(kind, list) or schema.get("default", "") is None:
        return None
    if "enum" in schema:
        return schema["enum"][0]
    return _BLANKS[kind] if kind in _BLANKS else _filled({}, schema)
