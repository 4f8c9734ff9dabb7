"""One runner's hold on a pipeline: what its steps share, and what they have spent."""

import os
import random
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from codex_contracts.config import Config
from codex_contracts.ingredients import REGISTRY
from codex_kitchen.config.settings import Settings
from codex_kitchen.deadlines import Stopwatch
from codex_kitchen.engine.folder_turns import FolderTurns
from codex_kitchen.engine.journal.records import PipelineRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.lanes import Lane, Lanes, OnCheckpoint
from codex_kitchen.engine.observer import Observer
from codex_kitchen.engine.rules import budget
from codex_kitchen.engine.rules.messages import Facts
from codex_kitchen.engine.rules.state import Visit
from codex_kitchen.engine.services import JournalHoldings, JournalNotes, RunPrograms
from codex_kitchen.engine.tools.interface import PipelineContext
from codex_kitchen.engine.tools.secret_sources import SecretSources
from codex_kitchen.processes import ProcessTree
from codex_kitchen.recipes.ingredients import authority
from codex_kitchen.recipes.model import Limits
from codex_kitchen.tasks import in_thread
lazy from codex_kitchen.client.codex import AsyncCodex
lazy from codex_kitchen.engine.rehearsal.scratch_copy import Rehearsal

_NO_LIMITS = Limits(retries=0, max_visits=0, timeout=None, stall_timeout=None)


class Run:
    """Make it inside the event loop."""

    def __init__(self, journal: Journal, row: PipelineRow, observer: Observer) -> None:
        self.journal = journal
        self.id = row.id
        self.row = row
        self.request = row.request
        self.settings = Settings.of(row.settings)
        self.observer = observer
        self.folder = journal.folder_of(row.id)
        self.project = Path(row.project)
        self.rehearsal: Rehearsal | None = None
        self.holdings = JournalHoldings(journal, row.id)
        self.commit = journal.positions.last_commit(row.id)
        self.tree = ProcessTree.new()
        # A dispatch stays one, whoever resumes it.
        dispatch = row.ingredients.get("dispatch_id")
        self._variables = {REGISTRY["dispatch_id"].variable: dispatch} if dispatch else {}
        self.programs = RunPrograms(self.tree.mark(os.environ) | self._variables)
        self._usage = Counter(row.usage)
        self._secret_sources = SecretSources()
        self._stopwatch = Stopwatch()
        self.lanes = Lanes(journal, row.id, self._new_codex)
        self.folder_turns = FolderTurns()

    @property
    def config(self) -> Config:
        return self.settings.config

    @property
    def workplace(self) -> Path:
        """The project, or in a rehearsal its scratch copy."""
        return self.rehearsal.project if self.rehearsal else self.project

    @property
    def codex_variables(self) -> dict[str, str]:
        if self.rehearsal:
            return self.rehearsal.environment
        return {"CODEX_HOME": home} if (home := self.row.launch.get("codex_home")) else {}

    @property
    def seconds(self) -> float:
        return self.row.seconds + self._stopwatch.elapsed

    def take_up_terms(self) -> None:
        """In case the config has been read afresh, or something has been asked."""
        if self.lanes.journal_error:
            raise self.lanes.journal_error
        settings, limits, self.request = self.journal.terms(self.id)
        if (settings, limits) != (self.row.settings, self.row.budget):
            self.row = self.row._replace(settings=settings, budget=limits)
            self.settings = Settings.of(settings)

    def inputs(self) -> dict[str, str]:
        locks = self.journal.locks.get("", self.id)
        inputs = authority.running_values(self.row.ingredients, locks, self.settings)
        if self.rehearsal:
            inputs["source_dir"] = str(self.rehearsal.source)
        return inputs

    def facts(self) -> Facts:
        return Facts(
            now=time.time(),
            clock=self.seconds,
            inputs=self.inputs(),
            out_of_tokens=self.overspent(tokens=True),
            out_of_time=self.overspent(tokens=False),
            retry_delay=self.config.steps.retry_delay,
            chance=random.random(),
        )

    def context(
        self, inputs: Mapping[str, object] | None = None, limits: Limits = _NO_LIMITS
    ) -> PipelineContext:
        return PipelineContext(
            pipeline_id=self.id,
            inputs={name: str(value) for name, value in (inputs or self.inputs()).items()},
            settings=self.settings,
            project=self.workplace,
            folder=self.folder,
            rehearsal=self.rehearsal,
            holdings=self.holdings,
            notes=JournalNotes(self.journal, self.id),
            programs=self.programs,
            state_folder=self.journal.folder,
            codex_binary=self.row.launch.get("codex"),
            codex_variables=self.codex_variables,
            limits=limits,
            secret_sources=self._secret_sources,
        )

    def overspent(self, *, tokens: bool) -> str:
        if tokens and self.request == "stop_spending":
            return budget.FLEET_HAS_SPENT
        spent = {"tokens": self._usage["total_tokens"]} if tokens else {}
        return budget.overspent(self.row.budget, **spent, seconds=self.seconds)

    def select(self, model: str, effort: str) -> None:
        if (model, effort) != (self.row.model, self.row.effort):
            self.row = self.row._replace(model=model, effort=effort)
            self.journal.update(self.id, model=model, effort=effort)

    def count_tokens(self, lane: Lane) -> None:
        """Journal what the lane has spent since the last call, as its step's."""
        if lane.visit and (usage := lane.codex.usage) != lane.counted:
            spent, lane.counted = usage - lane.counted, usage
            # As in Codex, totals and budgets leave out cached input, which costs about a tenth.
            self._usage.update(asdict(spent) | {"total_tokens": spent.uncached_tokens})
            lane.visit.tokens += spent.uncached_tokens
            self.save_visit(lane.visit, durable=False)
            self.observer.spent(self._usage["total_tokens"])

    def save_visit(self, visit: Visit, *, durable: bool) -> None:
        with self.journal.transaction(durable=durable):
            self.journal.positions.save_step(self.id, visit)
            self.save_spending()

    def save_spending(self) -> None:
        with self.journal.transaction(durable=False):
            self.journal.update(self.id, usage=dict(self._usage), seconds=self.seconds)

    async def has_background_work(self) -> bool:
        """Whether a step has left a program running. Call it between steps: it closes Codex."""
        await self.lanes.close()
        return bool(await in_thread(self.tree.members))

    async def close(self) -> None:
        await self.lanes.close()
        self.programs.close()
        if self.rehearsal:
            self.rehearsal.close()

    def _new_codex(self, on_checkpoint: OnCheckpoint) -> AsyncCodex:
        return AsyncCodex(
            self.row.launch.get("codex"),
            request_timeout=self.config.codex.request_timeout,
            on_checkpoint=on_checkpoint,
            env=self.tree.mark(self.codex_variables) | self._variables,
            state_folder=self.journal.folder,
        )
