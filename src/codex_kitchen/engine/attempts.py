"""Running a step's tool, with its retries."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from codex_kitchen.client.errors import CodexError
from codex_kitchen.engine import history
from codex_kitchen.engine.codex_faults import from_codex
from codex_kitchen.engine.run import Run
from codex_kitchen.engine.tools import commands
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.faults import PassingFault, Paused, Result, SetupFault, StepFailed
from codex_kitchen.programs import Finished, Output, TimedOut, supervise
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.model import FAILURE_ROUTES, Limits, Step

_T = TypeVar("_T")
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
        is_git_tool = step.tool != "run_skill" and step.tool not in commands.TOOLS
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
        return await _use_tool(run, step, scope, limits)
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


async def _use_tool(run: Run, step: Step, scope: Scope, limits: Limits) -> Result:
    if step.tool == "run_skill":
        from codex_kitchen.engine.tools.agent import run_agent

        return await run_agent(run, step, scope, limits)
    if step.tool in commands.TOOLS:
        return await commands.TOOLS[step.tool](run, step, scope, limits)
    if step.tool == "read_journal":
        return {"text": history.as_text(run.journal, run.id)}
    from codex_kitchen.engine.tools.registry import TOOLS

    return await TOOLS[step.tool](tool_call(run, step.render_arguments(scope), scope, limits))


def tool_call(
    run: Run, arguments: Mapping[str, str], scope: Scope, limits: Limits | None = None
) -> ToolCall:
    timeout = (limits and limits.timeout) or run.config.steps.command_timeout

    async def run_program(
        argv: Sequence[str], *, cwd: Path, env: Mapping[str, str] | None = None, stdin: bytes = b""
    ) -> Finished:
        output = Output()
        program = run.programs.run(argv, cwd, env or {}, stdin, output)
        return await supervise(program, output, timeout, limits.stall_timeout if limits else None)

    return ToolCall(
        arguments=arguments,
        inputs={name: str(value) for name, value in scope.inputs.items()},
        settings=run.settings,
        pipeline_id=run.id,
        project=run.workplace,
        folder=run.folder,
        rehearsal=run.rehearsal is not None,
        holdings=run.holdings,
        run=run_program,
    )
