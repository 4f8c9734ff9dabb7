"""Taking a pipeline on from where its journal stands, until it ends or pauses."""

import asyncio
import shutil
import signal
import traceback
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.engine import requirements, views
from codex_kitchen.engine.attempts import pipeline_context
from codex_kitchen.engine.codex_faults import from_codex
from codex_kitchen.engine.journal.database import JournalError
from codex_kitchen.engine.journal.records import CANCELS, WHOLE_RUN, PipelineRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.observer import Observer
from codex_kitchen.engine.run import Run
from codex_kitchen.engine.walker import Walker
from codex_kitchen.faults import Paused
from codex_kitchen.processes import ProcessTree
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.tasks import finish, in_thread


def run_here(
    journal: Journal,
    pipeline_id: str,
    observer: Observer | None = None,
    recipe: Recipe | None = None,
) -> None:
    """Call it on the main thread, holding the lease. Ctrl-C, SIGTERM and a hang-up pause it."""

    async def main() -> None:
        task = asyncio.create_task(drive(journal, pipeline_id, observer or Observer(), recipe))
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) is not signal.SIG_IGN:  # As under nohup.
                asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(main())


async def drive(
    journal: Journal, pipeline_id: str, observer: Observer, recipe: Recipe | None = None
) -> None:
    """`recipe` saves compiling the journal's copy again."""
    recipe = recipe or views.recipe_of(journal, journal.pipeline(pipeline_id))
    # A cancel that comes while it is pausing has nobody else to carry it out.
    for is_last_try in (False, True):
        run = Run(journal, journal.pipeline(pipeline_id), observer)
        ending = await _go_on(run, recipe)
        if run.row.finished and ending["status"] == "paused":
            return
        with journal.transaction():
            request = journal.request(run.id)
            cancelling = ending["status"] == "paused" and request in CANCELS
            if is_last_try or not cancelling:
                left = request if cancelling else ""
                journal.update(run.id, **ending, request=left, seconds=run.seconds)
                return


async def _go_on(run: Run, recipe: Recipe) -> dict[str, str]:
    """How it ends or pauses, as the journal's columns."""
    walker = Walker(run, recipe)
    try:
        try:
            await _prepare(run, recipe, walker)
            if run.row.finished:
                await walker.release(walker.stack[0])
            last = await walker.walk()
            await _keep_final_diff(run)
            return {"status": last.outcome, "message": last.full_message}
        finally:
            await finish(_clean_up(run))
    except Paused as pause:
        return {"status": "paused", "paused_for": pause.reason, "message": str(pause)}
    except asyncio.CancelledError:
        return {"status": "paused", "paused_for": "interrupt", "message": "It was interrupted."}
    except JournalError:
        raise
    except Exception as error:
        log = run.folder / "runner.log"
        with suppress(OSError), log.open("a", encoding="utf-8", errors="replace") as file:
            traceback.print_exception(error, file=file)
        message = f"Its runner met an unexpected error, {error!r:.300}. The details are in {log}."
        return {"status": "paused", "paused_for": "crash", "message": message}


async def _prepare(run: Run, recipe: Recipe, walker: Walker) -> None:
    row = run.row
    await _end_or_quarantine(run, _earlier_trees(run.journal, row, walker))
    run.journal.update(row.id, process_tree=run.tree.variable)
    if "rehearsal" in row.launch:
        from codex_kitchen.engine.rehearsal.scratch_copy import Rehearsal

        source, script = Path(row.ingredients["source_dir"]), row.launch["rehearsal"]
        run.rehearsal = await Rehearsal.begin(
            run.folder, run.project, source, script, run.journal.folder, run.settings
        )
    finds_out_anyway = row.position or row.request or recipe.first_step.tool == "run_skill"
    if not finds_out_anyway and requirements.uses(recipe, row.ingredients, "run_skill"):
        await _check_codex(run)


async def _check_codex(run: Run) -> None:
    """Now, rather than after hours of other steps, or with an issue already claimed."""
    from codex_kitchen.engine.tools import preflight

    try:
        await preflight.check_codex(pipeline_context(run, Scope()), run.codex)
    except CodexError as error:
        fault = from_codex(error)
        raise (fault if isinstance(fault, Paused) else Paused("setup", str(error))) from error


def _earlier_trees(journal: Journal, row: PipelineRow, walker: Walker) -> set[str]:
    checkpoints = (c for s in walker.open.values() for c in journal.checkpoints(row.id, s.number))
    return {row.process_tree, *(checkpoint["process_tree"] for checkpoint in checkpoints)} - {""}


async def _end_or_quarantine(run: Run, trees: Iterable[str]) -> None:
    """Nothing may go on while an earlier runner's Codex or commands could still be at work."""
    for tree in trees:
        if not await in_thread(ProcessTree(tree).end):
            message = f"Some processes of the pipeline {run.id} could not be ended."
            cause = CodexError("CODEX_PROCESSES_SURVIVED", message)
            raise Paused("quarantine", str(Quarantine(run.journal.folder).record(cause)))


async def _keep_final_diff(run: Run) -> None:
    if any(step.thread_id for step in run.journal.steps(run.id)):
        from codex_kitchen.engine import final_diff

        diff = await final_diff.read(pipeline_context(run, Scope()))
        with run.journal.transaction(durable=False):
            run.journal.save_result(run.id, WHOLE_RUN, diff)


async def _clean_up(run: Run) -> None:
    await run.close()
    await in_thread(run.tree.end)
    shutil.rmtree(run.folder / "tmp", ignore_errors=True)
