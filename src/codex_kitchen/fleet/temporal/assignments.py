"""Turning entries into what a worker needs, and refusing what Temporal must not store."""

import asyncio
import json
import os
from dataclasses import asdict, replace

from codex_kitchen import redaction
from codex_kitchen.config.settings import NO_TEST_COMMAND
from codex_kitchen.engine.pipelines import Order, tools_of
from codex_kitchen.errors import BadInput
from codex_kitchen.fleet.entries import REMEDY, Entry
from codex_kitchen.fleet.naming import Work, recipe_digest
from codex_kitchen.fleet.temporal import checkouts
from codex_kitchen.fleet.temporal.workflow import Assignment
from codex_kitchen.recipes.reading.loading import snapshot

MAX_BYTES = 1024 * 1024
_NOT_PUSHED = "The remote lacks the test command that you have in .codex/kitchen/config.yaml."


class Assignments:
    """Make it, and `check` each entry, outside an event loop."""

    def __init__(self, order: Order, lost_after: float) -> None:
        self._project, self._secrets = order.project, redaction.secrets_in(os.environ)
        self._order, self.lost_after = order, lost_after
        self.checkout = asyncio.run(checkouts.of_project(order.project))
        pushed = asyncio.run(checkouts.pushed_settings(order.project, self.checkout))
        self._has_test_command = bool((pushed or order.settings).test_command)
        self.recipe_digest = recipe_digest(order.recipe)
        recipe = snapshot(order.recipe)
        self._refuse_credentials("The recipe", recipe)
        self._refuse_credentials("The rehearsal's script", order.rehearsal)
        self._template = Assignment(lost_after, "begin", recipe, {}, self.checkout, order.rehearsal)
        self._size = len(json.dumps(asdict(self._template)))
        # For each `source_dir`, what it is called on a worker, or "" if it cannot be had there.
        self._sources: dict[str, str] = {}

    def check(self, entry: Entry) -> None:
        inputs = replace(self._order, overrides=entry.values, remedy=REMEDY).checked_inputs()
        if (given := entry.values.get("source_dir", "")) not in self._sources:
            portable = checkouts.portable_source(given, self._project, self.checkout)
            self._sources[given] = asyncio.run(portable)
        if not self._sources[given]:
            raise BadInput(
                f"Workers clone from a git remote, and {self._project / given} is no repository "
                "that has one. Run `git remote add origin URL` there and push, or give a URL as "
                "`source_dir`."
            )
        tools = tools_of(self._order.recipe, inputs).values()
        if not self._has_test_command and any(tool.runs_tests for tool in tools):
            lack = _NOT_PUSHED if self._order.settings.test_command else NO_TEST_COMMAND
            raise BadInput(f"{lack} Commit and push that file, since workers read it from a clone.")
        values = self.of(entry).values
        if self._size + len(json.dumps(values)) > MAX_BYTES:
            raise BadInput(
                f"With its recipe, this entry is over {MAX_BYTES >> 20} MiB, which is "
                "too much for Temporal. Commit the long text, and name its file."
            )
        for name, value in values.items():
            self._refuse_credentials(f"`{name}`", value)

    def of(self, entry: Entry) -> Assignment:
        source = self._sources[entry.values.get("source_dir", "")]
        return replace(self._template, values=entry.values | {"source_dir": source})

    def work(self, entry: Entry) -> Work:
        """The same from any machine's checkout, whether it was cloned by SSH or by HTTPS."""
        project = f"{checkouts.repository_at(self.checkout.url)}/{self.checkout.subfolder}"
        return Work(project, self.of(entry).values)

    def _refuse_credentials(self, what: str, data: object) -> None:
        if found := redaction.credential_in(data, self._secrets):
            raise BadInput(
                f"{what} has {found}, which Temporal's history would keep. "
                "Take it out, and give it to the workers in their environment."
            )
