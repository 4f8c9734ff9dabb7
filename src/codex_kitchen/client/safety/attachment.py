"""The one parser of what Codex says about a thread's model, effort and policy. No I/O.

An attachment is the answer to `thread/start`, `thread/resume` or `thread/fork`. The client and
the checker both read it here.
"""

from __future__ import annotations  # Or the fields' types would be imported at once.

from typing import Any, NamedTuple

from codex_contracts import protocol as p
from codex_contracts.methods import CLIENT_METHODS
from codex_kitchen.client import wire
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.safety.policy import Policy

MAX_BYTES = 512


class Pair(NamedTuple):
    model: str
    effort: str

    def __str__(self) -> str:
        return f"{self.model}/{self.effort}"


class Attachment(NamedTuple):
    response: p.ThreadStartResponse | p.ThreadResumeResponse | p.ThreadForkResponse
    # A model alone when Codex names no effort. An absent effort is never filled in.
    evidence: Pair | str
    # What later notifications are held to.
    policy: Policy


def is_valid_name(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value.encode(errors="replace")) <= MAX_BYTES


def parse_attachment(method: str, result: object, asked: Policy) -> Attachment:
    response = _decode(CLIENT_METHODS[method].response, result, f"The answer to {method}")
    policy = asked.check_attachment(response)
    model = _name(response.model, "model", method)
    if response.reasoning_effort is None:
        return Attachment(response, model, policy)
    effort = _name(response.reasoning_effort, "effort", method)
    return Attachment(response, Pair(model, effort), policy)


def parse_settings(params: object, policy: Policy) -> Pair:
    """The pair of a `thread/settings/updated`. It needs an effort, though the schema does not."""
    method = "thread/settings/updated"
    settings = _decode("ThreadSettingsUpdatedNotification", params, method).thread_settings
    policy.check(settings, settings.sandbox_policy)
    return Pair(_name(settings.model, "model", method), _name(settings.effort, "effort", method))


def _decode(definition: str | None, value: object, what: str) -> Any:
    try:
        return wire.decode(definition, value, what)
    except CodexError as error:
        raise CodexError("CODEX_PROTOCOL_ERROR", error.message) from error


def _name(value: object, field: str, method: str) -> str:
    if not is_valid_name(value):
        message = f"The {field} in {method} is not a text of 1 to {MAX_BYTES} bytes."
        raise CodexError("CODEX_PROTOCOL_ERROR", message)
    return str(value)
