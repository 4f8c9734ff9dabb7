# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import LegacyAppPathString
from codex_contracts.protocol._runtime import TAG, OpenUnion, ProtocolModel, UnknownTag
from codex_contracts.protocol._shared_user_input import UserInput


class ThreadTurnMetadataRecordAttachment(ProtocolModel):
    path: LegacyAppPathString
    type: Literal["attachment"] = TAG


class ThreadTurnMetadataRecordSteer(ProtocolModel):
    client_id: str | None = None
    """Original message ID supplied by the client, only at content index zero."""
    content_index: Annotated[int, Field(ge=0)]
    input: UserInput
    type: Literal["steer"] = TAG


class ThreadTurnMetadataRecordSteerInlineImage(ProtocolModel):
    """Read the original steering input at this index for preview bytes."""

    client_id: str | None = None
    """Original message ID supplied by the client, only at content index zero."""
    content_index: Annotated[int, Field(ge=0)]
    type: Literal["steerInlineImage"] = TAG


class ThreadTurnSearchLink(ProtocolModel):
    """Only in Codex 0.177.4."""

    title: str | None = None
    url: str


class ThreadTurnMetadataRecordWebSearch(ProtocolModel):
    """Search occurrences and result links can span multiple entries for the same item."""

    links: list[ThreadTurnSearchLink]
    queries: list[str]
    query: str | None = None
    """The search action's singular query, carried only on the item's first record."""
    type: Literal["webSearch"] = TAG
    viewed_url: str | None = None


class UnknownThreadTurnMetadataRecord(ProtocolModel):
    """A variant of ThreadTurnMetadataRecord that no pinned release has. All of its content is kept."""

    type: UnknownTag


ThreadTurnMetadataRecord: TypeAlias = Annotated[
    ThreadTurnMetadataRecordSteer
    | ThreadTurnMetadataRecordSteerInlineImage
    | ThreadTurnMetadataRecordAttachment
    | ThreadTurnMetadataRecordWebSearch
    | UnknownThreadTurnMetadataRecord,
    OpenUnion(tag="type"),
]
"""Only in Codex 0.177.4."""


class ThreadMetadataEntry(ProtocolModel):
    """Only in Codex 0.177.4."""

    first_seen_ordinal: int
    """Rollout ordinal of the originating item or completion event."""
    record: ThreadTurnMetadataRecord
    source_item_id: str | None = None
    """Original history item for disclosure. Null for facts captured at turn completion."""
    turn_id: str
