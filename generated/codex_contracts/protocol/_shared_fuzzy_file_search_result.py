# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated

from pydantic import Field

from codex_contracts.protocol._runtime import ProtocolModel
from codex_contracts.protocol._values import (
    FuzzyFileSearchMatchType,
    FuzzyFileSearchResultIndicesItem,
)


class FuzzyFileSearchResult(ProtocolModel):
    """Superset of [`codex_file_search::FileMatch`]"""

    file_name: Annotated[str, Field(alias="file_name")]
    indices: list[FuzzyFileSearchResultIndicesItem] | None = None
    match_type: Annotated[FuzzyFileSearchMatchType, Field(alias="match_type")]
    path: str
    root: str
    score: Annotated[int, Field(ge=0)]
