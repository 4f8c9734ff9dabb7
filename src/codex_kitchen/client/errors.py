"""The one kind of error that the client raises."""

from typing import Literal, NamedTuple

from codex_kitchen.errors import KitchenError

Code = Literal[
    # After a state-changing request, these contain the connection and record a quarantine.
    "CODEX_PROTOCOL_ERROR",
    "CODEX_THREAD_POLICY_MISMATCH",
    "CODEX_THREAD_SETTINGS_MISMATCH",
    "CODEX_CHECKPOINT_FAILED",
    "CODEX_PROCESSES_SURVIVED",
    # This contains the connection, and records a quarantine only if a process survives.
    "CODEX_RPC_OUTCOME_UNKNOWN",
    # The rest are ordinary.
    "CODEX_QUARANTINED",
    "CODEX_NOT_FOUND",
    "CODEX_NOT_LOGGED_IN",
    "CODEX_STATE_UNWRITABLE",
    "CODEX_EXITED",
    "CODEX_CLOSED",
    "CODEX_INVALID_REQUEST",
    "CODEX_SELECTION_REFUSED",
    "CODEX_METHOD_UNAVAILABLE",
    "CODEX_RPC_NOT_SENT",
    "CODEX_RPC_ERROR",
    "CODEX_RPC_TIMEOUT",
    "CODEX_UNDECODABLE",
    "CODEX_THREAD_BUSY",
    "CODEX_TURN_FAILED",
    "CODEX_TURN_INTERRUPTED",
    "CODEX_TURN_TIMEOUT",
    "CODEX_OUTPUT_INVALID",
    "CODEX_BACKLOG_FULL",
]

Kind = Literal[
    # Time mends these.
    "usage_limit",
    "rate_limit",
    "outage",
    "database_busy",
    # Either time or a person does.
    "account",
    # A person mends these.
    "quota",
    "unauthorized",
    "forbidden",
    "model_unavailable",
    "config",
    "mcp_server",
    "requirements",
    "no_such_method",
    # These come of the work itself.
    "context_limit",
    "content_filter",
    "refusal",
    "no_stored_thread",
]


class Diagnosis(NamedTuple):
    """What is known of an error's cause. Whatever is not known is None."""

    kind: Kind | None = None
    http_status: int | None = None
    # When a usage limit ends, in seconds since the epoch.
    resets_at: float | None = None


UNKNOWN_CAUSE = Diagnosis()


class CodexError(KitchenError):
    """`quarantined` is true if this error recorded a quarantine, or met one."""

    def __init__(
        self,
        code: Code,
        message: str,
        diagnosis: Diagnosis = UNKNOWN_CAUSE,
        *,
        quarantined: bool = False,
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.quarantined = quarantined
        self.diagnosis = diagnosis
        self.kind, self.http_status, self.resets_at = diagnosis

    def __str__(self) -> str:
        return f"{self.message} [{self.code}]"


def invalid(message: str) -> CodexError:
    return CodexError("CODEX_INVALID_REQUEST", message)


def closed() -> CodexError:
    return CodexError("CODEX_CLOSED", "The client has been closed. Make a new one.")
