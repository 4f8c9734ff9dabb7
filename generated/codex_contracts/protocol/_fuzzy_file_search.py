# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Literal

from codex_contracts.protocol._runtime import TAG, Omittable, ProtocolModel
from codex_contracts.protocol._shared_fuzzy_file_search_result import FuzzyFileSearchResult
from codex_contracts.protocol._values import RequestId


class FuzzyFileSearchSessionStartParams(ProtocolModel):
    roots: list[str]
    session_id: str


class ClientRequestFuzzyFileSearchSessionStart(ProtocolModel):
    id: RequestId
    method: Literal["fuzzyFileSearch/sessionStart"] = TAG
    params: FuzzyFileSearchSessionStartParams


class FuzzyFileSearchSessionStopParams(ProtocolModel):
    session_id: str


class ClientRequestFuzzyFileSearchSessionStop(ProtocolModel):
    id: RequestId
    method: Literal["fuzzyFileSearch/sessionStop"] = TAG
    params: FuzzyFileSearchSessionStopParams


class FuzzyFileSearchSessionUpdateParams(ProtocolModel):
    query: str
    session_id: str


class ClientRequestFuzzyFileSearchSessionUpdate(ProtocolModel):
    id: RequestId
    method: Literal["fuzzyFileSearch/sessionUpdate"] = TAG
    params: FuzzyFileSearchSessionUpdateParams


class FuzzyFileSearchSessionCompletedNotification(ProtocolModel):
    session_id: str


class FuzzyFileSearchSessionStartResponse(ProtocolModel):
    pass


class FuzzyFileSearchSessionStopResponse(ProtocolModel):
    pass


class FuzzyFileSearchSessionUpdateResponse(ProtocolModel):
    pass


class FuzzyFileSearchSessionUpdatedNotification(ProtocolModel):
    files: list[FuzzyFileSearchResult]
    query: str
    session_id: str


class ServerNotificationFuzzyFileSearchSessionCompleted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["fuzzyFileSearch/sessionCompleted"] = TAG
    params: FuzzyFileSearchSessionCompletedNotification


class ServerNotificationFuzzyFileSearchSessionUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["fuzzyFileSearch/sessionUpdated"] = TAG
    params: FuzzyFileSearchSessionUpdatedNotification
