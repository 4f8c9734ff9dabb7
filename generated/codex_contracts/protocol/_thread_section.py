# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal

from pydantic import Field

from codex_contracts.protocol._runtime import TAG, ProtocolModel
from codex_contracts.protocol._shared_thread_section import ThreadSection, ThreadSectionAppearance
from codex_contracts.protocol._values import RequestId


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
