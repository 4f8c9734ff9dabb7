# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    AbsolutePathBuf,
    ActivePermissionProfile,
    AllowDenyRequirement,
    ApprovalsReviewer,
    AppToolApproval,
    AskForApproval,
    CollaborationMode,
    CyberAccessProgram,
    ForcedLoginMethod,
    MultiAgentMode,
    Personality,
    PlanType,
    ReasoningEffort,
    ReasoningSummary,
    RequestId,
    SandboxMode,
    ThreadEnvironment,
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
from codex_contracts.protocol._shared_sandbox_policy import SandboxPolicy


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


DaybreakAvailability: TypeAlias = OpenEnum[
    Literal["available", "enrollmentRequired", "unavailableForModel", "default"]
]
"""Server-resolved Daybreak availability for this caller and model.

Only in Codex 0.177.4."""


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
