"""What the client tells a caller who wants to survive being killed."""

from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple


class Checkpoint(NamedTuple):
    """An `intent` precedes each state-changing request; the others follow an answer."""

    kind: Literal["intent", "thread-initialized", "turn-accepted"]
    # The environment variable that marks Codex and all that it started.
    process_tree: str
    method: str
    thread_id: str | None = None
    turn_id: str | None = None
    # The local selection, which is not evidence of what Codex uses.
    model: str | None = None
    effort: str | None = None


CheckpointSink = Callable[[Checkpoint], Awaitable[None] | None]
