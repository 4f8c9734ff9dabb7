"""A result as the compact text that a model reads. schemas/results.yaml says which fields."""

import json
from collections.abc import Mapping
from typing import Any

from codex_contracts.results import RENDERED

_EMPTY: tuple[object, ...] = (None, "", [], {})
# Our own words, and what comes last.
_VERBATIM = ("user_visible_message", "guidance", "content")


def as_text(kind: type, result: Mapping[str, Any]) -> str:
    fields = ((name, result.get(name)) for name in RENDERED[kind])
    return "\n".join(_field(name, value) for name, value in fields if value not in _EMPTY)


def _field(name: str, value: object) -> str:
    if isinstance(value, list):
        columns = f" ({' | '.join(value[0])})" if isinstance(value[0], dict) else ""
        return "\n".join([f"{name}:{columns}", *(f"- {_line(item)}" for item in value)])
    if isinstance(value, dict):
        return "\n".join([f"{name}:", *(f"  {_line(k)}: {_line(v)}" for k, v in value.items())])
    if isinstance(value, str) and "\n" in value:
        # Set in, so that a step's output cannot pass for another field.
        return f"{name}:" + f"\n{value}".replace("\n", "\n" if name in _VERBATIM else "\n ")
    return f"{name}: {_line(value)}"


def _line(value: object) -> str:
    if isinstance(value, dict):
        return " | ".join(map(_line, value.values()))
    if isinstance(value, str) and value.isprintable() and value:
        return value
    return json.dumps(value, ensure_ascii=False)
