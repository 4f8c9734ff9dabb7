"""What a step's tool is given, and how it answers."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from codex_kitchen.errors import KitchenError
from codex_kitchen.recipes.config import Settings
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


class Finished(NamedTuple):
    """A program that ran to its end. Of a very long output, only the two ends are kept."""

    exit_code: int
    stdout: str
    stderr: str


class Holding(NamedTuple):
    """Something outside the journal that a pipeline must give back, such as an issue's claim."""

    kind: str
    key: str
    # For a person: "the claim on https://github.com/acme/app/issues/7".
    description: str
    details: Mapping[str, str]


class Holdings(Protocol):
    """A pipeline's holdings. Record one before taking the thing, so a crash cannot orphan it."""

    def take(self, holding: Holding) -> str | None:
        """Record it, or return the id of the other pipeline that holds this kind and key."""

    def drop(self, holding: Holding) -> None: ...

    def all(self) -> list[Holding]: ...


class RunProgram(Protocol):
    """Runs a program with no shell and no terminal. A timeout or a stall raises `StepFailed`."""

    async def __call__(
        self,
        argv: Sequence[str],
        *,
        cwd: Path,
        env: Mapping[str, str] | None = None,
        stdin: bytes = b"",
    ) -> Finished: ...


@dataclass(frozen=True)
class ToolCall:
    # The step's `with`, rendered.
    arguments: Mapping[str, str]
    inputs: Mapping[str, str]
    settings: Settings
    pipeline_id: str
    # In a rehearsal this is the scratch copy, and so is `inputs["source_dir"]`.
    project: Path
    # The pipeline's own private folder, which outlives a crash.
    folder: Path
    rehearsal: bool
    holdings: Holdings
    # `env` is added to the runner's own environment.
    run: RunProgram


Tool = Callable[[ToolCall], Awaitable[Result]]
