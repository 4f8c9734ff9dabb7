# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    AbsolutePathBuf,
    HookEventName,
    LegacyAppPathString,
    ModeKind,
    NetworkPolicyAmendment,
    ReasoningEffort,
    RequestId,
    SkillInterface,
    ThreadId,
)
from codex_contracts.protocol._runtime import (
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
)
from codex_contracts.protocol._shared_config_layer_metadata import ConfigLayerMetadata
from codex_contracts.protocol._shared_turn import ThreadSection, ThreadSectionAppearance, Turn

AccountSessionWorkspaceKind: TypeAlias = OpenEnum[Literal["personal", "workspace"]]
"""Only in Codex 0.177.4."""


class AccountSessionWorkspace(ProtocolModel):
    """Only in Codex 0.177.4."""

    account_id: str
    image_url: str | None = None
    kind: AccountSessionWorkspaceKind | None = None
    name: str | None = None


class AccountSession(ProtocolModel):
    """Only in Codex 0.177.4."""

    display_name: str | None = None
    email: str | None = None
    image_url: str | None = None
    is_active: bool
    last_used_at: int
    selected_workspace_account_id: str | None = None
    session_id: str
    user_id: str | None = None
    workspaces: list[AccountSessionWorkspace]


class AccountSessionsListParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    refresh_workspace_metadata: Omittable[bool] = None


class AccountSessionsResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    active_session_id: str | None = None
    sessions: list[AccountSession]


class AccountSessionsSwitchParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    account_id: str
    """Workspace to select within that login; this is not a user identifier."""
    allow_browser_login: Omittable[bool] = None
    """Allow Core to start browser sign-in if this session needs SSO for the workspace."""
    session_id: str
    """Opaque active-login identifier returned by accountSession/list."""


class AccountSessionsSwitchResponseAuthUrl(ProtocolModel):
    """Open the URL and await account/login/completed for this login ID."""

    auth_url: Annotated[str, Field(alias="auth_url")]
    login_id: Annotated[str, Field(alias="login_id")]


class AccountSessionsSwitchResponseSessions(ProtocolModel):
    active_session_id: str | None = None
    sessions: list[AccountSession]


class UnknownAccountSessionsSwitchResponse(ProtocolModel):
    """A variant of AccountSessionsSwitchResponse that no pinned release has. All of its content is kept."""


AccountSessionsSwitchResponse: TypeAlias = Annotated[
    AccountSessionsSwitchResponseSessions
    | AccountSessionsSwitchResponseAuthUrl
    | UnknownAccountSessionsSwitchResponse,
    OpenUnion(keys=("auth_url", "login_id", "sessions")),
]
"""Only in Codex 0.177.4."""


class AppBranding(ProtocolModel):
    """EXPERIMENTAL - app metadata returned by app-list APIs."""

    category: str | None = None
    developer: str | None = None
    is_discoverable_app: bool
    privacy_policy: str | None = None
    terms_of_service: str | None = None
    website: str | None = None


class AppReview(ProtocolModel):
    status: str


class AppScreenshot(ProtocolModel):
    file_id: str | None = None
    url: str | None = None
    user_prompt: str


class AppMetadata(ProtocolModel):
    categories: list[str] | None = None
    developer: str | None = None
    first_party_requires_install: bool | None = None
    first_party_type: str | None = None
    """Only in Codex 0.145.0."""
    review: AppReview | None = None
    screenshots: list[AppScreenshot] | None = None
    seo_description: str | None = None
    show_in_composer_when_unlinked: bool | None = None
    sub_categories: list[str] | None = None
    version: str | None = None
    version_id: str | None = None
    version_notes: str | None = None


class AppInfo(ProtocolModel):
    """EXPERIMENTAL - app metadata returned by app-list APIs."""

    app_metadata: AppMetadata | None = None
    branding: AppBranding | None = None
    description: str | None = None
    distribution_channel: str | None = None
    icon_assets: dict[str, str] | None = None
    icon_dark_assets: dict[str, str] | None = None
    id: str
    install_url: str | None = None
    is_accessible: bool = False
    is_enabled: bool = True
    """Whether this app is enabled in config.toml. Example: ```toml [apps.bad_app] enabled = false ```"""
    labels: dict[str, str] | None = None
    logo_url: str | None = None
    logo_url_dark: str | None = None
    name: str
    plugin_display_names: list[str] = []


class AppListUpdatedNotification(ProtocolModel):
    """EXPERIMENTAL - notification emitted when the app list changes."""

    data: list[AppInfo]


class AppToolSummary(ProtocolModel):
    """EXPERIMENTAL - metadata returned by app/read."""

    description: str
    disabled_reason: str | None = None
    """Only in Codex 0.177.4."""
    is_enabled: bool = True
    """Only in Codex 0.177.4."""
    is_read_only: bool = False
    """Only in Codex 0.177.4."""
    name: str
    title: str | None = None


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


class AppsInstalledParams(ProtocolModel):
    """Read the committed installed connector runtime snapshot."""

    force_refresh: Omittable[bool] = None
    """When true and Apps are permitted, refresh and publish the hosted connector runtime tool snapshot first."""
    thread_id: str | None = None
    """Optional loaded thread id used to evaluate effective app configuration."""


class InstalledApp(ProtocolModel):
    """Installed connector runtime state."""

    callable: bool
    """Whether the connector is enabled and has a non-synthetic, model-visible tool allowed by effective MCP and app/tool policy in the committed runtime snapshot."""
    enabled: bool
    """Effective enabled state after applying global, workspace, local, and managed configuration at read time."""
    id: str
    runtime_name: str | None = None
    """Best-effort name carried by the runtime tool catalog. Canonical app metadata remains owned by `app/read`."""


class AppsInstalledResponse(ProtocolModel):
    """The installed connectors in one committed runtime snapshot."""

    apps: list[InstalledApp]


class AppsListParams(ProtocolModel):
    """EXPERIMENTAL - list available apps/connectors."""

    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    force_refetch: Omittable[bool] = None
    """When true, bypass app caches and fetch the latest data from sources."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size; defaults to a reasonable server-side value."""
    thread_id: str | None = None
    """Optional thread id used to evaluate app feature gating from that thread's config."""


class AppsListResponse(ProtocolModel):
    """EXPERIMENTAL - app list response."""

    data: list[AppInfo]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. If None, there are no more items to return."""


class AppsReadParams(ProtocolModel):
    """EXPERIMENTAL - read metadata for specific apps/connectors."""

    app_ids: list[str]
    """App ids to read. The server accepts at most 100 ids and deduplicates repeated ids while preserving their first-request order."""
    include_tools: Omittable[bool] = None
    """When true, include display-only public tool summaries in the returned metadata."""
    thread_id: str | None = None
    """Optional loaded thread id used to evaluate effective app configuration.

    Only in Codex 0.177.4."""


class ConnectorMetadata(ProtocolModel):
    """EXPERIMENTAL - metadata returned by app/read."""

    description: str | None = None
    distribution_channel: str | None = None
    icon_url: str | None = None
    icon_url_dark: str | None = None
    id: str
    install_url: str | None = None
    name: str
    plugin_display_names: list[str] = []
    tool_summaries: list[AppToolSummary] | None = None


class AppsReadResponse(ProtocolModel):
    """EXPERIMENTAL - app/read response."""

    apps: list[ConnectorMetadata]
    missing_app_ids: list[str]


class AttestationGenerateParams(ProtocolModel):
    pass


class AttestationGenerateResponse(ProtocolModel):
    token: str
    """Opaque client attestation token."""


class ClientRequestAccountSessionList(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["accountSession/list"] = TAG
    params: AccountSessionsListParams


class ClientRequestAccountSessionSwitch(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["accountSession/switch"] = TAG
    params: AccountSessionsSwitchParams


class ClientRequestAppInstalled(ProtocolModel):
    id: RequestId
    method: Literal["app/installed"] = TAG
    params: AppsInstalledParams


class ClientRequestAppList(ProtocolModel):
    id: RequestId
    method: Literal["app/list"] = TAG
    params: AppsListParams


class ClientRequestAppRead(ProtocolModel):
    id: RequestId
    method: Literal["app/read"] = TAG
    params: AppsReadParams


class CollaborationModeListParams(ProtocolModel):
    """EXPERIMENTAL - list collaboration mode presets."""


class ClientRequestCollaborationModeList(ProtocolModel):
    """Lists collaboration mode presets."""

    id: RequestId
    method: Literal["collaborationMode/list"] = TAG
    params: CollaborationModeListParams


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


class EnvironmentSkillsParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    required: list[str] | None = None
    """Exact catalog names that must be available from this environment."""


class EnvironmentAddParams(ProtocolModel):
    auth_bearer_token: str | None = None
    """Optional raw bearer token for executor authentication, including reconnects. Requires a secure transport or a loopback destination.

    Only in Codex 0.177.4."""
    connect_timeout_ms: Annotated[int | None, Field(ge=0)] = None
    """Optional WebSocket connection timeout. The server default applies when omitted."""
    environment_id: str
    exec_server_url: str
    skills: EnvironmentSkillsParams | None = None
    """Required skills supplied by this environment, checked before model inference.

    Only in Codex 0.177.4."""
    websocket_request_id: str | None = None
    """Optional X-Request-ID for the direct WebSocket upgrade, including reconnects. Requires a secure transport or a loopback destination.

    Only in Codex 0.177.4."""


class ClientRequestEnvironmentAdd(ProtocolModel):
    """Adds or replaces a remote environment by id for later selection."""

    id: RequestId
    method: Literal["environment/add"] = TAG
    params: EnvironmentAddParams


class EnvironmentInfoParams(ProtocolModel):
    environment_id: str


class ClientRequestEnvironmentInfo(ProtocolModel):
    """Reads information from a configured execution environment."""

    id: RequestId
    method: Literal["environment/info"] = TAG
    params: EnvironmentInfoParams


class EnvironmentStatusParams(ProtocolModel):
    """Parameters for reading the current status of one configured environment."""

    environment_id: str
    """Environment id to inspect."""


class ClientRequestEnvironmentStatus(ProtocolModel):
    """Reads the current status of a configured execution environment."""

    id: RequestId
    method: Literal["environment/status"] = TAG
    params: EnvironmentStatusParams


class ExperimentalFeatureEnablementSetParams(ProtocolModel):
    enablement: dict[str, bool]
    """Process-wide runtime feature enablement keyed by canonical feature name.

    Only named features are updated. Omitted features are left unchanged. Send an empty map for a no-op."""


class ClientRequestExperimentalFeatureEnablementSet(ProtocolModel):
    id: RequestId
    method: Literal["experimentalFeature/enablement/set"] = TAG
    params: ExperimentalFeatureEnablementSetParams


class ExperimentalFeatureListParams(ProtocolModel):
    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size; defaults to a reasonable server-side value."""
    thread_id: str | None = None
    """Optional loaded thread id. Pass this when showing feature state for an existing thread so enablement is computed from that thread's refreshed config, including project-local config for the thread's cwd."""


class ClientRequestExperimentalFeatureList(ProtocolModel):
    id: RequestId
    method: Literal["experimentalFeature/list"] = TAG
    params: ExperimentalFeatureListParams


class FeedbackSaveParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    classification: str
    extra_log_files: list[str] | None = None
    include_logs: Omittable[bool] = None
    reason: str | None = None
    save_path: LegacyAppPathString
    """Absolute, previously unused ZIP path on the app-server host. The caller owns this file, including after a disconnected RPC."""
    tags: dict[str, str] | None = None
    thread_id: str | None = None


class ClientRequestFeedbackSave(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["feedback/save"] = TAG
    params: FeedbackSaveParams


class FeedbackUploadParams(ProtocolModel):
    classification: str
    extra_log_files: list[str] | None = None
    include_logs: Omittable[bool] = None
    reason: str | None = None
    tags: dict[str, str] | None = None
    thread_id: str | None = None


class ClientRequestFeedbackUpload(ProtocolModel):
    id: RequestId
    method: Literal["feedback/upload"] = TAG
    params: FeedbackUploadParams


class HooksListParams(ProtocolModel):
    cwds: Omittable[list[str]] = None
    """Working directories to inspect when no thread is specified. An empty list uses the session cwd."""
    thread_id: str | None = None
    """List a loaded thread's hooks, including its selected environments. Omit `cwds` in this mode.

    Only in Codex 0.177.4."""


class ClientRequestHooksList(ProtocolModel):
    id: RequestId
    method: Literal["hooks/list"] = TAG
    params: HooksListParams


class MarketplaceAddParams(ProtocolModel):
    ref_name: str | None = None
    source: str
    sparse_paths: list[str] | None = None


class ClientRequestMarketplaceAdd(ProtocolModel):
    id: RequestId
    method: Literal["marketplace/add"] = TAG
    params: MarketplaceAddParams


class MarketplaceRemoveParams(ProtocolModel):
    marketplace_name: str


class ClientRequestMarketplaceRemove(ProtocolModel):
    id: RequestId
    method: Literal["marketplace/remove"] = TAG
    params: MarketplaceRemoveParams


class MarketplaceUpgradeParams(ProtocolModel):
    marketplace_name: str | None = None


class ClientRequestMarketplaceUpgrade(ProtocolModel):
    id: RequestId
    method: Literal["marketplace/upgrade"] = TAG
    params: MarketplaceUpgradeParams


McpServerStatusDetail: TypeAlias = OpenEnum[Literal["full", "toolsAndAuthOnly"]]


class ListMcpServerStatusParams(ProtocolModel):
    connector_id: str | None = None
    """Return only tools whose `_meta.connector_id` or `_meta.connectorId` equals this ID. Selected servers with no matching tools still appear on the page.

    Only in Codex 0.177.4."""
    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    detail: McpServerStatusDetail | None = None
    """Controls how much MCP inventory data to fetch for each server. Defaults to `Full` when omitted."""
    environment_id: str | None = None
    """Select this environment's registration. Requires `serverName` and `threadId`. When omitted, a named request uses the same server as older clients.

    Only in Codex 0.177.4."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size; defaults to a server-defined value."""
    server_name: str | None = None
    """Limit discovery to one server. With a thread ID, reuse that thread's MCP connection.

    Only in Codex 0.177.4."""
    thread_id: str | None = None


class ClientRequestMcpServerStatusList(ProtocolModel):
    id: RequestId
    method: Literal["mcpServerStatus/list"] = TAG
    params: ListMcpServerStatusParams


class ClientRequestMemoryReset(ProtocolModel):
    id: RequestId
    method: Literal["memory/reset"] = TAG
    params: None = None


class MemoryStatusParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    min_consolidated_threads: Annotated[int | None, Field(ge=0)] = None
    """Required distinct consolidated threads. Defaults to 20; supported range is 1..=4096."""


class ClientRequestMemoryStatus(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["memory/status"] = TAG
    params: MemoryStatusParams


class MockExperimentalMethodParams(ProtocolModel):
    value: str | None = None
    """Test-only payload field."""


class ClientRequestMockExperimentalMethod(ProtocolModel):
    """Test-only method used to validate experimental gating."""

    id: RequestId
    method: Literal["mock/experimentalMethod"] = TAG
    params: MockExperimentalMethodParams


class PermissionProfileListParams(ProtocolModel):
    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    cwd: str | None = None
    """Optional working directory to resolve project config layers."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size; defaults to the full result set."""


class ClientRequestPermissionProfileList(ProtocolModel):
    id: RequestId
    method: Literal["permissionProfile/list"] = TAG
    params: PermissionProfileListParams


ReviewDelivery: TypeAlias = OpenEnum[Literal["inline", "detached"]]
"""- `detached`: Only in Codex 0.145.0."""


class ReviewTargetBaseBranch(ProtocolModel):
    """Review changes between the current branch and the given base branch."""

    branch: str
    type: Literal["baseBranch"] = TAG


class ReviewTargetCommit(ProtocolModel):
    """Review the changes introduced by a specific commit."""

    sha: str
    title: str | None = None
    """Optional human-readable label (e.g., commit subject) for UIs."""
    type: Literal["commit"] = TAG


class ReviewTargetCustom(ProtocolModel):
    """Arbitrary instructions, equivalent to the old free-form prompt."""

    instructions: str
    type: Literal["custom"] = TAG


class ReviewTargetUncommittedChanges(ProtocolModel):
    """Review the working tree: staged, unstaged, and untracked files."""

    type: Literal["uncommittedChanges"] = TAG


class UnknownReviewTarget(ProtocolModel):
    """A variant of ReviewTarget that no pinned release has. All of its content is kept."""

    type: UnknownTag


ReviewTarget: TypeAlias = Annotated[
    ReviewTargetUncommittedChanges
    | ReviewTargetBaseBranch
    | ReviewTargetCommit
    | ReviewTargetCustom
    | UnknownReviewTarget,
    OpenUnion(tag="type"),
]


class ReviewStartParams(ProtocolModel):
    delivery: ReviewDelivery | None = None
    """Reviews run inline on the supplied thread. Omit this field or pass `inline`. To review on a separate thread, start a thread first and use its id."""
    target: ReviewTarget
    thread_id: str


class ClientRequestReviewStart(ProtocolModel):
    id: RequestId
    method: Literal["review/start"] = TAG
    params: ReviewStartParams


class ClientRequestRolloutCompress(ProtocolModel):
    """Start a best-effort background compression pass for cold local rollouts.

    Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["rollout/compress"] = TAG
    params: None = None


class ServerDiagnosticsParams(ProtocolModel):
    """Only in Codex 0.177.4."""


class ClientRequestServerDiagnostics(ProtocolModel):
    """Read content-free, process-local diagnostics.

    Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["server/diagnostics"] = TAG
    params: ServerDiagnosticsParams


class SkillsConfigWriteParams(ProtocolModel):
    enabled: bool
    name: str | None = None
    """Name-based selector."""
    path: AbsolutePathBuf | None = None
    """Path-based selector."""


class ClientRequestSkillsConfigWrite(ProtocolModel):
    id: RequestId
    method: Literal["skills/config/write"] = TAG
    params: SkillsConfigWriteParams


class SkillsExtraRootsSetParams(ProtocolModel):
    extra_roots: list[AbsolutePathBuf]


class ClientRequestSkillsExtraRootsSet(ProtocolModel):
    id: RequestId
    method: Literal["skills/extraRoots/set"] = TAG
    params: SkillsExtraRootsSetParams


class SkillsListParams(ProtocolModel):
    cwds: Omittable[list[str]] = None
    """When empty, defaults to the current session working directory."""
    force_reload: Omittable[bool] = None
    """When true, bypass the skills cache and re-scan skills from disk."""


class ClientRequestSkillsList(ProtocolModel):
    id: RequestId
    method: Literal["skills/list"] = TAG
    params: SkillsListParams


class ThreadSectionCreateParams(ProtocolModel):
    """Parameters for creating an independently persisted thread section.

    Only in Codex 0.177.4."""

    appearance: ThreadSectionAppearance | None = None
    name: str
    """The user-visible name of the section."""


class ClientRequestThreadSectionCreate(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["threadSection/create"] = TAG
    params: ThreadSectionCreateParams


class ThreadSectionDeleteParams(ProtocolModel):
    """Parameters for deleting an independently persisted thread section.

    Only in Codex 0.177.4."""

    section_id: str
    """The stable, server-generated identity of the section to delete."""


class ClientRequestThreadSectionDelete(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["threadSection/delete"] = TAG
    params: ThreadSectionDeleteParams


class ThreadSectionListParams(ProtocolModel):
    """Parameters for listing independently persisted thread sections.

    Only in Codex 0.177.4."""

    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Maximum number of sections to return."""


class ClientRequestThreadSectionList(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["threadSection/list"] = TAG
    params: ThreadSectionListParams


class ThreadSectionUpdateParams(ProtocolModel):
    """Parameters for updating an independently persisted thread section.

    Only in Codex 0.177.4."""

    appearance: ThreadSectionAppearance | None = None
    """Omit to preserve appearance, use `null` to clear it, or provide a replacement."""
    name: str
    """The updated user-visible name of the section."""
    section_id: str
    """The stable, server-generated identity of the section to update."""


class ClientRequestThreadSectionUpdate(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["threadSection/update"] = TAG
    params: ThreadSectionUpdateParams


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


class CollaborationModeMask(ProtocolModel):
    """EXPERIMENTAL - collaboration mode preset metadata for clients."""

    mode: ModeKind | None = None
    model: str | None = None
    name: str
    reasoning_effort: Annotated[ReasoningEffort | None, Field(alias="reasoning_effort")] = None


class CollaborationModeListResponse(ProtocolModel):
    """EXPERIMENTAL - collaboration mode presets response."""

    data: list[CollaborationModeMask]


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


class CurrentTimeReadParams(ProtocolModel):
    """Only in Codex 0.145.0."""

    thread_id: str


class CurrentTimeReadResponse(ProtocolModel):
    """Only in Codex 0.145.0."""

    current_time_at: int
    """Current time as whole Unix seconds."""


class EnvironmentAddResponse(ProtocolModel):
    pass


class EnvironmentShellInfo(ProtocolModel):
    name: str
    """Stable shell name, for example `zsh`, `bash`, `powershell`, `sh`, or `cmd`."""
    path: str
    """Target-native shell executable path or command name."""


PathUri: TypeAlias = str


class EnvironmentInfoResponse(ProtocolModel):
    cwd: PathUri | None = None
    """Default working directory reported by the environment, as a canonical file URI."""
    shell: EnvironmentShellInfo


EnvironmentStatusKind: TypeAlias = OpenEnum[Literal["ready", "pending", "disconnected", "unknown"]]
"""Current status observed by app-server without starting or recovering an environment.

For a currently ready remote environment, app-server asks the existing exec-server connection for `environment/status` without allowing recovery.

- `ready`: The environment is local, or an already-connected remote exec-server answered `environment/status` over its existing initialized connection.
- `pending`: The configured environment has no ready connection and no observed connection failure. This includes lazy environments that have never been started and initial startup that has not finished.
- `disconnected`: A connection attempt, prior connection, or fail-fast `environment/status` probe observed a failure. This does not promise the failure is terminal: later normal environment use may recover it. This call does not trigger recovery; `error` contains the observed reason.
- `unknown`: The requested environment id is not configured in app-server."""


class EnvironmentStatusResponse(ProtocolModel):
    """Current status for the requested environment."""

    error: str | None = None
    """Human-readable detail for `disconnected` and `unknown`; omitted for other statuses."""
    status: EnvironmentStatusKind
    """Current status observed without starting or recovering the environment."""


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


ExperimentalFeatureStage: TypeAlias = OpenEnum[
    Literal["beta", "underDevelopment", "stable", "deprecated", "removed"]
]
"""- `beta`: Feature is available for user testing and feedback.
- `underDevelopment`: Feature is still being built and not ready for broad use.
- `stable`: Feature is production-ready.
- `deprecated`: Feature is deprecated and should be avoided.
- `removed`: Feature flag is retained only for backwards compatibility."""


class ExperimentalFeature(ProtocolModel):
    announcement: str | None = None
    """Announcement copy shown to users when the feature is introduced. Null when this feature is not in beta."""
    default_enabled: bool
    """Whether this feature is enabled by default."""
    description: str | None = None
    """Short summary describing what the feature does. Null when this feature is not in beta."""
    display_name: str | None = None
    """User-facing display name shown in the experimental features UI. Null when this feature is not in beta."""
    enabled: bool
    """Whether this feature is currently enabled in the loaded config."""
    name: str
    """Stable key used in config.toml and CLI flag toggles."""
    stage: ExperimentalFeatureStage
    """Lifecycle stage of this feature flag."""


class ExperimentalFeatureEnablementSetResponse(ProtocolModel):
    enablement: dict[str, bool]
    """Feature enablement entries updated by this request."""


class ExperimentalFeatureListResponse(ProtocolModel):
    data: list[ExperimentalFeature]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. If None, there are no more items to return."""


class FeedbackSaveResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    prompt_hash: str | None = None
    """Same prompt hash as feedback/upload; null when prompt metadata is absent."""
    saved_path: LegacyAppPathString
    thread_id: str


class FeedbackUploadResponse(ProtocolModel):
    prompt_hash: str | None = None
    """Whitespace-normalized SHA-256 of the session base instructions, matching the uploaded `prompt_hash` tag. Does not include later developer messages. Null when the reported rollout has no prompt metadata.

    Only in Codex 0.177.4."""
    thread_id: str


class GuardianWarningNotification(ProtocolModel):
    message: str
    """Concise guardian warning message for the user."""
    thread_id: str
    """Thread target for the guardian warning."""


HookExecutionMode: TypeAlias = OpenEnum[Literal["sync", "async"]]


HookHandlerType: TypeAlias = OpenEnum[Literal["command", "mcpTool", "prompt", "agent"]]
"""- `mcpTool`: Only in Codex 0.177.4."""


HookOutputEntryKind: TypeAlias = OpenEnum[
    Literal["warning", "stop", "feedback", "context", "error"]
]


class HookOutputEntry(ProtocolModel):
    kind: HookOutputEntryKind
    text: str


HookRunStatus: TypeAlias = OpenEnum[Literal["running", "completed", "failed", "blocked", "stopped"]]


HookScope: TypeAlias = OpenEnum[Literal["thread", "turn"]]


HookSource: TypeAlias = OpenEnum[
    Literal[
        "system",
        "user",
        "project",
        "mdm",
        "sessionFlags",
        "plugin",
        "cloudRequirements",
        "cloudManagedConfig",
        "legacyManagedConfigFile",
        "legacyManagedConfigMdm",
        "unknown",
    ]
]


class HookRunSummary(ProtocolModel):
    completed_at: int | None = None
    display_order: int
    duration_ms: int | None = None
    entries: list[HookOutputEntry]
    event_name: HookEventName
    execution_mode: HookExecutionMode
    handler_type: HookHandlerType
    id: str
    scope: HookScope
    source: HookSource = "unknown"
    source_path: LegacyAppPathString
    started_at: int
    status: HookRunStatus
    status_message: str | None = None


class HookCompletedNotification(ProtocolModel):
    run: HookRunSummary
    thread_id: str
    turn_id: str | None = None


class HookErrorInfo(ProtocolModel):
    message: str
    path: str


HookTrustStatus: TypeAlias = OpenEnum[Literal["managed", "untrusted", "trusted", "modified"]]


class HookMetadataAgent(ProtocolModel):
    additional_context_limit: Annotated[int | None, Field(ge=0)] = None
    """Configured `additionalContext` spill threshold. `null` uses 2,500 approximate tokens. Only command hooks support `0` (no spill) or values above 10,000."""
    command: str | None = None
    """Only in Codex 0.145.0."""
    current_hash: str
    display_order: int
    enabled: bool
    environment_id: str | None = None
    """The owning execution environment, if this hook came from its requirements.

    Only in Codex 0.177.4."""
    event_name: HookEventName
    handler_type: Literal["agent"] = TAG
    is_managed: bool
    key: str
    matcher: str | None = None
    plugin_id: str | None = None
    source: HookSource
    source_path: AbsolutePathBuf
    status_message: str | None = None
    timeout_sec: Annotated[int, Field(ge=0)]
    trust_status: HookTrustStatus


class HookMetadataCommand(ProtocolModel):
    additional_context_limit: Annotated[int | None, Field(ge=0)] = None
    """Configured `additionalContext` spill threshold. `null` uses 2,500 approximate tokens. Only command hooks support `0` (no spill) or values above 10,000."""
    async_: bool = False
    """Only in Codex 0.177.4."""
    command: str | None = None
    current_hash: str
    display_order: int
    enabled: bool
    environment_id: str | None = None
    """The owning execution environment, if this hook came from its requirements.

    Only in Codex 0.177.4."""
    event_name: HookEventName
    handler_type: Literal["command"] = TAG
    is_managed: bool
    key: str
    matcher: str | None = None
    plugin_id: str | None = None
    source: HookSource
    source_path: AbsolutePathBuf
    status_message: str | None = None
    timeout_sec: Annotated[int, Field(ge=0)]
    trust_status: HookTrustStatus


class HookMetadataMcpTool(ProtocolModel):
    """Only in Codex 0.177.4."""

    additional_context_limit: Annotated[int | None, Field(ge=0)] = None
    """Configured `additionalContext` spill threshold. `null` uses 2,500 approximate tokens. Only command hooks support `0` (no spill) or values above 10,000."""
    current_hash: str
    display_order: int
    enabled: bool
    environment_id: str | None = None
    """The owning execution environment, if this hook came from its requirements."""
    event_name: HookEventName
    handler_type: Literal["mcpTool"] = TAG
    is_managed: bool
    key: str
    matcher: str | None = None
    plugin_id: str | None = None
    server: str
    source: HookSource
    source_path: AbsolutePathBuf
    status_message: str | None = None
    timeout_sec: Annotated[int, Field(ge=0)]
    tool: str
    trust_status: HookTrustStatus


class HookMetadataPrompt(ProtocolModel):
    additional_context_limit: Annotated[int | None, Field(ge=0)] = None
    """Configured `additionalContext` spill threshold. `null` uses 2,500 approximate tokens. Only command hooks support `0` (no spill) or values above 10,000."""
    command: str | None = None
    """Only in Codex 0.145.0."""
    current_hash: str
    display_order: int
    enabled: bool
    environment_id: str | None = None
    """The owning execution environment, if this hook came from its requirements.

    Only in Codex 0.177.4."""
    event_name: HookEventName
    handler_type: Literal["prompt"] = TAG
    is_managed: bool
    key: str
    matcher: str | None = None
    plugin_id: str | None = None
    source: HookSource
    source_path: AbsolutePathBuf
    status_message: str | None = None
    timeout_sec: Annotated[int, Field(ge=0)]
    trust_status: HookTrustStatus


class UnknownHookMetadata(ProtocolModel):
    """A variant of HookMetadata that no pinned release has. All of its content is kept."""

    additional_context_limit: Any = None
    current_hash: Any = None
    display_order: Any = None
    enabled: Any = None
    environment_id: Any = None
    event_name: Any = None
    handler_type: UnknownTag
    is_managed: Any = None
    key: Any = None
    matcher: Any = None
    plugin_id: Any = None
    source: Any = None
    source_path: Any = None
    status_message: Any = None
    timeout_sec: Any = None
    trust_status: Any = None


HookMetadata: TypeAlias = Annotated[
    HookMetadataCommand
    | HookMetadataMcpTool
    | HookMetadataPrompt
    | HookMetadataAgent
    | UnknownHookMetadata,
    OpenUnion(tag="handler_type"),
]


class HookStartedNotification(ProtocolModel):
    run: HookRunSummary
    thread_id: str
    turn_id: str | None = None


class HooksListEntry(ProtocolModel):
    cwd: str
    errors: list[HookErrorInfo]
    hooks: list[HookMetadata]
    warnings: list[str]


class HooksListResponse(ProtocolModel):
    data: list[HooksListEntry]


McpAuthStatus: TypeAlias = OpenEnum[
    Literal["unknown", "unsupported", "notLoggedIn", "bearerToken", "oAuth"]
]
"""- `unknown`: Only in Codex 0.177.4."""


McpServerConnectionStatus: TypeAlias = OpenEnum[
    Literal[
        "notStarted",
        "starting",
        "connected",
        "authenticationRequired",
        "failed",
        "cancelled",
        "disabled",
    ]
]
"""Only in Codex 0.177.4."""


class McpServerInfo(ProtocolModel):
    """Presentation metadata advertised by an initialized MCP server."""

    description: str | None = None
    icons: list[Any] | None = None
    name: str
    title: str | None = None
    version: str
    website_url: str | None = None


class Resource(ProtocolModel):
    """A known resource that the server is capable of reading."""

    meta: Annotated[Any, Field(alias="_meta")] = None
    annotations: Any = None
    description: str | None = None
    icons: list[Any] | None = None
    mime_type: str | None = None
    name: str
    size: int | None = None
    title: str | None = None
    uri: str


class ResourceTemplate(ProtocolModel):
    """A template description for resources available on the server."""

    annotations: Any = None
    description: str | None = None
    mime_type: str | None = None
    name: str
    title: str | None = None
    uri_template: str


class Tool(ProtocolModel):
    """Definition for a tool the client can call."""

    meta: Annotated[Any, Field(alias="_meta")] = None
    annotations: Any = None
    description: str | None = None
    icons: list[Any] | None = None
    input_schema: Any
    name: str
    output_schema: Any = None
    title: str | None = None


class McpServerStatus(ProtocolModel):
    auth_status: McpAuthStatus
    environment_id: str | None = None
    """Environment that contributed this registration; null for a thread-wide server. Older servers omit this field.

    Only in Codex 0.177.4."""
    http_origin: str | None = None
    """HTTP origin of the effective configured endpoint, including plugin servers. Excludes credentials, path, query, and fragment; null for non-HTTP transports.

    Only in Codex 0.177.4."""
    http_url: str | None = None
    """Full configured HTTP endpoint URL, including any path and query. Null for stdio. Older servers omit this field.

    Only in Codex 0.177.4."""
    name: str
    plugin_id: str | None = None
    """Only in Codex 0.177.4."""
    resource_templates: list[ResourceTemplate]
    resources: list[Resource]
    runtime_status: McpServerConnectionStatus | None = None
    """Current thread-runtime connection state; null when unavailable or the configuration changed.

    Only in Codex 0.177.4."""
    server_capabilities: Any = None
    """Capabilities advertised by the initialized MCP server; null when unavailable.

    Only in Codex 0.177.4."""
    server_info: McpServerInfo | None = None
    tool_list_meta: Any = None
    """Opaque `_meta` from the first page of the corresponding MCP tool catalog. Null when unavailable.

    Only in Codex 0.177.4."""
    tools: dict[str, Tool]
    tools_error: str | None = None
    """Tool discovery failed and no catalog was returned. Null when a catalog is returned, including cached or empty catalogs.

    Only in Codex 0.177.4."""


class ListMcpServerStatusResponse(ProtocolModel):
    data: list[McpServerStatus]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. If None, there are no more items to return."""


class MarketplaceAddResponse(ProtocolModel):
    already_added: bool
    installed_root: AbsolutePathBuf
    marketplace_name: str


class MarketplaceRemoveResponse(ProtocolModel):
    installed_root: AbsolutePathBuf | None = None
    marketplace_name: str


class MarketplaceUpgradeErrorInfo(ProtocolModel):
    marketplace_name: str
    message: str


class MarketplaceUpgradeResponse(ProtocolModel):
    errors: list[MarketplaceUpgradeErrorInfo]
    selected_marketplaces: list[str]
    upgraded_roots: list[AbsolutePathBuf]


class McpServerRefreshResponse(ProtocolModel):
    pass


class MemoryResetResponse(ProtocolModel):
    pass


class MemoryStatusResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    v2_consolidated_threads: Annotated[int, Field(ge=0)]
    v2_ready: bool


class MockExperimentalMethodResponse(ProtocolModel):
    echoed: str | None = None
    """Echoes the input `value`."""


ModelRerouteReason: TypeAlias = OpenEnum[Literal["highRiskCyberActivity"]]


class ModelReroutedNotification(ProtocolModel):
    from_model: str
    reason: ModelRerouteReason
    thread_id: str
    to_model: str
    turn_id: str


class ModelSafetyBufferingUpdatedNotification(ProtocolModel):
    faster_model: str | None = None
    model: str
    reasons: list[str]
    show_buffering_ui: bool
    thread_id: str
    turn_id: str
    use_cases: list[str]


ModelVerification: TypeAlias = OpenEnum[Literal["trustedAccessForCyber"]]


class ModelVerificationNotification(ProtocolModel):
    thread_id: str
    turn_id: str
    verifications: list[ModelVerification]


class PermissionProfileSummary(ProtocolModel):
    allowed: bool
    """Whether the effective requirements allow selecting this profile."""
    description: str | None = None
    """Optional user-facing description for display in clients."""
    id: str
    """Available permission profile identifier."""


class PermissionProfileListResponse(ProtocolModel):
    data: list[PermissionProfileSummary]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. If None, there are no more items to return."""


class ReviewStartResponse(ProtocolModel):
    review_thread_id: str
    """The thread id supplied to `review/start`."""
    turn: Turn


class RolloutCompressResponse(ProtocolModel):
    """Acknowledges the compression trigger, not completion. Existing maintenance locks and cooldowns can cause the background pass to skip without doing work.

    Only in Codex 0.177.4."""


class ServerDiagnosticsGauge(ProtocolModel):
    """Only in Codex 0.177.4."""

    name: str
    value: Annotated[int, Field(ge=0)]


class ServerDiagnosticsProcess(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: Annotated[int, Field(ge=0)]
    physical_footprint_bytes: Annotated[int | None, Field(ge=0)] = None
    resident_memory_bytes: Annotated[int | None, Field(ge=0)] = None


class ServerDiagnosticsResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    gauges: list[ServerDiagnosticsGauge]
    process: ServerDiagnosticsProcess


class ServerNotificationAppListUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["app/list/updated"] = TAG
    params: AppListUpdatedNotification


class StrictReviewRequiredNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    started_at_ms: int
    """Unix timestamp (in milliseconds) when this review started."""
    thread_id: str
    turn_id: str


class ServerNotificationAutoApprovalReviewStrictReviewRequired(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["autoApprovalReview/strictReviewRequired"] = TAG
    params: StrictReviewRequiredNotification


class ServerNotificationGuardianWarning(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["guardianWarning"] = TAG
    params: GuardianWarningNotification


class ServerNotificationHookCompleted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["hook/completed"] = TAG
    params: HookCompletedNotification


class ServerNotificationHookStarted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["hook/started"] = TAG
    params: HookStartedNotification


class ServerNotificationModelRerouted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["model/rerouted"] = TAG
    params: ModelReroutedNotification


class ServerNotificationModelSafetyBufferingUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["model/safetyBuffering/updated"] = TAG
    params: ModelSafetyBufferingUpdatedNotification


class ServerNotificationModelVerification(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["model/verification"] = TAG
    params: ModelVerificationNotification


class SkillsChangedNotification(ProtocolModel):
    """Notification emitted when watched local skill files change.

    Treat this as an invalidation signal and re-run `skills/list` with the client's current parameters when refreshed skill metadata is needed."""


class ServerNotificationSkillsChanged(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["skills/changed"] = TAG
    params: SkillsChangedNotification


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


class ServerRequestAttestationGenerate(ProtocolModel):
    """Generate a fresh upstream attestation result on demand."""

    id: RequestId
    method: Literal["attestation/generate"] = TAG
    params: AttestationGenerateParams


class ServerRequestCurrentTimeRead(ProtocolModel):
    """Read the current time from an external clock owned by the client.

    Only in Codex 0.145.0."""

    id: RequestId
    method: Literal["currentTime/read"] = TAG
    params: CurrentTimeReadParams


class ServerRequestExecCommandApproval(ProtocolModel):
    """Request to exec a command. This request is used for Turns started via the legacy APIs (i.e. SendUserTurn, SendUserMessage)."""

    id: RequestId
    method: Literal["execCommandApproval"] = TAG
    params: ExecCommandApprovalParams


class SkillToolDependency(ProtocolModel):
    command: str | None = None
    description: str | None = None
    transport: str | None = None
    type: str
    url: str | None = None
    value: str


class SkillDependencies(ProtocolModel):
    tools: list[SkillToolDependency]


class SkillErrorInfo(ProtocolModel):
    message: str
    path: str


SkillScope: TypeAlias = OpenEnum[Literal["user", "repo", "system", "admin"]]


class SkillMetadata(ProtocolModel):
    dependencies: SkillDependencies | None = None
    description: str
    enabled: bool
    interface: SkillInterface | None = None
    name: str
    path: LegacyAppPathString
    plugin_id: str | None = None
    """Owning plugin ID, matching `PluginSummary.id`, when known.

    Only in Codex 0.177.4."""
    scope: SkillScope
    short_description: str | None = None
    """Legacy short_description from SKILL.md. Prefer SKILL.json interface.short_description."""


class SkillsConfigWriteResponse(ProtocolModel):
    effective_enabled: bool


class SkillsExtraRootsSetResponse(ProtocolModel):
    pass


class SkillsListEntry(ProtocolModel):
    cwd: str
    errors: list[SkillErrorInfo]
    skills: list[SkillMetadata]


class SkillsListResponse(ProtocolModel):
    data: list[SkillsListEntry]


class ThreadSectionCreateResponse(ProtocolModel):
    """The independently persisted section created by the server.

    Only in Codex 0.177.4."""

    section: ThreadSection


class ThreadSectionDeleteResponse(ProtocolModel):
    """Successful deletion does not return additional section data.

    Only in Codex 0.177.4."""


class ThreadSectionListResponse(ProtocolModel):
    """One page of independently persisted thread sections.

    Only in Codex 0.177.4."""

    data: list[ThreadSection]
    next_cursor: str | None = None
    """Opaque cursor for the next page, or `null` when no sections remain."""


class ThreadSectionUpdateResponse(ProtocolModel):
    """The independently persisted section after its name is updated.

    Only in Codex 0.177.4."""

    section: ThreadSection


WindowsSandboxReadiness: TypeAlias = OpenEnum[Literal["ready", "notConfigured", "updateRequired"]]


class WindowsSandboxReadinessResponse(ProtocolModel):
    status: WindowsSandboxReadiness


class WindowsSandboxSetupStartResponse(ProtocolModel):
    started: bool
