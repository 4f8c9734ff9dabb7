"""Starting, resuming and stopping pipelines, for the command line, the server and the fleet.

`create`, `reopen` and `cancel` give a lease. Its holder then runs the pipeline, with
`runner.run_here` or with `detach`.
"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from codex_kitchen.config.settings import Settings, load_settings
from codex_kitchen.engine import budget, requirements
from codex_kitchen.engine.journal.records import (
    CANCELS,
    Decision,
    Launch,
    PipelineRow,
    Request,
    StepRow,
    stronger,
)
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.lease import Lease
from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.processes import unmarked
from codex_kitchen.recipes.ingredients import authority
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.recipes.reading.loading import snapshot

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,79}")


class AlreadyRunning(BadInput):
    pass


@dataclass(frozen=True)
class Order:
    """A pipeline to be started."""

    recipe: Recipe
    project: Path
    settings: Settings
    overrides: Mapping[str, str]
    pipeline_id: str = ""
    # The kitchen whose locks it starts with, if any.
    kitchen: str = ""
    # Where the dispatch keys come from.
    environment: Mapping[str, str] = field(default_factory=lambda: os.environ)
    codex: str | None = None
    # The text of a script from `rehearsal_script.read`.
    rehearsal: str | None = None
    # "tokens" and "seconds", in place of the config's.
    budget: Mapping[str, float | None] = field(default_factory=dict)
    # How the caller can supply the ingredient `{}`.
    remedy: str = "Pass `-i {}=VALUE`."


def check_free(journal: Journal, pipeline_id: str) -> None:
    """Raise `BadInput` unless a new pipeline could have this id."""
    if journal.find(pipeline_id):
        raise _taken(pipeline_id)
    check_id(pipeline_id)


def check_id(pipeline_id: str) -> None:
    if not _ID.fullmatch(pipeline_id):
        raise BadInput(
            f"{pipeline_id[:100]!r} cannot be a pipeline's id. Use up to 80 letters, digits, "
            "`.`, `_` and `-`, starting with a letter or a digit."
        )


def new_id(recipe: Recipe) -> str:
    return f"{slug(recipe.name) or 'run'}-{os.urandom(4).hex()}"


def slug(name: str) -> str:
    """What an id can start with. It may be empty."""
    return re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")[:40]


def checked_inputs(order: Order, locks: Mapping[str, str] | None = None) -> dict[str, str]:
    """Raises `BadInput` for what would be wrong with them on any machine."""
    recipe, server = order.recipe, authority.server_values(order.settings, order.environment)
    inputs = authority.merge(recipe, order.project, order.overrides, locks or {}, server)
    authority.check_ingredients(recipe, inputs, order.remedy)
    for name, value in {**inputs, "the project's path": str(order.project)}.items():
        if re.search("[\ud800-\udfff]", value):
            raise BadInput(f"`{name}` is not valid UTF-8. Convert it, and try again.")
    requirements.check_amounts(recipe, inputs)
    return inputs


def check(order: Order, locks: Mapping[str, str] | None = None) -> None:
    """Raise `BadInput` for all that can be found wrong beforehand."""
    from codex_kitchen.client.rpc.transport import find_binary

    recipe, inputs = order.recipe, checked_inputs(order, locks)
    requirements.check_no_secrets(inputs)
    tests = requirements.uses(recipe, inputs, "test_check")
    if tests and not order.settings.test_command:
        raise BadInput(requirements.NO_TEST_COMMAND)
    if tests or order.rehearsal is not None or requirements.uses(recipe, inputs, "run_skill"):
        try:
            find_binary(order.codex, os.environ)
        except KitchenError as error:
            raise BadInput(str(error)) from error


def create(journal: Journal, order: Order) -> tuple[str, Lease]:
    pipeline_id = order.pipeline_id or new_id(order.recipe)
    check_free(journal, pipeline_id)
    check(order, journal.locks.for_new_pipeline(order.kitchen, pipeline_id))
    if not (lease := Lease.take(journal.folder_of(pipeline_id))):
        raise _taken(pipeline_id)
    server = authority.server_values(order.settings, order.environment)
    with lease.kept_unless_failing(), journal.transaction():
        check_free(journal, pipeline_id)
        locks = journal.locks.for_new_pipeline(order.kitchen, pipeline_id)
        journal.locks.change(order.kitchen, pipeline_id, {}, unlock=locks)
        journal.locks.change("", pipeline_id, locks)
        journal.create(
            snapshot(order.recipe),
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
    return pipeline_id, lease


def reopen(
    journal: Journal,
    pipeline_id: str,
    *,
    answer: bool | None = None,
    decision: Decision = "",
    limits: Mapping[str, float | None] | None = None,
    codex: str | None = None,
) -> Lease | None:
    """Make a paused pipeline ready to go on, with its config read afresh. None if it has ended.

    `answer` is for a confirm step, and `decision` for a step whose outcome is unknown.
    """
    row = journal.pipeline(pipeline_id)
    if row.finished and answer is None and not decision:
        return None
    if not (lease := Lease.take(journal.folder_of(row.id))):
        raise AlreadyRunning(f"The pipeline {row.id} is running. Wait for it, or cancel it.")
    with lease.kept_unless_failing(), journal.transaction():
        row = journal.pipeline(row.id)
        if answer is not None:
            step = _open_step(journal, row, waiting=True)
            journal.save_step(row.id, step._replace(decision="succeeded" if answer else "failed"))
        elif decision:
            step = _open_step(journal, row, waiting=False)
            journal.save_step(row.id, step._replace(decision=decision))
        if not row.finished:
            refresh(journal, row, load_settings(Path(row.project)), limits)
            journal.update(
                row.id,
                status="running",
                paused_for="",
                message="",
                request=row.request if row.request in CANCELS else "",
                launch=row.launch | ({"codex": _located(codex)} if codex else {}),
            )
    return lease


def refresh(
    journal: Journal,
    row: PipelineRow,
    settings: Settings,
    limits: Mapping[str, float | None] | None = None,
) -> None:
    """Let the config as it is now reach the steps that have not begun."""
    if limits or settings.entries != row.settings:
        revised = budget.revised(row.budget, settings, limits or {})
        journal.update(row.id, settings=settings.entries, budget=revised)


def ask(journal: Journal, pipeline_id: str, request: Request) -> None:
    """Ask it of its runner, or its next one, unless something stronger has been asked."""
    with journal.transaction():
        row = journal.pipeline(pipeline_id)
        if not row.finished and stronger(request, row.request):
            journal.update(row.id, request=request)


def cancel(journal: Journal, pipeline_id: str, *, skip: bool = False) -> Lease | None:
    """Ask for a cancel. Gives a lease if there is cleaning up to do, and nobody to do it."""
    ask(journal, pipeline_id, "skip" if skip else "cancel")
    return take_over(journal, pipeline_id)


def take_over(journal: Journal, pipeline_id: str) -> Lease | None:
    """It needs no config, so a broken one cannot keep a pipeline from being ended."""
    row = journal.pipeline(pipeline_id)
    if row.finished and not journal.holdings(row.id):
        return None
    if lease := Lease.take(journal.folder_of(row.id)):
        with lease.kept_unless_failing(), journal.transaction():
            if not journal.pipeline(row.id).finished:
                journal.update(row.id, status="running", paused_for="", message="")
    return lease


def detach(
    journal: Journal, pipeline_id: str, lease: Lease, environment: Mapping[str, str] = os.environ
) -> None:
    """Hand the lease to a runner that outlives this process, and is no child of it."""
    row = journal.pipeline(pipeline_id)
    command = [sys.executable, "-Pm", "codex_kitchen.engine.detached"]
    with lease, (journal.folder_of(row.id) / "runner.log").open("ab") as log:
        starter = subprocess.Popen(
            [*command, str(journal.folder), row.id, str(lease.descriptor)],
            cwd=row.project if Path(row.project).is_dir() else "/",
            env=unmarked(environment),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            pass_fds=[lease.descriptor],
            start_new_session=True,
        )
    starter.wait()


def _open_step(journal: Journal, row: PipelineRow, *, waiting: bool) -> StepRow:
    caller = row.position[-1]["caller"] if row.position else 0
    for step in journal.steps(row.id):
        if not step.finished and step.caller == caller and (step.status == "waiting") == waiting:
            return step
    what = "is not waiting for an answer" if waiting else "has no step that was cut off"
    raise BadInput(f"The pipeline {row.id} {what}. See `codex-kitchen status {row.id}`.")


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
