"""What every tool is given.

A tool is `async def NAME(call: ToolCall, arguments: NameArguments) -> NameResult`, with the types
that schemas/tools.yaml generates. It goes wrong by raising one of `codex_kitchen.faults`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from codex_contracts.results import EventKind
from codex_kitchen import paths
from codex_kitchen.config.settings import Settings
from codex_kitchen.engine.tools.secret_sources import SecretSources
from codex_kitchen.programs import Finished, Output, Programs, supervise
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.model import Limits, Step
lazy from codex_kitchen.client.codex import AsyncCodex, ThreadOptions
lazy from codex_kitchen.client.threads.thread import AsyncThread
lazy from codex_kitchen.git.runners import Runner, supervised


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


class Notes(Protocol):
    """Small JSON values that a pipeline keeps across steps, waits, crashes and retries."""

    def get(self, key: str) -> Any:
        """None if it has never been set."""

    def set(self, key: str, value: object) -> None:
        """It is on the disk when this returns."""


class Inbox(Protocol):
    """The remarks that a person has made for a step's agent."""

    def unread(self) -> dict[int, str]:
        """By their numbers, the oldest first."""

    def mark_sent(self, number: int) -> None:
        """Codex has accepted it. It is still unread."""

    def mark_read(self, number: int) -> None: ...

    def mark_all_unread(self) -> None:
        """The step has a new thread, which lacks those that it has read."""


class ScratchCopy(Protocol):
    """Where a rehearsal works."""

    real_project: Path
    # The real folders that were copied.
    originals: tuple[Path, ...]

    def writable_from(self, cwd: Path) -> list[Path]: ...


class StepContext(Protocol):
    """The step in hand, as the engine journals it."""

    @property
    def definition(self) -> Step: ...

    @property
    def scope(self) -> Scope: ...

    @property
    def number(self) -> int:
        """Its place in the run. It stays the same across attempts and waits."""

    @property
    def visit(self) -> int: ...

    @property
    def hint(self) -> str:
        """What a person said at `retry`, for every agent from then on. Or empty."""

    @property
    def selection(self) -> tuple[str, str]:
        """The model and effort of a step that names none. Empty means Codex's own choice."""

    @property
    def thread_id(self) -> str:
        """The Codex thread of an earlier attempt at this visit, or empty."""

    @property
    def failed_turn(self) -> str:
        """A turn of that thread whose words must not be taken for an answer."""

    @property
    def codex(self) -> AsyncCodex: ...

    @property
    def inbox(self) -> Inbox: ...

    def working_folder(self) -> Path:
        """The folder that the tool's `folder_parameter` names, once it has been checked."""

    def leave_attached(self, thread: AsyncThread, options: ThreadOptions) -> None:
        """Offer its named thread to the next step, which then need not resume it."""

    def take_attached(self, thread_id: str, options: ThreadOptions) -> AsyncThread | None:
        """That thread, if it was left with these very options. It is journalled as this step's."""

    def mark_failed_turn(self, turn_id: str) -> None: ...

    def keep_selection(self, model: str, effort: str) -> None:
        """Say what Codex made of `selection`. The run keeps the first that it is told."""

    def rerouted(self, from_model: str, to_model: str, reason: str) -> None: ...

    def record(self, kind: EventKind, text: str) -> None:
        """Append an event to the run's stream. A long text goes to a file."""

    def record_output(self, data: bytes) -> None:
        """A piece of a program's output. They become `output` events of whole lines."""

    def redacted(self, text: str) -> str:
        """`record` does this too. Do it before cutting a text."""

    def count_tokens(self) -> None:
        """Journal what Codex has spent since the last call."""

    def overspent(self, *, tokens: bool) -> str:
        """A sentence on the budget that is spent, or empty."""

    def activity(self, text: str) -> None:
        """Tell whoever is watching what the step is doing."""

    def history(self) -> str:
        """The run so far, as text for a model."""


@dataclass(frozen=True)
class PipelineContext:
    """What is there between steps too, as when a holding is given back."""

    pipeline_id: str
    inputs: Mapping[str, str]
    settings: Settings
    # In a rehearsal this is the scratch copy, and so is `inputs["source_dir"]`.
    project: Path
    # The pipeline's own private folder, which outlives a crash.
    folder: Path
    rehearsal: ScratchCopy | None
    holdings: Holdings
    notes: Notes
    programs: Programs
    state_folder: Path
    # The Codex that was asked for, and what it gets on top of this process's environment.
    codex_binary: str | None
    codex_variables: Mapping[str, str]
    limits: Limits
    secret_sources: SecretSources = field(default_factory=SecretSources, kw_only=True)

    @property
    def scratch(self) -> Path:
        """For scripts and other files that matter only while a step runs."""
        return paths.make_private(self.folder / "tmp")

    @property
    def runner(self) -> Runner:
        """Runs git and gh under the step's timeouts, and is stopped with it."""
        return supervised(self.run, self.folder)

    async def run(
        self,
        argv: Sequence[str],
        *,
        cwd: Path,
        env: Mapping[str, str] | None = None,
        stdin: bytes = b"",
        output: Output | None = None,
    ) -> Finished:
        """As the user, with no shell and no terminal. `env` is added to the runner's own."""
        output = output or Output()
        timeout = self.limits.timeout or self.settings.config.steps.command_timeout
        program = self.programs.run(argv, cwd, env or {}, stdin, output)
        return await supervise(program, output, timeout, self.limits.stall_timeout)


@dataclass(frozen=True)
class ToolCall(PipelineContext):
    step: StepContext
