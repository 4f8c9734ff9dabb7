# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    AbsolutePathBuf,
    ActivePermissionProfile,
    AdditionalContextEntry,
    ApprovalsReviewer,
    AskForApproval,
    CollaborationMode,
    CyberAccessProgram,
    LegacyAppPathString,
    MultiAgentMode,
    Personality,
    ReasoningEffort,
    ReasoningSummary,
    RequestId,
    SandboxMode,
    ThreadHistoryMode,
    ThreadSource,
    TokenUsageBreakdown,
    TurnEnvironmentParams,
)
from codex_contracts.protocol._runtime import (
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
)
from codex_contracts.protocol._shared_function_call_output_body import FunctionCallOutputBody
from codex_contracts.protocol._shared_sandbox_policy import SandboxPolicy
from codex_contracts.protocol._shared_thread import Thread, ThreadStatus
from codex_contracts.protocol._shared_turn import ThreadItem, Turn
from codex_contracts.protocol._shared_user_input import UserInput


class AgentMessageDeltaNotification(ProtocolModel):
    delta: str
    item_id: str
    thread_id: str
    turn_id: str


class CapabilityRootLocationEnvironment(ProtocolModel):
    """A path owned by an execution environment."""

    environment_id: str
    path: str
    """Absolute path for the root in the selected environment."""
    type: Literal["environment"] = TAG


class UnknownCapabilityRootLocation(ProtocolModel):
    """A variant of CapabilityRootLocation that no pinned release has. All of its content is kept."""

    environment_id: Any = None
    path: Any = None
    type: UnknownTag


CapabilityRootLocation: TypeAlias = Annotated[
    CapabilityRootLocationEnvironment | UnknownCapabilityRootLocation, OpenUnion(tag="type")
]
"""Location used to resolve a selected capability root."""


class ClientInfo(ProtocolModel):
    name: str
    title: str | None = None
    version: str


class ClientNotificationInitialized(ProtocolModel):
    method: Literal["initialized"] = TAG


class InitializeCapabilities(ProtocolModel):
    """Client-declared capabilities negotiated during initialize."""

    experimental_api: bool = False
    """Opt into receiving experimental API methods and fields."""
    explicit_gateway_oauth: Omittable[bool] = None
    """Use explicit gateway OAuth login instead of automatic browser authorization. Applies to this app-server's gateway runtime; later connections cannot undo it.

    Only in Codex 0.177.4."""
    extensions: dict[str, Any] | None = None
    """MCP extension settings declared by the app-server client.

    Only in Codex 0.177.4."""
    mcp_server_openai_form_elicitation: Omittable[bool] = None
    """Legacy opt-in for the `openai/form` MCP extension.

    New clients should declare `openai/form` in [`Self::extensions`]."""
    opt_out_notification_methods: list[str] | None = None
    """Exact notification method names that should be suppressed for this connection (for example `thread/started`)."""
    request_attestation: bool = False
    """Opt into `attestation/generate` requests for upstream `x-oai-attestation`."""
    required_human_approval: Omittable[bool] = None
    """Present `humanCommand` approvals to a person and return only a one-time decision. Requires `experimentalApi`. Pending requests can be replayed to compatible clients.

    Only in Codex 0.177.4."""


class InitializeParams(ProtocolModel):
    capabilities: InitializeCapabilities | None = None
    client_info: ClientInfo


class ClientRequestInitialize(ProtocolModel):
    id: RequestId
    method: Literal["initialize"] = TAG
    params: InitializeParams


class DynamicToolSpecFunction(ProtocolModel):
    defer_loading: Omittable[bool] = None
    description: str
    input_schema: Any
    name: str
    output_schema: Any = None
    """JSON Schema for the `structuredContent` payload. Supply this for tools that return `structuredContent` on success and `errorMessage` on failure in Code Mode.

    Only in Codex 0.177.4."""
    type: Literal["function"] = TAG


class DynamicToolNamespaceToolFunction(ProtocolModel):
    defer_loading: Omittable[bool] = None
    description: str
    input_schema: Any
    name: str
    output_schema: Any = None
    """JSON Schema for the `structuredContent` payload. Supply this for tools that return `structuredContent` on success and `errorMessage` on failure in Code Mode.

    Only in Codex 0.177.4."""
    type: Literal["function"] = TAG


class UnknownDynamicToolNamespaceTool(ProtocolModel):
    """A variant of DynamicToolNamespaceTool that no pinned release has. All of its content is kept."""

    defer_loading: Any = None
    description: Any = None
    input_schema: Any = None
    name: Any = None
    output_schema: Any = None
    type: UnknownTag


DynamicToolNamespaceTool: TypeAlias = Annotated[
    DynamicToolNamespaceToolFunction | UnknownDynamicToolNamespaceTool, OpenUnion(tag="type")
]


class DynamicToolSpecNamespace(ProtocolModel):
    description: str
    name: str
    tools: list[DynamicToolNamespaceTool]
    type: Literal["namespace"] = TAG


class UnknownDynamicToolSpec(ProtocolModel):
    """A variant of DynamicToolSpec that no pinned release has. All of its content is kept."""

    description: Any = None
    name: Any = None
    type: UnknownTag


DynamicToolSpec: TypeAlias = Annotated[
    DynamicToolSpecFunction | DynamicToolSpecNamespace | UnknownDynamicToolSpec,
    OpenUnion(tag="type"),
]


class SelectedCapabilityRoot(ProtocolModel):
    """A user-selected root that can expose one or more runtime capabilities."""

    id: str
    """Stable identifier supplied by the capability selection platform."""
    location: CapabilityRootLocation
    """Where the selected root can be resolved."""


ThreadStartSource: TypeAlias = OpenEnum[Literal["startup", "clear"]]


class ThreadStartParams(ProtocolModel):
    allow_provider_model_fallback: Omittable[bool] = None
    """Allow a provider with an authoritative static model catalog to replace an unavailable requested model with its default."""
    approval_policy: AskForApproval | None = None
    approvals_reviewer: ApprovalsReviewer | None = None
    """Override where approval requests are routed for review on this thread and subsequent turns."""
    base_instructions: str | None = None
    config: dict[str, Any] | None = None
    cwd: str | None = None
    daybreak_enabled: bool | None = None
    """Initial Daybreak choice for this persistent thread. Omitted or null leaves it unset. This does not select a turn's `cyberAccessProgram` or grant access. Not supported for ephemeral threads.

    Only in Codex 0.177.4."""
    daybreak_program_propagation_enrolled: bool | None = None
    """False opts this new root out of Daybreak propagation unless managed policy requires it. Omitted, null, or true uses the configured enrollment rule.

    Only in Codex 0.177.4."""
    developer_instructions: str | None = None
    dynamic_tools: list[DynamicToolSpec] | None = None
    environments: list[TurnEnvironmentParams] | None = None
    """Optional sticky environments for this thread.

    Omitted selects the default environment when environment access is enabled. Empty disables environment access for turns that do not provide a turn override. Only a sole selection is the default."""
    ephemeral: bool | None = None
    experimental_raw_events: Omittable[bool] = None
    """If true, opt into emitting raw Responses API items on the event stream. This is for internal use only (e.g. Codex Cloud)."""
    history_mode: ThreadHistoryMode | None = None
    """Persisted thread history contract to use for this new thread."""
    mock_experimental_field: str | None = None
    """Test-only experimental field used to validate experimental gating and schema filtering behavior in a stable way."""
    model: str | None = None
    model_provider: str | None = None
    multi_agent_mode: MultiAgentMode | None = None
    """@deprecated Ignored. Use Ultra reasoning effort for proactive multi-agent behavior."""
    permissions: str | None = None
    """Named profile id for this thread. Cannot be combined with `sandbox`."""
    personality: Personality | None = None
    """@deprecated `friendly` and `pragmatic` no longer select a style."""
    project_id: str | None = None
    """Optional project identity for this new thread. Durable threads persist the assignment; ephemeral threads expose it only in live responses.

    Only in Codex 0.177.4."""
    runtime_workspace_roots: list[AbsolutePathBuf] | None = None
    """Replace the thread's runtime workspace roots. Paths must be absolute."""
    sandbox: SandboxMode | None = None
    selected_capability_roots: list[SelectedCapabilityRoot] | None = None
    """Capability roots selected for this thread by the hosting platform."""
    service_name: str | None = None
    service_tier: str | None = None
    session_start_source: ThreadStartSource | None = None
    thread_source: ThreadSource | None = None
    """Optional client-supplied analytics source classification for this thread."""
    use_search_mcp: bool | None = None
    """Select MCP with true or native web search with false. If Apps is unavailable or managed settings require standalone search, Core uses native routing, including its existing hosted fallback. Omit to use existing routing.

    Only in Codex 0.177.4."""


class ClientRequestThreadStart(ProtocolModel):
    """NEW APIs"""

    id: RequestId
    method: Literal["thread/start"] = TAG
    params: ThreadStartParams


class TurnToolOutput(ProtocolModel):
    """Only in Codex 0.177.4."""

    name: str
    namespace: str | None = None
    output: FunctionCallOutputBody
    retain: Omittable[bool] = None
    """Requests retention of this output in the thread's model history."""


class TurnStartParams(ProtocolModel):
    additional_context: dict[str, AdditionalContextEntry] | None = None
    """Client-provided context fragments keyed by an opaque source identifier. Omit this field or pass `null` to keep the current set. Pass a map to replace the set when the input is delivered, or `{}` to clear it. Clearing the set leaves previously recorded messages in the conversation history."""
    approval_policy: AskForApproval | None = None
    """Override the approval policy for this turn and subsequent turns."""
    approvals_reviewer: ApprovalsReviewer | None = None
    """Override where approval requests are routed for review on this turn and subsequent turns."""
    client_user_message_id: str | None = None
    collaboration_mode: CollaborationMode | None = None
    """EXPERIMENTAL - Set a pre-set collaboration mode. Takes precedence over model, reasoning_effort, and developer instructions if set.

    For `collaboration_mode.settings.developer_instructions`, `null` means "use the built-in instructions for the selected mode"."""
    cwd: str | None = None
    """Override the working directory for this turn and subsequent turns."""
    cyber_access_program: CyberAccessProgram | None = None
    """EXPERIMENTAL - Request an authorized cyber program for this turn. Omission preserves automatic behavior. This does not grant access.

    Only in Codex 0.177.4."""
    disabled_plugin_ids: list[str] | None = None
    """Replace this thread's disabled plugin IDs. Omitted/null preserves the list; [] clears it.

    Only in Codex 0.177.4."""
    effort: ReasoningEffort | None = None
    """Override the reasoning effort for this turn and subsequent turns."""
    environments: list[TurnEnvironmentParams] | None = None
    """Optional environments for this turn and subsequent turns.

    Omitted uses the thread sticky environments. Empty disables environment access for this turn. Only a sole selection is the default."""
    input: list[UserInput]
    model: str | None = None
    """Override the model for this turn and subsequent turns."""
    multi_agent_mode: MultiAgentMode | None = None
    """@deprecated Ignored. Use `effort: "ultra"` for proactive multi-agent behavior."""
    output_schema: Any = None
    """Optional JSON Schema used to constrain the final assistant message for this turn."""
    parent_turn_id: str | None = None
    """ID of the turn that caused this new turn to start.

    Set this when starting work on behalf of another turn, such as delegated work in a different thread. Leave unset for work started directly by the user. Ignored when this request adds input to an active turn.

    Only in Codex 0.177.4."""
    permissions: str | None = None
    """Select a named permissions profile id for this turn and subsequent turns. Cannot be combined with `sandboxPolicy`."""
    personality: Personality | None = None
    """@deprecated `friendly` and `pragmatic` no longer select a style. Changing this does not rewrite the thread's existing instructions."""
    responsesapi_client_metadata: dict[str, str] | None = None
    """Optional metadata to enrich Codex's ResponsesAPI turn metadata. Replaces unprotected client-provided entries when supplied; an empty map clears them.

    Entries are flattened into the JSON string sent as `client_metadata["x-codex-turn-metadata"]` on ResponsesAPI HTTP and websocket requests.

    They are not sent as top-level ResponsesAPI `client_metadata` keys, and reserved keys such as `session_id`, `thread_id`, `turn_id`, and `window_id` cannot be overridden."""
    responsesapi_client_metadata_patch: dict[str, str] | None = None
    """Merge entries into the ResponsesAPI turn metadata without removing existing entries. Applied after `responsesapiClientMetadata` if both are provided; reserved keys remain protected.

    Only in Codex 0.177.4."""
    root_turn_id: str | None = None
    """ID of the first turn in the chain of work that led to this new turn.

    When setting `parentTurnId`, set this to the parent turn's `rootTurnId` when known. This keeps descendant work attributed to the original turn. If omitted, the new turn becomes its own root. Ignored when this request adds input to an active turn.

    Only in Codex 0.177.4."""
    runtime_workspace_roots: list[AbsolutePathBuf] | None = None
    """Replace the thread's runtime workspace roots for this turn and subsequent turns. Paths must be absolute."""
    sandbox_policy: SandboxPolicy | None = None
    """Override the sandbox policy for this turn and subsequent turns."""
    service_tier: str | None = None
    """Override the service tier for this turn and subsequent turns."""
    service_tier_for_turn: str | None = None
    """Override the service tier only when this request starts a new turn. Use "default" for standard speed. Omitted or null inherits the thread's tier. Does not change the thread's tier or a turn being steered.

    Only in Codex 0.177.4."""
    summary: ReasoningSummary | None = None
    """Override the reasoning summary for this turn and subsequent turns."""
    thread_id: str
    tool_output: TurnToolOutput | None = None
    """Only in Codex 0.177.4."""
    turn_trigger: str | None = None
    """Optional source classification for the caller that starts this turn. Ignored when this request steers an already-active turn.

    Only in Codex 0.177.4."""


class ClientRequestTurnStart(ProtocolModel):
    id: RequestId
    method: Literal["turn/start"] = TAG
    params: TurnStartParams


class InitializeResponse(ProtocolModel):
    codex_home: AbsolutePathBuf
    """Absolute path to the server's $CODEX_HOME directory."""
    platform_family: str
    """Platform family for the running app-server target, for example `"unix"` or `"windows"`."""
    platform_os: str
    """Operating system for the running app-server target, for example `"macos"`, `"linux"`, or `"windows"`."""
    user_agent: str


class ItemCompletedNotification(ProtocolModel):
    completed_at_ms: int
    """Unix timestamp (in milliseconds) when this item lifecycle completed."""
    content_token_count: Annotated[int | None, Field(ge=0)] = None
    """Native content tokens for the completed assistant message, including a sampled footer. Null when unavailable. Completion telemetry is not part of the stored thread item.

    Only in Codex 0.177.4."""
    item: ThreadItem
    thread_id: str
    turn_id: str


class ItemStartedNotification(ProtocolModel):
    item: ThreadItem
    started_at_ms: int
    """Unix timestamp (in milliseconds) when this item lifecycle started."""
    thread_id: str
    turn_id: str


class ServerNotificationItemAgentMessageDelta(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/agentMessage/delta"] = TAG
    params: AgentMessageDeltaNotification


class ServerNotificationItemCompleted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/completed"] = TAG
    params: ItemCompletedNotification


class ServerNotificationItemStarted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/started"] = TAG
    params: ItemStartedNotification


class ThreadStartedNotification(ProtocolModel):
    thread: Thread


class ServerNotificationThreadStarted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/started"] = TAG
    params: ThreadStartedNotification


class ThreadStatusChangedNotification(ProtocolModel):
    status: ThreadStatus
    thread_id: str


class ServerNotificationThreadStatusChanged(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/status/changed"] = TAG
    params: ThreadStatusChangedNotification


class ThreadTokenUsage(ProtocolModel):
    last: TokenUsageBreakdown
    model_context_window: int | None = None
    total: TokenUsageBreakdown


class ThreadTokenUsageUpdatedNotification(ProtocolModel):
    thread_id: str
    token_usage: ThreadTokenUsage
    turn_id: str


class ServerNotificationThreadTokenUsageUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/tokenUsage/updated"] = TAG
    params: ThreadTokenUsageUpdatedNotification


class TurnCompletedNotification(ProtocolModel):
    thread_id: str
    turn: Turn


class ServerNotificationTurnCompleted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["turn/completed"] = TAG
    params: TurnCompletedNotification


class TurnStartedNotification(ProtocolModel):
    thread_id: str
    turn: Turn


class ServerNotificationTurnStarted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["turn/started"] = TAG
    params: TurnStartedNotification


class ThreadStartResponse(ProtocolModel):
    active_permission_profile: ActivePermissionProfile | None = None
    """Named or implicit built-in profile that produced the active permissions, when known."""
    approval_policy: AskForApproval
    approvals_reviewer: ApprovalsReviewer
    """Reviewer currently used for approval requests on this thread."""
    cwd: AbsolutePathBuf
    disabled_plugin_ids: list[str] = []
    """Saved list of disabled plugin IDs. Does not yet filter plugin capabilities.

    Only in Codex 0.177.4."""
    instruction_sources: list[LegacyAppPathString] = []
    """Environment-native paths to instruction source files currently loaded for this thread."""
    model: str
    model_provider: str
    multi_agent_mode: MultiAgentMode = "explicitRequestOnly"
    """@deprecated Always `explicitRequestOnly`. Use `reasoningEffort` for Ultra behavior."""
    reasoning_effort: ReasoningEffort | None = None
    runtime_workspace_roots: list[AbsolutePathBuf] = []
    """Thread-scoped runtime workspace roots used to materialize `:workspace_roots`."""
    sandbox: SandboxPolicy
    """Legacy sandbox policy retained for compatibility. Experimental clients should prefer `activePermissionProfile` for profile provenance."""
    service_tier: str | None = None
    thread: Thread


class TurnStartResponse(ProtocolModel):
    turn: Turn
