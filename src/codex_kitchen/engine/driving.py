"""Taking a pipeline on from where its journal stands, and storing where it comes to rest."""

import asyncio
import math
import time
import traceback
from contextlib import suppress

from codex_kitchen import paths
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.engine import views, waiting
from codex_kitchen.engine.journal.database import JournalError
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.machine import Machine
from codex_kitchen.engine.observer import Observer
from codex_kitchen.engine.preparation import prepare
from codex_kitchen.engine.rules.budget import FLEET_HAS_SPENT
from codex_kitchen.engine.rules.messages import WHOLE_RUN, Abandoned, Asked, Rest
from codex_kitchen.engine.rules.state import CANCELS, Request
from codex_kitchen.engine.run import Run
from codex_kitchen.engine.runner import INTERRUPTED, Runner
from codex_kitchen.errors import KitchenError
from codex_kitchen.faults import Paused
from codex_kitchen.recipes.model import Recipe, Source
from codex_kitchen.recipes.reading.loading import from_text
from codex_kitchen.signals import on_stop_signals
from codex_kitchen.tasks import finish, in_thread
lazy from codex_kitchen.engine import final_diff

# A shorter wait is not worth closing Codex for, or leaving this process.
_SHORT_WAIT = 5
_EMPTY_RECIPE = Source("unreadable", "steps: {end: {action: stop}}")


def run_here(
    journal: Journal, pipeline_id: str, observer: Observer, recipe: Recipe | None, *, wait: bool
) -> None:
    """Call it on the main thread, holding the lease. Ctrl-C, SIGTERM and a hang-up pause it."""

    async def main() -> None:
        task = asyncio.create_task(drive(journal, pipeline_id, observer, recipe, wait=wait))
        on_stop_signals(lambda _: task.cancel())
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(main())


async def drive(
    journal: Journal,
    pipeline_id: str,
    observer: Observer,
    recipe: Recipe | None = None,
    *,
    wait: bool = True,
) -> None:
    """Go on until it ends, pauses or has a long wait. `recipe` saves compiling it again."""
    has_gone_back_to_cancel = False
    while True:
        run = Run(journal, journal.pipeline(pipeline_id), observer)
        if run.row.status == "waiting":
            journal.set_status(run.id, "running")
        rest = _with_any_quarantine(run, await _go_on(run, recipe, wait))
        if rest.status == "waiting" and not wait:
            rest = _as_a_pause(rest)
        if run.row.finished and rest.status == "paused":
            return  # It was only giving things back, and keeps its outcome.
        with journal.transaction():
            request = journal.request(run.id)
            # A cancel that comes while it is pausing has nobody else to carry it out.
            if rest.status == "paused" and request in CANCELS and not has_gone_back_to_cancel:
                has_gone_back_to_cancel = True
                continue
            rest = _store(run, rest, request)
        if rest.status != "waiting":
            return
        observer.waiting(rest.waiting_for, rest.wakes_at, rest.message)
        if rest.wakes_at - time.time() > _SHORT_WAIT:
            return
        try:
            await waiting.sleep_here(journal, run.id, rest.wakes_at)
        except asyncio.CancelledError:
            journal.set_status(run.id, "paused", INTERRUPTED, "interrupt")
            return


def _store(run: Run, rest: Rest, request: Request) -> Rest:
    """Gives what was stored. The request stays if a later runner has to act on it."""
    if rest.status == "waiting" and request == "stop_spending":
        rest = Rest("paused", FLEET_HAS_SPENT, "budget")
    is_yet_to_cancel = rest.status == "paused" and request in CANCELS
    if not (is_yet_to_cancel or rest.status == "waiting"):
        request = ""
    run.journal.set_status(run.id, *rest)
    run.journal.update(run.id, request=request, seconds=run.seconds)
    return rest


def _with_any_quarantine(run: Run, rest: Rest) -> Rest:
    """One can begin as a step ends, and the run may go on to its end without Codex."""
    if not run.lanes.were_used or rest.paused_for == "quarantine":
        return rest
    with suppress(CodexError):
        if quarantine := Quarantine(run.journal.folder).in_force():
            return rest._replace(message=f"{rest.message}\n{quarantine}")
    return rest


def _as_a_pause(rest: Rest) -> Rest:
    """For `--no-wait`. It still says what to wait for, and until when."""
    if rest.waiting_for == "usage_limit":
        return rest._replace(status="paused", paused_for="usage_limit")
    return rest._replace(status="paused", paused_for="no_wait")


async def _go_on(run: Run, recipe: Recipe | None, wait: bool) -> Rest:
    try:
        try:
            rest = await _run_the_machine(run, recipe, wait)
            if rest.status not in ("paused", "waiting"):
                await _keep_final_diff(run)
            return rest
        finally:
            await finish(_clean_up(run))
    except Paused as pause:
        return Rest("paused", str(pause), pause.reason)
    except asyncio.CancelledError:
        return Rest("paused", INTERRUPTED, "interrupt")
    except JournalError as error:  # Storing this may fail too, and the caller then hears of it.
        return Rest("paused", str(error), "setup")
    except Exception as error:
        log = run.folder / "runner.log"
        with suppress(OSError), log.open("a", encoding="utf-8", errors="replace") as file:
            traceback.print_exception(error, file=file)
        message = f"Its runner met an unexpected error, {error!r:.300}. The details are in {log}."
        return Rest("paused", message, "crash")


async def _run_the_machine(run: Run, recipe: Recipe | None, wait: bool) -> Rest:
    row, unreadable = run.row, ""
    try:
        recipe = recipe or views.recipe_of(run.journal, row)
    except KitchenError as error:
        if not (row.finished or row.request in CANCELS):
            raise Paused("setup", f"{error}\nOnly a cancel can end it.") from error
        recipe, unreadable = from_text(_EMPTY_RECIPE), str(error)
    state = run.journal.positions.load(run.id)
    await prepare(run, recipe, state)
    patience = _SHORT_WAIT if wait else math.inf
    runner = Runner(run, recipe, Machine(recipe, state), patience=patience)
    if unreadable:
        runner.tell(Abandoned(f"No `finally` step could run. {unreadable}"))
    elif row.finished:
        runner.tell(Asked("cancel"))
    return await runner.until_it_rests()


async def _keep_final_diff(run: Run) -> None:
    if run.journal.positions.has_used_an_agent(run.id):
        diff = await final_diff.read(run.context())
        with run.journal.transaction(durable=False):
            run.journal.positions.save_result(run.id, WHOLE_RUN, diff)


async def _clean_up(run: Run) -> None:
    await run.close()
    await in_thread(run.tree.end)
    with suppress(OSError):
        paths.delete(run.folder / "tmp")
