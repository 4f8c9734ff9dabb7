# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._runtime import OpenEnum, OpenUnion, ProtocolModel


class AskForApprovalGranularDetails(ProtocolModel):
    mcp_elicitations: Annotated[bool, Field(alias="mcp_elicitations")]
    request_permissions: Annotated[bool, Field(alias="request_permissions")] = False
    rules: bool
    sandbox_approval: Annotated[bool, Field(alias="sandbox_approval")]
    skill_approval: Annotated[bool, Field(alias="skill_approval")] = False


class AskForApprovalGranular(ProtocolModel):
    granular: AskForApprovalGranularDetails


class UnknownAskForApproval(ProtocolModel):
    """A variant of AskForApproval that no pinned release has. All of its content is kept."""

    granular: Any = None


AskForApproval: TypeAlias = Annotated[
    OpenEnum[Literal["untrusted", "on-request", "never"]]
    | AskForApprovalGranular
    | UnknownAskForApproval,
    OpenUnion(keys=("granular",)),
]
