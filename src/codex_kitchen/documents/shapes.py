"""Fits a YAML document to a generated `SHAPE`, and reports each misfit by line.

A shape is a file's JSON Schema, with the class that each object becomes under "model". Scalars
arrive as text, so it is the shape that makes one a number or a boolean, and never its look.
"""

import keyword
import math
import re
from collections.abc import Mapping
from typing import Any

from codex_kitchen.documents.document import Items, Map
from codex_kitchen.documents.findings import Report, listed
from codex_kitchen.values import INTEGER, NUMBER, brief, is_false, spells_true

Shape = Mapping[str, Any]

_COLLECTIONS = {"object": Map, "array": Items}
_WORDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number",
}
_BOUNDS = {
    "minimum": ", {} or more",
    "exclusiveMinimum": " above {}",
    "pattern": " that matches {}",
    "minLength": " that is not empty",
    "minProperties": " that is not empty",
}


def fit(shape: Shape, document: Map, report: Report) -> Any:
    """The document as the shape's model, or None if it lacks a required key.

    What does not fit is reported and left out, so that the rest can still be checked.
    """
    return _Fitter(report).fit(shape, document, "", 1)


class _Fitter:
    """Its methods give None for what is not given, and for what they have reported."""

    def __init__(self, report: Report) -> None:
        self.report = report
        # So that a fault under an anchor is reported once, however many aliases it has.
        self.records: dict[tuple[type, int], Any] = {}

    def fit(self, shape: Shape, node: Any, path: str, line: int) -> Any:
        if node is None:
            return None
        options = shape.get("anyOf", (shape,))
        for option in options:
            if type(node) is not _COLLECTIONS.get(option.get("type"), str):
                continue
            if isinstance(node, Items):
                return self._list(option, node, path)
            if isinstance(node, str):
                if (value := _scalar(option, node)) is not None:
                    return value
            elif "model" in option:
                key = option["model"], id(node)
                if key not in self.records:
                    self.records[key] = self._record(option, node, path, line)
                return self.records[key]
            elif node or "minProperties" not in option:
                return self._mapping(option["additionalProperties"], node, path)
        collection = _WORDS["object" if isinstance(node, Map) else "array"]
        found = brief(node) if isinstance(node, str) else collection
        hint = f"It should be {' or '.join(map(_wanted, options))}."
        self.report.error(line, "bad-value", f"`{path}` cannot be {found}.", hint)
        return None

    def _list(self, shape: Shape, node: Items, path: str) -> list[Any] | None:
        items = [
            self.fit(shape["items"], item, f"{path}.{index}", node.lines[index])
            for index, item in enumerate(node)
        ]
        return None if None in items else items

    def _mapping(self, shape: Shape | bool, node: Map, path: str) -> dict[str, Any]:
        values: dict[str, Any] = node
        if not isinstance(shape, bool):
            values = {k: self.fit(shape, v, f"{path}.{k}", node.lines[k]) for k, v in node.items()}
        return {key: value for key, value in values.items() if value is not None}

    def _record(self, shape: Shape, node: Map, path: str, line: int) -> Any:
        properties, values = shape["properties"], {}
        for key, inner in node.items():
            place = f"{path}.{key}" if path else key
            if key not in properties:
                hint = self.report.nearest(key, properties, "Remove it.")
                message = f"The key `{place}` is not known."
                self.report.error(node.lines[key], "unknown-key", message, hint)
            elif (value := self.fit(properties[key], inner, place, node.lines[key])) is not None:
                values[key] = value
        lacking = [key for key in shape.get("required", ()) if key not in values]
        for key in lacking:
            if node.get(key) is None:
                owner = f"`{path}`" if path else "The file"
                self.report.error(line, "missing-key", f"{owner} has no `{key}`.", "Add it.")
        fields = {key + "_" * keyword.iskeyword(key): value for key, value in values.items()}
        return None if lacking else shape["model"](**fields)


def _scalar(shape: Shape, text: str) -> object:
    kind = shape.get("type")
    if kind == "boolean":
        return True if spells_true(text) else False if is_false(text) else None
    if kind in ("integer", "number"):
        digits = text.strip().replace("_", "")
        if not (INTEGER if kind == "integer" else NUMBER).fullmatch(digits):
            return None
        number = float(digits)
        if number < shape.get("minimum", number):
            return None
        if not shape.get("exclusiveMinimum", -math.inf) < number < math.inf:
            return None
        return int(number) if kind == "integer" else number
    if "pattern" in shape and not re.fullmatch(shape["pattern"], text):
        return None
    return (
        text if text in shape.get("enum", (text,)) and (text or "minLength" not in shape) else None
    )


def _wanted(shape: Shape) -> str:
    if "enum" in shape:
        return f"one of {listed(shape['enum'])}"
    bounds = (words.format(shape[key]) for key, words in _BOUNDS.items() if key in shape)
    return _WORDS[shape["type"]] + "".join(bounds)
