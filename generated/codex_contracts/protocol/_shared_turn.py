# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    AbsolutePathBuf,
    AgentMessageDelivery,
    CollabAgentStatus,
    CollabAgentTool,
    CollabAgentToolCallStatus,
    CommandExecutionSource,
    CommandExecutionStatus,
    DynamicToolCallStatus,
    HelplineSubject,
    LegacyAppPathString,
    McpAppDisplayMode,
    McpToolCallStatus,
    MessagePhase,
    NonSteerableTurnKind,
    PatchApplyStatus,
    ReasoningEffort,
    SubAgentActivityKind,
    TrustedContacts,
    TurnItemsView,
    TurnStatus,
)
from codex_contracts.protocol._runtime import (
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
    needs_any,
)
from codex_contracts.protocol._shared_command_action import (
    CommandAction,
    DynamicToolCallOutputContentItem,
    FileUpdateChange,
)
from codex_contracts.protocol._shared_function_call_output_body import FunctionCallOutputBody
from codex_contracts.protocol._shared_user_input import UserInput


class BlockReasonCyber(ProtocolModel):
    kind: Literal["cyber"] = TAG
    trusted_access: bool | None = None


class BlockReasonProtection(ProtocolModel):
    kind: Literal["protection"] = TAG
    protection_type: str
    """Identifies the same moderation row that Chat writes on the live path."""


class UnknownBlockReason(ProtocolModel):
    """A variant of BlockReason that no pinned release has. All of its content is kept."""

    kind: UnknownTag


BlockReason: TypeAlias = Annotated[
    BlockReasonProtection | BlockReasonCyber | UnknownBlockReason, OpenUnion(tag="kind")
]
"""Only in Codex 0.177.4."""


class AgentMessageDisplayBlock(ProtocolModel):
    mode: Literal["block"] = TAG
    reason: BlockReason
    version: Annotated[int, Field(ge=0)]


class AnswerReplacementWellbeingPromptHelpline(ProtocolModel):
    kind: Literal["wellbeingPromptHelpline"] = TAG


class UnknownAnswerReplacement(ProtocolModel):
    """A variant of AnswerReplacement that no pinned release has. All of its content is kept."""

    kind: UnknownTag


AnswerReplacement: TypeAlias = Annotated[
    AnswerReplacementWellbeingPromptHelpline | UnknownAnswerReplacement, OpenUnion(tag="kind")
]
"""Only in Codex 0.177.4."""


class AgentMessageDisplayHide(ProtocolModel):
    mode: Literal["hide"] = TAG
    replacement: AnswerReplacement
    version: Annotated[int, Field(ge=0)]


class AnswerAnnotationWellbeingHelpline(ProtocolModel):
    kind: Literal["wellbeingHelpline"] = TAG
    subject: HelplineSubject


class UnknownAnswerAnnotation(ProtocolModel):
    """A variant of AnswerAnnotation that no pinned release has. All of its content is kept."""

    kind: UnknownTag
    subject: Any = None


AnswerAnnotation: TypeAlias = Annotated[
    AnswerAnnotationWellbeingHelpline | UnknownAnswerAnnotation, OpenUnion(tag="kind")
]
"""Only in Codex 0.177.4."""


class AgentMessageDisplayShow(ProtocolModel):
    annotation: AnswerAnnotation | None = None
    mode: Literal["show"] = TAG
    trusted_contacts: TrustedContacts
    version: Annotated[int, Field(ge=0)]


class UnknownAgentMessageDisplay(ProtocolModel):
    """A variant of AgentMessageDisplay that no pinned release has. All of its content is kept."""

    mode: UnknownTag
    version: Any = None


AgentMessageDisplay: TypeAlias = Annotated[
    AgentMessageDisplayShow
    | AgentMessageDisplayHide
    | AgentMessageDisplayBlock
    | UnknownAgentMessageDisplay,
    OpenUnion(tag="mode"),
]
"""How Chat should present a recovered answer.

Only in Codex 0.177.4."""


class PromptWellbeingResult(ProtocolModel):
    """Wellbeing results for a single scored input item.

    Only in Codex 0.177.4."""

    input_item_id: str
    labels: list[str]
    scores: dict[str, int | float]


class AgentMessageModeration(ProtocolModel):
    """Only in Codex 0.177.4."""

    display: AgentMessageDisplay | None = None
    moderated: bool
    prompt_wellbeing_results: list[PromptWellbeingResult] | None = None


class AsyncUserInputQuestion(ProtocolModel):
    """Only in Codex 0.177.4."""

    options: list[str] | None = None
    title: str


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


class CollabAgentState(ProtocolModel):
    message: str | None = None
    status: CollabAgentStatus


class HookPromptFragment(ProtocolModel):
    hook_run_id: str
    text: str


class ImageGenerationFailureUsageLimitExceeded(ProtocolModel):
    limit_id: str
    resets_at: int | None = None
    type: Literal["usageLimitExceeded"] = TAG


class UnknownImageGenerationFailure(ProtocolModel):
    """A variant of ImageGenerationFailure that no pinned release has. All of its content is kept."""

    limit_id: Any = None
    resets_at: Any = None
    type: UnknownTag


ImageGenerationFailure: TypeAlias = Annotated[
    ImageGenerationFailureUsageLimitExceeded | UnknownImageGenerationFailure, OpenUnion(tag="type")
]
"""Only in Codex 0.177.4."""


class ImageGenerationInputImage(ProtocolModel):
    """An image file read for this request, with the path as it appears on the source computer.

    Only in Codex 0.177.4."""

    path: LegacyAppPathString
    sha256: str
    """Lowercase SHA-256 of the file bytes read before image normalization."""


class McpAppUi(ProtocolModel):
    """UI resource and display preference for model invocations, captured from the tool descriptor.

    Only in Codex 0.177.4."""

    preferred_model_display_mode: McpAppDisplayMode
    resource_uri: str


class McpToolCallAppContext(ProtocolModel):
    action_name: str | None = None
    app_name: str | None = None
    connector_id: str
    link_id: str | None = None
    resource_uri: str | None = None


class McpToolCallError(ProtocolModel):
    message: str


class McpToolCallResult(ProtocolModel):
    meta: Annotated[Any, Field(alias="_meta")] = None
    content: list[Any]
    structured_content: Any = None


class MemoryCitationEntry(ProtocolModel):
    line_end: Annotated[int, Field(ge=0)]
    line_start: Annotated[int, Field(ge=0)]
    note: str
    path: str


class MemoryCitation(ProtocolModel):
    entries: list[MemoryCitationEntry]
    thread_ids: list[str]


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


class ThreadItemAgentMessage(ProtocolModel):
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    delivery: AgentMessageDelivery | None = None
    """Only in Codex 0.177.4."""
    id: str
    memory_citation: MemoryCitation | None = None
    moderation: AgentMessageModeration | None = None
    """Only in Codex 0.177.4."""
    phase: MessagePhase | None = None
    questions: list[AsyncUserInputQuestion] | None = None
    """Only in Codex 0.177.4."""
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    text: str
    type: Literal["agentMessage"] = TAG


class ThreadItemCollabAgentToolCall(ProtocolModel):
    agents_states: dict[str, CollabAgentState]
    """Last known status of the target agents, when available."""
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    id: str
    """Unique identifier for this collab tool call."""
    model: str | None = None
    """Model requested for the spawned agent, when applicable."""
    prompt: str | None = None
    """Prompt text sent as part of the collab tool call, when available."""
    reasoning_effort: ReasoningEffort | None = None
    """Reasoning effort requested for the spawned agent, when applicable."""
    receiver_thread_ids: list[str]
    """Thread ID of the receiving agent, when applicable. In case of spawn operation, this corresponds to the newly spawned agent."""
    sender_thread_id: str
    """Thread ID of the agent issuing the collab request."""
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    status: CollabAgentToolCallStatus
    """Current status of the collab tool call."""
    tool: CollabAgentTool
    """Name of the collab tool that was invoked."""
    type: Literal["collabAgentToolCall"] = TAG


class ThreadItemCommandExecution(ProtocolModel):
    aggregated_output: str | None = None
    """The command's output, aggregated from stdout and stderr."""
    command: str
    """The command to be executed."""
    command_actions: list[CommandAction]
    """A best-effort parsing of the command to understand the action(s) it will perform. This returns a list of CommandAction objects because a single shell command may be composed of many commands piped together."""
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    cwd: LegacyAppPathString
    """The command's working directory."""
    duration_ms: int | None = None
    """The duration of the command execution in milliseconds."""
    exit_code: int | None = None
    """The command's exit code."""
    id: str
    plugin_id: str | None = None
    """Trusted first-party plugin id when this command resolves to one plugin script.

    Only in Codex 0.177.4."""
    process_id: str | None = None
    """Identifier for the underlying PTY process (when available)."""
    script_path: str | None = None
    """Safe plugin-relative path when this command resolves to one plugin script.

    Only in Codex 0.177.4."""
    source: CommandExecutionSource = "agent"
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    status: CommandExecutionStatus
    type: Literal["commandExecution"] = TAG


class ThreadItemContextCompaction(ProtocolModel):
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    id: str
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    type: Literal["contextCompaction"] = TAG


class ThreadItemDynamicToolCall(ProtocolModel):
    arguments: Any
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    content_items: list[DynamicToolCallOutputContentItem] | None = None
    duration_ms: int | None = None
    """The duration of the dynamic tool call in milliseconds."""
    id: str
    namespace: str | None = None
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    status: DynamicToolCallStatus
    success: bool | None = None
    tool: str
    type: Literal["dynamicToolCall"] = TAG


class ThreadItemEnteredReviewMode(ProtocolModel):
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    id: str
    review: str
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    type: Literal["enteredReviewMode"] = TAG


class ThreadItemExitedReviewMode(ProtocolModel):
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    id: str
    review: str
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    type: Literal["exitedReviewMode"] = TAG


class ThreadItemFileChange(ProtocolModel):
    changes: list[FileUpdateChange]
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    id: str
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    status: PatchApplyStatus
    type: Literal["fileChange"] = TAG


class ThreadItemFunctionCallOutput(ProtocolModel):
    """Only in Codex 0.177.4."""

    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded."""
    id: str
    name: str
    namespace: str | None = None
    output: FunctionCallOutputBody
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded."""
    type: Literal["functionCallOutput"] = TAG


class ThreadItemHookPrompt(ProtocolModel):
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    fragments: list[HookPromptFragment]
    id: str
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    type: Literal["hookPrompt"] = TAG


class ThreadItemImageGeneration(ProtocolModel):
    """Either inline generated-image data or its durable attachment-store identity.

    `File` must remain first so rollouts written during the migration, which contain both an empty `result` and a `fileId`, retain the file reference when deserialized."""

    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    failure: ImageGenerationFailure | None = None
    """Only in Codex 0.177.4."""
    file_id: str | None = None
    """Only in Codex 0.177.4."""
    generation_id: str | None = None
    """Image generation identifier for the generated image, when provided by the image backend.

    Only in Codex 0.177.4."""
    id: str
    image_metadata: Omittable[dict[str, Any]] = None
    """Per-image metadata selected by the backend for the receiving surface.

    Only in Codex 0.177.4."""
    input_images: Omittable[list[ImageGenerationInputImage]] = None
    """Observed file inputs for a completed generation, absent on older items.

    Only in Codex 0.177.4."""
    result: str | None = None
    revised_prompt: str | None = None
    saved_path: AbsolutePathBuf | None = None
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    status: str
    transparent_background: bool | None = None
    """Only in Codex 0.177.4."""
    type: Literal["imageGeneration"] = TAG

    _complete = needs_any("file_id", "result")


class ThreadItemImageView(ProtocolModel):
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    id: str
    path: LegacyAppPathString
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    type: Literal["imageView"] = TAG


class ThreadItemMcpToolCall(ProtocolModel):
    app_context: McpToolCallAppContext | None = None
    arguments: Any
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    duration_ms: int | None = None
    """The duration of the MCP tool call in milliseconds."""
    environment_id: str | None = None
    """Registration scope, not necessarily the server's execution environment.

    Only in Codex 0.177.4."""
    error: McpToolCallError | None = None
    id: str
    mcp_app_resource_uri: str | None = None
    """Legacy compatibility field; prefer `mcpAppUi.resourceUri` when available."""
    mcp_app_ui: McpAppUi | None = None
    """Presentation captured from the invoked descriptor; absent in older history.

    Only in Codex 0.177.4."""
    plugin_id: str | None = None
    read_only_hint: bool | None = None
    """Only in Codex 0.177.4."""
    result: McpToolCallResult | None = None
    server: str
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    status: McpToolCallStatus
    tool: str
    type: Literal["mcpToolCall"] = TAG


class ThreadItemPlan(ProtocolModel):
    """EXPERIMENTAL - proposed plan item content. The completed plan item is authoritative and may not match the concatenation of `PlanDelta` text."""

    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    id: str
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    text: str
    type: Literal["plan"] = TAG


class ThreadItemReasoning(ProtocolModel):
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    content: list[str] = []
    id: str
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    summary: list[str] = []
    type: Literal["reasoning"] = TAG


class ThreadItemSleep(ProtocolModel):
    """Display item emitted by the interruptible `clock.sleep` tool."""

    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    duration_ms: Annotated[int, Field(ge=0)]
    id: str
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    type: Literal["sleep"] = TAG


class ThreadItemSubAgentActivity(ProtocolModel):
    agent_path: str
    agent_thread_id: str
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    id: str
    kind: SubAgentActivityKind
    model: str | None = None
    """Resolved model at sub-agent creation; absent from older records and other activities.

    Only in Codex 0.177.4."""
    reasoning_effort: ReasoningEffort | None = None
    """Resolved reasoning effort at sub-agent creation, when known.

    Only in Codex 0.177.4."""
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    type: Literal["subAgentActivity"] = TAG


class ThreadItemUserMessage(ProtocolModel):
    client_id: str | None = None
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    content: list[UserInput]
    id: str
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    type: Literal["userMessage"] = TAG


class UnknownWebSearchAction(ProtocolModel):
    """A variant of WebSearchAction that no pinned release has. All of its content is kept."""

    type: UnknownTag


class WebSearchActionFindInPage(ProtocolModel):
    pattern: str | None = None
    type: Literal["findInPage"] = TAG
    url: str | None = None


class WebSearchActionOpenPage(ProtocolModel):
    type: Literal["openPage"] = TAG
    url: str | None = None


class WebSearchActionOther(ProtocolModel):
    type: Literal["other"] = TAG


class WebSearchActionSearch(ProtocolModel):
    queries: list[str] | None = None
    query: str | None = None
    type: Literal["search"] = TAG


WebSearchAction: TypeAlias = Annotated[
    WebSearchActionSearch
    | WebSearchActionOpenPage
    | WebSearchActionFindInPage
    | WebSearchActionOther
    | UnknownWebSearchAction,
    OpenUnion(tag="type"),
]


class ThreadItemWebSearch(ProtocolModel):
    action: WebSearchAction | None = None
    completed_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item completed, if recorded.

    Only in Codex 0.177.4."""
    id: str
    query: str
    results: list[Any] | None = None
    """Structured search results returned out-of-band by standalone web search.

    These stay as opaque JSON at the extension/app-server boundary so new result fields and result types can pass through without a Codex release."""
    started_at_ms: int | None = None
    """Unix timestamp in milliseconds when the item started, if recorded.

    Only in Codex 0.177.4."""
    type: Literal["webSearch"] = TAG


class UnknownThreadItem(ProtocolModel):
    """A variant of ThreadItem that no pinned release has. All of its content is kept."""

    completed_at_ms: Any = None
    id: Any = None
    started_at_ms: Any = None
    type: UnknownTag


ThreadItem: TypeAlias = Annotated[
    ThreadItemUserMessage
    | ThreadItemHookPrompt
    | ThreadItemAgentMessage
    | ThreadItemFunctionCallOutput
    | ThreadItemPlan
    | ThreadItemReasoning
    | ThreadItemCommandExecution
    | ThreadItemFileChange
    | ThreadItemMcpToolCall
    | ThreadItemDynamicToolCall
    | ThreadItemCollabAgentToolCall
    | ThreadItemSubAgentActivity
    | ThreadItemWebSearch
    | ThreadItemImageView
    | ThreadItemSleep
    | ThreadItemImageGeneration
    | ThreadItemEnteredReviewMode
    | ThreadItemExitedReviewMode
    | ThreadItemContextCompaction
    | UnknownThreadItem,
    OpenUnion(tag="type"),
]
"""A thread item and its recorded lifecycle times. The payload stays flat on the wire."""


class ThreadSectionAppearance(ProtocolModel):
    """Extensible visual presentation for a custom thread section.

    Only in Codex 0.177.4."""

    color: str | None = None
    icon: str | None = None


class ThreadSection(ProtocolModel):
    """An independently persisted, user-visible thread section.

    Only in Codex 0.177.4."""

    appearance: ThreadSectionAppearance | None = None
    """Optional appearance synchronized across clients."""
    id: str
    """Opaque UUIDv7 identity that remains stable when the section is renamed."""
    name: str
    """The current user-visible section name."""


class TurnError(ProtocolModel):
    additional_details: str | None = None
    codex_error_info: CodexErrorInfo | None = None
    message: str
    misalignment: MisalignmentErrorDetails | None = None
    """Optional public explanation and continuation instruction for a misalignment block.

    Only in Codex 0.177.4."""


class Turn(ProtocolModel):
    client_turn_id: str | None = None
    """Opaque identifier supplied by the caller when starting this turn, if any.

    Only in Codex 0.177.4."""
    completed_at: int | None = None
    """Unix timestamp (in seconds) when the turn completed."""
    duration_ms: int | None = None
    """Duration between turn start and completion in milliseconds, if known."""
    error: TurnError | None = None
    """Error associated with a failed or interrupted turn."""
    id: str
    """Identifier for this turn. Codex-generated turn IDs are UUIDv7."""
    items: list[ThreadItem]
    """Thread items currently included in this turn payload."""
    items_view: TurnItemsView = "full"
    """Describes how much of `items` has been loaded for this turn."""
    root_turn_id: str | None = None
    """ID of the first turn in the chain of work that led to this turn. Pass this as `rootTurnId` when starting work on behalf of this turn. May be null in older history or a `review/start` response.

    Only in Codex 0.177.4."""
    started_at: int | None = None
    """Unix timestamp (in seconds) when the turn started."""
    status: TurnStatus
