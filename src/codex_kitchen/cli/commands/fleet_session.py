"""Running a fleet or a worker from a terminal."""

import asyncio
import os
import signal
from collections.abc import Callable
from pathlib import Path
lazy import logging

from codex_contracts.results import Fleet
from codex_kitchen.cli.common import print_json
from codex_kitchen.cli.display.fleet_progress import Lines, Table, summary_text
from codex_kitchen.cli.display.progress import EXIT_STATUSES
from codex_kitchen.engine.pipelines import Pipelines
from codex_kitchen.errors import BadInput
from codex_kitchen.fleet.background import Command
from codex_kitchen.fleet.folders import LOG
from codex_kitchen.fleet.planning import Label, Options, Plan
from codex_kitchen.lease import Lease
from codex_kitchen.processes import leave_trees
from codex_kitchen.signals import on_stop_signals
lazy from codex_kitchen.fleet.temporal.connection import connect
lazy from codex_kitchen.fleet.temporal.preparing import lenders_in
lazy from codex_kitchen.fleet.temporal.worker import Worker, folder_in


def detach_fleet(
    recipe: str, tasks: Path | Label, options: Options, command: Command, as_json: bool
) -> None:
    with Pipelines() as pipelines:
        plan = Plan(pipelines, recipe, tasks, options)
        process_id = plan.detach(command)
    name, log = plan.folder.name, plan.folder / LOG
    if as_json:
        print_json({"fleet_id": name, "status": "running", "process_id": process_id, "log": log})
        return
    print(
        f"The fleet {name} is running, with {len(plan.entries):,} entries. Its log is {log}\n"
        f"Watch it with `codex-kitchen status {name}`. `kill {process_id}` pauses it."
    )


def run_fleet(
    recipe: str, tasks: Path | Label, options: Options, as_json: bool, descriptor: int | None
) -> int:
    """`descriptor` is that of the fleet's lease, if this process was started to run it."""
    lease = None
    if descriptor is not None:
        lease = Lease(descriptor)
        leave_trees()
    display = Table() if os.isatty(2) else Lines(quiet=as_json)

    async def main() -> Fleet:
        async with plan.coordinator(display, lease) as coordinator:
            reason = "It was interrupted, so its dispatches pause."
            _on_signals(lambda: coordinator.halt(reason, "pause"))
            await coordinator.run()
            return coordinator.summary()

    with Pipelines() as pipelines:
        plan = Plan(pipelines, recipe, tasks, options)
        with display:
            fleet = asyncio.run(main())
    print_json(fleet) if as_json else print(summary_text(fleet, plan.entries))
    return EXIT_STATUSES[fleet["status"]]


def run_worker(
    address: str, queue: str, parallel: int, lend: list[Path], codex: str | None
) -> None:
    # It would repeat each refusal, with a traceback.
    logging.getLogger("temporalio.activity").setLevel(logging.ERROR)

    async def main() -> None:
        lenders = await lenders_in(lend)
        client, say = await connect(address, log_errors=True), Lines().notice
        worker = Worker(
            client, pipelines, queue=queue, parallel=parallel, codex=codex, lenders=lenders, say=say
        )
        _on_signals(worker.stop)
        await worker.run()

    with Pipelines() as pipelines:
        if not (lease := Lease.take(folder_in(pipelines))):
            raise BadInput(
                f"A worker uses {pipelines.folder} already. Raise its `--parallel`, or give this "
                "one another XDG_STATE_HOME."
            )
        with lease:
            asyncio.run(main())


def _on_signals(stop: Callable[[], None]) -> None:
    """The first stops it in good order. A second ends this process, and no pipeline."""

    def first(number: int) -> None:
        signal.signal(number, signal.SIG_DFL)
        stop()

    on_stop_signals(first)
