"""The one kind of error that the client raises."""

from typing import Literal

from codex_kitchen.errors import KitchenError

Code = Literal[
    # After a state-changing request, these contain the connection and record a quarantine.
    "CODEX_PROTOCOL_ERROR",
    "CODEX_THREAD_POLICY_MISMATCH",
    "CODEX_THREAD_SETTINGS_MISMATCH",
    "CODEX_RPC_OUTCOME_UNKNOWN",
    "CODEX_CHECKPOINT_FAILED",
    "CODEX_PROCESSES_SURVIVED",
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


class CodexError(KitchenError):
    """`quarantined` is true if this error recorded a quarantine, or met one."""

    def __init__(self, code: Code, message: str, *, quarantined: bool = False) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.quarantined = quarantined

    def __str__(self) -> str:
        return f"{self.message} [{self.code}]"


def invalid(message: str) -> CodexError:
    return CodexError("CODEX_INVALID_REQUEST", message)


def closed() -> CodexError:
    return CodexError("CODEX_CLOSED", "The client has been closed. Make a new one.")
