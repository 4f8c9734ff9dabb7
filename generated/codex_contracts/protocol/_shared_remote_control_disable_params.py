# Generated from schemas/codex/. Do not edit: run `make generate`.

from codex_contracts.protocol._runtime import Omittable, ProtocolModel


class RemoteControlDisableParams(ProtocolModel):
    ephemeral: Omittable[bool] = None


class RemoteControlEnableParams(ProtocolModel):
    ephemeral: Omittable[bool] = None
