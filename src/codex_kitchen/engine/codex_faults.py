"""Who can mend each of Codex's errors. The client has classed them, so no wording is read here."""

from codex_kitchen.client.errors import CodexError
from codex_kitchen.faults import PassingFault, Paused, SetupFault, StepFailed, UsageLimit
from codex_kitchen.recipes.routing import Ending

# No route of the recipe could mend these, so they pause whatever it says.
_NOTHING_CAN_RUN = {"CODEX_NOT_FOUND", "CODEX_NOT_LOGGED_IN", "CODEX_STATE_UNWRITABLE"}
_FOR_A_PERSON = {
    "forbidden",
    "model_unavailable",
    "config",
    "mcp_server",
    "requirements",
    "no_such_method",
}
_UNANSWERED = {
    "CODEX_CLOSED",
    "CODEX_RPC_NOT_SENT",
    "CODEX_RPC_OUTCOME_UNKNOWN",
    "CODEX_RPC_TIMEOUT",
}


def from_codex(error: CodexError) -> StepFailed | Paused:
    message, kind = str(error), error.kind
    if error.quarantined:
        return Paused("quarantine", message)
    if error.code in _NOTHING_CAN_RUN or kind == "unauthorized":
        return Paused("setup", message)
    if kind in _FOR_A_PERSON:
        return SetupFault(message)
    if kind in ("usage_limit", "quota"):
        return UsageLimit(message, error.resets_at)
    if kind == "context_limit":
        return StepFailed(message, ending=Ending.CONTEXT_LIMIT)
    if kind == "rate_limit":
        return PassingFault(message, Ending.RATE_LIMIT)
    if kind in ("outage", "database_busy") or error.code in _UNANSWERED:
        return PassingFault(message)
    # A revoked login looks like an outage, and a broken Codex like one that was killed.
    if kind == "account" or error.code == "CODEX_EXITED":
        return PassingFault(message, if_it_lasts="pause")
    return StepFailed(message)
