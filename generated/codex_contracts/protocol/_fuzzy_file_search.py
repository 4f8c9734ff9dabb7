# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import RequestId
from codex_contracts.protocol._runtime import TAG, Omittable, OpenEnum, ProtocolModel


class FuzzyFileSearchParams(ProtocolModel):
    cancellation_token: str | None = None
    query: str
    roots: list[str]


class ClientRequestFuzzyFileSearch(ProtocolModel):
    id: RequestId
    method: Literal["fuzzyFileSearch"] = TAG
    params: FuzzyFileSearchParams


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


FuzzyFileSearchMatchType: TypeAlias = OpenEnum[Literal["file", "directory"]]


FuzzyFileSearchResultIndicesItem: TypeAlias = Annotated[int, Field(ge=0)]


class FuzzyFileSearchResult(ProtocolModel):
    """Superset of [`codex_file_search::FileMatch`]"""

    file_name: Annotated[str, Field(alias="file_name")]
    indices: list[FuzzyFileSearchResultIndicesItem] | None = None
    match_type: Annotated[FuzzyFileSearchMatchType, Field(alias="match_type")]
    path: str
    root: str
    score: Annotated[int, Field(ge=0)]


class FuzzyFileSearchResponse(ProtocolModel):
    files: list[FuzzyFileSearchResult]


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
