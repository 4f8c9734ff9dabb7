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
from codex_contracts.protocol._shared_ask_for_approval import AskForApproval
from codex_contracts.protocol._values import (
    AbsolutePathBuf,
    AllowDenyRequirement,
    ApprovalsReviewer,
    AppToolApproval,
    ForcedLoginMethod,
    ReasoningEffort,
    ReasoningSummary,
    RequestId,
    SandboxMode,
    WebSearchMode,
)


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


MergeStrategy: TypeAlias = OpenEnum[Literal["replace", "upsert"]]


class ConfigEdit(ProtocolModel):
    key_path: str
    merge_strategy: MergeStrategy
    value: Any


class ConfigBatchWriteParams(ProtocolModel):
    edits: list[ConfigEdit]
    expected_version: str | None = None
    file_path: str | None = None
    """Path to the config file to write; defaults to the user's `config.toml` when omitted."""
    reload_user_config: Omittable[bool] = None
    """When true, hot-reload updated runtime settings into loaded threads after writing. Session-static model, reasoning-effort, Plan-mode reasoning-effort, and service-tier defaults are not reloaded. The deprecated personality setting is also not reloaded."""


class ClientRequestConfigBatchWrite(ProtocolModel):
    id: RequestId
    method: Literal["config/batchWrite"] = TAG
    params: ConfigBatchWriteParams


class ClientRequestConfigMcpServerReload(ProtocolModel):
    id: RequestId
    method: Literal["config/mcpServer/reload"] = TAG
    params: None = None


class ConfigReadParams(ProtocolModel):
    cwd: str | None = None
    """Optional working directory to resolve project config layers. If specified, return the effective config as seen from that directory (i.e., including any project layers between `cwd` and the project/repo root)."""
    include_layers: Omittable[bool] = None


class ClientRequestConfigRead(ProtocolModel):
    id: RequestId
    method: Literal["config/read"] = TAG
    params: ConfigReadParams


class ConfigValueWriteParams(ProtocolModel):
    expected_version: str | None = None
    file_path: str | None = None
    """Path to the config file to write; defaults to the user's `config.toml` when omitted."""
    key_path: str
    merge_strategy: MergeStrategy
    value: Any


class ClientRequestConfigValueWrite(ProtocolModel):
    id: RequestId
    method: Literal["config/value/write"] = TAG
    params: ConfigValueWriteParams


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


class ConfigLayerSourceEnterpriseManaged(ProtocolModel):
    """Enterprise-managed config layer delivered by the cloud config bundle."""

    id: str
    """Stable identifier for the delivered layer."""
    name: str
    """Admin-facing name for the delivered layer. This is surfaced in diagnostics so users know which cloud layer needs administrator attention."""
    type: Literal["enterpriseManaged"] = TAG


class ConfigLayerSourceLegacyManagedConfigTomlFromFile(ProtocolModel):
    """`managed_config.toml` was designed to be a config that was loaded as the last layer on top of everything else. This scheme did not quite work out as intended, but we keep this variant as a "best effort" while we phase out `managed_config.toml` in favor of `requirements.toml`."""

    file: AbsolutePathBuf
    type: Literal["legacyManagedConfigTomlFromFile"] = TAG


class ConfigLayerSourceLegacyManagedConfigTomlFromMdm(ProtocolModel):
    type: Literal["legacyManagedConfigTomlFromMdm"] = TAG


class ConfigLayerSourceMdm(ProtocolModel):
    """Managed preferences layer delivered by MDM (macOS only)."""

    domain: str
    key: str
    type: Literal["mdm"] = TAG


class ConfigLayerSourcePackagedDefaults(ProtocolModel):
    """Default configuration supplied with the installed Codex package.

    Only in Codex 0.177.4."""

    file: AbsolutePathBuf
    """Path to the packaged default configuration file."""
    type: Literal["packagedDefaults"] = TAG


class ConfigLayerSourceProject(ProtocolModel):
    """Path to a .codex/ folder within a project. There could be multiple of these between `cwd` and the project/repo root."""

    dot_codex_folder: AbsolutePathBuf
    type: Literal["project"] = TAG


class ConfigLayerSourceSessionFlags(ProtocolModel):
    """Session-layer overrides supplied via `-c`/`--config`."""

    type: Literal["sessionFlags"] = TAG


class ConfigLayerSourceSystem(ProtocolModel):
    """Managed config layer from a file (usually `managed_config.toml`)."""

    file: AbsolutePathBuf
    """This is the path to the system config.toml file, though it is not guaranteed to exist."""
    type: Literal["system"] = TAG


class ConfigLayerSourceUser(ProtocolModel):
    """User config layer from $CODEX_HOME/config.toml. This layer is special in that it is expected to be: - writable by the user - generally outside the workspace directory"""

    file: AbsolutePathBuf
    """This is the path to the user's config.toml file, though it is not guaranteed to exist."""
    profile: str | None = None
    """Name of the selected profile-v2 config layered on top of the base user config, when this layer represents one."""
    type: Literal["user"] = TAG


class UnknownConfigLayerSource(ProtocolModel):
    """A variant of ConfigLayerSource that no pinned release has. All of its content is kept."""

    type: UnknownTag


ConfigLayerSource: TypeAlias = Annotated[
    ConfigLayerSourcePackagedDefaults
    | ConfigLayerSourceMdm
    | ConfigLayerSourceSystem
    | ConfigLayerSourceEnterpriseManaged
    | ConfigLayerSourceUser
    | ConfigLayerSourceProject
    | ConfigLayerSourceSessionFlags
    | ConfigLayerSourceLegacyManagedConfigTomlFromFile
    | ConfigLayerSourceLegacyManagedConfigTomlFromMdm
    | UnknownConfigLayerSource,
    OpenUnion(tag="type"),
]


class ConfigLayer(ProtocolModel):
    config: Any
    disabled_reason: str | None = None
    name: ConfigLayerSource
    version: str


class ConfigLayerMetadata(ProtocolModel):
    name: ConfigLayerSource
    version: str


class ConfigReadResponse(ProtocolModel):
    config: Config
    layers: list[ConfigLayer] | None = None
    origins: dict[str, ConfigLayerMetadata]


class OverriddenMetadata(ProtocolModel):
    effective_value: Any
    message: str
    overriding_layer: ConfigLayerMetadata


WriteStatus: TypeAlias = OpenEnum[Literal["ok", "okOverridden"]]


class ConfigWriteResponse(ProtocolModel):
    file_path: AbsolutePathBuf
    """Canonical path to the config file that was written."""
    overridden_metadata: OverriddenMetadata | None = None
    status: WriteStatus
    version: str


class McpServerRefreshResponse(ProtocolModel):
    pass
