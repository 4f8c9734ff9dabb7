# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Literal, TypeAlias

from codex_contracts.protocol._runtime import TAG, Omittable, OpenEnum, ProtocolModel
from codex_contracts.protocol._shared_skill_interface import SkillInterface
from codex_contracts.protocol._values import AbsolutePathBuf, LegacyAppPathString, RequestId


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


class SkillsChangedNotification(ProtocolModel):
    """Notification emitted when watched local skill files change.

    Treat this as an invalidation signal and re-run `skills/list` with the client's current parameters when refreshed skill metadata is needed."""


class ServerNotificationSkillsChanged(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["skills/changed"] = TAG
    params: SkillsChangedNotification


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
