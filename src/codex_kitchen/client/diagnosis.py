"""What Codex's errors mean. No I/O.

Codex tells many failures apart only in words, which differ between releases. This is the one
place that reads those words. Everything else goes by a `Diagnosis`.
"""

import re
from contextlib import suppress
from datetime import datetime, timedelta

from codex_contracts import protocol as p
from codex_kitchen.client.errors import Diagnosis, Kind

METHOD_NOT_FOUND = -32601

_REMEDIES: dict[Kind | None, str] = {
    "quota": "Waiting will not help: add credit, or change the plan.",
    "unauthorized": "Run `codex login`, or check the provider's key.",
    "forbidden": "Check that this account may use the model from here.",
    "model_unavailable": "Choose another model, or check the provider's address.",
    "content_filter": "The provider's content filter stopped it. Reword the task.",
    "account": "If that lasts, check the network, and run `codex login`.",
    "config": "Mend Codex's config.toml.",
    "mcp_server": "Mend that server, or make it optional in Codex's config.toml.",
    "requirements": "Ask whoever manages the requirements of this Codex.",
}

# The first match decides.
_REFUSALS: tuple[tuple[Kind, str], ...] = (
    ("no_stored_thread", "no rollout found"),
    ("mcp_server", "required MCP servers failed"),
    ("requirements", "is not in the allowed set|disallowed by requirements"),
    ("config", "failed to (read|load|reload) config|invalid configuration"),
)
_TURN_FAILURES: tuple[tuple[Kind, str], ...] = (
    ("content_filter", r'reason: content_filter|"code": ?"content_filter"'),
    ("model_unavailable", r'"code": ?"model_not_found"'),
    ("unauthorized", "^Missing environment variable"),
    ("account", "workspace routing discovery failed"),
)
_LOST_CONNECTION = "stream disconnected|error sending request|timed out|[Cc]onnection"
# Codex calls all of these a usage limit, though no reset ends them.
_SPENT_QUOTA = "^Quota exceeded|out of credits|spend cap|^To use Codex with your ChatGPT plan"
_STATUS = re.compile(r"\bstatus:? (\d{3})\b")
_RESET = re.compile(r"again at (?:(\w{3} \d+)\w\w, (\d{4}) )?(\d+):(\d\d) ([AP])M")

_CLASSES: dict[str, Kind] = {
    "contextWindowExceeded": "context_limit",
    "usageLimitExceeded": "usage_limit",
    "sessionBudgetExceeded": "quota",
    "apiKeySpendLimitExceeded": "quota",
    "projectSpendLimitExceeded": "quota",
    "organizationSpendLimitExceeded": "quota",
    "rateLimitExceeded": "rate_limit",
    "flexUnavailable": "outage",
    "internalServerError": "outage",
    "policyCapacityUnavailable": "outage",
    "serverOverloaded": "outage",
    "modelNotFound": "model_unavailable",
    "bioPolicy": "content_filter",
    "cyberPolicy": "content_filter",
    "misalignmentPolicyViolation": "content_filter",
    "inferenceHookDenied": "forbidden",
    "unauthorized": "unauthorized",
}
_STATUSES: dict[int, Kind] = {
    401: "unauthorized",
    402: "quota",
    403: "forbidden",
    404: "model_unavailable",
    408: "outage",
    429: "rate_limit",
}
_MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"


def with_remedy(message: str, diagnosis: Diagnosis) -> str:
    if remedy := _REMEDIES.get(diagnosis.kind):
        return f"{message.rstrip().removesuffix('.')}. {remedy}"
    return message


def of_refusal(method: str, code: int, message: str) -> Diagnosis:
    """From the JSON-RPC error with which Codex answered `method`."""
    if code == METHOD_NOT_FOUND or f"unknown variant `{method}`" in message:
        return Diagnosis("no_such_method")
    # With a ChatGPT login it calls the network. An outage and a revoked login look the same.
    otherwise: Kind | None = "account" if method == "account/read" else None
    return Diagnosis(_first_match(_REFUSALS, message) or otherwise)


def of_exit(last_output: str) -> Diagnosis:
    """From the end of Codex's standard error."""
    # An old Codex says this if another was creating their database at the same time.
    if "failed to initialize state runtime" in last_output:
        return Diagnosis("database_busy")
    return Diagnosis()


def of_turn(error: p.TurnError, window_resets_at: float | None) -> Diagnosis:
    """`window_resets_at` is when the account's full rate-limit windows reset, if any is full."""
    message, info = error.message, error.codex_error_info
    if isinstance(info, str) and (kind := _CLASSES.get(info)):
        if kind != "usage_limit":
            return Diagnosis(kind)
        if re.search(_SPENT_QUOTA, message):
            return Diagnosis("quota")
        return Diagnosis(kind, resets_at=window_resets_at or _reset_named_in(message))
    is_http, status = _http_failure(info)
    if status is None and (found := _STATUS.search(message)):
        status = int(found[1])
    if kind := _first_match(_TURN_FAILURES, message):
        return Diagnosis(kind, status)
    if status:
        return Diagnosis("outage" if status >= 500 else _STATUSES.get(status), status)
    # An old Codex calls a response that was cut short, as by its length, a disconnect.
    is_lost = re.search(_LOST_CONNECTION, message) and "Incomplete response" not in message
    return Diagnosis("outage" if is_http or is_lost else None)


def _first_match(patterns: tuple[tuple[Kind, str], ...], message: str) -> Kind | None:
    return next((kind for kind, pattern in patterns if re.search(pattern, message)), None)


def _http_failure(info: object) -> tuple[bool, int | None]:
    """Whether Codex classes it as a failure of HTTP, and with which status."""
    fields = info.to_wire() if isinstance(info, p.ProtocolModel) else {}
    for details in fields.values():
        if isinstance(details, dict) and "httpStatusCode" in details:
            return True, details["httpStatusCode"]
    return False, None


def _reset_named_in(message: str) -> float | None:
    """The end of the minute that Codex names, in local time. It leaves out today's date."""
    if not (found := _RESET.search(message)):
        return None
    day, year, hour, minute, half = found.groups()
    with suppress(ValueError):
        moment = datetime.now()
        if day:
            # Not by strptime, which would expect the month's name in the locale's language.
            moment = datetime(int(year), _MONTHS.index(day[:3]) // 3 + 1, int(day[4:]))
        hours = int(hour) % 12 + (12 if half == "P" else 0)
        moment = moment.replace(hour=hours, minute=int(minute), second=0, microsecond=0)
        return (moment + timedelta(minutes=1)).timestamp()
    return None
