# Generated from schemas/codex/. Do not edit: run `make generate`.

from codex_contracts.protocol._runtime import ProtocolModel
from codex_contracts.protocol._values import LegacyAppPathString


class TurnEnvironmentParams(ProtocolModel):
    cwd: LegacyAppPathString
    environment_id: str
    runtime_workspace_roots: list[LegacyAppPathString] | None = None
    """Environment-native runtime workspace roots. Omitted defaults to `cwd`."""
