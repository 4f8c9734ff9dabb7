"""What a runner sees to before the machine's first move."""

from pathlib import Path

from codex_contracts import protocol as p
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.engine import requirements
from codex_kitchen.engine.codex_faults import from_codex
from codex_kitchen.engine.rules.state import State
from codex_kitchen.engine.run import Run
from codex_kitchen.faults import PassingFault, Paused, StepFailed
from codex_kitchen.processes import ProcessTree
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.tasks import in_thread
lazy from codex_kitchen.engine.rehearsal.scratch_copy import Rehearsal
lazy from codex_kitchen.engine.rehearsal.script_file import Script
lazy from codex_kitchen.engine.tools import preflight


async def prepare(run: Run, recipe: Recipe, state: State) -> None:
    """Raises `Paused` if it cannot go on."""
    await _end_earlier_processes(run, state)
    run.journal.update(run.id, process_tree=run.tree.variable)
    if "rehearsal" in run.row.launch:
        await _begin_rehearsal(run, state)
    if _should_check_codex(run, recipe, state):
        await _check_codex(run)


async def _end_earlier_processes(run: Run, state: State) -> None:
    """Nothing may go on while an earlier runner's Codex or commands could still be at work."""
    trees = {run.row.process_tree}
    for number in state.unfinished:
        trees.update(each["process_tree"] for each in run.journal.checkpoints(run.id, number))
    for tree in trees - {""}:
        if not await in_thread(ProcessTree(tree).end):
            message = f"Some processes of the pipeline {run.id} could not be ended."
            cause = CodexError("CODEX_PROCESSES_SURVIVED", message)
            raise Paused("quarantine", str(Quarantine(run.journal.folder).record(cause)))


async def _begin_rehearsal(run: Run, state: State) -> None:
    retried_after = state.root.renewed_after if state.frames else 0
    earlier = (v for v in run.journal.positions.steps(run.id) if v.number <= retried_after)
    played = [visit.name for visit in earlier if visit.status == "succeeded"]
    run.rehearsal = await Rehearsal.begin(
        run.folder,
        run.project,
        Path(run.row.ingredients["source_dir"]),
        Script(run.row.launch["rehearsal"], played),
        run.journal.folder,
        run.settings,
    )


def _should_check_codex(run: Run, recipe: Recipe, state: State) -> bool:
    """Only before the first step, and not if that is an agent, which finds out for itself."""
    if state.last_number or run.row.request or recipe.first_step.spends_tokens:
        return False
    tools = requirements.tools_of(recipe, run.row.ingredients)
    return any(tool.spends_tokens for tool in tools.values())


async def _check_codex(run: Run) -> None:
    """Now, rather than after hours of other steps, or with an issue already claimed."""
    for tries_left in (2, 1, 0):
        try:
            await _try_codex(run)
            return
        except CodexError as error:
            fault = from_codex(error)
        except StepFailed as error:
            fault = error
        if not isinstance(fault, PassingFault):
            raise fault if isinstance(fault, Paused) else Paused("setup", str(fault))
        if fault.if_it_lasts == "wait":
            return  # It may be over by the first agent step, which can also wait for it.
        if not tries_left:
            raise Paused("setup", str(fault))


async def _try_codex(run: Run) -> None:
    codex = run.lanes.for_questions()
    # With a config that it cannot load, Codex takes its defaults, and seems not logged in.
    await codex.api.config_read(p.ConfigReadParams())
    await preflight.check_codex(run.context(), codex)
