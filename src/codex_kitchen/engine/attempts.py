"""The work behind the machine's effects. Each function gives the event that says how it went."""

import asyncio
import shutil
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, closing, nullcontext, suppress
from dataclasses import replace
from functools import partial

from codex_contracts.tools import TOOLS
from codex_kitchen import paths, redaction
from codex_kitchen.client.errors import CodexError
from codex_kitchen.engine.codex_faults import from_codex
from codex_kitchen.engine.rules import mending
from codex_kitchen.engine.rules import messages as m
from codex_kitchen.engine.rules.restarts import History
from codex_kitchen.engine.run import Run
from codex_kitchen.engine.step_context import StepInHand
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.known_secrets import known_secrets
from codex_kitchen.engine.tools.registry import use_tool
from codex_kitchen.faults import PassingFault, Paused, Result, SetupFault, StepFailed, Waiting
from codex_kitchen.programs import TimedOut
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.ingredients import authority
from codex_kitchen.recipes.model import Recipe, Step
from codex_kitchen.values import BadValue
lazy from codex_kitchen.engine.tools.releases import release
lazy from codex_kitchen.workspace.clone import Clone

# For holdings: the retries, and the longest wait in seconds. Whoever cancelled may be waiting.
_RETRIES, _LONGEST_WAIT = 2, 90
_FULL_DISK_BYTES = 1024**2


async def attempt(run: Run, start: m.Start) -> m.ToolEnded | m.ToolFaulted:
    number = start.visit.number
    try:
        result = await _use_tool(run, start)
    except (StepFailed, Paused, Waiting) as fault:
        await _note_commit(run, start.step)
        return m.ToolFaulted(number, fault)
    # The work is done, and a stop that comes now must not hide that.
    with suppress(asyncio.CancelledError):
        await _note_commit(run, start.step)
    return m.ToolEnded(number, result)


async def give_back(run: Run, succeeded: bool, tell: Callable[[m.Event], object]) -> m.Released:
    """What cannot be given back stays, and is reported."""
    still_held = []
    for holding in reversed(run.holdings.all()):
        try:
            note = await _retrying(run, partial(release, holding, run.context(), succeeded))
        except (StepFailed, Paused, Waiting, OSError) as error:
            why = redaction.redacted(str(error), known_secrets(run.context()))
            still_held.append(
                f"It still holds {holding.description}: {why} "
                f"`codex-kitchen cancel {run.id}` tries again."
            )
        else:
            tell(m.GaveBack(note))
    return m.Released(still_held)


async def take_again(run: Run, recipe: Recipe, number: int) -> m.Retaken:
    """Run a finished step's tool once more, with the values that it had. It captures nothing."""
    history = History(recipe, run.journal.positions.steps(run.id))
    *callers, visit = history.downwards(number)
    scope = Scope(run.inputs(), run.journal.positions.context(run.id, before_step=number))
    for caller in (*callers, visit):
        scope = replace(scope, item=caller.item or scope.item)
        call = history.step_of(caller)
        if call.sub_recipe:
            inner, given = recipe.members()[call.sub_recipe], call.render_arguments(scope)
            scope = replace(scope, inputs=authority.sub_recipe_values(inner, scope.inputs, given))
    step = history.step_of(visit)
    try:
        start = m.Start(visit, step, scope, step.limits(scope))
        await _retrying(run, partial(_use_tool, run, start))
    except (StepFailed, Paused, Waiting, BadValue) as fault:
        return m.Retaken(f"The step `{step.name}` cannot take again what it held. {fault}")
    return m.Retaken()


async def _use_tool(run: Run, start: m.Start) -> Result:
    """Raises only the faults that the machine knows."""
    visit, step, scope, limits = start
    in_hand = StepInHand(run, visit, step, scope)
    try:
        with closing(in_hand):
            call = ToolCall(**vars(run.context(scope.inputs, limits)), step=in_hand)
            async with _turn_to_write(run, in_hand):
                return await use_tool(step.tool, call, step.render_arguments(scope))
    except CodexError as error:
        fault = from_codex(error)
        if isinstance(fault, PassingFault) and not (step.spends_tokens or step.safe_to_repeat):
            fault = StepFailed(str(fault))
        # A person can mend the config's choice of model, but not the recipe of a run.
        is_unusable = error.code == "CODEX_SELECTION_REFUSED" or error.kind == "model_unavailable"
        if is_unusable and not (step.model.parts or step.effort.parts):
            run.select("", "")
            fault = SetupFault(f"{error} `codex.model` in the config names another.")
        fault.args = (in_hand.redacted(str(fault)),)
        raise _blaming_the_disk(run, step, fault) from error
    except Waiting as wait:
        wait.args = (in_hand.redacted(str(wait)),)
        raise
    except TimedOut as error:
        if error.stalled and step.safe_to_repeat:
            raise PassingFault(str(error), if_it_lasts="fail") from error
        raise
    except StepFailed as error:
        raise _blaming_the_disk(run, step, error) from None
    except BadValue as error:
        raise StepFailed(str(error)) from error
    except OSError as error:
        raise Paused("setup", f"The step `{step.name}` cannot go on: {error}.") from error


def _blaming_the_disk(run: Run, step: Step, fault: StepFailed | Paused) -> StepFailed | Paused:
    """On a full disk, git, the tests and Codex fail in all manner of words. The work is sound."""
    if isinstance(fault, Paused):
        return fault
    for folder in (run.folder, run.workplace):
        with suppress(OSError):
            if shutil.disk_usage(folder).free < _FULL_DISK_BYTES:
                message = f"The disk of {folder} is full. Free some space."
                return Paused("setup", f"The step `{step.name}` cannot go on. {message}")
    return fault


def _turn_to_write(run: Run, in_hand: StepInHand) -> AbstractAsyncContextManager[None]:
    if in_hand.definition.writes_folder:
        return run.folder_turns.writing_in(in_hand.working_folder())
    if TOOLS[in_hand.definition.tool].writes_clone:
        return run.folder_turns.writing_in(run.folder / paths.CLONE)
    return nullcontext()


async def _note_commit(run: Run, step: Step) -> None:
    """After a step that could have moved the clone's HEAD."""
    tool = TOOLS[step.tool]
    could_commit = tool.writes_clone or tool.runs_as_user or step.sandbox == "danger-full-access"
    if could_commit and (run.folder / paths.CLONE).exists():
        with suppress(StepFailed, OSError):
            if clone := Clone.find(run.folder, run.context().runner):
                run.commit = await clone.git.commit_at("HEAD") or run.commit


async def _retrying[T](run: Run, work: Callable[[], Awaitable[T]]) -> T:
    for number in range(_RETRIES):
        try:
            return await work()
        except PassingFault as fault:
            if fault.wait > _LONGEST_WAIT:
                raise
            delay = fault.wait + min(mending.delay(number, run.facts()), _LONGEST_WAIT)
            run.observer.activity(m.WHOLE_RUN, f"Retry {number + 1} in {delay:.0f} s: {fault}")
            await asyncio.sleep(delay)
    return await work()
