# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import RequestId
from codex_contracts.protocol._runtime import TAG, Omittable, OpenEnum, ProtocolModel


class ExternalAgentConfigDetectParams(ProtocolModel):
    cwds: list[str] | None = None
    """Zero or more working directories to include for repo-scoped detection."""
    include_home: Omittable[bool] = None
    """If true, include detection under the user's home directory."""
    max_session_age_days: Annotated[int | None, Field(ge=0)] = None
    """Maximum age in days for detected sessions. Missing values use the default limit.

    Only in Codex 0.177.4."""
    max_sessions: Annotated[int | None, Field(ge=0)] = None
    """Maximum number of sessions to detect. Missing values use the default limit.

    Only in Codex 0.177.4."""
    migration_source: str | None = None
    """Optional migration-source selector. Missing or unrecognized values use the default source."""
    source: str | None = None
    """Deprecated field retained for compatibility. This field is ignored; use `migrationSource` to select the migration source."""


class ClientRequestExternalAgentConfigDetect(ProtocolModel):
    id: RequestId
    method: Literal["externalAgentConfig/detect"] = TAG
    params: ExternalAgentConfigDetectParams


ExternalAgentConfigMigrationItemType: TypeAlias = OpenEnum[
    Literal[
        "AGENTS_MD",
        "CONFIG",
        "SKILLS",
        "PLUGINS",
        "MCP_SERVER_CONFIG",
        "SUBAGENTS",
        "HOOKS",
        "COMMANDS",
        "MEMORY",
        "SESSIONS",
    ]
]


class CommandMigration(ProtocolModel):
    name: str


class HookMigration(ProtocolModel):
    name: str


class McpServerMigration(ProtocolModel):
    name: str


class PluginsMigration(ProtocolModel):
    marketplace_name: str
    plugin_names: list[str]


class SessionMigration(ProtocolModel):
    cwd: str
    path: str
    title: str | None = None


class SkillMigration(ProtocolModel):
    name: str


class SubagentMigration(ProtocolModel):
    name: str


class MigrationDetails(ProtocolModel):
    commands: list[CommandMigration] = []
    hooks: list[HookMigration] = []
    mcp_servers: list[McpServerMigration] = []
    memory: Omittable[list[str]] = None
    plugins: list[PluginsMigration] = []
    sessions: list[SessionMigration] = []
    skills: list[SkillMigration] = []
    subagents: list[SubagentMigration] = []


class ExternalAgentConfigMigrationItem(ProtocolModel):
    cwd: str | None = None
    """Null or empty means home-scoped migration; non-empty means repo-scoped migration."""
    description: str
    details: MigrationDetails | None = None
    item_type: ExternalAgentConfigMigrationItemType


class ExternalAgentConfigImportParams(ProtocolModel):
    migration_items: list[ExternalAgentConfigMigrationItem]
    migration_source: str | None = None
    """Migration-source selector used to produce the migration items. Pass the same value to detection and import; missing or unrecognized values use the default source."""
    provider_id: str | None = None
    """Opaque provider identifier supplied by the caller for analytics attribution and import history display. This does not select the migration source.

    Only in Codex 0.177.4."""
    source: str | None = None
    """Optional identifier for the product that initiated the import."""


class ClientRequestExternalAgentConfigImport(ProtocolModel):
    id: RequestId
    method: Literal["externalAgentConfig/import"] = TAG
    params: ExternalAgentConfigImportParams


class ClientRequestExternalAgentConfigImportReadHistories(ProtocolModel):
    id: RequestId
    method: Literal["externalAgentConfig/import/readHistories"] = TAG
    params: None = None


class ExternalAgentConfigImportHistoryRecordSuccessParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    cwd: str | None = None
    item_type: ExternalAgentConfigMigrationItemType
    source: str | None = None
    target: str | None = None
    title: str | None = None
    """Original title for an imported session, when available."""


class ExternalAgentConfigImportItemTypeFailure(ProtocolModel):
    cwd: str | None = None
    error_type: str | None = None
    failure_stage: str
    item_type: ExternalAgentConfigMigrationItemType
    message: str
    source: str | None = None
    sub_error_type: str | None = None


class ExternalAgentConfigImportHistoryRecordTypeResultParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    failures: list[ExternalAgentConfigImportItemTypeFailure]
    item_type: ExternalAgentConfigMigrationItemType
    successes: list[ExternalAgentConfigImportHistoryRecordSuccessParams]


class ExternalAgentConfigImportHistoryRecordParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    item_type_results: list[ExternalAgentConfigImportHistoryRecordTypeResultParams]
    """Completed results grouped by imported item type."""
    provider_id: str
    """Opaque provider identifier for the externally completed import."""


class ClientRequestExternalAgentConfigImportRecordHistory(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["externalAgentConfig/import/recordHistory"] = TAG
    params: ExternalAgentConfigImportHistoryRecordParams


ExternalAgentDetectedConnectorSource: TypeAlias = OpenEnum[
    Literal["remoteMcpServersConfig", "sessionToolUse"]
]
"""Only in Codex 0.177.4."""


class ExternalAgentDetectedConnectorCandidate(ProtocolModel):
    """Only in Codex 0.177.4."""

    name: str
    session_count: Annotated[int, Field(ge=0)]
    source: ExternalAgentDetectedConnectorSource


class ExternalAgentConfigDetectResponse(ProtocolModel):
    connectors: list[ExternalAgentDetectedConnectorCandidate] = []
    """Only in Codex 0.177.4."""
    items: list[ExternalAgentConfigMigrationItem]


class ExternalAgentConfigImportItemTypeSuccess(ProtocolModel):
    cwd: str | None = None
    item_type: ExternalAgentConfigMigrationItemType
    source: str | None = None
    target: str | None = None
    title: str | None = None
    """Original title for an imported session; null for other item types.

    Only in Codex 0.177.4."""


class ExternalAgentConfigImportTypeResult(ProtocolModel):
    failures: list[ExternalAgentConfigImportItemTypeFailure]
    item_type: ExternalAgentConfigMigrationItemType
    successes: list[ExternalAgentConfigImportItemTypeSuccess]


class ExternalAgentConfigImportCompletedNotification(ProtocolModel):
    import_id: str
    item_type_results: list[ExternalAgentConfigImportTypeResult]


class ExternalAgentConfigImportHistory(ProtocolModel):
    completed_at_ms: int
    failures: list[ExternalAgentConfigImportItemTypeFailure]
    import_id: str
    provider_id: str | None = None
    """Only in Codex 0.177.4."""
    successes: list[ExternalAgentConfigImportItemTypeSuccess]


ExternalAgentImportedConnectorSource: TypeAlias = OpenEnum[Literal["remoteMcpServersConfig"]]


class ExternalAgentImportedConnectorCandidate(ProtocolModel):
    name: str
    session_count: Annotated[int, Field(ge=0)]
    source: ExternalAgentImportedConnectorSource


class ExternalAgentConfigImportHistoriesReadResponse(ProtocolModel):
    connectors: list[ExternalAgentImportedConnectorCandidate]
    data: list[ExternalAgentConfigImportHistory]


class ExternalAgentConfigImportHistoryRecordResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    import_id: str


class ExternalAgentConfigImportProgressNotification(ProtocolModel):
    import_id: str
    item_type_results: list[ExternalAgentConfigImportTypeResult]


class ExternalAgentConfigImportResponse(ProtocolModel):
    import_id: str


class ServerNotificationExternalAgentConfigImportCompleted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["externalAgentConfig/import/completed"] = TAG
    params: ExternalAgentConfigImportCompletedNotification


class ServerNotificationExternalAgentConfigImportProgress(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["externalAgentConfig/import/progress"] = TAG
    params: ExternalAgentConfigImportProgressNotification
