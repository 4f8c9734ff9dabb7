# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    AbsolutePathBuf,
    AllowDenyRequirement,
    ApprovalsReviewer,
    AppToolApproval,
    CyberAccessProgram,
    ForcedLoginMethod,
    LegacyAppPathString,
    Personality,
    PlanType,
    RateLimitSnapshot,
    ReasoningEffort,
    ReasoningSummary,
    RemoteControlConnectionStatus,
    RequestId,
    SandboxMode,
    SortDirection,
    TurnItemsView,
    WebSearchMode,
)
from codex_contracts.protocol._runtime import (
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
)
from codex_contracts.protocol._shared_config_layer_metadata import (
    ConfigLayerMetadata,
    ConfigLayerSource,
)
from codex_contracts.protocol._shared_response_item import ResponseItem
from codex_contracts.protocol._shared_sandbox_policy import SandboxPolicy
from codex_contracts.protocol._shared_thread import (
    ActivePermissionProfile,
    CollaborationMode,
    MultiAgentMode,
    Thread,
    ThreadEnvironment,
)
from codex_contracts.protocol._shared_turn import AskForApproval, Turn, TurnError


class AccountAmazonBedrock(ProtocolModel):
    type: Literal["amazonBedrock"] = TAG
    uses_codex_managed_credentials: bool = False


class AccountApiKey(ProtocolModel):
    type: Literal["apiKey"] = TAG


class AccountChatgpt(ProtocolModel):
    email: str | None
    plan_type: PlanType
    type: Literal["chatgpt"] = TAG
    workspace_name: str | None = None
    """Display name of the selected ChatGPT workspace, when available.

    Only in Codex 0.177.4."""


class AccountGcp(ProtocolModel):
    """Google Cloud Vertex AI with externally managed credentials.

    Only in Codex 0.177.4."""

    type: Literal["gcp"] = TAG


class UnknownAccount(ProtocolModel):
    """A variant of Account that no pinned release has. All of its content is kept."""

    type: UnknownTag


Account: TypeAlias = Annotated[
    AccountApiKey | AccountChatgpt | AccountAmazonBedrock | AccountGcp | UnknownAccount,
    OpenUnion(tag="type"),
]


class AccountRateLimitsUpdatedNotification(ProtocolModel):
    """Sparse rolling rate-limit update.

    Clients should merge available values into the most recent `account/rateLimits/read` response or refetch that snapshot. Nullable account metadata may be unavailable in a rolling update and does not clear a previously observed value."""

    rate_limits: RateLimitSnapshot


AccountRoutingOverride: TypeAlias = OpenEnum[Literal["NO_CONSTRAINT", "us", "us_cr"]]
"""Backend routing policy. Wire values match the accounts/check contract.

Only in Codex 0.177.4."""


class AnalyticsConfig(ProtocolModel):
    enabled: bool | None = None


class AppsDefaultConfig(ProtocolModel):
    approvals_reviewer: Annotated[ApprovalsReviewer | None, Field(alias="approvals_reviewer")] = (
        None
    )
    default_tools_approval_mode: Annotated[
        AppToolApproval | None, Field(alias="default_tools_approval_mode")
    ] = None
    destructive_enabled: Annotated[bool, Field(alias="destructive_enabled")] = True
    enabled: bool = True
    open_world_enabled: Annotated[bool, Field(alias="open_world_enabled")] = True


class AppsConfig(ProtocolModel):
    default: Annotated[AppsDefaultConfig | None, Field(alias="_default")] = None


AutoCompactTokenLimitScope: TypeAlias = OpenEnum[Literal["total", "body_after_prefix"]]
"""Selects which part of the active context is charged against `model_auto_compact_token_limit`.

- `total`: Count the full active context against the limit.
- `body_after_prefix`: Count sampled output and later growth after the carried window prefix."""


class BrowserUseOriginPolicyConfig(ProtocolModel):
    """Only in Codex 0.177.4."""

    access: AllowDenyRequirement | None = None
    downloads: AllowDenyRequirement | None = None
    full_cdp_access: Annotated[AllowDenyRequirement | None, Field(alias="full_cdp_access")] = None
    uploads: AllowDenyRequirement | None = None


class BrowserUseConfig(ProtocolModel):
    """Only in Codex 0.177.4."""

    allow_history_access: Annotated[bool | None, Field(alias="allow_history_access")] = None
    default_origin_policy: Annotated[
        BrowserUseOriginPolicyConfig | None, Field(alias="default_origin_policy")
    ] = None
    origins: dict[str, BrowserUseOriginPolicyConfig] | None = None


class GetAccountParams(ProtocolModel):
    refresh_token: Omittable[bool] = None
    """When `true`, requests a proactive token refresh before returning.

    In managed auth mode this triggers the normal refresh-token flow. In external auth mode this flag is ignored. Clients should refresh tokens themselves and call `account/login/start` with `chatgptAuthTokens`."""


class ClientRequestAccountRead(ProtocolModel):
    id: RequestId
    method: Literal["account/read"] = TAG
    params: GetAccountParams


class ConfigReadParams(ProtocolModel):
    cwd: str | None = None
    """Optional working directory to resolve project config layers. If specified, return the effective config as seen from that directory (i.e., including any project layers between `cwd` and the project/repo root)."""
    include_layers: Omittable[bool] = None


class ClientRequestConfigRead(ProtocolModel):
    id: RequestId
    method: Literal["config/read"] = TAG
    params: ConfigReadParams


class ModelListParams(ProtocolModel):
    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    include_hidden: bool | None = None
    """When true, include models that are hidden from the default picker list."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size; defaults to a reasonable server-side value."""
    model_provider: str | None = None
    """List models for this configured provider instead of the app-server default.

    Only in Codex 0.177.4."""


class ClientRequestModelList(ProtocolModel):
    id: RequestId
    method: Literal["model/list"] = TAG
    params: ModelListParams


class ThreadBackgroundTerminalsCleanParams(ProtocolModel):
    thread_id: str


class ClientRequestThreadBackgroundTerminalsClean(ProtocolModel):
    id: RequestId
    method: Literal["thread/backgroundTerminals/clean"] = TAG
    params: ThreadBackgroundTerminalsCleanParams


class ThreadResumeInitialTurnsPageParams(ProtocolModel):
    items_view: TurnItemsView | None = None
    """How much item detail to include for each returned turn; defaults to summary."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional turn page size."""
    sort_direction: SortDirection | None = None
    """Optional turn pagination direction; defaults to descending."""


class ThreadResumeParams(ProtocolModel):
    """There are three ways to resume a thread: 1. By thread_id: load the thread from disk by thread_id and resume it. 2. By history: instantiate the thread from memory and resume it. 3. By path: load the thread from disk by path and resume it.

    For non-running threads, the precedence is: history > non-empty path > thread_id. If using history or a non-empty path for a non-running thread, the thread_id param will be ignored.

    If thread_id identifies a running thread, app-server rejoins that thread and treats a non-empty path as a consistency check against the active rollout path. Empty string path values are treated as absent.

    Prefer using thread_id whenever possible."""

    approval_policy: AskForApproval | None = None
    approvals_reviewer: ApprovalsReviewer | None = None
    """Override where approval requests are routed for review on this thread and subsequent turns."""
    base_instructions: str | None = None
    config: dict[str, Any] | None = None
    cwd: str | None = None
    developer_instructions: str | None = None
    exclude_turns: Omittable[bool] = None
    """When true, return only thread metadata and live-resume state without populating `thread.turns`. This is useful when the client plans to call `thread/turns/list` immediately after resuming. Full-history hydration is deprecated for paginated threads; use this with `thread/turns/list` and `thread/items/list` instead."""
    history: list[ResponseItem] | None = None
    """[UNSTABLE] FOR CODEX CLOUD - DO NOT USE. If specified, the thread will be resumed with the provided history instead of loaded from disk."""
    initial_turns_page: ThreadResumeInitialTurnsPageParams | None = None
    """When present, include a `thread/turns/list` page in the resume response so clients can bootstrap recent turns without a second request."""
    model: str | None = None
    """Configuration overrides for the resumed thread, if any."""
    model_provider: str | None = None
    path: str | None = None
    """[UNSTABLE] Specify the rollout path to resume from. If specified for a non-running thread, the thread_id param will be ignored. If thread_id identifies a running thread, the path must match the active rollout path."""
    permissions: str | None = None
    """Named profile id for the resumed thread. Cannot be combined with `sandbox`."""
    personality: Personality | None = None
    """@deprecated `friendly` and `pragmatic` no longer select a style. Changing this does not rewrite the thread's existing instructions."""
    runtime_workspace_roots: list[AbsolutePathBuf] | None = None
    """Replace the thread's runtime workspace roots. Paths must be absolute."""
    sandbox: SandboxMode | None = None
    service_tier: str | None = None
    thread_id: str
    use_search_mcp: bool | None = None
    """Select MCP with true or native web search with false. If Apps is unavailable or managed settings require standalone search, Core uses native routing, including its existing hosted fallback. Omit to use existing routing.

    Only in Codex 0.177.4."""


class ClientRequestThreadResume(ProtocolModel):
    id: RequestId
    method: Literal["thread/resume"] = TAG
    params: ThreadResumeParams


class TurnInterruptParams(ProtocolModel):
    thread_id: str
    turn_id: str


class ClientRequestTurnInterrupt(ProtocolModel):
    id: RequestId
    method: Literal["turn/interrupt"] = TAG
    params: TurnInterruptParams


class CommandExecutionOutputDeltaNotification(ProtocolModel):
    delta: str
    item_id: str
    thread_id: str
    turn_id: str


class ComputerUseMacosConfig(ProtocolModel):
    """Only in Codex 0.177.4."""

    bundle_ids: Annotated[dict[str, AllowDenyRequirement] | None, Field(alias="bundle_ids")] = None


class ComputerUseWindowsExeConfig(ProtocolModel):
    """Only in Codex 0.177.4."""

    access: AllowDenyRequirement
    binary_name: Annotated[str | None, Field(alias="binary_name")] = None
    product_name: Annotated[str, Field(alias="product_name")]
    publisher_name: Annotated[str, Field(alias="publisher_name")]


class ComputerUseWindowsConfig(ProtocolModel):
    """Only in Codex 0.177.4."""

    aumids: dict[str, AllowDenyRequirement] | None = None
    exes: list[ComputerUseWindowsExeConfig] | None = None


class ComputerUseConfig(ProtocolModel):
    """Only in Codex 0.177.4."""

    default_app_access: Annotated[
        AllowDenyRequirement | None, Field(alias="default_app_access")
    ] = None
    macos: ComputerUseMacosConfig | None = None
    windows: ComputerUseWindowsConfig | None = None


ForcedChatgptWorkspaceIds: TypeAlias = str | list[str]
"""Backward-compatible API shape for ChatGPT workspace login restrictions."""


class SandboxWorkspaceWrite(ProtocolModel):
    exclude_slash_tmp: Annotated[bool, Field(alias="exclude_slash_tmp")] = False
    exclude_tmpdir_env_var: Annotated[bool, Field(alias="exclude_tmpdir_env_var")] = False
    network_access: Annotated[bool, Field(alias="network_access")] = False
    writable_roots: Annotated[list[str], Field(alias="writable_roots")] = []


WebSearchContextSize: TypeAlias = OpenEnum[Literal["low", "medium", "high"]]


class WebSearchLocation(ProtocolModel):
    city: str | None = None
    country: str | None = None
    region: str | None = None
    timezone: str | None = None


class WebSearchToolConfig(ProtocolModel):
    allowed_domains: Annotated[list[str] | None, Field(alias="allowed_domains")] = None
    context_size: Annotated[WebSearchContextSize | None, Field(alias="context_size")] = None
    location: WebSearchLocation | None = None


class ToolsV2(ProtocolModel):
    web_search: Annotated[WebSearchToolConfig | None, Field(alias="web_search")] = None


Verbosity: TypeAlias = OpenEnum[Literal["low", "medium", "high"]]
"""Controls output length/detail on GPT-5 models via the Responses API. Serialized with lowercase values to match the OpenAI API."""


class Config(ProtocolModel):
    analytics: AnalyticsConfig | None = None
    approval_policy: Annotated[AskForApproval | None, Field(alias="approval_policy")] = None
    approvals_reviewer: Annotated[ApprovalsReviewer | None, Field(alias="approvals_reviewer")] = (
        None
    )
    """[UNSTABLE] Optional default for where approval requests are routed for review."""
    apps: AppsConfig | None = None
    browser_use: Annotated[BrowserUseConfig | None, Field(alias="browser_use")] = None
    """Only in Codex 0.177.4."""
    compact_prompt: Annotated[str | None, Field(alias="compact_prompt")] = None
    computer_use: Annotated[ComputerUseConfig | None, Field(alias="computer_use")] = None
    """Only in Codex 0.177.4."""
    desktop: dict[str, Any] | None = None
    developer_instructions: Annotated[str | None, Field(alias="developer_instructions")] = None
    forced_chatgpt_workspace_id: Annotated[
        ForcedChatgptWorkspaceIds | None, Field(alias="forced_chatgpt_workspace_id")
    ] = None
    forced_login_method: Annotated[ForcedLoginMethod | None, Field(alias="forced_login_method")] = (
        None
    )
    instructions: str | None = None
    model: str | None = None
    model_auto_compact_token_limit: Annotated[
        int | None, Field(alias="model_auto_compact_token_limit")
    ] = None
    model_auto_compact_token_limit_scope: Annotated[
        AutoCompactTokenLimitScope | None, Field(alias="model_auto_compact_token_limit_scope")
    ] = None
    model_context_window: Annotated[int | None, Field(alias="model_context_window")] = None
    model_provider: Annotated[str | None, Field(alias="model_provider")] = None
    model_reasoning_effort: Annotated[
        ReasoningEffort | None, Field(alias="model_reasoning_effort")
    ] = None
    model_reasoning_summary: Annotated[
        ReasoningSummary | None, Field(alias="model_reasoning_summary")
    ] = None
    model_verbosity: Annotated[Verbosity | None, Field(alias="model_verbosity")] = None
    review_model: Annotated[str | None, Field(alias="review_model")] = None
    sandbox_mode: Annotated[SandboxMode | None, Field(alias="sandbox_mode")] = None
    sandbox_workspace_write: Annotated[
        SandboxWorkspaceWrite | None, Field(alias="sandbox_workspace_write")
    ] = None
    service_tier: Annotated[str | None, Field(alias="service_tier")] = None
    tools: ToolsV2 | None = None
    web_search: Annotated[WebSearchMode | None, Field(alias="web_search")] = None


class ConfigLayer(ProtocolModel):
    config: Any
    disabled_reason: str | None = None
    name: ConfigLayerSource
    version: str


class ConfigReadResponse(ProtocolModel):
    config: Config
    layers: list[ConfigLayer] | None = None
    origins: dict[str, ConfigLayerMetadata]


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


DaybreakAvailability: TypeAlias = OpenEnum[
    Literal["available", "enrollmentRequired", "unavailableForModel", "default"]
]
"""Server-resolved Daybreak availability for this caller and model.

Only in Codex 0.177.4."""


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


class WorkspaceRouting(ProtocolModel):
    """Only in Codex 0.177.4."""

    account_routing_override: AccountRoutingOverride
    backend_origin: str
    chatgpt_account_id: str


class GetAccountResponse(ProtocolModel):
    account: Account | None = None
    requires_openai_auth: bool
    user_id: str | None = None
    """ChatGPT user ID belonging to this account response, when available.

    Only in Codex 0.177.4."""
    workspace_routing: WorkspaceRouting | None = None
    """Only in Codex 0.177.4."""


InputModality: TypeAlias = OpenEnum[Literal["text", "image", "audio"]]
"""Canonical user-input modality tags advertised by a model.

- `text`: Plain text turns and tool payloads.
- `image`: Image attachments included in user turns.
- `audio`: Audio attachments included in user turns."""


McpServerStartupFailureReason: TypeAlias = OpenEnum[Literal["reauthenticationRequired"]]


McpServerStartupState: TypeAlias = OpenEnum[Literal["starting", "ready", "failed", "cancelled"]]


class McpServerStatusUpdatedNotification(ProtocolModel):
    duration_ms: Annotated[int | None, Field(ge=0)] = None
    """Elapsed startup time for a measured attempt. Older servers omit this field.

    Only in Codex 0.177.4."""
    environment_id: str | None = None
    """Registration scope, not necessarily the server's execution environment.

    Only in Codex 0.177.4."""
    error: str | None = None
    failure_reason: McpServerStartupFailureReason | None = None
    name: str
    status: McpServerStartupState
    thread_id: str | None = None


class ModelAccessPrograms(ProtocolModel):
    """Caller-specific access programs and Daybreak availability from model discovery.

    Only in Codex 0.177.4."""

    cyber: list[CyberAccessProgram]
    """Accepted explicit selections."""
    daybreak_availability: DaybreakAvailability = "default"
    """Server-resolved Daybreak availability for this caller and model."""


class ModelAvailabilityNux(ProtocolModel):
    message: str


class ModelServiceTier(ProtocolModel):
    description: str
    id: str
    name: str


class ModelUpgradeInfo(ProtocolModel):
    migration_markdown: str | None = None
    model: str
    model_link: str | None = None
    retirement_at: int | None = None
    """Informational Unix timestamp for this upgrade's scheduled retirement, if known.

    Only in Codex 0.177.4."""
    upgrade_copy: str | None = None


MultiAgentVersion: TypeAlias = OpenEnum[Literal["disabled", "v1", "v2"]]
"""Multi-agent runtime supported by a model.

Only in Codex 0.177.4."""


class ReasoningEffortOption(ProtocolModel):
    description: str
    reasoning_effort: ReasoningEffort


class Model(ProtocolModel):
    additional_speed_tiers: list[str] = []
    """Deprecated: use `serviceTiers` instead."""
    availability_nux: ModelAvailabilityNux | None = None
    available_access_programs: ModelAccessPrograms | None = None
    """Null when the catalog does not provide access-program metadata.

    Only in Codex 0.177.4."""
    default_reasoning_effort: ReasoningEffort
    default_service_tier: str | None = None
    """Catalog default service tier id for this model, when one is configured."""
    description: str
    display_name: str
    hidden: bool
    id: str
    input_modalities: list[InputModality] = ["text", "image"]
    is_default: bool
    model: str
    model_specialty: str | None = None
    """Only in Codex 0.177.4."""
    multi_agent_version: MultiAgentVersion | None = None
    """Multi-agent runtime declared by this model, when available.

    Only in Codex 0.177.4."""
    service_tiers: list[ModelServiceTier] = []
    supported_reasoning_efforts: list[ReasoningEffortOption]
    supports_personality: bool = False
    """@deprecated Always false; models no longer support personality selection."""
    upgrade: str | None = None
    upgrade_info: ModelUpgradeInfo | None = None


class ModelListResponse(ProtocolModel):
    data: list[Model]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. If None, there are no more items to return."""


class ReasoningSummaryPartAddedNotification(ProtocolModel):
    item_id: str
    summary_index: int
    thread_id: str
    turn_id: str


class ReasoningSummaryTextDeltaNotification(ProtocolModel):
    delta: str
    item_id: str
    summary_index: int
    thread_id: str
    turn_id: str


class RemoteControlStatusChangedNotification(ProtocolModel):
    """Current remote-control connection status and remote identity exposed to clients."""

    environment_id: str | None = None
    installation_id: str
    server_name: str
    status: RemoteControlConnectionStatus


class ServerNotificationAccountRateLimitsUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["account/rateLimits/updated"] = TAG
    params: AccountRateLimitsUpdatedNotification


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


class ServerNotificationItemCommandExecutionOutputDelta(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/commandExecution/outputDelta"] = TAG
    params: CommandExecutionOutputDeltaNotification


class ServerNotificationItemReasoningSummaryPartAdded(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/reasoning/summaryPartAdded"] = TAG
    params: ReasoningSummaryPartAddedNotification


class ServerNotificationItemReasoningSummaryTextDelta(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/reasoning/summaryTextDelta"] = TAG
    params: ReasoningSummaryTextDeltaNotification


class ServerNotificationMcpServerStartupStatusUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["mcpServer/startupStatus/updated"] = TAG
    params: McpServerStatusUpdatedNotification


class ServerNotificationRemoteControlStatusChanged(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["remoteControl/status/changed"] = TAG
    params: RemoteControlStatusChangedNotification


class ServerRequestResolvedNotification(ProtocolModel):
    request_id: RequestId
    thread_id: str


class ServerNotificationServerRequestResolved(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["serverRequest/resolved"] = TAG
    params: ServerRequestResolvedNotification


class ThreadSettings(ProtocolModel):
    active_permission_profile: ActivePermissionProfile | None = None
    approval_policy: AskForApproval
    approvals_reviewer: ApprovalsReviewer
    collaboration_mode: CollaborationMode
    cwd: AbsolutePathBuf
    disabled_plugin_ids: list[str] = []
    """Saved list of disabled plugin IDs. Does not yet filter plugin capabilities.

    Only in Codex 0.177.4."""
    effort: ReasoningEffort | None = None
    environments: list[ThreadEnvironment] | None = None
    """Environments configured for future turns. Only a sole selection is the default. `null` means the server does not expose the selection; [] means none are selected.

    Only in Codex 0.177.4."""
    model: str
    model_provider: str
    multi_agent_mode: MultiAgentMode = "explicitRequestOnly"
    """@deprecated Always `explicitRequestOnly`. Use `effort` for Ultra behavior."""
    personality: Personality | None = None
    """@deprecated Reports the saved setting; `friendly` and `pragmatic` no longer select a style."""
    sandbox_policy: SandboxPolicy
    service_tier: str | None = None
    summary: ReasoningSummary | None = None


class ThreadSettingsUpdatedNotification(ProtocolModel):
    thread_id: str
    thread_settings: ThreadSettings


class ServerNotificationThreadSettingsUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/settings/updated"] = TAG
    params: ThreadSettingsUpdatedNotification


class TurnDiffUpdatedNotification(ProtocolModel):
    """Notification that the turn-level unified diff has changed. Contains the latest aggregated diff across all file changes in the turn."""

    diff: str
    thread_id: str
    turn_id: str


class ServerNotificationTurnDiffUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["turn/diff/updated"] = TAG
    params: TurnDiffUpdatedNotification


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


class ThreadBackgroundTerminalsCleanResponse(ProtocolModel):
    pass


class TurnsPage(ProtocolModel):
    backwards_cursor: str | None = None
    data: list[Turn]
    next_cursor: str | None = None


class ThreadResumeResponse(ProtocolModel):
    active_permission_profile: ActivePermissionProfile | None = None
    """Named or implicit built-in profile that produced the active permissions, when known."""
    approval_policy: AskForApproval
    approvals_reviewer: ApprovalsReviewer
    """Reviewer currently used for approval requests on this thread."""
    collaboration_mode: CollaborationMode | None = None
    """Effective collaboration mode. Absent when resuming from an older server.

    Only in Codex 0.177.4."""
    cwd: AbsolutePathBuf
    disabled_plugin_ids: list[str] = []
    """Saved list of disabled plugin IDs. Does not yet filter plugin capabilities.

    Only in Codex 0.177.4."""
    initial_turns_page: TurnsPage | None = None
    """`thread/turns/list` page returned when requested by `initialTurnsPage`."""
    instruction_sources: list[LegacyAppPathString] = []
    """Environment-native paths to instruction source files currently loaded for this thread."""
    items_backwards_cursor: str | None = None
    """Opaque cursor for hydrating paginated items backwards.

    Pass this as `cursor` to `thread/items/list` with `sortDirection: "desc"`. The first page includes the item identified by the cursor."""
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
    turns_backwards_cursor: str | None = None
    """Opaque cursor for hydrating paginated turns backwards.

    Pass this as `cursor` to `thread/turns/list` with `sortDirection: "desc"`. The first page includes the turn identified by the cursor."""


class TurnInterruptResponse(ProtocolModel):
    pass
