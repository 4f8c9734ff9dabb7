# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import ImageDetail
from codex_contracts.protocol._runtime import TAG, OpenUnion, ProtocolModel, UnknownTag, needs_any


class ByteRange(ProtocolModel):
    end: Annotated[int, Field(ge=0)]
    start: Annotated[int, Field(ge=0)]


class TextElement(ProtocolModel):
    byte_range: ByteRange
    """Byte range in the parent `text` buffer that this element occupies."""
    placeholder: str | None = None
    """Optional human-readable placeholder for the element, displayed in the UI."""


class UnknownUserInput(ProtocolModel):
    """A variant of UserInput that no pinned release has. All of its content is kept."""

    type: UnknownTag


class UserInputAudio(ProtocolModel):
    file_id: str | None = None
    """Only in Codex 0.177.4."""
    type: Literal["audio"] = TAG
    url: str | None = None

    _complete = needs_any("file_id", "url")


class UserInputImage(ProtocolModel):
    detail: ImageDetail | None = None
    file_id: str | None = None
    """Only in Codex 0.177.4."""
    type: Literal["image"] = TAG
    url: str | None = None

    _complete = needs_any("file_id", "url")


class UserInputLocalAudio(ProtocolModel):
    path: str
    type: Literal["localAudio"] = TAG


class UserInputLocalImage(ProtocolModel):
    detail: ImageDetail | None = None
    path: str
    type: Literal["localImage"] = TAG


class UserInputMention(ProtocolModel):
    name: str
    path: str
    type: Literal["mention"] = TAG


class UserInputSkill(ProtocolModel):
    name: str
    path: str
    type: Literal["skill"] = TAG


class UserInputText(ProtocolModel):
    text: str
    text_elements: Annotated[list[TextElement], Field(alias="text_elements")] = []
    """UI-defined spans within `text` used to render or persist special elements."""
    type: Literal["text"] = TAG


UserInput: TypeAlias = Annotated[
    UserInputText
    | UserInputImage
    | UserInputLocalImage
    | UserInputAudio
    | UserInputLocalAudio
    | UserInputSkill
    | UserInputMention
    | UnknownUserInput,
    OpenUnion(tag="type"),
]
