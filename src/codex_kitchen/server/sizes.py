"""Keeping results small. Codex cuts a long one in the middle, where nobody can get it back."""

import json
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, cast

from codex_kitchen.values import shortened

# For a result's fields. The rest of the stated 10,000 and 2,000 is for MCP's wrapping.
RESULT_BYTES = 9500
RECALL_BYTES = 1950

# Below this, the note of what was left out is longer than what it replaces.
_NOTE_LENGTH = 40


def weight(value: object) -> int:
    """Its bytes as JSON. The formatter's text of the same value has no more."""
    return len(json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace"))


def abridged[T](value: T, room: int) -> T:
    """Text, or a list or mapping of texts. The longest are cut first, and each cut says so."""
    if weight(whole := _cut(value, room)) <= room:
        return cast(T, whole)
    length = bisect_right(range(1, room), room, key=lambda n: weight(_cut(value, n)))
    return cast(T, _cut(value, length))


def page[S: Sequence[Any]](items: S, room: int) -> S:
    """As many of its first characters or items as fit, and at least one."""
    if weight(items[:room]) <= room:
        return items
    count = bisect_right(range(1, room), room, key=lambda n: weight(items[:n]))
    return cast(S, items[: max(count, 1)])


def paged[T](result: T, field: str, offset: int = 0) -> T:
    """The result, with `field` from `offset` on, as far as there is room."""
    fields = cast(Mapping[str, Any], result)
    rest = fields[field][offset:]
    shown = page(rest, RESULT_BYTES - weight({**fields, field: "", "next_offset": 10**9}))
    more = {"next_offset": offset + len(shown)} if len(shown) < len(rest) else {}
    return cast(T, {**fields, field: shown, **more})


def _cut(value: object, length: int) -> object:
    if isinstance(value, str):
        return shortened(value, length) if len(value) > length + _NOTE_LENGTH else value
    if not isinstance(value, list | dict):
        return value
    more = [f"[... {len(value) - length:,} more ...]"] if len(value) > length else []
    if isinstance(value, list):
        return [*(_cut(item, length) for item in value[:length]), *more]
    kept = {_cut(key, length): _cut(item, length) for key, item in islice(value.items(), length)}
    return kept | dict.fromkeys(more, "")
