"""One runner's hold on a pipeline: what its steps work with, and what they have spent."""

from __future__ import annotations

import os
import time
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from codex_contracts.config import Config
from codex_contracts.ingredients import REGISTRY
from codex_kitchen.client.safety.checkpoints import Checkpoint
from codex_kitchen.client.usage import Usage
from codex_kitchen.config.settings import Settings
from codex_kitchen.engine import allowed_folders, budget
from codex_kitchen.engine.journal.records import PipelineRow, StepRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.observer import Observer
from codex_kitchen.engine.tools.interface import Holding
from codex_kitchen.errors import BadInput
from codex_kitchen.faults import StepFailed
from codex_kitchen.processes import ProcessTree
from codex_kitchen.programs import Programs
from codex_kitchen.recipes.expressions.templates import Scope, Template
from codex_kitchen.recipes.model import Step
from codex_kitchen.values import brief

if TYPE_CHECKING:
    from codex_kitchen.client.codex import AsyncCodex
    from codex_kitchen.engine.rehearsal.scratch_copy import Rehearsal


class Run:
    def __init__(self, journal: Journal, row: PipelineRow, observer: Observer) -> None:
        self.journal = journal
        self.id = row.id
        self.row = row
        self.settings = Settings.of(row.settings)
        self.observer = observer
        self.folder = journal.folder_of(row.id)
        self.project = Path(row.project)
        self.rehearsal: Rehearsal | None = None
        self.holdings = _Holdings(journal, row.id)
        self.tree = ProcessTree.new()
        # A dispatch stays one, whoever resumes it.
        dispatch = row.ingredients.get("dispatch_id")
        self._variables = {REGISTRY["dispatch_id"].variable: dispatch} if dispatch else {}
        self.programs = Programs(self.tree.mark(os.environ) | self._variables)
        # The step in hand, as the journal will next have it.
        self.step = StepRow(0, 0, "", "", 0, 0)
        self._usage = Counter(row.usage)
        self._counted = Usage()
        self._began = time.monotonic()
        self._codex: AsyncCodex | None = None

    @property
    def config(self) -> Config:
        return self.settings.config

    @property
    def is_worth_keeping(self) -> bool:
        """Whether to pause for an outage: failing would waste tokens, or the rest of a fleet."""
        return bool(self._usage["total_tokens"] or self.row.ingredients.get("dispatch_id"))

    def take_up_terms(self) -> None:
        """Between steps, in case the config has been read afresh."""
        settings, limits = self.journal.terms(self.id)
        if (settings, limits) != (self.row.settings, self.row.budget):
            self.row = self.row._replace(settings=settings, budget=limits)
            self.settings = Settings.of(settings)

    @property
    def codex(self) -> AsyncCodex:
        """One client serves the whole run. A recipe that needs no Codex never asks for it."""
        from codex_kitchen.client.codex import AsyncCodex

        if self._codex is None:
            self._codex = AsyncCodex(
                self.row.launch.get("codex"),
                request_timeout=self.config.codex.request_timeout,
                on_checkpoint=self._on_checkpoint,
                env=self.tree.mark(self.codex_variables) | self._variables,
                state_folder=self.journal.folder,
            )
        return self._codex

    @property
    def codex_variables(self) -> dict[str, str]:
        if self.rehearsal:
            return self.rehearsal.environment
        return {"CODEX_HOME": home} if (home := self.row.launch.get("codex_home")) else {}

    @property
    def workplace(self) -> Path:
        """The project, or in a rehearsal its scratch copy."""
        return self.rehearsal.project if self.rehearsal else self.project

    @property
    def seconds(self) -> float:
        return self.row.seconds + time.monotonic() - self._began

    def folder_of(self, step: Step, scope: Scope, argument: str = "cwd") -> Path:
        """Where a step works."""
        template = step.arguments.get(argument, Template())
        if "\0" in (text := template.render(scope)):
            raise StepFailed(f"There is no folder {brief(text, 200)} to work in.")
        folder = self.workplace / os.path.expanduser(text)  # noqa: PTH111
        if self.rehearsal:
            folder = self.rehearsal.confine(folder)
        if not os.path.isdir(folder):  # noqa: PTH112
            raise StepFailed(f"There is no folder {brief(str(folder), 200)} to work in.")
        if template.references and not self.rehearsal and self._model_could_choose(folder):
            try:
                return allowed_folders.folder(self.journal, self.project, str(folder))
            except BadInput as error:
                raise StepFailed(str(error)) from error
        return folder

    def overspent(self, *, tokens: bool) -> str:
        if tokens and self.journal.request(self.id) == "stop_spending":
            return "Its fleet has spent its tokens."
        spent = {"tokens": self._usage["total_tokens"]} if tokens else {}
        return budget.overspent(self.row.budget, **spent, seconds=self.seconds)

    def count_tokens(self) -> None:
        """Journal what Codex has spent since the last call, as the step's."""
        if self._codex and (usage := self._codex.usage) != self._counted:
            spent, self._counted = usage - self._counted, usage
            self._usage.update(asdict(spent))
            self.save(durable=False, tokens=self.step.tokens + spent.total_tokens)
            self.observer.spent(self._usage["total_tokens"])

    def save(self, *, durable: bool = True, **changes: object) -> None:
        """Journal the step in hand, with these changes, and the spending."""
        self.step = self.step._replace(**changes)  # type: ignore[arg-type]
        with self.journal.transaction(durable=durable):
            if self.step.number:
                self.journal.save_step(self.id, self.step)
            self.journal.update(self.id, usage=dict(self._usage), seconds=self.seconds)

    async def close(self) -> None:
        if self._codex:
            await self._codex.close()
        self.programs.close()
        if self.rehearsal:
            self.rehearsal.close()

    def _model_could_choose(self, folder: Path) -> bool:
        """A model sets ingredients by starting a pipeline, or by locking them later."""
        is_source = folder == Path(self.row.ingredients["source_dir"])
        return bool(self.row.kitchen or (not is_source and self.journal.locks.get("", self.id)))

    def _on_checkpoint(self, checkpoint: Checkpoint) -> None:
        # An intent precedes nothing that a power cut would leave running.
        with self.journal.transaction(durable=checkpoint.kind == "thread-initialized"):
            self.journal.save_checkpoint(self.id, self.step.number, checkpoint._asdict())
            if checkpoint.kind == "thread-initialized":
                self.save(thread_id=checkpoint.thread_id)


class _Holdings:
    def __init__(self, journal: Journal, pipeline_id: str) -> None:
        self._journal, self._id = journal, pipeline_id

    def take(self, holding: Holding) -> str | None:
        return self._journal.take_holding(self._id, *holding)

    def drop(self, holding: Holding) -> None:
        self._journal.drop_holding(self._id, holding.kind, holding.key)

    def all(self) -> list[Holding]:
        return [Holding(*row) for row in self._journal.holdings(self._id)]
