# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal

from pydantic import Field

from codex_contracts.protocol._runtime import TAG, ProtocolModel
from codex_contracts.protocol._values import RequestId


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
