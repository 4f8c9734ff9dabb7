"""The ways in which a step can go wrong."""

from collections.abc import Mapping

from codex_contracts.results import PipelinePausedFor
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
    """Trying again is safe and may help. `ending` applies once the retries are spent."""

    def __init__(
        self, message: str, ending: Ending = Ending.RETRIES_EXHAUSTED, wait: float = 0
    ) -> None:
        super().__init__(message, ending=ending)
        # The seconds that the other side asked for.
        self.wait = wait


class SetupFault(StepFailed):
    """This machine lacks a program or a login, which a person can mend."""


class Paused(Exception):
    """The pipeline stops here, and can be resumed. It is no failure, and takes no route."""

    def __init__(self, reason: PipelinePausedFor, message: str) -> None:
        super().__init__(message)
        self.reason = reason
