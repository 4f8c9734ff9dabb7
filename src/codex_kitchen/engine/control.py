"""Starting, resuming and stopping pipelines. `pipelines.Pipelines` explains each function."""

import os
import time
from collections.abc import Mapping
from pathlib import Path

from codex_kitchen import lease as leases
from codex_kitchen.config.settings import Settings, load_settings
from codex_kitchen.engine import views
from codex_kitchen.engine.journal.records import Launch, PipelineRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.machine import Machine
from codex_kitchen.engine.orders import Limits, Order, check_id, checked_words, new_id
from codex_kitchen.engine.rules import budget
from codex_kitchen.engine.rules.messages import Answered, Asked, Decided, Event, Facts
from codex_kitchen.engine.rules.state import CANCELS, Request, stronger
from codex_kitchen.errors import AlreadyRunning, BadInput
from codex_kitchen.lease import Lease
from codex_kitchen.processes.detaching import start_apart
from codex_kitchen.recipes.ingredients import authority
from codex_kitchen.recipes.reading.loading import snapshot


def check_free(journal: Journal, pipeline_id: str) -> None:
    if journal.find(pipeline_id):
        raise _taken(pipeline_id)
    check_id(pipeline_id)


def create(journal: Journal, order: Order) -> tuple[str, Lease]:
    pipeline_id = order.pipeline_id or new_id(order.recipe)
    check_free(journal, pipeline_id)
    order.check(journal.locks.for_new_pipeline(order.kitchen, pipeline_id))
    if not (lease := Lease.take(journal.folder_of(pipeline_id))):
        raise _taken(pipeline_id)
    server = authority.server_values(order.settings, order.environment)
    with lease.kept_unless_failing(), journal.transaction():
        check_free(journal, pipeline_id)
        locks = journal.locks.for_new_pipeline(order.kitchen, pipeline_id)
        journal.locks.change(order.kitchen, pipeline_id, {}, unlock=locks)
        journal.locks.change("", pipeline_id, locks)
        row = PipelineRow(
            id=pipeline_id,
            recipe=order.recipe.name,
            project=str(order.project),
            kitchen=order.kitchen,
            launch=_launch(order),
            ingredients=authority.starting_values(
                order.recipe, order.project, order.overrides, locks, server
            ),
            settings=order.settings.entries,
            budget=budget.revised({}, order.settings, order.budget),
            started_at=time.time(),
        )
        journal.create(row, snapshot(order.recipe))
    return pipeline_id, lease


def reopen(
    journal: Journal,
    pipeline_id: str,
    said: Answered | Decided | None,
    limits: Limits | None,
    codex: str | None,
) -> Lease | None:
    row = journal.pipeline(pipeline_id)
    if row.finished and said is None:
        return None
    lease = take_lease(journal, row)
    with lease.kept_unless_failing(), journal.transaction():
        row = journal.pipeline(row.id)
        # Another branch may have a question that nobody has been shown yet.
        if isinstance(said, Answered) and row.paused_for != "confirm":
            raise BadInput(
                f"The pipeline {row.id} is not waiting for an answer. "
                f"See `codex-kitchen status {row.id}`."
            )
        if said is not None:
            tell(journal, row, said)
        if not row.finished:
            if row.request not in CANCELS:
                tell(journal, row, Asked("wake"))
            make_ready(journal, row, limits, codex)
    return lease


def answer(journal: Journal, pipeline_id: str, approved: bool, remark: str) -> Lease | None:
    said = Answered(approved, checked_words("message", remark))
    return reopen(journal, pipeline_id, said, None, None)


def wake(journal: Journal, pipeline_id: str, limits: Limits | None) -> None:
    with journal.transaction():
        row = journal.pipeline(pipeline_id)
        settings = load_settings(Path(row.project))
        _follow_a_new_model(journal, row, settings)
        refresh(journal, row, settings, limits)
    ask(journal, row.id, "wake")


def take_lease(journal: Journal, row: PipelineRow) -> Lease:
    if not (lease := Lease.take(journal.folder_of(row.id))):
        doing = "waiting" if row.status == "waiting" else "running"
        raise AlreadyRunning(f"The pipeline {row.id} is {doing}. Wait for it, or cancel it.")
    return lease


def tell(journal: Journal, row: PipelineRow, event: Event) -> None:
    """For an event that changes the position and starts no work."""
    machine = Machine(views.recipe_of(journal, row), journal.positions.load(row.id))
    save, _ = machine.handle(event, Facts(time.time(), row.seconds))
    journal.positions.save(machine.state, save)


def make_ready(
    journal: Journal, row: PipelineRow, limits: Limits | None, codex: str | None
) -> None:
    """For its next runner, with the config read afresh."""
    settings = load_settings(Path(row.project))
    if row.paused_for in ("setup", "usage_limit", "outage") or row.finished:
        _follow_a_new_model(journal, row, settings)
    refresh(journal, row, settings, limits)
    journal.set_status(row.id, "running")
    journal.update(row.id, request=row.request if row.request in CANCELS else "")
    if codex:
        journal.update(row.id, launch=row.launch | Launch(codex=_located(codex)))


def refresh(
    journal: Journal, row: PipelineRow, settings: Settings, limits: Limits | None = None
) -> None:
    if limits or settings.entries != row.settings:
        revised = budget.revised(row.budget, settings, limits or {})
        journal.update(row.id, settings=settings.entries, budget=revised)


def ask(journal: Journal, pipeline_id: str, request: Request) -> None:
    with journal.transaction():
        row = journal.pipeline(pipeline_id)
        if not row.finished and stronger(request, row.request):
            journal.update(row.id, request=request)
    leases.knock(journal.folder_of(row.id))


def take_over(journal: Journal, pipeline_id: str) -> Lease | None:
    row = journal.pipeline(pipeline_id)
    if row.finished and not journal.holdings(row.id):
        return None
    if lease := Lease.take(journal.folder_of(row.id)):
        with lease.kept_unless_failing(), journal.transaction():
            if not journal.pipeline(row.id).finished:
                journal.set_status(row.id, "running")
    return lease


def detach(
    journal: Journal, pipeline_id: str, lease: Lease, environment: Mapping[str, str]
) -> None:
    row = journal.pipeline(pipeline_id)
    with lease:
        starter = start_apart(
            "codex_kitchen.engine.detached",
            [str(journal.folder), row.id, f"--lease={lease.descriptor}"],
            folder=row.project if Path(row.project).is_dir() else "/",
            environment=environment,
            log=journal.folder_of(row.id) / "runner.log",
            descriptor=lease.descriptor,
        )
    starter.wait()


def _follow_a_new_model(journal: Journal, row: PipelineRow, settings: Settings) -> None:
    """A run keeps its model. But if it is stuck, naming another in the config is the remedy."""
    named = settings.config.codex
    if named.model and named.model != row.model:
        journal.update(row.id, model="", effort="")
    elif named.effort and named.effort != row.effort:
        journal.update(row.id, effort="")


def _taken(pipeline_id: str) -> BadInput:
    return BadInput(
        f"There is a pipeline {pipeline_id} already. Choose another id, or see "
        f"`codex-kitchen status {pipeline_id}`."
    )


def _launch(order: Order) -> Launch:
    launch = Launch()
    if order.codex:
        launch["codex"] = _located(order.codex)
    if home := os.environ.get("CODEX_HOME"):  # Its threads are there, whoever resumes it.
        launch["codex_home"] = str(Path(home).absolute())
    if order.rehearsal is not None:
        launch["rehearsal"] = order.rehearsal
    return launch


def _located(program: str) -> str:
    return str(Path(program).expanduser().absolute()) if "/" in program else program
