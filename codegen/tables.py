"""Markdown reference tables, spliced into the docs."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from codegen import frame


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(c.replace('|', '&#124;') for c in row)} |" for row in lines)


def code(value: Any) -> str:
    """A value as one would write it in YAML, or nothing if it is empty."""
    if value is None or value == "":
        return ""
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def key_table(properties: Mapping[str, Any]) -> str:
    """The table of a JSON Schema's `properties`."""
    rows = []
    for key, schema in properties.items():
        meaning = schema["description"]
        if "enum" in schema:
            meaning += f" One of {', '.join(map(code, schema['enum']))}."
        rows.append((code(key), code(schema.get("default")), meaning))
    return table(("Key", "Default", "Meaning"), rows)


def spliced(root: Path, page: Path, blocks: Mapping[str, str]) -> frame.Files:
    text = (root / page).read_text("utf-8")
    for name, block in blocks.items():
        text = frame.splice(text, name, block)
    return {page: text}
