"""Dispatches on this machine. Each has a detached runner, so it outlives whoever started it."""

import asyncio
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from codex_contracts.ingredients import REGISTRY
from codex_contracts.results import Dispatch
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.config.settings import load_settings
from codex_kitchen.engine import control, views
from codex_kitchen.engine.journal.records import PipelineRow, stronger
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.lease import Lease, is_held
from codex_kitchen.engine.requirements import uses
from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.fleet.dispatches import FOR_A_PERSON, Report, Steering
from codex_kitchen.fleet.entries import REMEDY, Entry
from codex_kitchen.fleet.naming import Work
from codex_kitchen.recipes.ingredients import authority

_POLL_SECONDS = 0.1
# What paused one dispatch would pause the next, after it had claimed its issue.
_CATCHING = ("usage_limit", "setup", "quarantine")


class Machine:
    """Serves both a fleet that runs here, and a worker."""

    def __init__(self, journal: Journal, environment: Mapping[str, str], codex: str | None) -> None:
        self.journal = journal
        self._environment, self._codex = environment, codex
        self._quarantine = Quarantine(journal.folder)
        self._stuck: set[str] = set()

    def start(self, order: control.Order) -> None:
        """Unless it has been started already."""
        environment = self._environment_of(order.pipeline_id)
        order = replace(order, environment=environment, codex=self._codex, remedy=REMEDY)
        try:
            self._detach(*control.create(self.journal, order))
        except BadInput:
            if not self.journal.find(order.pipeline_id):
                raise

    def go_on(self, pipeline_id: str) -> None:
        """Unless it runs, has ended, or waits for a person."""
        row = self._row(pipeline_id)
        if row.status == "paused" and row.paused_for not in FOR_A_PERSON:
            try:
                self._detach(row.id, control.reopen(self.journal, row.id, codex=self._codex))
            except control.AlreadyRunning:
                return

    async def release(self, pipeline_id: str) -> Dispatch:
        """Have it give back what it holds, if it has ended."""
        if self._row(pipeline_id).finished:
            self._detach(pipeline_id, control.cancel(self.journal, pipeline_id))
            while is_held(self.journal.folder_of(pipeline_id)):  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
        return self.describe(pipeline_id)

    async def follow(self, pipeline_id: str, steering: Steering, report: Report) -> Dispatch:
        """Until it rests."""
        while (row := self._row(pipeline_id)).status == "running":
            if stronger(steering.request, row.request):
                control.ask(self.journal, row.id, steering.request)
            if (now := self.describe(row.id, brief=True))["status"] == "running":
                report(now)
            await asyncio.sleep(_POLL_SECONDS)
        if row.paused_for in _CATCHING:
            self._stuck.add(row.id)
        return self.describe(row.id)

    def describe(self, pipeline_id: str, *, brief: bool = False) -> Dispatch:
        return cast(Dispatch, views.describe(self.journal, pipeline_id, brief=brief))

    def obstacle(self) -> str:
        """It lasts until the dispatch that met it has been resumed or cancelled."""
        try:
            if quarantine := self._quarantine.in_force():
                return quarantine
            for row in map(self._row, sorted(self._stuck)):
                if row.paused_for in _CATCHING:
                    return f"{row.id} is paused, as any other would be. {row.message}"
        except KitchenError as error:
            return str(error)
        self._stuck.clear()
        return ""

    def overlook(self, pipeline_id: str) -> None:
        self._stuck.discard(pipeline_id)

    def _row(self, pipeline_id: str) -> PipelineRow:
        return views.current(self.journal, self.journal.pipeline(pipeline_id))

    def _detach(self, pipeline_id: str, lease: Lease | None) -> None:
        if lease:
            control.detach(self.journal, pipeline_id, lease, self._environment_of(pipeline_id))

    def _environment_of(self, pipeline_id: str) -> dict[str, str]:
        return {**self._environment, REGISTRY["dispatch_id"].variable: pipeline_id}


class Here:
    """The `Place` of a fleet that needs no server."""

    def __init__(self, machine: Machine, template: control.Order) -> None:
        self._machine, self._template = machine, template
        self.obstacle = machine.obstacle

    def check(self, entry: Entry) -> None:
        control.check(replace(self._template, overrides=entry.values, remedy=REMEDY))

    def work(self, entry: Entry) -> Work:
        return Work(str(self._template.project), entry.values)

    def shares_a_tree(self, entries: Sequence[Entry]) -> bool:
        """Whether the agents of two dispatches could edit the same files."""
        recipe, project = self._template.recipe, self._template.project
        steps = recipe.all_steps()
        writes = any(step.tool == "run_skill" and step.sandbox != "read-only" for step in steps)
        if not writes or self._template.rehearsal is not None:
            return False
        merged = (authority.merge(recipe, project, entry.values, {}, {}) for entry in entries)
        sources = [v["source_dir"] for v in merged if not uses(recipe, v, "bootstrap_clone")]
        return len(set(map(os.path.realpath, sources))) < len(sources)

    async def look(self, known: Dispatch) -> Dispatch:
        row = self._machine.journal.find(known["pipeline_id"])
        return self._machine.describe(row.id) if row else known

    async def release(self, ended: Dispatch) -> Dispatch:
        return await self._machine.release(ended["pipeline_id"])

    async def carry(
        self, dispatch: Dispatch, entry: Entry, steering: Steering, report: Report
    ) -> Dispatch:
        pipeline_id, template = dispatch["pipeline_id"], self._template
        if dispatch["status"] == "pending":
            # Afresh, so that a config which someone has broken stops the fleet, not each runner.
            settings = load_settings(template.project)
            self._machine.start(
                replace(
                    template, settings=settings, overrides=entry.values, pipeline_id=pipeline_id
                )
            )
        elif dispatch["status"] == "paused":
            self._machine.go_on(pipeline_id)
        return await self._machine.follow(pipeline_id, steering, report)
