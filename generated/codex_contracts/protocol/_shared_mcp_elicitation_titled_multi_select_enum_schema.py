# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal

from pydantic import Field

from codex_contracts.protocol._common import McpElicitationStringType
from codex_contracts.protocol._runtime import TAG, ProtocolModel, refuses


class McpElicitationConstOption(ProtocolModel):
    const: str
    title: str


class McpElicitationLegacyTitledEnumSchema(ProtocolModel):
    default: str | None = None
    description: str | None = None
    enum: list[str]
    enum_names: list[str] | None = None
    title: str | None = None
    type: Literal["string"] = TAG


class McpElicitationTitledEnumItems(ProtocolModel):
    any_of: list[McpElicitationConstOption]


class McpElicitationTitledMultiSelectEnumSchema(ProtocolModel):
    default: list[str] | None = None
    description: str | None = None
    items: McpElicitationTitledEnumItems
    max_items: Annotated[int | None, Field(ge=0)] = None
    min_items: Annotated[int | None, Field(ge=0)] = None
    title: str | None = None
    type: Literal["array"] = TAG


class McpElicitationTitledSingleSelectEnumSchema(ProtocolModel):
    default: str | None = None
    description: str | None = None
    one_of: list[McpElicitationConstOption]
    title: str | None = None
    type: Literal["string"] = TAG


class McpElicitationUntitledEnumItems(ProtocolModel):
    enum: list[str]
    type: McpElicitationStringType


class McpElicitationUntitledMultiSelectEnumSchema(ProtocolModel):
    default: list[str] | None = None
    description: str | None = None
    items: McpElicitationUntitledEnumItems
    max_items: Annotated[int | None, Field(ge=0)] = None
    min_items: Annotated[int | None, Field(ge=0)] = None
    title: str | None = None
    type: Literal["array"] = TAG


class McpElicitationUntitledSingleSelectEnumSchema(ProtocolModel):
    default: str | None = None
    description: str | None = None
    enum: list[str]
    title: str | None = None
    type: Literal["string"] = TAG

    _distinct = refuses("enumNames")
