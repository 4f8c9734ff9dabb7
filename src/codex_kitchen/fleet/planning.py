"""From a recipe and a list of tasks to a coordinator. All that can be refused is refused here."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from codex_contracts.results import Dispatch
from codex_kitchen.config.project import find_project
from codex_kitchen.config.settings import load_settings
from codex_kitchen.documents.findings import Report
from codex_kitchen.engine.pipelines import Order, Pipelines, read_rehearsal_script
from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.fleet import folders, records
from codex_kitchen.fleet.background import Command, detach
from codex_kitchen.fleet.coordinator import Coordinator, Watcher
from codex_kitchen.fleet.dispatches import Look, Place
from codex_kitchen.fleet.entries import REMEDY, Entry, check_entries, entries_named
from codex_kitchen.fleet.jobs import Job, jobs_for, look_at
from codex_kitchen.fleet.local import Here, Machine
from codex_kitchen.fleet.naming import Series
from codex_kitchen.fleet.stacking import START_FROM
from codex_kitchen.fleet.task_files import read_entries
from codex_kitchen.lease import Lease
from codex_kitchen.recipes.ingredients import authority, feedback
from codex_kitchen.recipes.reading.loading import load_recipe
from codex_kitchen.recipes.reading.recipe_files import find_recipe_or_path
lazy from codex_kitchen.fleet.labels import labelled_issues
lazy from codex_kitchen.fleet.temporal import checkouts, connection
lazy from codex_kitchen.fleet.temporal.assignments import Assignments
lazy from codex_kitchen.fleet.temporal.fleet import OnTemporal

_PARALLEL = 4
# On Temporal the workers set the pace, and this only bounds how many a fleet must watch.
_QUEUED = 100


class Options(NamedTuple):
    parallel: int | None
    max_tokens: int | None
    name: str
    retry: Collection[str]
    rehearse: Path | None
    temporal: str | None
    queue: str
    lost_after: int
    wait: int
    codex: str | None
    may_wait: bool = True
    # Ingredients for every entry that does not give its own.
    shared: Mapping[str, str] = {}
    # What `resume --all` is to run, if this run is cut short.
    command: Command | None = None


class Label(NamedTuple):
    name: str


class Plan:
    """Make it outside an event loop. It raises `BadInput`, and starts nothing."""

    def __init__(
        self, pipelines: Pipelines, recipe: str, tasks: Path | Label, options: Options
    ) -> None:
        self._pipelines, self._options = pipelines, options
        self._order = order = _template(recipe, options)
        self._here = Here(Machine(pipelines, os.environ, options.codex), order)
        if options.temporal:
            self._assignments = Assignments(order, options.lost_after)
        place = self._assignments if options.temporal else self._here
        if isinstance(tasks, Label):
            self._source = f"label {tasks.name}"
        else:
            self._source = str(tasks.parent.resolve() / tasks.name)
        self.entries = self._read(tasks, place.check)
        series = Series.of(order, options.name)
        self.ids = series.dispatch_ids(map(place.work, self.entries))
        self._ids_here = series.dispatch_ids(map(self._here.work, self.entries))
        aliases = dict(zip(self.ids, self._ids_here, strict=True))
        self._heard = records.Heard(pipelines.folder, aliases)
        fleet_id = series.id_of(str(order.project), self._source)
        self.folder = folders.named(pipelines.folder, fleet_id)
        self._file = self.folder / folders.RECORD

    def detach(self, command: Command) -> int:
        """Have `command` run this fleet in the background, and give its process's id."""
        self._refuse_repeats()
        lease = self._take_lease()
        with lease.kept_unless_failing():
            self._remember()  # So that `status` knows of it at once.
        return detach(self.folder, lease, command)

    @asynccontextmanager
    async def coordinator(
        self, watcher: Watcher, lease: Lease | None = None
    ) -> AsyncIterator[Coordinator]:
        with lease or self._take_lease():
            self._refuse_repeats()
            max_tokens = self._remember()
            for warning in self._order.recipe.warnings:
                watcher.notice(str(warning))
            async with self._place(watcher.notice) as (place, look_up):
                coordinator = Coordinator(
                    place,
                    jobs_for(self.entries, self.ids, self._order.recipe.name),
                    watcher,
                    parallel=self._parallel(max_tokens, watcher.notice),
                    max_tokens=max_tokens,
                    retry=self._options.retry,
                    find_unlisted=partial(self._find_unlisted, look_up),
                    may_wait=self._options.may_wait,
                    passes_branches=self._passes_branches(),
                )
                yield coordinator
            if not coordinator.was_cut_short:
                with suppress(KitchenError):  # The summary matters more.
                    records.save(self._file, records.load(self._file) | {"command": None})

    def _read(self, tasks: Path | Label, check_in_place: Callable[[Entry], object]) -> list[Entry]:
        recipe, project, shared = self._order.recipe, self._order.project, self._options.shared
        server = authority.server_values(self._order.settings, {})
        feedback.check_command_line(recipe, shared, server)

        def check(entry: Entry) -> None:
            feedback.check_command_line(recipe, entry.values, server, by="an entry")
            values = authority.merge(recipe, project, entry.values, {}, server)
            authority.check_ingredients(recipe, values, REMEDY)
            check_in_place(entry)

        if isinstance(tasks, Label):
            report, found = Report(self._source), self._labelled(tasks)
        else:
            report = Report(str(tasks))
            found = read_entries(tasks, recipe, report)
        entries = [entry._replace(values={**shared, **entry.values}) for entry in found]
        check_entries(entries, check, report)
        return entries

    def _labelled(self, label: Label) -> list[Entry]:
        order = self._order
        if "issue_url" not in authority.known_ingredients(order.recipe):
            raise BadInput(
                f"`--label` needs a recipe with an `issue_url`, unlike {order.recipe.name}."
            )
        source_dir = self._options.shared.get("source_dir", "")
        return asyncio.run(labelled_issues(label.name, order.project, source_dir))

    def _passes_branches(self) -> bool:
        """A rehearsal's branches are in scratch copies that no other entry can see."""
        order = self._order
        return START_FROM in order.recipe.ingredients and order.rehearsal is None

    def _take_lease(self) -> Lease:
        if not (lease := Lease.take(self.folder)):
            raise BadInput("This fleet is running already. Wait for it, or stop it first.")
        return lease

    def _remember(self) -> int:
        """Gives the budget, which changes only when it is asked for, so a rerun cannot lose it."""
        kept: dict[str, Any] = {"max_tokens": 0, "ids": []} | records.load(self._file)
        if self._options.max_tokens is not None:
            kept["max_tokens"] = self._options.max_tokens
        # Before any begins, so that none is forgotten if it is later taken off the list.
        kept["ids"] = sorted({*kept["ids"], *self.ids})
        kept |= {
            "recipe": self._order.recipe.name,
            "project": str(self._order.project),
            "list": self._source,
            "titles": {name: each.title for name, each in zip(self.ids, self.entries, strict=True)},
            "command": self._options.command,
        }
        records.save(self._file, kept)
        return int(kept["max_tokens"])

    async def _find_unlisted(self, on_temporal: Look) -> list[Job]:
        """What began while it was on this list, wherever it ran."""

        async def look(known: Dispatch) -> Dispatch:
            found = await self._here.look(known)
            return await on_temporal(known) if found["status"] == "pending" else found

        kept = records.load(self._file)
        ids = sorted({*kept["ids"]} - {*self.ids})
        jobs = jobs_for([Entry(0, {})] * len(ids), ids, self._order.recipe.name)
        await look_at(jobs, look)
        begun = [job for job in jobs if job.latest["status"] != "pending"]
        if len(begun) < len(jobs):
            records.save(self._file, kept | {"ids": [*self.ids, *(j.first_id for j in begun)]})
        return begun

    async def _last_heard(self, known: Dispatch) -> Dispatch:
        return self._heard.get(known["pipeline_id"]) or known

    def _refuse_repeats(self) -> None:
        if self._options.temporal:
            begun = [self._pipelines.find(each) is not None for each in self._ids_here]
            self._refuse_if_any(begun, "on this machine", "without `--temporal`")
        else:
            begun = [self._heard.has_begun(each) for each in self._ids_here]
            self._refuse_if_any(begun, "on Temporal", "with `--temporal`")

    def _refuse_if_any(self, begun: Sequence[bool], where: str, how: str) -> None:
        if found := [entry for entry, has in zip(self.entries, begun, strict=True) if has]:
            raise BadInput(
                f"Work on {entries_named(found)} began {where}, and would be done twice. Go on "
                f"{how}, take it off the list, or start afresh under a new `--name`."
            )

    def _parallel(self, max_tokens: int, notice: Callable[[str], None]) -> int:
        asked = self._options.parallel
        if self._options.temporal:
            # Only this process counts tokens, and what is queued would run on without it.
            return asked or (_PARALLEL if max_tokens else _QUEUED)
        if asked == 1 or not self._here.shares_a_tree(self.entries):
            return asked or _PARALLEL
        then = "and may undo each other's work" if asked else "so they run one at a time"
        notice(f"This recipe makes no clone. Its agents can edit one working tree, {then}.")
        return asked or 1

    @asynccontextmanager
    async def _place(self, notice: Callable[[str], None]) -> AsyncIterator[tuple[Place, Look]]:
        """With it comes the best way to have news of what ran on Temporal."""
        options = self._options
        if not options.temporal:
            yield self._here, self._last_heard
            return
        client, url = await connection.connect(options.temporal), self._assignments.checkout.url
        if url and await checkouts.has_unpushed_work(self._order.project):
            notice(f"Workers clone {url}, so they will not see what you have not pushed.")
        async with connection.workflow_worker(client, options.queue):
            place = OnTemporal(
                client, options.queue, self._assignments, self._heard, options.wait, notice
            )
            yield place, place.ask_after


def _template(name: str, options: Options) -> Order:
    project, script = find_project(), None
    settings = load_settings(project)
    recipe = load_recipe(find_recipe_or_path(name, project), project)
    if options.rehearse:
        script = read_rehearsal_script(options.rehearse, recipe)
    return Order(recipe, project, settings, {}, codex=options.codex, rehearsal=script)
