# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._runtime import OpenEnum, OpenUnion, ProtocolModel
from codex_contracts.protocol._values import NonSteerableTurnKind


class CodexErrorInfoActiveTurnNotSteerableDetails(ProtocolModel):
    turn_kind: NonSteerableTurnKind


class CodexErrorInfoActiveTurnNotSteerable(ProtocolModel):
    """Returned when `turn/start` or `turn/steer` is submitted while the current active turn cannot accept same-turn steering, for example `/review` or manual `/compact`."""

    active_turn_not_steerable: CodexErrorInfoActiveTurnNotSteerableDetails


class CodexErrorInfoHttpConnectionFailedDetails(ProtocolModel):
    http_status_code: Annotated[int | None, Field(ge=0)] = None


class CodexErrorInfoHttpConnectionFailed(ProtocolModel):
    http_connection_failed: CodexErrorInfoHttpConnectionFailedDetails


class CodexErrorInfoResponseStreamConnectionFailedDetails(ProtocolModel):
    http_status_code: Annotated[int | None, Field(ge=0)] = None


class CodexErrorInfoResponseStreamConnectionFailed(ProtocolModel):
    """Failed to connect to the response SSE stream."""

    response_stream_connection_failed: CodexErrorInfoResponseStreamConnectionFailedDetails


class CodexErrorInfoResponseStreamDisconnectedDetails(ProtocolModel):
    http_status_code: Annotated[int | None, Field(ge=0)] = None


class CodexErrorInfoResponseStreamDisconnected(ProtocolModel):
    """The response SSE stream disconnected in the middle of a turn before completion."""

    response_stream_disconnected: CodexErrorInfoResponseStreamDisconnectedDetails


class CodexErrorInfoResponseTooManyFailedAttemptsDetails(ProtocolModel):
    http_status_code: Annotated[int | None, Field(ge=0)] = None


class CodexErrorInfoResponseTooManyFailedAttempts(ProtocolModel):
    """Reached the retry limit for responses."""

    response_too_many_failed_attempts: CodexErrorInfoResponseTooManyFailedAttemptsDetails


class UnknownCodexErrorInfo(ProtocolModel):
    """A variant of CodexErrorInfo that no pinned release has. All of its content is kept."""


CodexErrorInfo: TypeAlias = Annotated[
    OpenEnum[
        Literal[
            "contextWindowExceeded",
            "sessionBudgetExceeded",
            "usageLimitExceeded",
            "apiKeySpendLimitExceeded",
            "projectSpendLimitExceeded",
            "organizationSpendLimitExceeded",
            "rateLimitExceeded",
            "flexUnavailable",
            "serverOverloaded",
            "modelNotFound",
            "policyCapacityUnavailable",
            "cyberPolicy",
            "bioPolicy",
            "misalignmentPolicyViolation",
            "tooManyDenials",
            "internalServerError",
            "unauthorized",
            "badRequest",
            "threadRollbackFailed",
            "sandboxError",
            "other",
            "inferenceHookDenied",
        ]
    ]
    | CodexErrorInfoHttpConnectionFailed
    | CodexErrorInfoResponseStreamConnectionFailed
    | CodexErrorInfoResponseStreamDisconnected
    | CodexErrorInfoResponseTooManyFailedAttempts
    | CodexErrorInfoActiveTurnNotSteerable
    | UnknownCodexErrorInfo,
    OpenUnion(),
]
"""This translation layer make sure that we expose codex error code in camel case.

When an upstream HTTP status is available (for example, from the Responses API or a provider), it is forwarded in `httpStatusCode` on the relevant `codexErrorInfo` variant.

- `apiKeySpendLimitExceeded`: Only in Codex 0.177.4.
- `projectSpendLimitExceeded`: Only in Codex 0.177.4.
- `organizationSpendLimitExceeded`: Only in Codex 0.177.4.
- `rateLimitExceeded`: Only in Codex 0.177.4.
- `flexUnavailable`: Only in Codex 0.177.4.
- `modelNotFound`: Only in Codex 0.177.4.
- `policyCapacityUnavailable`: Only in Codex 0.177.4.
- `bioPolicy`: Only in Codex 0.177.4.
- `misalignmentPolicyViolation`: Only in Codex 0.177.4.
- `tooManyDenials`: Only in Codex 0.177.4.
- `inferenceHookDenied`: The workspace's inference hook explicitly denied this request. Only in Codex 0.177.4."""


class MisalignmentSteer(ProtocolModel):
    """Only in Codex 0.177.4."""

    message: str


class MisalignmentErrorDetails(ProtocolModel):
    """Only in Codex 0.177.4."""

    detailed_explanation: str | None = None
    """A substantive localized explanation is required before offering continuation."""
    error_type: str | None = None
    """Open-ended classification; clients must accept categories added by Responses."""
    review_target: str | None = None
    """Opaque server-issued block target. Presence alone does not enable target-based continuation."""
    steer: MisalignmentSteer | None = None
    """Instruction to submit as the next turn's user input if continuation is confirmed."""


class TurnError(ProtocolModel):
    additional_details: str | None = None
    codex_error_info: CodexErrorInfo | None = None
    message: str
    misalignment: MisalignmentErrorDetails | None = None
    """Optional public explanation and continuation instruction for a misalignment block.

    Only in Codex 0.177.4."""
