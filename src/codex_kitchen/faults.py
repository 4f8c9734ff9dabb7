"""The ways in which a step can go wrong, sorted by who can mend them.

Time mends a `PassingFault`, a `UsageLimit` or a `Waiting`, and the run waits. A person mends a
`SetupFault` or a `Paused`, and the run pauses. A plain `StepFailed` is the work's own fault.
"""

from collections.abc import Mapping
from typing import Literal

from codex_contracts.results import PipelinePausedFor, PipelineWaitingFor
from codex_kitchen.errors import KitchenError
from codex_kitchen.recipes.routing import Ending

Result = Mapping[str, object]


class StepFailed(KitchenError):
    """The step did not succeed. `result` holds the fields that it has all the same."""

    def __init__(
        self, message: str, result: Result | None = None, ending: Ending = Ending.FAILURE
    ) -> None:
        super().__init__(message)
        self.result = result or {}
        self.ending = ending


class PassingFault(StepFailed):
    """Trying again is safe and may help. Once the retries are spent, a route for `ending` wins."""

    def __init__(
        self,
        message: str,
        ending: Ending = Ending.RETRIES_EXHAUSTED,
        wait: float = 0,
        *,
        if_it_lasts: Literal["wait", "pause", "fail"] = "wait",
    ) -> None:
        super().__init__(message, ending=ending)
        # The seconds that the other side asked for.
        self.wait = wait
        self.if_it_lasts = if_it_lasts


class UsageLimit(StepFailed):
    """`resets_at` is in seconds since the epoch, or None if nobody has said when it ends."""

    def __init__(self, message: str, resets_at: float | None) -> None:
        super().__init__(message, ending=Ending.USAGE_LIMIT)
        self.resets_at = resets_at


class SetupFault(StepFailed):
    """A program, a login, a right or a setting is lacking. The message gives the remedy."""


class Paused(Exception):
    """The pipeline stops here, and can be resumed. It is no failure, and takes no route."""

    def __init__(self, reason: PipelinePausedFor, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class Waiting(Exception):
    """The step is to run again at `wakes_at`, in seconds since the epoch.

    It takes no route, and counts as no retry, attempt or visit. The process may end meanwhile, so
    what the tool must remember belongs in its notes.
    """

    def __init__(self, waiting_for: PipelineWaitingFor, wakes_at: float, message: str) -> None:
        super().__init__(message)
        self.waiting_for, self.wakes_at = waiting_for, wakes_at


Fault = StepFailed | Paused | Waiting
