# Generated from schemas/rehearsal.yaml. Do not edit: run `make generate`.
"""What a scripted model does in each agent step of a rehearsal."""

from typing import Any, Final, Literal, NamedTuple


class Action(NamedTuple):
    run: str | None = None
    patch: str | None = None
    fail: (
        Literal["rate_limit", "usage_limit", "server_error", "unauthorized", "context_limit"] | None
    ) = None
    say: str | dict[str, Any] | None = None


_ACTION: dict[str, Any] = {
    "type": "object",
    "model": Action,
    "properties": {
        "run": {"type": "string"},
        "patch": {"type": "string"},
        "fail": {
            "type": "string",
            "enum": ["rate_limit", "usage_limit", "server_error", "unauthorized", "context_limit"],
        },
        "say": {"anyOf": [{"type": "string"}, {"type": "object", "additionalProperties": True}]},
    },
}


class RehearsalScript(NamedTuple):
    steps: dict[str, list[Action]] = {}


_REHEARSALSCRIPT: dict[str, Any] = {
    "type": "object",
    "model": RehearsalScript,
    "properties": {
        "steps": {"type": "object", "additionalProperties": {"type": "array", "items": _ACTION}}
    },
}

SHAPE: Final = _REHEARSALSCRIPT
