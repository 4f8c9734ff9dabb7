# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._runtime import (
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
)
from codex_contracts.protocol._shared_fuzzy_file_search_result import FuzzyFileSearchResult
from codex_contracts.protocol._shared_network_policy_amendment import NetworkPolicyAmendment
from codex_contracts.protocol._shared_turn_error import TurnError
from codex_contracts.protocol._values import AbsolutePathBuf, RequestId, ThreadId


class FileChangeAdd(ProtocolModel):
    content: str
    type: Literal["add"] = TAG


class FileChangeDelete(ProtocolModel):
    content: str
    type: Literal["delete"] = TAG


class FileChangeUpdate(ProtocolModel):
    move_path: Annotated[str | None, Field(alias="move_path")] = None
    type: Literal["update"] = TAG
    unified_diff: Annotated[str, Field(alias="unified_diff")]


class UnknownFileChange(ProtocolModel):
    """A variant of FileChange that no pinned release has. All of its content is kept."""

    type: UnknownTag


FileChange: TypeAlias = Annotated[
    FileChangeAdd | FileChangeDelete | FileChangeUpdate | UnknownFileChange, OpenUnion(tag="type")
]


class ApplyPatchApprovalParams(ProtocolModel):
    call_id: str
    """Use to correlate this with [codex_protocol::protocol::PatchApplyBeginEvent] and [codex_protocol::protocol::PatchApplyEndEvent]."""
    conversation_id: ThreadId
    file_changes: dict[str, FileChange]
    grant_root: str | None = None
    """When set, the agent is asking the user to allow writes under this root for the remainder of the session (unclear if this is honored today)."""
    reason: str | None = None
    """Optional explanatory reason (e.g. request for extra write access)."""


class ReviewDecisionApprovedExecpolicyAmendmentDetails(ProtocolModel):
    proposed_execpolicy_amendment: Annotated[
        list[str], Field(alias="proposed_execpolicy_amendment")
    ]


class ReviewDecisionApprovedExecpolicyAmendment(ProtocolModel):
    """User has approved this command and wants to apply the proposed execpolicy amendment so future matching commands are permitted."""

    approved_execpolicy_amendment: Annotated[
        ReviewDecisionApprovedExecpolicyAmendmentDetails,
        Field(alias="approved_execpolicy_amendment"),
    ]


class ReviewDecisionDeniedDetails(ProtocolModel):
    rejection: str


class ReviewDecisionDenied(ProtocolModel):
    """User has denied this command and the agent should not execute it, but it should continue the session and try something else."""

    denied: ReviewDecisionDeniedDetails


class ReviewDecisionNetworkPolicyAmendmentDetails(ProtocolModel):
    network_policy_amendment: Annotated[
        NetworkPolicyAmendment, Field(alias="network_policy_amendment")
    ]


class ReviewDecisionNetworkPolicyAmendment(ProtocolModel):
    """User chose to persist a network policy rule (allow/deny) for future requests to the same host."""

    network_policy_amendment: Annotated[
        ReviewDecisionNetworkPolicyAmendmentDetails, Field(alias="network_policy_amendment")
    ]


class UnknownReviewDecision(ProtocolModel):
    """A variant of ReviewDecision that no pinned release has. All of its content is kept."""


ReviewDecision: TypeAlias = Annotated[
    OpenEnum[
        Literal[
            "approved",
            "approved_for_session",
            "approved_mcp_policy_amendment",
            "timed_out",
            "abort",
        ]
    ]
    | ReviewDecisionApprovedExecpolicyAmendment
    | ReviewDecisionNetworkPolicyAmendment
    | ReviewDecisionDenied
    | UnknownReviewDecision,
    OpenUnion(keys=("approved_execpolicy_amendment", "denied", "network_policy_amendment")),
]
"""User's decision in response to an ExecApprovalRequest.

- `approved`: User has approved this command and the agent should execute it.
- `approved_for_session`: User has approved this request and wants future prompts in the same session-scoped approval cache to be automatically approved for the remainder of the session.
- `approved_mcp_policy_amendment`: User has approved this MCP tool call and wants to amend its policy so matching future calls are automatically approved across sessions. Only in Codex 0.177.4.
- `timed_out`: Automatic approval review timed out before reaching a decision.
- `abort`: User has denied this command and the agent should not do anything until the user's next command."""


class ApplyPatchApprovalResponse(ProtocolModel):
    decision: ReviewDecision


class FuzzyFileSearchParams(ProtocolModel):
    cancellation_token: str | None = None
    query: str
    roots: list[str]


class ClientRequestFuzzyFileSearch(ProtocolModel):
    id: RequestId
    method: Literal["fuzzyFileSearch"] = TAG
    params: FuzzyFileSearchParams


class ClientRequestWindowsSandboxReadiness(ProtocolModel):
    id: RequestId
    method: Literal["windowsSandbox/readiness"] = TAG
    params: None = None


WindowsSandboxSetupMode: TypeAlias = OpenEnum[Literal["elevated", "unelevated"]]


class WindowsSandboxSetupStartParams(ProtocolModel):
    cwd: AbsolutePathBuf | None = None
    mode: WindowsSandboxSetupMode


class ClientRequestWindowsSandboxSetupStart(ProtocolModel):
    id: RequestId
    method: Literal["windowsSandbox/setupStart"] = TAG
    params: WindowsSandboxSetupStartParams


class TextPosition(ProtocolModel):
    column: Annotated[int, Field(ge=0)]
    """1-based column number (in Unicode scalar values)."""
    line: Annotated[int, Field(ge=0)]
    """1-based line number."""


class TextRange(ProtocolModel):
    end: TextPosition
    start: TextPosition


class ConfigWarningNotification(ProtocolModel):
    details: str | None = None
    """Optional extra guidance or error details."""
    path: str | None = None
    """Optional path to the config file that triggered the warning."""
    range: TextRange | None = None
    """Optional range for the error location inside the config file."""
    summary: str
    """Concise summary of the warning."""


class DeprecationNoticeNotification(ProtocolModel):
    details: str | None = None
    """Optional extra guidance, such as migration steps or rationale."""
    summary: str
    """Concise summary of what is deprecated."""


class ErrorNotification(ProtocolModel):
    error: TurnError
    thread_id: str
    turn_id: str
    will_retry: bool


class ParsedCommandListFiles(ProtocolModel):
    cmd: str
    path: str | None = None
    type: Literal["list_files"] = TAG


class ParsedCommandRead(ProtocolModel):
    cmd: str
    name: str
    path: str
    """(Best effort) Path to the file being read by the command. When possible, this is an absolute path, though when relative, it should be resolved against the `cwd`` that will be used to run the command to derive the absolute path."""
    type: Literal["read"] = TAG


class ParsedCommandSearch(ProtocolModel):
    cmd: str
    path: str | None = None
    query: str | None = None
    type: Literal["search"] = TAG


class ParsedCommandUnknown(ProtocolModel):
    cmd: str
    type: Literal["unknown"] = TAG


class UnknownParsedCommand(ProtocolModel):
    """A variant of ParsedCommand that no pinned release has. All of its content is kept."""

    cmd: Any = None
    type: UnknownTag


ParsedCommand: TypeAlias = Annotated[
    ParsedCommandRead
    | ParsedCommandListFiles
    | ParsedCommandSearch
    | ParsedCommandUnknown
    | UnknownParsedCommand,
    OpenUnion(tag="type"),
]


class ExecCommandApprovalParams(ProtocolModel):
    approval_id: str | None = None
    """Identifier for this specific approval callback."""
    call_id: str
    """Use to correlate this with [codex_protocol::protocol::ExecCommandBeginEvent] and [codex_protocol::protocol::ExecCommandEndEvent]."""
    command: list[str]
    conversation_id: ThreadId
    cwd: str
    parsed_cmd: list[ParsedCommand]
    reason: str | None = None


class ExecCommandApprovalResponse(ProtocolModel):
    decision: ReviewDecision


class FuzzyFileSearchResponse(ProtocolModel):
    files: list[FuzzyFileSearchResult]


class GuardianWarningNotification(ProtocolModel):
    message: str
    """Concise guardian warning message for the user."""
    thread_id: str
    """Thread target for the guardian warning."""


class ServerNotificationConfigWarning(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["configWarning"] = TAG
    params: ConfigWarningNotification


class ServerNotificationDeprecationNotice(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["deprecationNotice"] = TAG
    params: DeprecationNoticeNotification


class ServerNotificationError(ProtocolModel):
    """NEW NOTIFICATIONS"""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["error"] = TAG
    params: ErrorNotification


class ServerNotificationGuardianWarning(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["guardianWarning"] = TAG
    params: GuardianWarningNotification


class WarningNotification(ProtocolModel):
    message: str
    """Concise warning message for the user."""
    thread_id: str | None = None
    """Optional thread target when the warning applies to a specific thread."""


class ServerNotificationWarning(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["warning"] = TAG
    params: WarningNotification


class WindowsSandboxSetupCompletedNotification(ProtocolModel):
    error: str | None = None
    mode: WindowsSandboxSetupMode
    success: bool


class ServerNotificationWindowsSandboxSetupCompleted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["windowsSandbox/setupCompleted"] = TAG
    params: WindowsSandboxSetupCompletedNotification


class WindowsWorldWritableWarningNotification(ProtocolModel):
    extra_count: Annotated[int, Field(ge=0)]
    failed_scan: bool
    sample_paths: list[str]


class ServerNotificationWindowsWorldWritableWarning(ProtocolModel):
    """Notifies the user of world-writable directories on Windows, which cannot be protected by the sandbox."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["windows/worldWritableWarning"] = TAG
    params: WindowsWorldWritableWarningNotification


class ServerRequestApplyPatchApproval(ProtocolModel):
    """DEPRECATED APIs below Request to approve a patch. This request is used for Turns started via the legacy APIs (i.e. SendUserTurn, SendUserMessage)."""

    id: RequestId
    method: Literal["applyPatchApproval"] = TAG
    params: ApplyPatchApprovalParams


class ServerRequestExecCommandApproval(ProtocolModel):
    """Request to exec a command. This request is used for Turns started via the legacy APIs (i.e. SendUserTurn, SendUserMessage)."""

    id: RequestId
    method: Literal["execCommandApproval"] = TAG
    params: ExecCommandApprovalParams


WindowsSandboxReadiness: TypeAlias = OpenEnum[Literal["ready", "notConfigured", "updateRequired"]]


class WindowsSandboxReadinessResponse(ProtocolModel):
    status: WindowsSandboxReadiness


class WindowsSandboxSetupStartResponse(ProtocolModel):
    started: bool
