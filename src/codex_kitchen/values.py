"""Values are text. This is how other things become text, and how text is true or false."""

import json
import re

from codex_kitchen.errors import KitchenError

INTEGER = re.compile(r"[+-]?[0-9]+")
NUMBER = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,4})?")


class BadValue(KitchenError):
    """A value cannot be used where a step needs it. That step fails, with this message."""


def is_false(text: str) -> bool:
    return text.strip().lower() in ("", "false", "0", "no", "off")


def spells_true(text: str) -> bool:
    """Stricter than `not is_false`, which holds for any other text too."""
    return text.strip().lower() in ("true", "1", "yes", "on")


def as_text(value: object) -> str:
    """A JSON value as a recipe sees it. A list has one item a line."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, list | tuple):
        return "\n".join(map(as_text, value))
    if isinstance(value, bool | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return str(value)


def as_items(value: object) -> list[str]:
    """A JSON value as a list in the context, which has no empty item."""
    items = value if isinstance(value, list | tuple) else [value]
    return [text for text in map(as_text, items) if text]


def brief(text: str, width: int = 60) -> str:
    """Text of any length and content, quoted for a one-line message."""
    return repr(text if len(text) <= width else text[:width] + "...")


def shortened(text: str, limit: int) -> str:
    """Its two ends, and a note of what lay between them."""
    if len(text) <= limit:
        return text
    half = limit // 2
    note = f"[... {len(text) - 2 * half:,} characters left out ...]"
    return f"{text[:half]}\n{note}\n{text[len(text) - half :]}"
