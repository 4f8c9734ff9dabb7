# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import AbsolutePathBuf, RequestId, SortDirection
from codex_contracts.protocol._runtime import TAG, Omittable, OpenEnum, ProtocolModel


class ProjectRoot(ProtocolModel):
    """Only in Codex 0.177.4."""

    path: AbsolutePathBuf


class ProjectCreateParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    idempotency_key: str
    metadata: dict[str, str] | None = None
    name: str
    roots: list[ProjectRoot]


class ClientRequestProjectCreate(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["project/create"] = TAG
    params: ProjectCreateParams


class ProjectDeleteParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    project_id: str


class ClientRequestProjectDelete(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["project/delete"] = TAG
    params: ProjectDeleteParams


class ProjectImportParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    idempotency_key: str
    metadata: dict[str, str] | None = None
    name: str
    roots: list[ProjectRoot]
    threads: list[str] | None = None


class ClientRequestProjectImport(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["project/import"] = TAG
    params: ProjectImportParams


ProjectSortKey: TypeAlias = OpenEnum[Literal["position", "recencyAt"]]
"""Only in Codex 0.177.4."""


class ProjectListParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    cursor: str | None = None
    limit: Annotated[int | None, Field(ge=0)] = None
    sort_direction: SortDirection | None = None
    """Requires sortKey. Defaults to asc for position and desc for recencyAt."""
    sort_key: ProjectSortKey | None = None
    """Defaults to position. Recency sorting always places empty projects last. Use the returned order; numeric positions are not exposed in project responses."""


class ClientRequestProjectList(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["project/list"] = TAG
    params: ProjectListParams


class ProjectMoveParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    before_project_id: str | None = None
    """Place the project before this ID, or append it when omitted or null."""
    project_id: str


class ClientRequestProjectMove(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["project/move"] = TAG
    params: ProjectMoveParams


class ProjectReadParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    project_id: str


class ClientRequestProjectRead(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["project/read"] = TAG
    params: ProjectReadParams


class ProjectUpdateParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    metadata: dict[str, str] | None = None
    name: str | None = None
    project_id: str
    roots: list[ProjectRoot] | None = None


class ClientRequestProjectUpdate(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["project/update"] = TAG
    params: ProjectUpdateParams


class Project(ProtocolModel):
    """Only in Codex 0.177.4."""

    created_at: int
    id: str
    metadata: dict[str, str]
    name: str
    recency_at: int | None = None
    """Newest non-archived member thread's recency, in Unix seconds; null when none exist."""
    roots: list[ProjectRoot]
    updated_at: int


ProjectChangeType: TypeAlias = OpenEnum[Literal["created", "updated", "deleted"]]
"""Only in Codex 0.177.4."""


class ProjectChangedNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    change_type: ProjectChangeType
    project_id: str


class ProjectCreateResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    project: Project


class ProjectDeleteResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class ProjectImportResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    project: Project


class ProjectListResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    data: list[Project]
    next_cursor: str | None = None


class ProjectMoveResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class ProjectReadResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    project: Project


class ProjectUpdateResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    project: Project


class ServerNotificationProjectChanged(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["project/changed"] = TAG
    params: ProjectChangedNotification
