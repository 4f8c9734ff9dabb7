# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    AllowDenyRequirement,
    ApprovalsReviewer,
    AskForApproval,
    ForcedLoginMethod,
    LegacyAppPathString,
    ReasoningEffort,
    RequestId,
    SandboxMode,
    WebSearchMode,
)
from codex_contracts.protocol._runtime import TAG, OpenEnum, OpenUnion, ProtocolModel, UnknownTag

NetworkDomainPermission: TypeAlias = OpenEnum[Literal["allow", "deny"]]


class ApplicationNetworkRequirements(ProtocolModel):
    """Only in Codex 0.177.4."""

    domains: dict[str, NetworkDomainPermission]
    enabled: bool
    """When enabled, only explicitly allowed exact domains may be contacted."""


class ApplicationStorageRequirements(ProtocolModel):
    """Managed storage settings for new Desktop workspaces, not filesystem access restrictions.

    Only in Codex 0.177.4."""

    default_project_parent: LegacyAppPathString | None = None
    projectless_workspace_root: LegacyAppPathString | None = None


class ApplicationRequirements(ProtocolModel):
    """Only in Codex 0.177.4."""

    network: ApplicationNetworkRequirements | None = None
    storage: ApplicationStorageRequirements | None = None


class AutoReviewRequirements(ProtocolModel):
    """Only in Codex 0.177.4."""

    ignore_rules: list[str] | None = None
    required_on_models: list[str] | None = None


BrowserUseAccessApprovalLifetime: TypeAlias = OpenEnum[Literal["turn", "thread"]]
"""Only in Codex 0.177.4."""


class RequestHeader(ProtocolModel):
    """Only in Codex 0.177.4."""

    name: str
    value: str


class BrowserUseExtensionRequirements(ProtocolModel):
    """Only in Codex 0.177.4."""

    request_headers: list[RequestHeader] | None = None


class BrowserUseOriginPolicy(ProtocolModel):
    """Only in Codex 0.177.4."""

    access: AllowDenyRequirement | None = None
    access_approval_lifetime: BrowserUseAccessApprovalLifetime | None = None
    auto_review: AllowDenyRequirement | None = None
    downloads: AllowDenyRequirement | None = None
    full_cdp_access: AllowDenyRequirement | None = None
    persistent_approval: bool | None = None
    uploads: AllowDenyRequirement | None = None


class BrowserUseRequirements(ProtocolModel):
    """Only in Codex 0.177.4."""

    allow_global_persistent_approval: bool | None = None
    allow_history_access: bool | None = None
    allow_webmcp: bool | None = None
    default_origin_policy: BrowserUseOriginPolicy | None = None
    disable_auto_review: bool | None = None
    extension: BrowserUseExtensionRequirements | None = None
    origins: dict[str, BrowserUseOriginPolicy] | None = None


CliAuthCredentialsStoreMode: TypeAlias = OpenEnum[Literal["file", "keyring", "auto", "ephemeral"]]
"""Only in Codex 0.177.4."""


class ClientRequestConfigRequirementsRead(ProtocolModel):
    id: RequestId
    method: Literal["configRequirements/read"] = TAG
    params: None = None


class ComputerUseMacosRequirements(ProtocolModel):
    """Only in Codex 0.177.4."""

    bundle_ids: dict[str, AllowDenyRequirement] | None = None


class ComputerUseWindowsExeRequirement(ProtocolModel):
    """Only in Codex 0.177.4."""

    access: AllowDenyRequirement
    binary_name: str | None = None
    product_name: str
    publisher_name: str


class ComputerUseWindowsRequirements(ProtocolModel):
    """Only in Codex 0.177.4."""

    aumids: dict[str, AllowDenyRequirement] | None = None
    exes: list[ComputerUseWindowsExeRequirement] | None = None


class ComputerUseRequirements(ProtocolModel):
    allow_locked_computer_use: bool | None = None
    allow_persistent_approval: bool | None = None
    """Only in Codex 0.177.4."""
    default_app_access: AllowDenyRequirement | None = None
    """Only in Codex 0.177.4."""
    macos: ComputerUseMacosRequirements | None = None
    """Only in Codex 0.177.4."""
    windows: ComputerUseWindowsRequirements | None = None
    """Only in Codex 0.177.4."""


class FeedbackRequirements(ProtocolModel):
    """Only in Codex 0.177.4."""

    enabled: bool | None = None


class InAppBrowserRequirements(ProtocolModel):
    """Only in Codex 0.177.4."""

    allow_external_browser_settings_import: bool | None = None


class ConfiguredHookHandlerAgent(ProtocolModel):
    type: Literal["agent"] = TAG


ConfiguredHookFailurePolicy: TypeAlias = OpenEnum[Literal["continue", "block"]]
"""Only in Codex 0.177.4."""


class ConfiguredHookHandlerCommand(ProtocolModel):
    additional_context_limit: Annotated[int | None, Field(ge=0)] = None
    """Approximate token threshold for spilling this hook's `additionalContext` to disk. `null` uses 2,500 tokens; `0` disables spilling for this hook. The threshold is evaluated against the original context; a spilled preview also includes recovery metadata."""
    async_: bool
    command: str
    command_windows: str | None = None
    on_failure: ConfiguredHookFailurePolicy | None = None
    """Only in Codex 0.177.4."""
    status_message: str | None = None
    timeout_sec: Annotated[int | None, Field(ge=0)] = None
    type: Literal["command"] = TAG


class ConfiguredHookHandlerMcpTool(ProtocolModel):
    """Only in Codex 0.177.4."""

    additional_context_limit: Annotated[int | None, Field(ge=0)] = None
    """Approximate token threshold for spilling plaintext `additionalContext` to disk. Defaults to 2,500. For MCP hooks, `0` and values above 10,000 trigger a warning and use 10,000. Command hooks can disable spilling with `0` or set a higher threshold. The MCP ceiling mirrors the current default tool-output budget and may change in the future. Encrypted hook output has a separate byte limit."""
    input: dict[str, Any]
    on_failure: ConfiguredHookFailurePolicy | None = None
    server: str
    status_message: str | None = None
    timeout_sec: Annotated[int | None, Field(ge=0)] = None
    tool: str
    type: Literal["mcp_tool"] = TAG


class ConfiguredHookHandlerPrompt(ProtocolModel):
    type: Literal["prompt"] = TAG


class UnknownConfiguredHookHandler(ProtocolModel):
    """A variant of ConfiguredHookHandler that no pinned release has. All of its content is kept."""

    type: UnknownTag


ConfiguredHookHandler: TypeAlias = Annotated[
    ConfiguredHookHandlerCommand
    | ConfiguredHookHandlerMcpTool
    | ConfiguredHookHandlerPrompt
    | ConfiguredHookHandlerAgent
    | UnknownConfiguredHookHandler,
    OpenUnion(tag="type"),
]


class ConfiguredHookMatcherGroup(ProtocolModel):
    hooks: list[ConfiguredHookHandler]
    matcher: str | None = None


class ManagedHooksRequirements(ProtocolModel):
    interrupt: Annotated[list[ConfiguredHookMatcherGroup], Field(alias="Interrupt")] = []
    """Only in Codex 0.177.4."""
    permission_request: Annotated[
        list[ConfiguredHookMatcherGroup], Field(alias="PermissionRequest")
    ]
    post_compact: Annotated[list[ConfiguredHookMatcherGroup], Field(alias="PostCompact")]
    post_model_request: Annotated[
        list[ConfiguredHookMatcherGroup], Field(alias="PostModelRequest")
    ] = []
    """Only in Codex 0.177.4."""
    post_tool_use: Annotated[list[ConfiguredHookMatcherGroup], Field(alias="PostToolUse")]
    pre_compact: Annotated[list[ConfiguredHookMatcherGroup], Field(alias="PreCompact")]
    pre_model_request: Annotated[
        list[ConfiguredHookMatcherGroup], Field(alias="PreModelRequest")
    ] = []
    """Only in Codex 0.177.4."""
    pre_tool_use: Annotated[list[ConfiguredHookMatcherGroup], Field(alias="PreToolUse")]
    session_end: Annotated[list[ConfiguredHookMatcherGroup], Field(alias="SessionEnd")] = []
    session_start: Annotated[list[ConfiguredHookMatcherGroup], Field(alias="SessionStart")]
    stop: Annotated[list[ConfiguredHookMatcherGroup], Field(alias="Stop")]
    subagent_start: Annotated[list[ConfiguredHookMatcherGroup], Field(alias="SubagentStart")]
    subagent_stop: Annotated[list[ConfiguredHookMatcherGroup], Field(alias="SubagentStop")]
    user_prompt_submit: Annotated[list[ConfiguredHookMatcherGroup], Field(alias="UserPromptSubmit")]
    managed_dir: str | None = None
    windows_managed_dir: str | None = None


class NewThreadModelDefaults(ProtocolModel):
    model: str | None = None
    model_reasoning_effort: ReasoningEffort | None = None
    service_tier: str | None = None


class ModelsRequirements(ProtocolModel):
    new_thread: NewThreadModelDefaults | None = None


NetworkUnixSocketPermission: TypeAlias = OpenEnum[Literal["allow", "deny"]]


class NetworkRequirements(ProtocolModel):
    allow_local_binding: bool | None = None
    allow_unix_sockets: list[str] | None = None
    """Legacy compatibility view derived from `unix_sockets`."""
    allow_upstream_proxy: bool | None = None
    allowed_domains: list[str] | None = None
    """Legacy compatibility view derived from `domains`."""
    dangerously_allow_all_unix_sockets: bool | None = None
    dangerously_allow_non_loopback_proxy: bool | None = None
    denied_domains: list[str] | None = None
    """Legacy compatibility view derived from `domains`."""
    domains: dict[str, NetworkDomainPermission] | None = None
    """Canonical managed network permission map."""
    enabled: bool | None = None
    http_port: Annotated[int | None, Field(ge=0)] = None
    managed_allowed_domains_only: bool | None = None
    """When true, only managed allowlist entries are respected while managed network enforcement is active."""
    review_domains: list[str] | None = None
    """Host patterns routed to network approval before ordinary allow rules.

    Only in Codex 0.177.4."""
    socks_port: Annotated[int | None, Field(ge=0)] = None
    unix_sockets: dict[str, NetworkUnixSocketPermission] | None = None
    """Canonical managed unix socket permission map."""


class OtelTlsConfig(ProtocolModel):
    """Only in Codex 0.177.4."""

    ca_certificate: Annotated[str | None, Field(alias="ca-certificate")] = None
    client_certificate: Annotated[str | None, Field(alias="client-certificate")] = None
    client_private_key: Annotated[str | None, Field(alias="client-private-key")] = None


class OtelExporterOtlpGrpcDetails(ProtocolModel):
    endpoint: str
    headers: dict[str, str]
    """Header names are retained; values are redacted by the server."""
    tls: OtelTlsConfig | None = None


class OtelExporterOtlpGrpc(ProtocolModel):
    otlp_grpc: Annotated[OtelExporterOtlpGrpcDetails, Field(alias="otlp-grpc")]


OtelHttpProtocol: TypeAlias = OpenEnum[Literal["binary", "json"]]
"""Only in Codex 0.177.4."""


class OtelExporterOtlpHttpDetails(ProtocolModel):
    endpoint: str
    headers: dict[str, str]
    """Header names are retained; values are redacted by the server."""
    protocol: OtelHttpProtocol
    tls: OtelTlsConfig | None = None


class OtelExporterOtlpHttp(ProtocolModel):
    otlp_http: Annotated[OtelExporterOtlpHttpDetails, Field(alias="otlp-http")]


class UnknownOtelExporter(ProtocolModel):
    """A variant of OtelExporter that no pinned release has. All of its content is kept."""


OtelExporter: TypeAlias = Annotated[
    OpenEnum[Literal["none", "statsig", "gateway"]]
    | OtelExporterOtlpHttp
    | OtelExporterOtlpGrpc
    | UnknownOtelExporter,
    OpenUnion(keys=("otlp-grpc", "otlp-http")),
]
"""Only in Codex 0.177.4.

- `gateway`: Binary OTLP/HTTP to the managed inference gateway using its saved OAuth login."""


class OtelToolResultLogConfig(ProtocolModel):
    """Only in Codex 0.177.4."""

    max_bytes: Annotated[int, Field(alias="max_bytes", ge=0)]


class OtelRequirements(ProtocolModel):
    """Only in Codex 0.177.4."""

    environment: str | None = None
    exporter: OtelExporter | None = None
    headers_helper: Annotated[str | None, Field(alias="headers_helper")] = None
    headers_helper_refresh_interval_ms: Annotated[
        int | None, Field(alias="headers_helper_refresh_interval_ms", ge=1)
    ] = None
    log_agent_responses: Annotated[bool | None, Field(alias="log_agent_responses")] = None
    log_guardian_assessments: Annotated[bool | None, Field(alias="log_guardian_assessments")] = None
    log_sse_deltas: Annotated[bool | None, Field(alias="log_sse_deltas")] = None
    log_user_prompt: Annotated[bool | None, Field(alias="log_user_prompt")] = None
    metrics_exporter: Annotated[OtelExporter | None, Field(alias="metrics_exporter")] = None
    span_attributes: Annotated[dict[str, str] | None, Field(alias="span_attributes")] = None
    tool_result: Annotated[OtelToolResultLogConfig | None, Field(alias="tool_result")] = None
    trace_exporter: Annotated[OtelExporter | None, Field(alias="trace_exporter")] = None
    tracestate: dict[str, dict[str, str]] | None = None


ResidencyRequirement: TypeAlias = OpenEnum[Literal["us"]]


WindowsSandboxImplementation: TypeAlias = OpenEnum[Literal["elevated", "unelevated", "mxc"]]
"""- `mxc`: Only in Codex 0.177.4."""


class ConfigRequirements(ProtocolModel):
    additional_developer_instructions: str | None = None
    """Only in Codex 0.177.4."""
    allow_appshots: bool | None = None
    allow_browser_and_computer_use: bool | None = None
    """Only in Codex 0.177.4."""
    allow_local: bool = True
    """Whether managed requirements allow local Codex sessions. Defaults to true, including when an older server omits this field.

    Only in Codex 0.177.4."""
    allow_login_shell: bool | None = None
    """Only in Codex 0.177.4."""
    allow_managed_hooks_only: bool | None = None
    allow_remote_control: bool | None = None
    allowed_approval_policies: list[AskForApproval] | None = None
    allowed_approvals_reviewers: list[ApprovalsReviewer] | None = None
    allowed_login_methods: list[ForcedLoginMethod] | None = None
    """Effective login methods after managed, forced-login, and workspace restrictions. An empty list permits no login method. Older servers may omit this field.

    Only in Codex 0.177.4."""
    allowed_model_providers: list[str] | None = None
    """Permitted inference provider IDs. An empty list permits no inference.

    Only in Codex 0.177.4."""
    allowed_permission_profiles: dict[str, bool] | None = None
    allowed_sandbox_modes: list[SandboxMode] | None = None
    allowed_web_search_modes: list[WebSearchMode] | None = None
    allowed_windows_sandbox_implementations: list[WindowsSandboxImplementation] | None = None
    application: ApplicationRequirements | None = None
    """Only in Codex 0.177.4."""
    auto_review: AutoReviewRequirements | None = None
    """Only in Codex 0.177.4."""
    browser_use: BrowserUseRequirements | None = None
    """Only in Codex 0.177.4."""
    chatgpt_base_url: str | None = None
    """Only in Codex 0.177.4."""
    check_for_update_on_startup: bool | None = None
    """Only in Codex 0.177.4."""
    cli_auth_credentials_store: CliAuthCredentialsStoreMode | None = None
    """Only in Codex 0.177.4."""
    computer_use: ComputerUseRequirements | None = None
    default_permissions: str | None = None
    enforce_residency: ResidencyRequirement | None = None
    feature_requirements: dict[str, bool] | None = None
    feedback: FeedbackRequirements | None = None
    """Only in Codex 0.177.4."""
    hooks: ManagedHooksRequirements | None = None
    in_app_browser: InAppBrowserRequirements | None = None
    """Only in Codex 0.177.4."""
    log_dir: str | None = None
    """Only in Codex 0.177.4."""
    model_catalog_json: str | None = None
    """Only in Codex 0.177.4."""
    model_provider: str | None = None
    """Exact provider selection required by managed policy.

    Only in Codex 0.177.4."""
    model_providers: dict[str, Any] | None = None
    """Complete required provider definitions, using config.toml field names.

    Only in Codex 0.177.4."""
    models: ModelsRequirements | None = None
    network: NetworkRequirements | None = None
    otel: OtelRequirements | None = None
    """Only in Codex 0.177.4."""
    sqlite_home: str | None = None
    """Only in Codex 0.177.4."""


class ConfigRequirementsReadResponse(ProtocolModel):
    requirements: ConfigRequirements | None = None
    """Null if no requirements are configured (e.g. no requirements.toml/MDM entries)."""
    supports_independent_speed_modes: bool | None = None
    """Whether Fast and Ultra Fast requirements are enforced independently. Older servers omit this field and use Fast mode as a shared speed gate.

    Only in Codex 0.177.4."""
