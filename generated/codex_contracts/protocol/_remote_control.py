# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    RemoteControlConnectionStatus,
    RemoteControlDisableParams,
    RemoteControlEnableParams,
    RequestId,
)
from codex_contracts.protocol._runtime import TAG, Omittable, OpenEnum, ProtocolModel

RemoteControlClientsListOrder: TypeAlias = OpenEnum[Literal["asc", "desc"]]


class RemoteControlClientsListParams(ProtocolModel):
    cursor: str | None = None
    environment_id: str
    limit: Annotated[int | None, Field(ge=0)] = None
    order: RemoteControlClientsListOrder | None = None


class ClientRequestRemoteControlClientList(ProtocolModel):
    id: RequestId
    method: Literal["remoteControl/client/list"] = TAG
    params: RemoteControlClientsListParams


class RemoteControlClientsRevokeParams(ProtocolModel):
    client_id: str
    environment_id: str


class ClientRequestRemoteControlClientRevoke(ProtocolModel):
    id: RequestId
    method: Literal["remoteControl/client/revoke"] = TAG
    params: RemoteControlClientsRevokeParams


class ClientRequestRemoteControlDisable(ProtocolModel):
    id: RequestId
    method: Literal["remoteControl/disable"] = TAG
    params: RemoteControlDisableParams | None = None


class ClientRequestRemoteControlEnable(ProtocolModel):
    id: RequestId
    method: Literal["remoteControl/enable"] = TAG
    params: RemoteControlEnableParams | None = None


class RemoteControlPairingStartParams(ProtocolModel):
    manual_code: Omittable[bool] = None


class ClientRequestRemoteControlPairingStart(ProtocolModel):
    id: RequestId
    method: Literal["remoteControl/pairing/start"] = TAG
    params: RemoteControlPairingStartParams


class RemoteControlPairingStatusParams(ProtocolModel):
    manual_pairing_code: str | None = None
    pairing_code: str | None = None


class ClientRequestRemoteControlPairingStatus(ProtocolModel):
    id: RequestId
    method: Literal["remoteControl/pairing/status"] = TAG
    params: RemoteControlPairingStatusParams


class ClientRequestRemoteControlStatusRead(ProtocolModel):
    id: RequestId
    method: Literal["remoteControl/status/read"] = TAG
    params: None = None


class RemoteControlClient(ProtocolModel):
    app_version: str | None = None
    client_id: str
    device_model: str | None = None
    device_type: str | None = None
    display_name: str | None = None
    last_seen_at: int | None = None
    os_version: str | None = None
    platform: str | None = None


class RemoteControlClientsListResponse(ProtocolModel):
    data: list[RemoteControlClient]
    next_cursor: str | None = None


class RemoteControlClientsRevokeResponse(ProtocolModel):
    pass


class RemoteControlDisableResponse(ProtocolModel):
    environment_id: str | None = None
    installation_id: str
    server_name: str
    status: RemoteControlConnectionStatus


class RemoteControlEnableResponse(ProtocolModel):
    environment_id: str | None = None
    installation_id: str
    server_name: str
    status: RemoteControlConnectionStatus


class RemoteControlPairingStartResponse(ProtocolModel):
    environment_id: str
    expires_at: int
    manual_pairing_code: str | None = None
    pairing_code: str


class RemoteControlPairingStatusResponse(ProtocolModel):
    claimed: bool


class RemoteControlStatusReadResponse(ProtocolModel):
    environment_id: str | None = None
    installation_id: str
    server_name: str
    status: RemoteControlConnectionStatus
