# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    AbsolutePathBuf,
    GuardianRiskLevel,
    GuardianUserAuthorization,
    LegacyAppPathString,
    NetworkPolicyAmendment,
    RequestId,
)
from codex_contracts.protocol._runtime import (
    BOOLEAN,
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
)
from codex_contracts.protocol._shared_command_action import (
    CommandAction,
    DynamicToolCallOutputContentItem,
    FileUpdateChange,
)

FileSystemAccessMode: TypeAlias = OpenEnum[Literal["read", "write", "deny"]]


class FileSystemPathGlobPattern(ProtocolModel):
    pattern: str
    type: Literal["glob_pattern"] = TAG


class FileSystemPathPath(ProtocolModel):
    path: LegacyAppPathString
    type: Literal["path"] = TAG


class FileSystemSpecialPathMinimal(ProtocolModel):
    kind: Literal["minimal"] = TAG


class FileSystemSpecialPathProjectRoots(ProtocolModel):
    kind: Literal["project_roots"] = TAG
    subpath: LegacyAppPathString | None = None


class FileSystemSpecialPathRoot(ProtocolModel):
    kind: Literal["root"] = TAG


class FileSystemSpecialPathSlashTmp(ProtocolModel):
    kind: Literal["slash_tmp"] = TAG


class FileSystemSpecialPathTmpdir(ProtocolModel):
    kind: Literal["tmpdir"] = TAG


class FileSystemSpecialPathUnknown(ProtocolModel):
    kind: Literal["unknown"] = TAG
    path: str
    subpath: LegacyAppPathString | None = None


class UnknownFileSystemSpecialPath(ProtocolModel):
    """A variant of FileSystemSpecialPath that no pinned release has. All of its content is kept."""

    kind: UnknownTag


FileSystemSpecialPath: TypeAlias = Annotated[
    FileSystemSpecialPathRoot
    | FileSystemSpecialPathMinimal
    | FileSystemSpecialPathProjectRoots
    | FileSystemSpecialPathTmpdir
    | FileSystemSpecialPathSlashTmp
    | FileSystemSpecialPathUnknown
    | UnknownFileSystemSpecialPath,
    OpenUnion(tag="kind"),
]


class FileSystemPathSpecial(ProtocolModel):
    type: Literal["special"] = TAG
    value: FileSystemSpecialPath


class UnknownFileSystemPath(ProtocolModel):
    """A variant of FileSystemPath that no pinned release has. All of its content is kept."""

    type: UnknownTag


FileSystemPath: TypeAlias = Annotated[
    FileSystemPathPath | FileSystemPathGlobPattern | FileSystemPathSpecial | UnknownFileSystemPath,
    OpenUnion(tag="type"),
]


class FileSystemSandboxEntry(ProtocolModel):
    access: FileSystemAccessMode
    path: FileSystemPath


class AdditionalFileSystemPermissions(ProtocolModel):
    entries: list[FileSystemSandboxEntry] | None = None
    glob_scan_max_depth: Annotated[int | None, Field(ge=1)] = None
    read: list[LegacyAppPathString] | None = None
    """This will be removed in favor of `entries`."""
    write: list[LegacyAppPathString] | None = None
    """This will be removed in favor of `entries`."""


class AdditionalNetworkPermissions(ProtocolModel):
    enabled: bool | None = None


class AdditionalPermissionProfile(ProtocolModel):
    file_system: AdditionalFileSystemPermissions | None = None
    network: AdditionalNetworkPermissions | None = None
    """Partial overlay used for per-command permission requests."""


AutoReviewDecisionSource: TypeAlias = OpenEnum[Literal["agent"]]
"""[UNSTABLE] Source that produced a terminal approval auto-review decision."""


class CommandExecutionApprovalDecisionAcceptWithExecpolicyAmendmentDetails(ProtocolModel):
    execpolicy_amendment: Annotated[list[str], Field(alias="execpolicy_amendment")]


class CommandExecutionApprovalDecisionAcceptWithExecpolicyAmendment(ProtocolModel):
    """User approved the command, and wants to apply the proposed execpolicy amendment so future matching commands can run without prompting."""

    accept_with_execpolicy_amendment: (
        CommandExecutionApprovalDecisionAcceptWithExecpolicyAmendmentDetails
    )


class CommandExecutionApprovalDecisionApplyNetworkPolicyAmendmentDetails(ProtocolModel):
    network_policy_amendment: Annotated[
        NetworkPolicyAmendment, Field(alias="network_policy_amendment")
    ]


class CommandExecutionApprovalDecisionApplyNetworkPolicyAmendment(ProtocolModel):
    """User chose a persistent network policy rule (allow/deny) for this host."""

    apply_network_policy_amendment: (
        CommandExecutionApprovalDecisionApplyNetworkPolicyAmendmentDetails
    )


class UnknownCommandExecutionApprovalDecision(ProtocolModel):
    """A variant of CommandExecutionApprovalDecision that no pinned release has. All of its content is kept."""


CommandExecutionApprovalDecision: TypeAlias = Annotated[
    OpenEnum[Literal["accept", "acceptForSession", "decline", "cancel"]]
    | CommandExecutionApprovalDecisionAcceptWithExecpolicyAmendment
    | CommandExecutionApprovalDecisionApplyNetworkPolicyAmendment
    | UnknownCommandExecutionApprovalDecision,
    OpenUnion(keys=("acceptWithExecpolicyAmendment", "applyNetworkPolicyAmendment")),
]
"""- `accept`: User approved the command.
- `acceptForSession`: User approved the command and future prompts in the same session-scoped approval cache should run without prompting.
- `decline`: User denied the command. The agent will continue the turn.
- `cancel`: User denied the command. The turn will also be immediately interrupted."""


CommandExecutionApprovalKind: TypeAlias = OpenEnum[Literal["command", "writeStdin", "humanCommand"]]
"""Distinguishes a command approval from input sent to an existing terminal.

Only in Codex 0.177.4.

- `humanCommand`: A managed checkpoint requiring a fresh human decision. Only `accept`, `decline`, and `cancel` are valid. Requires the `requiredHumanApproval` initialize capability. This prompt does not itself start a command execution item."""


NetworkApprovalProtocol: TypeAlias = OpenEnum[Literal["http", "https", "socks5Tcp", "socks5Udp"]]


class NetworkApprovalContext(ProtocolModel):
    host: str
    protocol: NetworkApprovalProtocol


class CommandExecutionRequestApprovalParams(ProtocolModel):
    additional_permissions: AdditionalPermissionProfile | None = None
    """Optional additional permissions requested for this command."""
    approval_id: str | None = None
    """Unique identifier for this specific approval callback.

    For regular shell/unified_exec approvals, this is null.

    For zsh-exec-bridge subcommand approvals, multiple callbacks can belong to one parent `itemId`, so `approvalId` is a distinct opaque callback id (a UUID) used to disambiguate routing. Stdin approvals also use a distinct callback id; inspect `kind` to distinguish them."""
    available_decisions: list[CommandExecutionApprovalDecision] | None = None
    """Ordered list of decisions the client may present for this prompt."""
    command: str | None = None
    """The command to be executed."""
    command_actions: list[CommandAction] | None = None
    """Best-effort parsed command actions for friendly display."""
    cwd: LegacyAppPathString | None = None
    """The command's working directory."""
    environment_id: str | None = None
    """Environment in which the command will run."""
    item_id: str
    kind: CommandExecutionApprovalKind = "command"
    """Kind of action under review. Defaults to `command` for older servers.

    Only in Codex 0.177.4."""
    network_approval_context: NetworkApprovalContext | None = None
    """Optional context for a managed-network approval prompt."""
    proposed_execpolicy_amendment: list[str] | None = None
    """Optional proposed execpolicy amendment to allow similar commands without prompting."""
    proposed_network_policy_amendments: list[NetworkPolicyAmendment] | None = None
    """Optional proposed network policy amendments (allow/deny host) for future requests."""
    reason: str | None = None
    """Optional explanatory reason (e.g. request for network access)."""
    started_at_ms: int
    """Unix timestamp (in milliseconds) when this approval request started."""
    thread_id: str
    turn_id: str


class CommandExecutionRequestApprovalResponse(ProtocolModel):
    decision: CommandExecutionApprovalDecision


class DynamicToolCallContentItems(ProtocolModel):
    content_items: list[DynamicToolCallOutputContentItem]
    success: bool


DynamicToolResultFormat: TypeAlias = OpenEnum[Literal["structuredContent"]]
"""Only in Codex 0.177.4."""


class DynamicToolCallParams(ProtocolModel):
    arguments: Any
    call_id: str
    namespace: str | None = None
    supported_result_format: DynamicToolResultFormat | None = None
    """Optional response format supported by the runtime serving this call.

    Only in Codex 0.177.4."""
    thread_id: str
    tool: str
    turn_id: str


class DynamicToolCallResponseErrorMessage(ProtocolModel):
    """Only in Codex 0.177.4."""

    error_message: str
    success: Annotated[Literal[False], BOOLEAN]


class DynamicToolCallResponseStructuredContent(ProtocolModel):
    """Only in Codex 0.177.4."""

    structured_content: Any
    success: bool


class UnknownDynamicToolCallResponse(ProtocolModel):
    """A variant of DynamicToolCallResponse that no pinned release has. All of its content is kept."""

    success: Any = None


DynamicToolCallResponse: TypeAlias = Annotated[
    DynamicToolCallContentItems
    | DynamicToolCallResponseStructuredContent
    | DynamicToolCallResponseErrorMessage
    | UnknownDynamicToolCallResponse,
    OpenUnion(keys=("contentItems", "errorMessage", "structuredContent")),
]
"""A dynamic tool reply carrying content items, structured JSON, or an error message."""


FileChangeApprovalDecision: TypeAlias = OpenEnum[
    Literal["accept", "acceptForSession", "decline", "cancel"]
]
"""- `accept`: User approved the file changes.
- `acceptForSession`: User approved the file changes and future changes to the same files should run without prompting.
- `decline`: User denied the file changes. The agent will continue the turn.
- `cancel`: User denied the file changes. The turn will also be immediately interrupted."""


class FileChangeOutputDeltaNotification(ProtocolModel):
    """Deprecated legacy notification for `apply_patch` textual output.

    The server no longer emits this notification."""

    delta: str
    item_id: str
    thread_id: str
    turn_id: str


class FileChangePatchUpdatedNotification(ProtocolModel):
    changes: list[FileUpdateChange]
    item_id: str
    thread_id: str
    turn_id: str


class FileChangeRequestApprovalParams(ProtocolModel):
    grant_root: str | None = None
    """[UNSTABLE] When set, the agent is asking the user to allow writes under this root for the remainder of the session (unclear if this is honored today)."""
    item_id: str
    reason: str | None = None
    """Optional explanatory reason (e.g. request for extra write access)."""
    started_at_ms: int
    """Unix timestamp (in milliseconds) when this approval request started."""
    thread_id: str
    turn_id: str


class FileChangeRequestApprovalResponse(ProtocolModel):
    decision: FileChangeApprovalDecision


class GrantedPermissionProfile(ProtocolModel):
    file_system: AdditionalFileSystemPermissions | None = None
    network: AdditionalNetworkPermissions | None = None


GuardianApprovalReviewStatus: TypeAlias = OpenEnum[
    Literal["inProgress", "approved", "denied", "timedOut", "aborted"]
]
"""[UNSTABLE] Lifecycle state for an approval auto-review."""


class GuardianApprovalReview(ProtocolModel):
    """[UNSTABLE] Temporary approval auto-review payload used by `item/autoApprovalReview/*` notifications. This shape is expected to change soon."""

    rationale: str | None = None
    risk_level: GuardianRiskLevel | None = None
    status: GuardianApprovalReviewStatus
    user_authorization: GuardianUserAuthorization | None = None


class GuardianApprovalReviewActionApplyPatch(ProtocolModel):
    cwd: LegacyAppPathString
    files: list[LegacyAppPathString]
    type: Literal["applyPatch"] = TAG


GuardianCommandSource: TypeAlias = OpenEnum[Literal["shell", "unifiedExec"]]


class GuardianApprovalReviewActionCommand(ProtocolModel):
    command: str
    cwd: LegacyAppPathString
    source: GuardianCommandSource
    type: Literal["command"] = TAG


class GuardianApprovalReviewActionExecve(ProtocolModel):
    argv: list[str]
    cwd: AbsolutePathBuf
    program: str
    source: GuardianCommandSource
    type: Literal["execve"] = TAG


class GuardianApprovalReviewActionMcpToolCall(ProtocolModel):
    connector_id: str | None = None
    connector_name: str | None = None
    server: str
    tool_name: str
    tool_title: str | None = None
    type: Literal["mcpToolCall"] = TAG


class GuardianApprovalReviewActionNetworkAccess(ProtocolModel):
    host: str
    port: Annotated[int, Field(ge=0)]
    protocol: NetworkApprovalProtocol
    target: str
    type: Literal["networkAccess"] = TAG


class RequestPermissionProfile(ProtocolModel):
    file_system: AdditionalFileSystemPermissions | None = None
    network: AdditionalNetworkPermissions | None = None


class GuardianApprovalReviewActionRequestPermissions(ProtocolModel):
    permissions: RequestPermissionProfile
    reason: str | None = None
    type: Literal["requestPermissions"] = TAG


class GuardianApprovalReviewActionWriteStdin(ProtocolModel):
    """A child approval for input to an existing command execution item.

    Only in Codex 0.177.4."""

    approval_id: str
    cwd: LegacyAppPathString
    process_id: str
    stdin: str
    type: Literal["writeStdin"] = TAG


class UnknownGuardianApprovalReviewAction(ProtocolModel):
    """A variant of GuardianApprovalReviewAction that no pinned release has. All of its content is kept."""

    type: UnknownTag


GuardianApprovalReviewAction: TypeAlias = Annotated[
    GuardianApprovalReviewActionCommand
    | GuardianApprovalReviewActionExecve
    | GuardianApprovalReviewActionWriteStdin
    | GuardianApprovalReviewActionApplyPatch
    | GuardianApprovalReviewActionNetworkAccess
    | GuardianApprovalReviewActionMcpToolCall
    | GuardianApprovalReviewActionRequestPermissions
    | UnknownGuardianApprovalReviewAction,
    OpenUnion(tag="type"),
]


class ItemGuardianApprovalReviewCompletedNotification(ProtocolModel):
    """[UNSTABLE] Temporary notification payload for approval auto-review. This shape is expected to change soon."""

    action: GuardianApprovalReviewAction
    completed_at_ms: int
    """Unix timestamp (in milliseconds) when this review completed."""
    decision_source: AutoReviewDecisionSource
    review: GuardianApprovalReview
    review_id: str
    """Stable identifier for this review."""
    started_at_ms: int
    """Unix timestamp (in milliseconds) when this review started."""
    target_item_id: str | None = None
    """Identifier for the reviewed item or tool call when one exists.

    In most cases, one review maps to one target item. The exceptions are - execve reviews, where a single command may contain multiple execve calls to review (only possible when using the shell_zsh_fork feature) - stdin reviews, which refer to the existing parent command item and have a separate approval ID in the action payload - network policy reviews, where there is no target item

    A network call is triggered by a CommandExecution item, so having a target_item_id set to the CommandExecution item would be misleading because the review is about the network call, not the command execution. Therefore, target_item_id is set to None for network policy reviews."""
    thread_id: str
    turn_id: str


class ItemGuardianApprovalReviewStartedNotification(ProtocolModel):
    """[UNSTABLE] Temporary notification payload for approval auto-review. This shape is expected to change soon."""

    action: GuardianApprovalReviewAction
    review: GuardianApprovalReview
    review_id: str
    """Stable identifier for this review."""
    started_at_ms: int
    """Unix timestamp (in milliseconds) when this review started."""
    target_item_id: str | None = None
    """Identifier for the reviewed item or tool call when one exists.

    In most cases, one review maps to one target item. The exceptions are - execve reviews, where a single command may contain multiple execve calls to review (only possible when using the shell_zsh_fork feature) - stdin reviews, which refer to the existing parent command item and have a separate approval ID in the action payload - network policy reviews, where there is no target item

    A network call is triggered by a CommandExecution item, so having a target_item_id set to the CommandExecution item would be misleading because the review is about the network call, not the command execution. Therefore, target_item_id is set to None for network policy reviews."""
    thread_id: str
    turn_id: str


class McpToolCallProgressNotification(ProtocolModel):
    item_id: str
    message: str
    thread_id: str
    turn_id: str


PermissionGrantScope: TypeAlias = OpenEnum[Literal["turn", "session"]]


class PermissionsRequestApprovalParams(ProtocolModel):
    cwd: LegacyAppPathString
    environment_id: str | None = None
    item_id: str
    permissions: RequestPermissionProfile
    reason: str | None = None
    started_at_ms: int
    """Unix timestamp (in milliseconds) when this approval request started."""
    thread_id: str
    turn_id: str


class PermissionsRequestApprovalResponse(ProtocolModel):
    permissions: GrantedPermissionProfile
    scope: PermissionGrantScope = "turn"
    strict_auto_review: bool | None = None
    """Review every subsequent command in this turn before normal sandboxed execution."""


class PlanDeltaNotification(ProtocolModel):
    """EXPERIMENTAL - proposed plan streaming deltas for plan items. Clients should not assume concatenated deltas match the completed plan item content."""

    delta: str
    item_id: str
    thread_id: str
    turn_id: str


class ReasoningTextDeltaNotification(ProtocolModel):
    content_index: int
    delta: str
    item_id: str
    thread_id: str
    turn_id: str


class ServerNotificationItemAutoApprovalReviewCompleted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/autoApprovalReview/completed"] = TAG
    params: ItemGuardianApprovalReviewCompletedNotification


class ServerNotificationItemAutoApprovalReviewStarted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/autoApprovalReview/started"] = TAG
    params: ItemGuardianApprovalReviewStartedNotification


class TerminalInteractionNotification(ProtocolModel):
    item_id: str
    process_id: str
    stdin: str
    thread_id: str
    turn_id: str


class ServerNotificationItemCommandExecutionTerminalInteraction(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/commandExecution/terminalInteraction"] = TAG
    params: TerminalInteractionNotification


class ServerNotificationItemFileChangeOutputDelta(ProtocolModel):
    """Deprecated legacy apply_patch output stream notification."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/fileChange/outputDelta"] = TAG
    params: FileChangeOutputDeltaNotification


class ServerNotificationItemFileChangePatchUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/fileChange/patchUpdated"] = TAG
    params: FileChangePatchUpdatedNotification


class ServerNotificationItemMcpToolCallProgress(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/mcpToolCall/progress"] = TAG
    params: McpToolCallProgressNotification


class ServerNotificationItemPlanDelta(ProtocolModel):
    """EXPERIMENTAL - proposed plan streaming deltas for plan items."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/plan/delta"] = TAG
    params: PlanDeltaNotification


class ServerNotificationItemReasoningTextDelta(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/reasoning/textDelta"] = TAG
    params: ReasoningTextDeltaNotification


class ServerRequestItemCommandExecutionRequestApproval(ProtocolModel):
    """NEW APIs Sent when approval is requested for a specific command execution. This request is used for Turns started via turn/start."""

    id: RequestId
    method: Literal["item/commandExecution/requestApproval"] = TAG
    params: CommandExecutionRequestApprovalParams


class ServerRequestItemFileChangeRequestApproval(ProtocolModel):
    """Sent when approval is requested for a specific file change. This request is used for Turns started via turn/start."""

    id: RequestId
    method: Literal["item/fileChange/requestApproval"] = TAG
    params: FileChangeRequestApprovalParams


class ServerRequestItemPermissionsRequestApproval(ProtocolModel):
    """Request approval for additional permissions from the user."""

    id: RequestId
    method: Literal["item/permissions/requestApproval"] = TAG
    params: PermissionsRequestApprovalParams


class ServerRequestItemToolCall(ProtocolModel):
    """Execute a dynamic tool call on the client."""

    id: RequestId
    method: Literal["item/tool/call"] = TAG
    params: DynamicToolCallParams


class ToolRequestUserInputOption(ProtocolModel):
    """EXPERIMENTAL. Defines a single selectable option for request_user_input."""

    description: str
    label: str


class ToolRequestUserInputQuestion(ProtocolModel):
    """EXPERIMENTAL. Represents one request_user_input question and its required options."""

    header: str
    id: str
    is_other: bool = False
    is_secret: bool = False
    options: list[ToolRequestUserInputOption] | None = None
    question: str


class ToolRequestUserInputParams(ProtocolModel):
    """EXPERIMENTAL. Params sent with a request_user_input event."""

    auto_resolution_ms: Annotated[int | None, Field(ge=0)] = None
    """@deprecated Use `isBlocking` to decide whether the request should block."""
    is_blocking: Omittable[bool] = None
    """Only in Codex 0.177.4."""
    item_id: str
    questions: list[ToolRequestUserInputQuestion]
    thread_id: str
    turn_id: str


class ServerRequestItemToolRequestUserInput(ProtocolModel):
    """EXPERIMENTAL - Request input from the user for a tool call."""

    id: RequestId
    method: Literal["item/tool/requestUserInput"] = TAG
    params: ToolRequestUserInputParams


class ToolRequestUserInputAnswer(ProtocolModel):
    """EXPERIMENTAL. Captures a user's answer to a request_user_input question."""

    answers: list[str]


class ToolRequestUserInputResponse(ProtocolModel):
    """EXPERIMENTAL. Response payload mapping question ids to answers."""

    answers: dict[str, ToolRequestUserInputAnswer]
