"""The one door to the engine, for the command line, the MCP server, the fleet and the web.

`create`, `resume`, `answer`, `retry` and `cancel` give a lease. Its holder then runs the pipeline,
with `detach`, or with `run_here` followed by `sleep_away` or `notify`.

Reading is light to import, since `status` needs nothing else. The rest is imported on first use.
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from codex_contracts.results import Event, Pipeline, PipelineSummary, Steered
from codex_kitchen import lease as leases
from codex_kitchen.engine import logs, views
from codex_kitchen.engine.journal.database import JournalError
from codex_kitchen.engine.journal.listings import Listed
from codex_kitchen.engine.journal.records import UNDER_WAY, PipelineRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.logs import Entry, Excerpt, Log, fields_of
from codex_kitchen.engine.observer import Observer
from codex_kitchen.engine.orders import (
    Limits,
    Order,
    check_id,
    checked_words,
    read_rehearsal_script,
    slug,
)
from codex_kitchen.engine.rules.messages import WHOLE_RUN, Decided
from codex_kitchen.engine.rules.state import (
    NEEDS_A_DECISION,
    NEEDS_A_PERSON,
    Decision,
    Request,
    stronger,
)
from codex_kitchen.engine.views import step_path
from codex_kitchen.lease import Lease
lazy from codex_contracts.tools import Tool
lazy from codex_kitchen.config.settings import Settings
lazy from codex_kitchen.engine import (
    allowed_folders,
    control,
    driving,
    history,
    notifying,
    pruning,
    remarks,
    requirements,
    retrying,
    waiting,
)
lazy from codex_kitchen.engine.tools import agent_options
lazy from codex_kitchen.recipes.model import Recipe
lazy from codex_kitchen.recipes.stages import Stages

__all__ = [
    "NEEDS_A_DECISION",
    "NEEDS_A_PERSON",
    "UNDER_WAY",
    "WHOLE_RUN",
    "Decision",
    "Entry",
    "Excerpt",
    "JournalError",
    "Limits",
    "Listed",
    "Log",
    "Observer",
    "Order",
    "PipelineRow",
    "Pipelines",
    "Request",
    "check_id",
    "checked_words",
    "fields_of",
    "is_kitchen",
    "read_rehearsal_script",
    "slug",
    "step_path",
    "stronger",
    "tools_of",
]


def tools_of(recipe: Recipe, inputs: Mapping[str, str]) -> dict[str, Tool]:
    """Those of the steps that these ingredients do not switch off."""
    return requirements.tools_of(recipe, inputs)


def is_kitchen(server: Mapping[str, Any]) -> bool:
    """Whether an MCP server's entry in a config launches this program."""
    return agent_options.is_kitchen(server)


class Pipelines:
    """Those of one state folder. Use it from one thread, and close it."""

    def __init__(self, folder: Path | None = None) -> None:
        self._journal = journal = Journal(folder)
        self.folder, self.folder_of = journal.folder, journal.folder_of
        self.locks, self.listings = journal.locks, journal.listings
        # Makes several changes take effect together, or not at all.
        self.transaction = journal.transaction

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._journal.close()

    # Reading

    def find(self, pipeline_id: str) -> PipelineRow | None:
        return self._journal.find(pipeline_id)

    def get(self, pipeline_id: str) -> PipelineRow:
        """Raises `BadInput` if there is none."""
        return self._journal.pipeline(pipeline_id)

    def current(self, row: PipelineRow) -> PipelineRow:
        """The row, but paused if it says that it is under way and its runner has died."""
        return views.current(self._journal, row)

    def current_listing(self, listed: Listed) -> Listed:
        """As `current` does for a row."""
        if listed.status not in UNDER_WAY:
            return listed
        row = self.current(self.get(listed.id))
        return listed._replace(status=row.status, paused_for=row.paused_for)

    def has_runner(self, pipeline_id: str) -> bool:
        return leases.is_held(self.folder_of(pipeline_id))

    def listed(self, latest: int = -1, project: Path | None = None) -> list[PipelineRow]:
        """The `latest` few, and all that are unfinished or hold something. The newest is last."""
        return self._journal.pipelines(latest, project)

    def unfinished(self, project: Path) -> list[PipelineRow]:
        return self._journal.unfinished(project)

    def summary(self, row: PipelineRow) -> PipelineSummary:
        return views.summary(self._journal, self.current(row))

    def describe(
        self, pipeline_id: str, *, brief: bool = False, latest_steps: int = -1
    ) -> Pipeline:
        """A `brief` one is for polling: it has only the last step, and no context."""
        return views.describe(self._journal, pipeline_id, brief=brief, latest_steps=latest_steps)

    def outcome(self, pipeline_id: str, trouble: JournalError | None) -> Pipeline:
        """How its runner has left it. With `trouble`, the runner could not store why it stopped."""
        pipeline = self.describe(pipeline_id)
        if trouble:
            pipeline["message"], pipeline["paused_for"] = str(trouble), "setup"
        return pipeline

    def recipe_of(self, row: PipelineRow) -> Recipe:
        """As it was when the pipeline started."""
        return views.recipe_of(self._journal, row)

    def stages_of(self, row: PipelineRow, recipe: Recipe | None = None) -> Stages:
        """`recipe` saves compiling it again."""
        return views.stages_of(self._journal, row, recipe)

    def result(self, pipeline_id: str, step_number: int) -> dict[str, Any]:
        """That of `WHOLE_RUN` has the final diff."""
        return self._journal.positions.result(pipeline_id, step_number)

    def events(
        self, pipeline_id: str, *, after: int = 0, step: int | None = None, limit: int = 200
    ) -> list[Event]:
        """The oldest first. For the next page, give the last one's `number` as `after`."""
        return self._journal.stream.read(pipeline_id, after=after, step=step, limit=limit)

    def log(self, pipeline_id: str, step: str = "", after: int = 0) -> Log:
        """Raises `BadInput` if its recipe has no such step."""
        return Log(self._journal, self.get(pipeline_id), step, after)

    def excerpt(
        self, pipeline_id: str, step: int, room: int, *, after: int = 0, before: int = 0
    ) -> Excerpt:
        """The newest part of a step's transcript, between two events' numbers."""
        return logs.excerpt(self._journal, pipeline_id, step, after, before, room)

    def activity(self, row: PipelineRow) -> str:
        """One line on what a running one is doing. The text may be a model's."""
        return logs.activity(self._journal, row.id) if row.status == "running" else ""

    def steps_reached(self, row: PipelineRow) -> list[str]:
        """With those that a runner is at, whose locks it may have read already."""
        return views.steps_reached(self._journal, row)

    def history(self, pipeline_id: str) -> str:
        """The run so far, as text for a model."""
        return history.as_text(self._journal, pipeline_id)

    def allowed_folder(self, project: Path, text: str, *, clones: bool = True) -> Path:
        """The folder that a model has named. Raises `BadInput` if it lies out of reach."""
        return allowed_folders.folder(self._journal, project, text, clones=clones)

    # Steering

    def check_free(self, pipeline_id: str) -> None:
        """Raise `BadInput` unless a new pipeline could have this id."""
        control.check_free(self._journal, pipeline_id)

    def create(self, order: Order) -> tuple[str, Lease]:
        return control.create(self._journal, order)

    def resume(
        self,
        pipeline_id: str,
        *,
        decision: Decision = "",
        limits: Limits | None = None,
        codex: str | None = None,
    ) -> Lease | None:
        """Make a paused one ready to go on at once, with its config read afresh.

        `decision` is for a step whose outcome is unknown. It gives None if the pipeline has
        ended, and raises `AlreadyRunning` if it has a runner.
        """
        said = Decided(decision) if decision else None
        return control.reopen(self._journal, pipeline_id, said, limits, codex)

    def answer(self, pipeline_id: str, approved: bool, remark: str = "") -> Lease | None:
        """Answer the confirm step that it is paused at."""
        return control.answer(self._journal, pipeline_id, approved, remark)

    def wake(self, pipeline_id: str, limits: Limits | None = None) -> None:
        """Have the runner of a waiting pipeline try now, with its config read afresh."""
        control.wake(self._journal, pipeline_id, limits)

    def retry(
        self,
        pipeline_id: str,
        *,
        hint: str = "",
        from_step: str = "",
        overrides: Mapping[str, str] | None = None,
        limits: Limits | None = None,
        codex: str | None = None,
    ) -> Lease:
        """Make a failed or cancelled one ready to go on. Raises `BadInput` if it cannot be."""
        return retrying.retry(
            self._journal,
            pipeline_id,
            hint=hint,
            from_step=from_step,
            overrides=overrides or {},
            limits=limits,
            codex=codex,
        )

    def steer(self, pipeline_id: str, remark: str) -> Steered:
        """Give it to the running agents, or keep it for the next. This may take a few seconds."""
        return remarks.steer(self._journal, pipeline_id, remark)

    def ask(self, pipeline_id: str, request: Request) -> None:
        """Ask it of its runner, or its next one, unless something stronger has been asked."""
        control.ask(self._journal, pipeline_id, request)

    def cancel(self, pipeline_id: str, *, skip: bool = False) -> Lease | None:
        """Ask for a cancel. Gives a lease if there is cleaning up to do, and nobody to do it."""
        self.ask(pipeline_id, "skip" if skip else "cancel")
        return self.take_over(pipeline_id)

    def take_over(self, pipeline_id: str) -> Lease | None:
        """It needs no config and no recipe, so neither can keep a pipeline from being ended."""
        return control.take_over(self._journal, pipeline_id)

    def refresh(self, row: PipelineRow, settings: Settings) -> None:
        """Let the config as it is now reach the steps that have not begun."""
        control.refresh(self._journal, row, settings)

    def adopt(self, pipeline_id: str, kitchen: str) -> None:
        self._journal.update(pipeline_id, kitchen=kitchen)

    def prune(self, ids: Sequence[str], *, discard: bool) -> Iterator[tuple[str, str]]:
        """With no ids, all. Gives each that has a folder, and why it was kept, or "" if not."""
        rows = [self.get(each) for each in ids] if ids else self.listed()
        return pruning.prune(self._journal, rows, are_named=bool(ids), discard=discard)

    # Running, for the holder of a lease

    def detach(
        self, pipeline_id: str, lease: Lease, environment: Mapping[str, str] = os.environ
    ) -> None:
        """Hand the lease to a runner that outlives this process, and is no child of it."""
        control.detach(self._journal, pipeline_id, lease, environment)

    def run_here(
        self,
        pipeline_id: str,
        observer: Observer | None = None,
        recipe: Recipe | None = None,
        *,
        wait: bool = True,
    ) -> None:
        """Run it on the main thread, until it ends, pauses or has a long wait before it.

        Without `wait`, it pauses where it would wait. `recipe` saves compiling it again.
        """
        driving.run_here(self._journal, pipeline_id, observer or Observer(), recipe, wait=wait)

    def sleep_away(self, pipeline_id: str, lease: Lease, command: Sequence[str]) -> None:
        """Replace this process with a tiny one, which becomes `command` when the wait is over.

        That gets `--lease=DESCRIPTOR`, and `--interrupted` if a signal ended the wait.
        """
        waiting.sleep_away(self._journal, pipeline_id, lease, command)

    def notify(self, pipeline_id: str, trouble: JournalError | None = None) -> str:
        """Run `notify.command`, once the lease is given up. Gives what went wrong, or ""."""
        row = self.get(pipeline_id)
        script = Settings.of(row.settings).notify_command
        # A rehearsal reaches nothing real.
        if not script or "rehearsal" in row.launch:
            return ""
        if warning := notifying.notify(script, self.outcome(pipeline_id, trouble)):
            with suppress(JournalError):
                self._journal.stream.append(row.id, WHOLE_RUN, "note", warning)
        return warning
