"""Dispatches on this machine. Each has a detached runner, so it outlives whoever started it."""

import asyncio
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import cast

from codex_contracts.ingredients import REGISTRY
from codex_contracts.results import Dispatch
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.config.settings import load_settings
from codex_kitchen.engine.pipelines import (
    NEEDS_A_DECISION,
    UNDER_WAY,
    Order,
    PipelineRow,
    Pipelines,
    stronger,
    tools_of,
)
from codex_kitchen.errors import AlreadyRunning, BadInput, KitchenError
from codex_kitchen.fleet.dispatches import Report, Steering, holds_up_others, steps_aside
from codex_kitchen.fleet.entries import REMEDY, Entry
from codex_kitchen.fleet.naming import Work, recipe_digest
from codex_kitchen.lease import Lease
from codex_kitchen.recipes.ingredients import authority

_POLL_SECONDS = 0.1
_WAITING_POLL = 1
# What paused one dispatch would pause the next, after it had claimed its issue.
_CATCHING = ("usage_limit", "outage", "setup", "quarantine")


class Machine:
    """Serves both a fleet that runs here, and a worker."""

    def __init__(
        self, pipelines: Pipelines, environment: Mapping[str, str], codex: str | None
    ) -> None:
        self.pipelines = pipelines
        self._environment, self._codex = environment, codex
        self._quarantine = Quarantine(pipelines.folder)
        self._stuck: set[str] = set()
        # Those being followed that wait for what a new dispatch would meet too.
        self.waiting: set[str] = set()

    def start(self, order: Order) -> None:
        """Unless it has been started already."""
        environment = self._environment_of(order.pipeline_id)
        order = replace(order, environment=environment, codex=self._codex, remedy=REMEDY)
        try:
            self._detach(*self.pipelines.create(order))
        except BadInput:
            if not self.pipelines.find(order.pipeline_id):
                raise

    def go_on(self, pipeline_id: str) -> None:
        """Unless it runs, has ended, or waits for a person."""
        row = self._row(pipeline_id)
        if row.status == "paused" and row.paused_for not in NEEDS_A_DECISION:
            try:
                self._detach(row.id, self.pipelines.resume(row.id, codex=self._codex))
            except AlreadyRunning:
                return

    async def release(self, pipeline_id: str) -> Dispatch:
        """Have it give back what it holds, if it has ended."""
        if self._row(pipeline_id).finished:
            self._detach(pipeline_id, self.pipelines.cancel(pipeline_id))
            while self.pipelines.has_runner(pipeline_id):  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
        return self.describe(pipeline_id)

    def reopen(self, pipeline_id: str, digest: str) -> Dispatch:
        """`digest` is that of the fleet's recipe. One that was edited asks for a fresh start."""
        with suppress(BadInput):
            if recipe_digest(self.pipelines.recipe_of(self._row(pipeline_id))) == digest:
                # With its lease given up it is paused, and goes on as any other does.
                self.pipelines.retry(pipeline_id).close()
        return self.describe(pipeline_id)

    async def follow(
        self, pipeline_id: str, steering: Steering, report: Report, *, has_a_slot: bool = False
    ) -> Dispatch:
        """Until it rests. A worker's slot is given up sooner, once the dispatch steps aside."""
        try:
            while (row := self._row(pipeline_id)).status in UNDER_WAY:
                if stronger(request := steering.request_for(row.status), row.request):
                    self.pipelines.ask(row.id, request)
                if (now := self.describe(row.id, brief=True))["status"] in UNDER_WAY:
                    report(now)
                if has_a_slot and steps_aside(now) and not request:
                    return now
                self.waiting.discard(row.id)
                if holds_up_others(now) and not now["rehearsal"]:
                    self.waiting.add(row.id)
                await asyncio.sleep(_POLL_SECONDS if row.status == "running" else _WAITING_POLL)
        finally:
            self.waiting.discard(pipeline_id)
        dispatch = self.describe(row.id)
        # What a pull request lacks, such as checks that start, is no reason to open no other.
        is_its_own_affair = row.paused_for == "setup" and dispatch["pr_url"]
        if row.paused_for in _CATCHING and not is_its_own_affair:
            self._stuck.add(row.id)
        return dispatch

    def describe(self, pipeline_id: str, *, brief: bool = False) -> Dispatch:
        return cast(Dispatch, self.pipelines.describe(pipeline_id, brief=brief))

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
        return self.pipelines.current(self.pipelines.get(pipeline_id))

    def _detach(self, pipeline_id: str, lease: Lease | None) -> None:
        if lease:
            self.pipelines.detach(pipeline_id, lease, self._environment_of(pipeline_id))

    def _environment_of(self, pipeline_id: str) -> dict[str, str]:
        return {**self._environment, REGISTRY["dispatch_id"].variable: pipeline_id}


class Here:
    """The `Place` of a fleet that needs no server."""

    def __init__(self, machine: Machine, template: Order) -> None:
        self._machine, self._template = machine, template
        self.obstacle = machine.obstacle

    def check(self, entry: Entry) -> None:
        replace(self._template, overrides=entry.values, remedy=REMEDY).check()

    def work(self, entry: Entry) -> Work:
        return Work(str(self._template.project), entry.values)

    def shares_a_tree(self, entries: Sequence[Entry]) -> bool:
        """Whether the agents of two dispatches could edit the same files."""
        recipe, project = self._template.recipe, self._template.project
        steps = recipe.all_steps()
        writes = any(step.spends_tokens and step.writes_folder for step in steps)
        if not writes or self._template.rehearsal is not None:
            return False
        merged = (authority.merge(recipe, project, entry.values, {}, {}) for entry in entries)
        sources = [
            values["source_dir"]
            for values in merged
            if not any(tool.writes_clone for tool in tools_of(recipe, values).values())
        ]
        return len(set(map(os.path.realpath, sources))) < len(sources)

    async def look(self, known: Dispatch) -> Dispatch:
        row = self._machine.pipelines.find(known["pipeline_id"])
        return self._machine.describe(row.id) if row else known

    async def release(self, ended: Dispatch) -> Dispatch:
        return await self._machine.release(ended["pipeline_id"])

    async def reopen(self, failed: Dispatch) -> Dispatch:
        return self._machine.reopen(failed["pipeline_id"], recipe_digest(self._template.recipe))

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
