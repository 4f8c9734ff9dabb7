# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    AbsolutePathBuf,
    HookEventName,
    LegacyAppPathString,
    RequestId,
    SkillInterface,
)
from codex_contracts.protocol._runtime import (
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
)


class AppSummary(ProtocolModel):
    """EXPERIMENTAL - app metadata summary for plugin responses."""

    category: str | None = None
    description: str | None = None
    id: str
    install_url: str | None = None
    name: str


AppTemplateUnavailableReason: TypeAlias = OpenEnum[
    Literal["NOT_CONFIGURED_FOR_WORKSPACE", "NO_ACTIVE_WORKSPACE"]
]


class AppTemplateSummary(ProtocolModel):
    canonical_connector_id: str | None = None
    category: str | None = None
    description: str | None = None
    logo_url: str | None = None
    logo_url_dark: str | None = None
    materialized_app_ids: list[str]
    name: str
    reason: AppTemplateUnavailableReason | None = None
    template_id: str


class PluginInstallParams(ProtocolModel):
    install_attempt_id: str | None = None
    """Client-generated identifier used to correlate one installation attempt.

    Only in Codex 0.177.4."""
    marketplace_path: AbsolutePathBuf | None = None
    plugin_name: str
    remote_marketplace_name: str | None = None


class ClientRequestPluginInstall(ProtocolModel):
    id: RequestId
    method: Literal["plugin/install"] = TAG
    params: PluginInstallParams


class PluginInstalledParams(ProtocolModel):
    cwds: list[AbsolutePathBuf] | None = None
    """Optional working directories used to discover repo marketplaces."""
    install_suggestion_plugin_names: list[str] | None = None
    """Additional uninstalled plugin names that should be returned when present locally. This is used by mention surfaces that intentionally expose install entrypoints."""


class ClientRequestPluginInstalled(ProtocolModel):
    id: RequestId
    method: Literal["plugin/installed"] = TAG
    params: PluginInstalledParams


PluginListMarketplaceKind: TypeAlias = OpenEnum[
    Literal["local", "vertical", "workspace-directory", "shared-with-me", "created-by-me-remote"]
]


class PluginListParams(ProtocolModel):
    cwds: list[AbsolutePathBuf] | None = None
    """Optional working directories used to discover repo marketplaces. When omitted, only home-scoped marketplaces and the official curated marketplace are considered."""
    force_refetch: Omittable[bool] = None
    """Whether the client requests a fresh remote plugin catalog fetch.

    Only in Codex 0.177.4."""
    marketplace_kinds: list[PluginListMarketplaceKind] | None = None
    """Optional marketplace kind filter. When omitted, only local marketplaces are queried, plus the default remote catalog when enabled by feature flag."""


class ClientRequestPluginList(ProtocolModel):
    id: RequestId
    method: Literal["plugin/list"] = TAG
    params: PluginListParams


class PluginReadParams(ProtocolModel):
    marketplace_path: AbsolutePathBuf | None = None
    plugin_name: str
    remote_marketplace_name: str | None = None


class ClientRequestPluginRead(ProtocolModel):
    id: RequestId
    method: Literal["plugin/read"] = TAG
    params: PluginReadParams


class PluginReconcileParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    reason: str | None = None
    """Optional client-provided reason recorded with the reconciliation attempt."""


class ClientRequestPluginReconcile(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["plugin/reconcile"] = TAG
    params: PluginReconcileParams


PluginSearchScope: TypeAlias = OpenEnum[Literal["global", "workspace", "personal"]]
"""Only in Codex 0.177.4."""


class PluginSearchParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    cursor: str | None = None
    cwds: list[AbsolutePathBuf] | None = None
    limit: Annotated[int | None, Field(ge=0)] = None
    scope: PluginSearchScope | None = None
    search_term: str


class ClientRequestPluginSearch(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["plugin/search"] = TAG
    params: PluginSearchParams


class PluginShareCheckoutParams(ProtocolModel):
    remote_plugin_id: str


class ClientRequestPluginShareCheckout(ProtocolModel):
    id: RequestId
    method: Literal["plugin/share/checkout"] = TAG
    params: PluginShareCheckoutParams


class PluginShareDeleteParams(ProtocolModel):
    remote_plugin_id: str


class ClientRequestPluginShareDelete(ProtocolModel):
    id: RequestId
    method: Literal["plugin/share/delete"] = TAG
    params: PluginShareDeleteParams


class PluginShareListParams(ProtocolModel):
    pass


class ClientRequestPluginShareList(ProtocolModel):
    id: RequestId
    method: Literal["plugin/share/list"] = TAG
    params: PluginShareListParams


PluginShareDiscoverability: TypeAlias = OpenEnum[Literal["LISTED", "UNLISTED", "PRIVATE"]]


PluginSharePrincipalType: TypeAlias = OpenEnum[Literal["user", "group", "workspace"]]


PluginShareTargetRole: TypeAlias = OpenEnum[Literal["reader", "editor"]]


class PluginShareTarget(ProtocolModel):
    principal_id: str
    principal_type: PluginSharePrincipalType
    role: PluginShareTargetRole


class PluginShareSaveParams(ProtocolModel):
    discoverability: PluginShareDiscoverability | None = None
    plugin_path: AbsolutePathBuf
    remote_plugin_id: str | None = None
    share_targets: list[PluginShareTarget] | None = None


class ClientRequestPluginShareSave(ProtocolModel):
    id: RequestId
    method: Literal["plugin/share/save"] = TAG
    params: PluginShareSaveParams


PluginShareUpdateDiscoverability: TypeAlias = OpenEnum[Literal["UNLISTED", "PRIVATE", "LISTED"]]


class PluginShareUpdateTargetsParams(ProtocolModel):
    discoverability: PluginShareUpdateDiscoverability
    remote_plugin_id: str
    share_targets: list[PluginShareTarget]


class ClientRequestPluginShareUpdateTargets(ProtocolModel):
    id: RequestId
    method: Literal["plugin/share/updateTargets"] = TAG
    params: PluginShareUpdateTargetsParams


class PluginSkillReadParams(ProtocolModel):
    remote_marketplace_name: str
    remote_plugin_id: str
    skill_name: str


class ClientRequestPluginSkillRead(ProtocolModel):
    id: RequestId
    method: Literal["plugin/skill/read"] = TAG
    params: PluginSkillReadParams


class PluginUninstallParams(ProtocolModel):
    plugin_id: str


class ClientRequestPluginUninstall(ProtocolModel):
    id: RequestId
    method: Literal["plugin/uninstall"] = TAG
    params: PluginUninstallParams


class MarketplaceInterface(ProtocolModel):
    display_name: str | None = None


class MarketplaceLoadErrorInfo(ProtocolModel):
    marketplace_path: AbsolutePathBuf
    message: str


PluginAuthPolicy: TypeAlias = OpenEnum[Literal["ON_INSTALL", "ON_USE"]]


PluginAvailability: TypeAlias = OpenEnum[Literal["DISABLED_BY_ADMIN", "AVAILABLE"]]
"""- `AVAILABLE`: Plugin-service currently sends `"ENABLED"` for available remote plugins. Codex app-server exposes `"AVAILABLE"` in its API; the alias keeps decoding compatible with that upstream response."""


class PluginHookSummary(ProtocolModel):
    event_name: HookEventName
    key: str


PluginDisabledReason: TypeAlias = OpenEnum[
    Literal["disabled_by_admin", "plan_not_eligible", "required_app_unavailable", "unknown"]
]
"""Only in Codex 0.177.4."""


PluginInstallPolicy: TypeAlias = OpenEnum[
    Literal["NOT_AVAILABLE", "AVAILABLE", "INSTALLED_BY_DEFAULT"]
]


PluginInstallPolicySource: TypeAlias = OpenEnum[
    Literal["WORKSPACE_SETTING", "IMPLICIT_CANONICAL_APP"]
]


class PluginInterface(ProtocolModel):
    brand_color: str | None = None
    capabilities: list[str]
    category: str | None = None
    composer_icon: AbsolutePathBuf | None = None
    """Local composer icon path, resolved from the installed plugin package."""
    composer_icon_url: str | None = None
    """Remote composer icon URL from the plugin catalog."""
    default_prompt: list[str] | None = None
    """Starter prompts for the plugin. Capped at 3 entries with a maximum of 512 characters per entry."""
    developer_name: str | None = None
    display_name: str | None = None
    logo: AbsolutePathBuf | None = None
    """Local logo path, resolved from the installed plugin package."""
    logo_dark: AbsolutePathBuf | None = None
    """Local dark-mode logo path, resolved from the installed plugin package."""
    logo_url: str | None = None
    """Remote logo URL from the plugin catalog."""
    logo_url_dark: str | None = None
    """Remote dark-mode logo URL from the plugin catalog."""
    long_description: str | None = None
    privacy_policy_url: str | None = None
    screenshot_urls: list[str]
    """Remote screenshot URLs from the plugin catalog."""
    screenshots: list[AbsolutePathBuf]
    """Local screenshot paths, resolved from the installed plugin package."""
    short_description: str | None = None
    terms_of_service_url: str | None = None
    website_url: str | None = None


PluginSharePrincipalRole: TypeAlias = OpenEnum[Literal["reader", "editor", "owner"]]


class PluginSharePrincipal(ProtocolModel):
    name: str
    principal_id: str
    principal_type: PluginSharePrincipalType
    role: PluginSharePrincipalRole


class PluginShareContext(ProtocolModel):
    can_publish_to_workspace: bool | None = None
    """Only in Codex 0.177.4."""
    creator_account_user_id: str | None = None
    creator_name: str | None = None
    discoverability: PluginShareDiscoverability | None = None
    remote_plugin_id: str
    remote_version: str | None = None
    """Version of the remote shared plugin release when available."""
    share_principals: list[PluginSharePrincipal] | None = None
    share_url: str | None = None


class PluginSourceGit(ProtocolModel):
    path: str | None = None
    ref_name: str | None = None
    sha: str | None = None
    type: Literal["git"] = TAG
    url: str


class PluginSourceLocal(ProtocolModel):
    path: AbsolutePathBuf
    type: Literal["local"] = TAG


class PluginSourceNpm(ProtocolModel):
    package: str
    registry: str | None = None
    """Optional HTTPS registry URL. Authentication stays in the user's npm config."""
    type: Literal["npm"] = TAG
    version: str | None = None
    """Optional npm version or version range."""


class PluginSourceRemote(ProtocolModel):
    """The plugin is available in the remote catalog. Download metadata is kept server-side and is not exposed through the app-server API."""

    type: Literal["remote"] = TAG


class UnknownPluginSource(ProtocolModel):
    """A variant of PluginSource that no pinned release has. All of its content is kept."""

    type: UnknownTag


PluginSource: TypeAlias = Annotated[
    PluginSourceLocal
    | PluginSourceGit
    | PluginSourceNpm
    | PluginSourceRemote
    | UnknownPluginSource,
    OpenUnion(tag="type"),
]


class PluginSummary(ProtocolModel):
    auth_policy: PluginAuthPolicy
    availability: PluginAvailability = "AVAILABLE"
    """Availability state for installing and using the plugin."""
    disabled_reason: PluginDisabledReason | None = None
    """Why the remote plugin is unavailable, when provided by plugin-service.

    Only in Codex 0.177.4."""
    eligible_plan_types: list[str] | None = None
    """Raw plugin-service plan identifiers eligible to install the plugin.

    Only in Codex 0.177.4."""
    enabled: bool
    id: str
    install_policy: PluginInstallPolicy
    install_policy_source: PluginInstallPolicySource | None = None
    installed: bool
    installed_at: int | None = None
    """Unix timestamp in seconds when the remote plugin was installed, when available.

    Only in Codex 0.177.4."""
    interface: PluginInterface | None = None
    keywords: list[str] = []
    local_version: str | None = None
    """Version of the locally materialized plugin package when available."""
    must_show_installation_interstitial: bool | None = None
    name: str
    remote_plugin_id: str | None = None
    """Backend remote plugin identifier when available."""
    share_context: PluginShareContext | None = None
    """Remote sharing context associated with this plugin when available."""
    source: PluginSource
    version: str | None = None
    """Version advertised by the remote marketplace backend when available."""


class ScheduledTaskScheduleDaily(ProtocolModel):
    time: str
    type: Literal["daily"] = TAG


ScheduledTaskWeekday: TypeAlias = OpenEnum[Literal["MO", "TU", "WE", "TH", "FR", "SA", "SU"]]


class ScheduledTaskScheduleHourly(ProtocolModel):
    days: list[ScheduledTaskWeekday] | None = None
    interval_hours: Annotated[int, Field(ge=0)]
    type: Literal["hourly"] = TAG


class ScheduledTaskScheduleWeekdays(ProtocolModel):
    time: str
    type: Literal["weekdays"] = TAG


class ScheduledTaskScheduleWeekly(ProtocolModel):
    days: list[ScheduledTaskWeekday]
    time: str
    type: Literal["weekly"] = TAG


class UnknownScheduledTaskSchedule(ProtocolModel):
    """A variant of ScheduledTaskSchedule that no pinned release has. All of its content is kept."""

    type: UnknownTag


ScheduledTaskSchedule: TypeAlias = Annotated[
    ScheduledTaskScheduleHourly
    | ScheduledTaskScheduleDaily
    | ScheduledTaskScheduleWeekdays
    | ScheduledTaskScheduleWeekly
    | UnknownScheduledTaskSchedule,
    OpenUnion(tag="type"),
]


class ScheduledTaskSummary(ProtocolModel):
    key: str
    name: str
    prompt: str
    schedule: ScheduledTaskSchedule


class SkillSummary(ProtocolModel):
    description: str
    enabled: bool
    interface: SkillInterface | None = None
    name: str
    path: LegacyAppPathString | None = None
    short_description: str | None = None


class PluginDetail(ProtocolModel):
    app_templates: list[AppTemplateSummary]
    apps: list[AppSummary]
    description: str | None = None
    hooks: list[PluginHookSummary]
    marketplace_name: str
    marketplace_path: AbsolutePathBuf | None = None
    mcp_servers: list[str]
    onboarding_skill: SkillSummary | None = None
    """The declared onboarding skill, when the plugin and visible skill are enabled.

    Only in Codex 0.177.4."""
    scheduled_tasks: list[ScheduledTaskSummary] | None = None
    share_url: str | None = None
    skills: list[SkillSummary]
    summary: PluginSummary


class PluginInstallResponse(ProtocolModel):
    apps_needing_auth: list[AppSummary]
    auth_policy: PluginAuthPolicy


class PluginMarketplaceEntry(ProtocolModel):
    interface: MarketplaceInterface | None = None
    name: str
    path: AbsolutePathBuf | None = None
    """Local marketplace file path when the marketplace is backed by a local file. Remote-only catalog marketplaces do not have a local path."""
    plugins: list[PluginSummary]


class PluginInstalledResponse(ProtocolModel):
    marketplace_load_errors: list[MarketplaceLoadErrorInfo] = []
    marketplaces: list[PluginMarketplaceEntry]


class PluginListResponse(ProtocolModel):
    featured_plugin_ids: list[str] = []
    marketplace_load_errors: list[MarketplaceLoadErrorInfo] = []
    marketplaces: list[PluginMarketplaceEntry]


class PluginReadResponse(ProtocolModel):
    plugin: PluginDetail


class PluginReconcileChangedPlugin(ProtocolModel):
    """Runtime categories affected by this change, not just capabilities currently present. Flags describe declarations before runtime policy filtering. Updates OR the old and new bundle flags; enablement changes and cached reinstalls use the cached bundle; removals retain the old bundle's flags.

    Only in Codex 0.177.4."""

    has_apps: bool
    has_hooks: bool
    has_mcps: bool
    has_skills: bool
    """Whether either bundle declares skill roots; not a validated inventory of enabled skills."""
    id: str
    """Local plugin ID (`name@marketplace`), matching `PluginSummary.id`."""


class PluginReconcileResponse(ProtocolModel):
    """Bundle and installed-state changes observed by this pass, not a runtime-readiness acknowledgement or a cumulative diff since the client's last request. Other metadata-only changes are not listed.

    Only in Codex 0.177.4."""

    changed_plugins: list[PluginReconcileChangedPlugin]
    """Plugins affected by bundle changes, enablement changes, or removals. Installed-state changes compare against the previous cached snapshot, including cached reinstalls. Removal hints survive cache cleanup failures; unchanged plugins are omitted."""
    failed_materialization_remote_plugin_ids: list[str]
    """Subset of failures for which the requested bundle could not be materialized. A previously cached version may still be available."""
    failed_remote_plugin_ids: list[str]
    """Backend remote plugin IDs whose bundle or identity update failed."""


class PluginSearchResult(ProtocolModel):
    """Only in Codex 0.177.4."""

    marketplace_name: str
    marketplace_path: AbsolutePathBuf | None = None
    plugin: PluginSummary


class PluginSearchResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    data: list[PluginSearchResult]
    next_cursor: str | None = None


class PluginShareCheckoutResponse(ProtocolModel):
    marketplace_name: str
    marketplace_path: AbsolutePathBuf
    plugin_id: str
    plugin_name: str
    plugin_path: AbsolutePathBuf
    remote_plugin_id: str
    remote_version: str | None = None


class PluginShareDeleteResponse(ProtocolModel):
    pass


class PluginShareListItem(ProtocolModel):
    local_plugin_path: AbsolutePathBuf | None = None
    plugin: PluginSummary


class PluginShareListResponse(ProtocolModel):
    data: list[PluginShareListItem]


class PluginShareSaveResponse(ProtocolModel):
    can_publish_to_workspace: bool | None = None
    """Only in Codex 0.177.4."""
    remote_plugin_id: str
    share_url: str


class PluginShareUpdateTargetsResponse(ProtocolModel):
    discoverability: PluginShareDiscoverability
    principals: list[PluginSharePrincipal]


class PluginSkillReadResponse(ProtocolModel):
    contents: str | None = None


class PluginUninstallResponse(ProtocolModel):
    pass
