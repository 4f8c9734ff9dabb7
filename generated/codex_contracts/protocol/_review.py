# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from codex_contracts.protocol._runtime import TAG, OpenEnum, OpenUnion, ProtocolModel, UnknownTag
from codex_contracts.protocol._shared_turn import Turn
from codex_contracts.protocol._values import RequestId

ReviewDelivery: TypeAlias = OpenEnum[Literal["inline", "detached"]]
"""- `detached`: Only in Codex 0.145.0."""


class ReviewTargetBaseBranch(ProtocolModel):
    """Review changes between the current branch and the given base branch."""

    branch: str
    type: Literal["baseBranch"] = TAG


class ReviewTargetCommit(ProtocolModel):
    """Review the changes introduced by a specific commit."""

    sha: str
    title: str | None = None
    """Optional human-readable label (e.g., commit subject) for UIs."""
    type: Literal["commit"] = TAG


class ReviewTargetCustom(ProtocolModel):
    """Arbitrary instructions, equivalent to the old free-form prompt."""

    instructions: str
    type: Literal["custom"] = TAG


class ReviewTargetUncommittedChanges(ProtocolModel):
    """Review the working tree: staged, unstaged, and untracked files."""

    type: Literal["uncommittedChanges"] = TAG


class UnknownReviewTarget(ProtocolModel):
    """A variant of ReviewTarget that no pinned release has. All of its content is kept."""

    type: UnknownTag


ReviewTarget: TypeAlias = Annotated[
    ReviewTargetUncommittedChanges
    | ReviewTargetBaseBranch
    | ReviewTargetCommit
    | ReviewTargetCustom
    | UnknownReviewTarget,
    OpenUnion(tag="type"),
]


class ReviewStartParams(ProtocolModel):
    delivery: ReviewDelivery | None = None
    """Reviews run inline on the supplied thread. Omit this field or pass `inline`. To review on a separate thread, start a thread first and use its id."""
    target: ReviewTarget
    thread_id: str


class ClientRequestReviewStart(ProtocolModel):
    id: RequestId
    method: Literal["review/start"] = TAG
    params: ReviewStartParams


class ReviewStartResponse(ProtocolModel):
    review_thread_id: str
    """The thread id supplied to `review/start`."""
    turn: Turn
