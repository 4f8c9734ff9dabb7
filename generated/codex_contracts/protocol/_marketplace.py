# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Literal

from codex_contracts.protocol._runtime import TAG, ProtocolModel
from codex_contracts.protocol._values import AbsolutePathBuf, RequestId


class MarketplaceAddParams(ProtocolModel):
    ref_name: str | None = None
    source: str
    sparse_paths: list[str] | None = None


class ClientRequestMarketplaceAdd(ProtocolModel):
    id: RequestId
    method: Literal["marketplace/add"] = TAG
    params: MarketplaceAddParams


class MarketplaceRemoveParams(ProtocolModel):
    marketplace_name: str


class ClientRequestMarketplaceRemove(ProtocolModel):
    id: RequestId
    method: Literal["marketplace/remove"] = TAG
    params: MarketplaceRemoveParams


class MarketplaceUpgradeParams(ProtocolModel):
    marketplace_name: str | None = None


class ClientRequestMarketplaceUpgrade(ProtocolModel):
    id: RequestId
    method: Literal["marketplace/upgrade"] = TAG
    params: MarketplaceUpgradeParams


class MarketplaceAddResponse(ProtocolModel):
    already_added: bool
    installed_root: AbsolutePathBuf
    marketplace_name: str


class MarketplaceRemoveResponse(ProtocolModel):
    installed_root: AbsolutePathBuf | None = None
    marketplace_name: str


class MarketplaceUpgradeErrorInfo(ProtocolModel):
    marketplace_name: str
    message: str


class MarketplaceUpgradeResponse(ProtocolModel):
    errors: list[MarketplaceUpgradeErrorInfo]
    selected_marketplaces: list[str]
    upgraded_roots: list[AbsolutePathBuf]
