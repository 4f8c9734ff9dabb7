# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import LegacyAppPathString
from codex_contracts.protocol._runtime import TAG, OpenUnion, ProtocolModel, UnknownTag


class CommandActionListFiles(ProtocolModel):
    command: str
    path: str | None = None
    type: Literal["listFiles"] = TAG


class CommandActionRead(ProtocolModel):
    command: str
    name: str
    path: LegacyAppPathString
    type: Literal["read"] = TAG


class CommandActionSearch(ProtocolModel):
    command: str
    path: str | None = None
    query: str | None = None
    type: Literal["search"] = TAG


class CommandActionUnknown(ProtocolModel):
    command: str
    type: Literal["unknown"] = TAG


class UnknownCommandAction(ProtocolModel):
    """A variant of CommandAction that no pinned release has. All of its content is kept."""

    command: Any = None
    type: UnknownTag


CommandAction: TypeAlias = Annotated[
    CommandActionRead
    | CommandActionListFiles
    | CommandActionSearch
    | CommandActionUnknown
    | UnknownCommandAction,
    OpenUnion(tag="type"),
]


class DynamicToolCallOutputContentItemInputAudio(ProtocolModel):
    audio_url: str
    type: Literal["inputAudio"] = TAG


class DynamicToolCallOutputContentItemInputImage(ProtocolModel):
    image_url: str
    type: Literal["inputImage"] = TAG


class DynamicToolCallOutputContentItemInputText(ProtocolModel):
    text: str
    type: Literal["inputText"] = TAG


class UnknownDynamicToolCallOutputContentItem(ProtocolModel):
    """A variant of DynamicToolCallOutputContentItem that no pinned release has. All of its content is kept."""

    type: UnknownTag


DynamicToolCallOutputContentItem: TypeAlias = Annotated[
    DynamicToolCallOutputContentItemInputText
    | DynamicToolCallOutputContentItemInputImage
    | DynamicToolCallOutputContentItemInputAudio
    | UnknownDynamicToolCallOutputContentItem,
    OpenUnion(tag="type"),
]


class PatchChangeKindAdd(ProtocolModel):
    type: Literal["add"] = TAG


class PatchChangeKindDelete(ProtocolModel):
    type: Literal["delete"] = TAG


class PatchChangeKindUpdate(ProtocolModel):
    move_path: Annotated[str | None, Field(alias="move_path")] = None
    type: Literal["update"] = TAG


class UnknownPatchChangeKind(ProtocolModel):
    """A variant of PatchChangeKind that no pinned release has. All of its content is kept."""

    type: UnknownTag


PatchChangeKind: TypeAlias = Annotated[
    PatchChangeKindAdd | PatchChangeKindDelete | PatchChangeKindUpdate | UnknownPatchChangeKind,
    OpenUnion(tag="type"),
]


class FileUpdateChange(ProtocolModel):
    diff: str
    kind: PatchChangeKind
    path: str
