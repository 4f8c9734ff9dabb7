# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from codex_contracts.protocol._common import AbsolutePathBuf, NetworkAccess
from codex_contracts.protocol._runtime import TAG, OpenUnion, ProtocolModel, UnknownTag


class SandboxPolicyDangerFullAccess(ProtocolModel):
    type: Literal["dangerFullAccess"] = TAG


class SandboxPolicyExternalSandbox(ProtocolModel):
    network_access: NetworkAccess = "restricted"
    type: Literal["externalSandbox"] = TAG


class SandboxPolicyReadOnly(ProtocolModel):
    network_access: bool = False
    type: Literal["readOnly"] = TAG


class SandboxPolicyWorkspaceWrite(ProtocolModel):
    exclude_slash_tmp: bool = False
    exclude_tmpdir_env_var: bool = False
    network_access: bool = False
    type: Literal["workspaceWrite"] = TAG
    writable_roots: list[AbsolutePathBuf] = []


class UnknownSandboxPolicy(ProtocolModel):
    """A variant of SandboxPolicy that no pinned release has. All of its content is kept."""

    type: UnknownTag


SandboxPolicy: TypeAlias = Annotated[
    SandboxPolicyDangerFullAccess
    | SandboxPolicyReadOnly
    | SandboxPolicyExternalSandbox
    | SandboxPolicyWorkspaceWrite
    | UnknownSandboxPolicy,
    OpenUnion(tag="type"),
]
