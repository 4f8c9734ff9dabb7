"""What each of Codex's errors means for a pipeline: a pause, a retry or a failure."""

import re

from codex_kitchen.client.errors import CodexError
from codex_kitchen.faults import PassingFault, Paused, StepFailed
from codex_kitchen.recipes.routing import Ending

# No route of the recipe could mend these, and a person can.
_SETUP = {"CODEX_NOT_FOUND", "CODEX_NOT_LOGGED_IN", "CODEX_STATE_UNWRITABLE"}
_PASSING = {
    "CODEX_EXITED",
    "CODEX_CLOSED",
    "CODEX_RPC_NOT_SENT",
    "CODEX_RPC_OUTCOME_UNKNOWN",
    "CODEX_RPC_TIMEOUT",
}
_PROVIDER_FAULTS = {
    "flexUnavailable",
    "internalServerError",
    "policyCapacityUnavailable",
    "serverOverloaded",
}
# Some releases class every HTTP failure as "other", and tell the status only in words.
_STATUS = re.compile(r"\bstatus:? (\d{3})\b")
_CONNECTION_LOST = re.compile(r"stream disconnected|error sending request|timed out|connection")


def from_codex(error: CodexError) -> StepFailed | Paused:
    message = str(error)
    if error.quarantined:
        return Paused("quarantine", message)
    if error.code in _SETUP:
        return Paused("setup", message)
    if error.code in _PASSING:
        return PassingFault(message)
    if error.code != "CODEX_TURN_FAILED":
        return StepFailed(message)
    info = getattr(error, "info", None)
    kind, status = (info, None) if isinstance(info, str | None) else _http_failure(info.to_wire())
    if status is None and (found := _STATUS.search(message)):
        status = int(found[1])
    if kind == "contextWindowExceeded":
        return StepFailed(message, ending=Ending.CONTEXT_LIMIT)
    if kind and kind.endswith(("usageLimitExceeded", "SpendLimitExceeded", "BudgetExceeded")):
        return StepFailed(message, ending=Ending.USAGE_LIMIT)
    if kind == "unauthorized" or status == 401:
        return Paused("setup", f"{message} Run `codex login`, or check the provider's key.")
    if "Missing environment variable" in message:
        return Paused("setup", f"{message} Set it.")
    if kind == "rateLimitExceeded" or status == 429:
        return PassingFault(message, Ending.RATE_LIMIT)
    if status:
        passing = status >= 500 or status == 408
    else:
        passing = (
            kind in _PROVIDER_FAULTS or kind == "http" or bool(_CONNECTION_LOST.search(message))
        )
    return PassingFault(message) if passing else StepFailed(message)


def _http_failure(info: dict[str, object]) -> tuple[str | None, int | None]:
    for details in info.values():
        if isinstance(details, dict) and "httpStatusCode" in details:
            return "http", details["httpStatusCode"]
    return None, None
