# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import ImageDetail
from codex_contracts.protocol._runtime import TAG, OpenUnion, ProtocolModel, UnknownTag, needs_any


class FunctionCallOutputContentItemEncryptedContent(ProtocolModel):
    encrypted_content: Annotated[str, Field(alias="encrypted_content")]
    type: Literal["encrypted_content"] = TAG


class FunctionCallOutputContentItemInputAudio(ProtocolModel):
    """Inline audio data or an uploaded file loaded by the Responses API."""

    audio_url: Annotated[str | None, Field(alias="audio_url")] = None
    file_id: Annotated[str | None, Field(alias="file_id")] = None
    """Only in Codex 0.177.4."""
    type: Literal["input_audio"] = TAG

    _complete = needs_any("audio_url", "file_id")


class FunctionCallOutputContentItemInputImage(ProtocolModel):
    detail: ImageDetail | None = None
    file_id: Annotated[str | None, Field(alias="file_id")] = None
    """Only in Codex 0.177.4."""
    image_url: Annotated[str | None, Field(alias="image_url")] = None
    type: Literal["input_image"] = TAG

    _complete = needs_any("file_id", "image_url")


class FunctionCallOutputContentItemInputText(ProtocolModel):
    text: str
    type: Literal["input_text"] = TAG


class UnknownFunctionCallOutputContentItem(ProtocolModel):
    """A variant of FunctionCallOutputContentItem that no pinned release has. All of its content is kept."""

    type: UnknownTag


FunctionCallOutputContentItem: TypeAlias = Annotated[
    FunctionCallOutputContentItemInputText
    | FunctionCallOutputContentItemInputImage
    | FunctionCallOutputContentItemInputAudio
    | FunctionCallOutputContentItemEncryptedContent
    | UnknownFunctionCallOutputContentItem,
    OpenUnion(tag="type"),
]
"""Responses API compatible content items that can be returned by a tool call. This is a subset of ContentItem with the types we support as function call outputs."""


FunctionCallOutputBody: TypeAlias = str | list[FunctionCallOutputContentItem]
