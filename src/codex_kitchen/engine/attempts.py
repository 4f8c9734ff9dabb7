"""Running a step's tool, with its retries."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from codex_contracts.tools import TOOLS
from codex_kitchen.client.errors import CodexError
from codex_kitchen.engine import history
from codex_kitchen.engine.codex_faults import from_codex
from codex_kitchen.engine.run import Run
from codex_kitchen.engine.tools.interface import PipelineContext, ToolCall
from codex_kitchen.engine.tools.registry import use_tool
from codex_kitchen.faults import PassingFault, Paused, Result, SetupFault, StepFailed
from codex_kitchen.programs import TimedOut
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.model import FAILURE_ROUTES, Limits, Step

if TYPE_CHECKING:
    from codex_kitchen.client.codex import AsyncCodex

_T = TypeVar("_T")
_NO_LIMITS = Limits(retries=0, max_visits=0, timeout=None, stall_timeout=None)
_LONGEST_DELAY = 600
# GitHub's limits end within the hour.
_LONGEST_WAIT = 3700


async def perform(run: Run, step: Step, scope: Scope, limits: Limits) -> Result:
    """The step's result. Raises `StepFailed` or `Paused`."""

    async def attempt() -> Result:
        # Before anything happens, so that a crash cannot hide that it may have.
        run.save(status="running", attempts=run.step.attempts + 1, decision="")
        try:
            return await _attempt(run, step, scope, limits)
        except PassingFault:
            run.save(decision="rerun")  # Until it starts again, its outcome is known.
            raise

    try:
        return await retrying(run, attempt, limits.retries, _LONGEST_WAIT)
    except (PassingFault, SetupFault) as fault:
        is_git_tool = TOOLS[step.tool].uses_git
        if is_git_tool and run.is_worth_keeping and step.routes.keys().isdisjoint(FAILURE_ROUTES):
            raise Paused("setup", f"The step `{step.name}` cannot go on. {fault}") from fault
        raise


async def retrying(
    run: Run, attempt: Callable[[], Awaitable[_T]], retries: int, longest_wait: float
) -> _T:
    for number in range(retries):
        try:
            return await attempt()
        except PassingFault as fault:
            if fault.wait > longest_wait:
                raise
            delay = min(run.config.steps.retry_delay * 2 ** min(number, 20), _LONGEST_DELAY)
            # Spread out, or a fleet's dispatches would all come back at the same moment.
            delay = fault.wait + delay * random.uniform(1, 1.25)
            run.observer.activity(f"Retry {number + 1} in {delay:.0f} s: {fault}")
            await asyncio.sleep(delay)
    return await attempt()


async def _attempt(run: Run, step: Step, scope: Scope, limits: Limits) -> Result:
    try:
        pipeline = pipeline_context(run, scope, limits)
        call = ToolCall(**vars(pipeline), step=_StepInHand(run, step, scope))
        return await use_tool(step.tool, call, step.render_arguments(scope))
    except CodexError as error:
        fault = from_codex(error)
        if step.tool == "run_skill" or step.safe_to_repeat or not isinstance(fault, PassingFault):
            raise fault from error
        raise StepFailed(str(fault)) from error
    except TimedOut as error:
        if error.stalled and step.safe_to_repeat:
            raise PassingFault(str(error)) from error
        raise
    except OSError as error:
        raise Paused("setup", f"The step `{step.name}` cannot go on: {error}.") from error


def pipeline_context(run: Run, scope: Scope, limits: Limits = _NO_LIMITS) -> PipelineContext:
    return PipelineContext(
        pipeline_id=run.id,
        inputs={name: str(value) for name, value in scope.inputs.items()},
        settings=run.settings,
        project=run.workplace,
        folder=run.folder,
        rehearsal=run.rehearsal,
        holdings=run.holdings,
        programs=run.programs,
        state_folder=run.journal.folder,
        codex_binary=run.row.launch.get("codex"),
        codex_variables=run.codex_variables,
        limits=limits,
    )


class _StepInHand:
    def __init__(self, run: Run, step: Step, scope: Scope) -> None:
        self._run, self.definition, self.scope = run, step, scope
        self.visit, self.thread_id = run.step.visit, run.step.thread_id
        self.failed_turn = run.step.failed_turn
        self.count_tokens, self.overspent = run.count_tokens, run.overspent
        self.activity = run.observer.activity

    @property
    def codex(self) -> "AsyncCodex":
        return self._run.codex

    def working_folder(self) -> Path:
        parameter = TOOLS[self.definition.tool].folder_parameter
        return self._run.folder_of(self.definition, self.scope, parameter)

    def mark_failed_turn(self, turn_id: str) -> None:
        self._run.save(failed_turn=turn_id)

    def history(self) -> str:
        return history.as_text(self._run.journal, self._run.id)
