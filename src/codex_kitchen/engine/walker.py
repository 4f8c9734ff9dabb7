"""Walking a recipe. Each move is one transaction, so a crash loses no step and repeats none."""

import asyncio
import time
from collections import ChainMap, Counter
from collections.abc import Coroutine, Mapping
from dataclasses import asdict, replace
from functools import partial
from itertools import pairwise
from typing import Any, TypeVar, cast

from codex_contracts.results import StepStateStatus
from codex_kitchen.engine import position
from codex_kitchen.engine.attempts import perform, pipeline_context, retrying
from codex_kitchen.engine.journal.records import CANCELS, StepRow
from codex_kitchen.engine.position import Frame, is_ending
from codex_kitchen.engine.run import Run
from codex_kitchen.faults import Paused, Result, StepFailed
from codex_kitchen.recipes import routing
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.ingredients import authority
from codex_kitchen.recipes.ingredients.effects import is_known
from codex_kitchen.recipes.model import Recipe, Step
from codex_kitchen.recipes.routing import End, Ending, Goto, Pause
from codex_kitchen.tasks import finish
from codex_kitchen.values import BadValue

_T = TypeVar("_T")
_POLL_SECONDS = 0.1
_HEARTBEAT_SECONDS = 5
# Retries, and the longest wait in seconds. Whoever cancelled may be waiting too.
_RELEASE_PATIENCE = 2, 90
_STATUSES: Mapping[Ending, StepStateStatus] = {
    Ending.SUCCESS: "succeeded",
    Ending.SKIPPED: "skipped",
}


class _Asked(Exception):
    """Someone has asked for a cancel or a pause."""


class Walker:
    def __init__(self, run: Run, recipe: Recipe) -> None:
        self.run, self.journal, self.recipes = run, run.journal, recipe.members()
        self.stack = [Frame(**frame) for frame in run.row.position]
        self.stack = self.stack or [Frame(recipe.first_step.name)]
        self.context = self.journal.context(run.id)
        steps = self.journal.steps(run.id)
        self.numbers = len(steps)
        self.visits = Counter((step.caller, step.name) for step in steps)
        # Those that were begun and have not ended: at most one a frame, by its caller.
        self.open = {step.caller: step for step in steps if not step.finished}

    async def walk(self) -> Frame:
        """Go on to the end, and give the last frame. Raises `Paused`."""
        while True:
            await asyncio.sleep(0)  # So that a signal is heard between steps that never wait.
            frame = self.stack[-1]
            request = self.journal.request(self.run.id)
            self.run.take_up_terms()
            try:
                if request == "pause":
                    raise Paused("interrupt", "It was asked to pause.")
                if request in CANCELS:
                    self._cancel(request)
                elif not frame.outcome:
                    await self._visit(frame, self._recipe(frame).steps[frame.step])
                elif len(self.stack) == 1 and not frame.released:
                    await self.release(frame)
                elif names := self._recipe(frame).finally_steps[frame.finally_done :]:
                    await self._visit(frame, self._recipe(frame).steps[names[0]])
                elif len(self.stack) > 1:
                    self._return()
                else:
                    return frame
            except _Asked:
                continue

    async def release(self, frame: Frame) -> None:
        """Give back what the pipeline holds. What cannot be given back stays, and is reported."""
        frame.still_held = []
        for holding in reversed(self.run.holdings.all()):
            from codex_kitchen.engine.tools.releases import release

            call = pipeline_context(self.run, self._scope())
            attempt = partial(release, holding, call, frame.outcome == "succeeded")
            try:
                frame.notes.append(await retrying(self.run, attempt, *_RELEASE_PATIENCE))
            except (StepFailed, OSError) as error:
                frame.still_held.append(
                    f"It still holds {holding.description}: {error} "
                    f"`codex-kitchen cancel {self.run.id}` tries again."
                )
            self._save_position()
        frame.released = True

    async def _visit(self, frame: Frame, step: Step) -> None:
        run, scope = self.run, self._scope()
        visit = self.visits[frame.caller, step.name] + 1
        fresh = StepRow(self.numbers + 1, frame.caller, frame.recipe, step.name, visit, time.time())
        run.step = self.open.get(frame.caller, fresh)
        began = time.monotonic() - run.step.seconds
        try:
            try:
                ending, result = await self._do(frame, step, scope)
            finally:
                run.step = run.step._replace(seconds=time.monotonic() - began)
        except StepFailed as failure:
            ending, result = failure.ending, {**failure.result, "error": str(failure)}
        except BadValue as error:
            ending, result = Ending.FAILURE, {"error": str(error)}
        except Paused as pause:
            # After the outcome, only a person's say holds the pipeline up.
            if not is_ending(self.stack) or self._can_ask(pause):
                self._leave_open(frame)
                raise
            ending, result = Ending.FAILURE, {"error": str(pause)}
        except (_Asked, asyncio.CancelledError):
            self._leave_open(frame)
            raise
        if ending:
            self._conclude(frame, step, ending, replace(scope, result=result))

    async def _do(self, frame: Frame, step: Step, scope: Scope) -> tuple[Ending | None, Result]:
        """The step's ending and result. A sub-recipe has no ending until it returns."""
        run, limits = self.run, step.limits(scope)
        row = run.step
        if row.decision == "succeeded":
            return Ending.SUCCESS, {}
        if row.decision == "failed":
            said = "answered no" if step.kind == "confirm" else "said to take it as failed"
            raise StepFailed(f"A person {said}.")
        if not row.attempts:
            if row.visit > limits.max_visits and not frame.outcome:
                message = (
                    f"`{step.name}` was reached more than {limits.max_visits} times (`max_visits`)."
                )
                raise StepFailed(message, ending=Ending.VISITS_EXHAUSTED)
            if step.is_skipped(scope):
                return Ending.SKIPPED, {}
        if step.kind == "confirm":
            self._open(frame, status="waiting", attempts=1)
            raise Paused("confirm", step.message.render(scope) or f"Go on past `{step.name}`?")
        if step.kind == "sub_recipe":
            self._enter(frame, step, scope)
            return None, {}
        if step.kind != "tool":
            return Ending.SUCCESS, {
                "value": step.constant.render(scope)
            } if step.constant.parts else {}
        is_agent = step.tool == "run_skill"
        if row.attempts and not (is_agent or step.safe_to_repeat or row.decision == "rerun"):
            raise Paused(
                "unknown_outcome",
                f"The step `{step.name}` was cut off, so nobody knows whether it took effect.",
            )
        # Cleaning up costs no tokens, and must not wait for more time.
        if (is_agent or not is_ending(self.stack)) and (spent := run.overspent(tokens=is_agent)):
            raise Paused("budget", spent)
        self._open(frame)
        run.observer.step_started(run.step)
        return Ending.SUCCESS, await self._heeding_requests(perform(run, step, scope, limits))

    async def _heeding_requests(self, work: Coroutine[Any, Any, _T]) -> _T:
        task, saved = asyncio.create_task(work), time.monotonic()
        try:
            while not (await asyncio.wait([task], timeout=_POLL_SECONDS))[0]:
                request = self.journal.request(self.run.id)
                if request == "pause" or (request in CANCELS and self._cuts_off(request)):
                    raise _Asked
                if request in CANCELS:
                    self._cancel(request)
                if time.monotonic() - saved > _HEARTBEAT_SECONDS:
                    self.run.save(durable=False)  # A crash must not win the time back.
                    saved = time.monotonic()
        finally:
            if task.cancel():
                await finish(asyncio.wait([task]))
        return task.result()

    def _conclude(self, frame: Frame, step: Step, ending: Ending, scope: Scope) -> None:
        run, error = self.run, str(scope.result.get("error", "")) if ending not in _STATUSES else ""
        captured = routing.captures(self._recipe(frame), step, ending, scope)
        captured |= {"last_error": error} if error else {}
        after = replace(scope, context=ChainMap(captured, cast(dict[str, object], scope.context)))
        move: Goto | End | Pause | None = None
        if not frame.outcome:
            recipe = self._recipe(frame)
            move = routing.route(recipe, step, ending, after, by_failure=frame.by_failure)
        if isinstance(move, Pause):
            if not is_ending(self.stack):
                self._leave_open(frame)
                raise Paused("usage_limit", move.message)
            move = End("failure", move.message)
        if move and move.error:
            ending, error = Ending.FAILURE, move.error
            captured["last_error"] = error
        if isinstance(move, Goto):
            frame.step, frame.by_failure = move.step, move.by_failure
        elif isinstance(move, End):
            frame.outcome = "succeeded" if move.outcome == "success" else "failed"
            frame.message, frame.step = move.message, ""
        else:
            frame.finally_done += 1
            if ending == Ending.SUCCESS:
                frame.notes.append(step.message.render(after).strip())
            frame.notes.append(error and f"The `finally` step `{step.name}` failed: {error}")
        self._count(frame)
        self.open.pop(frame.caller, None)
        self.context.update(captured)
        with self.journal.transaction(durable=step.kind == "tool"):
            run.save(status=_STATUSES.get(ending, "failed"), error=error, decision="")
            if scope.result:
                self.journal.save_result(run.id, run.step.number, scope.result)
            self.journal.save_captures(run.id, captured)
            self._save_position()
        run.observer.step_ended(run.step)

    def _enter(self, frame: Frame, step: Step, scope: Scope) -> None:
        recipe, given = self.recipes[step.sub_recipe], step.render_arguments(scope)
        values = authority.sub_recipe_values(recipe, scope.inputs, given)
        if faults := authority.ingredient_faults(recipe, values):
            raise StepFailed(" ".join(faults.values()))
        with self.journal.transaction(durable=False):
            self._open(frame, attempts=1)
            number = self.run.step.number
            self.stack.append(Frame(recipe.first_step.name, False, step.sub_recipe, number, given))
            self._save_position()

    def _return(self) -> None:
        """A sub-recipe's outcome is the ending of the step that called it."""
        inner, frame = self.stack.pop(), self.stack[-1]
        row = self.open[frame.caller]
        self.run.step = row._replace(seconds=time.time() - row.started_at)
        if inner.outcome == "cancelled":
            frame.notes += inner.notes
            self._close_as_cancelled(frame)
            return
        failed, step = inner.outcome == "failed", self._recipe(frame).steps[row.name]
        scope = replace(self._scope(), result={"error": inner.full_message} if failed else {})
        if not failed:
            frame.notes += inner.notes
        self._conclude(frame, step, Ending.FAILURE if failed else Ending.SUCCESS, scope)

    def _cancel(self, request: str) -> None:
        top = self.stack[-1]
        with self.journal.transaction():
            if cuts_off := self._cuts_off(request):
                self.run.step = self.open[top.caller]
                self._close_as_cancelled(top)
            position.cancel(self.stack, stopped_step=cuts_off)
            if top.outcome and top.caller not in self.open:
                top.step = ""
            self.journal.update(self.run.id, request="")
            self._save_position()

    def _cuts_off(self, request: str) -> bool:
        top = self.stack[-1]
        if not (row := self.open.get(top.caller)):
            return False
        is_agent = self._recipe(top).steps[row.name].tool == "run_skill"
        return position.cancel_stops_step(self.stack, request, is_agent=is_agent)

    def _close_as_cancelled(self, frame: Frame) -> None:
        row = self.open.pop(frame.caller)
        if not frame.step:
            frame.finally_done += 1
            frame.notes.append(f"The `finally` step `{row.name}` was cancelled.")
        frame.step = ""
        with self.journal.transaction():
            self.run.save(status="cancelled")
            self._save_position()
        self.run.observer.step_ended(self.run.step)

    def _open(self, frame: Frame, **changes: Any) -> None:
        self._count(frame)
        if changes:
            self.run.save(**changes)
        self.open[frame.caller] = self.run.step

    def _leave_open(self, frame: Frame) -> None:
        """Keep a begun step for the next runner. One that was only reached leaves no trace."""
        if self.run.step.attempts:
            self.run.save(status="waiting" if self.run.step.status == "waiting" else "interrupted")
            self.open[frame.caller] = self.run.step
        else:
            self.open.pop(frame.caller, None)
            self.run.step = self.run.step._replace(number=0)

    def _count(self, frame: Frame) -> None:
        row = self.run.step
        self.numbers = max(self.numbers, row.number)
        self.visits[frame.caller, row.name] = row.visit

    def _can_ask(self, pause: Paused) -> bool:
        return pause.reason in ("confirm", "unknown_outcome") and not self.stack[0].cancel_seen

    def _recipe(self, frame: Frame) -> Recipe:
        return self.recipes[frame.recipe]

    def _scope(self) -> Scope:
        run = self.run
        locks = self.journal.locks.get("", run.id)
        inputs = authority.running_values(run.row.ingredients, locks, run.settings)
        if run.rehearsal:
            inputs["source_dir"] = str(run.rehearsal.source)
        for outer, frame in pairwise(self.stack):
            call = self._recipe(outer).steps[self.open[outer.caller].name]
            # What it was handed of the caller's ingredients follows a lock on those.
            handed = {
                name: template.render(Scope(inputs))
                for name, template in call.arguments.items()
                if is_known(template, inputs)
            }
            inputs = authority.sub_recipe_values(self._recipe(frame), inputs, frame.given | handed)
        ours = {"pipeline_id": run.id}
        if ended := next((frame for frame in reversed(self.stack) if frame.outcome), None):
            ours |= {"outcome": ended.outcome, "outcome_message": ended.message}
        return Scope(inputs, ChainMap[str, Any](ours, self.context))

    def _save_position(self) -> None:
        self.journal.update(self.run.id, position=[asdict(frame) for frame in self.stack])
