"""Running a fleet or a worker from a terminal."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from codex_contracts.results import Fleet
from codex_kitchen.cli.common import print_json
from codex_kitchen.cli.fleet_display import Lines, Table, summary_text
from codex_kitchen.cli.running import EXIT_STATUSES
from codex_kitchen.engine import control
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.lease import Lease
from codex_kitchen.engine.needs import uses
from codex_kitchen.errors import BadInput
from codex_kitchen.fleet import records
from codex_kitchen.fleet.coordinator import Coordinator, jobs_for
from codex_kitchen.fleet.dispatches import Place, stable_id
from codex_kitchen.fleet.entries import Entry, read_entries
from codex_kitchen.fleet.local import Here, Machine
from codex_kitchen.recipes import authority
from codex_kitchen.recipes.config import load_settings
from codex_kitchen.recipes.loading import load_recipe, snapshot
from codex_kitchen.recipes.project import find_project, find_recipe_or_path

_Opening = AbstractAsyncContextManager[Place]
_Check = Callable[[Entry], None]


class Options(NamedTuple):
    parallel: int
    max_tokens: int | None
    name: str
    retry: Collection[str]
    rehearse: Path | None
    temporal: str | None
    queue: str
    lost_after: int
    wait: int
    codex: str | None


def run_fleet(recipe: str, tasks: Path, options: Options, as_json: bool) -> int:
    order = _template(recipe, options)
    display = Table() if os.isatty(2) else Lines(quiet=as_json)
    with Journal() as journal:
        prepare = _on_temporal if options.temporal else _here
        check, opening = prepare(order, options, journal, display)
        server = authority.server_values(order.settings, {})
        entries = read_entries(tasks, order.recipe, order.project, server, check)
        for warning in (*order.recipe.warnings, *_sharing(order, entries, options)):
            display.notice(str(warning))
        identity = _identity(order, options)
        this = stable_id(order.recipe.name, [identity, str(order.project), str(tasks.absolute())])
        folder = journal.folder / "fleets" / this
        if not (lease := Lease.take(folder)):
            raise BadInput("This fleet is running already. `codex-kitchen status` shows it.")

        async def main() -> Fleet:
            async with opening() as place:
                coordinator = Coordinator(
                    place,
                    jobs_for(entries, order.recipe.name, place, identity),
                    display,
                    parallel=options.parallel,
                    max_tokens=records.kept_budget(folder, options.max_tokens),
                    retry=options.retry,
                )
                task = asyncio.create_task(coordinator.run())
                reason = "It was interrupted, so its dispatches pause."
                _on_signals(lambda: coordinator.halt(reason, "pause"))
                await task
                return coordinator.summary()

        with lease, display:
            fleet = asyncio.run(main())
    print_json(fleet) if as_json else print(summary_text(fleet, entries))
    return EXIT_STATUSES[fleet["status"]]


def run_worker(address: str, queue: str, parallel: int, codex: str | None) -> None:
    import logging

    from codex_kitchen.fleet.temporal.connection import connect
    from codex_kitchen.fleet.temporal.worker import Worker, folder_in

    # It would repeat each refusal, with a traceback.
    logging.getLogger("temporalio.activity").setLevel(logging.ERROR)

    async def main() -> None:
        client, say = await connect(address), Lines().notice
        worker = Worker(client, journal, queue=queue, parallel=parallel, codex=codex, say=say)
        _on_signals(worker.stop)
        await worker.run()

    with Journal() as journal:
        if not (lease := Lease.take(folder_in(journal))):
            raise BadInput(
                f"A worker uses {journal.folder} already. Raise its `--parallel`, or give this "
                "one another XDG_STATE_HOME."
            )
        with lease:
            asyncio.run(main())


def _template(name: str, options: Options) -> control.Order:
    project, script = find_project(), None
    settings = load_settings(project)
    recipe = load_recipe(find_recipe_or_path(name, project), project)
    if options.rehearse:
        from codex_kitchen.engine import rehearsal_script

        script = rehearsal_script.read(options.rehearse, recipe)
    return control.Order(recipe, project, settings, {}, codex=options.codex, rehearsal=script)


def _identity(order: control.Order, options: Options) -> object:
    """Editing a recipe does not make its real work new, but it does make a new rehearsal."""
    texts = [member.source.text for member in order.recipe.family()]
    rehearsal = None if order.rehearsal is None else [order.rehearsal, texts]
    return Path(order.recipe.source.path).stem, options.name, rehearsal


def _sharing(order: control.Order, entries: Sequence[Entry], options: Options) -> list[str]:
    apart = options.temporal or options.rehearse or options.parallel == 1
    recipe = order.recipe
    sources = [
        values["source_dir"]
        for values in (authority.merge(recipe, order.project, e.values, {}, {}) for e in entries)
        if uses(recipe, values, "run_skill") and not uses(recipe, values, "bootstrap_clone")
    ]
    if apart or len(set(sources)) == len(sources):
        return []
    return [
        "This recipe makes no clone, so its agents share one working tree. If they edit it, "
        "use `--parallel 1`."
    ]


def _here(
    order: control.Order, options: Options, journal: Journal, display: Lines
) -> tuple[_Check, Callable[[], _Opening]]:
    place = Here(Machine(journal, os.environ, options.codex), order)
    return place.check, lambda: nullcontext(place)


def _on_temporal(
    order: control.Order, options: Options, journal: Journal, display: Lines
) -> tuple[_Check, Callable[[], _Opening]]:
    from codex_kitchen.fleet.temporal import checkouts, connection, redaction
    from codex_kitchen.fleet.temporal.fleet import Assignments, OnTemporal
    from codex_kitchen.fleet.temporal.workflow import Assignment

    template = Assignment(options.lost_after, snapshot(order.recipe), rehearsal=order.rehearsal)
    assignments = Assignments(order.project, template, redaction.secrets_in(os.environ))

    @asynccontextmanager
    async def opening() -> AsyncIterator[Place]:
        client = await connection.connect(options.temporal or "")
        if (url := assignments.checkout.url) and await checkouts.has_unpushed_work(order.project):
            display.notice(f"Workers clone {url}, so they will not see what you have not pushed.")
        folder = journal.folder / "fleets" / "on-temporal"
        async with connection.workflow_worker(client, options.queue):
            yield OnTemporal(
                client, options.queue, assignments, folder, options.wait, display.notice
            )

    return assignments.check, opening


def _on_signals(stop: Callable[[], None]) -> None:
    """The first stops it in good order. A second ends this process, and no pipeline."""
    loop = asyncio.get_running_loop()

    def first(number: int) -> None:
        signal.signal(number, signal.SIG_DFL)
        stop()

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:  # As under nohup.
            loop.add_signal_handler(number, first, number)
