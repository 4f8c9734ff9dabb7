"""What a step's tool is given, and how it answers."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from codex_kitchen.config.settings import Settings
from codex_kitchen.faults import Result
from codex_kitchen.programs import Finished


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
