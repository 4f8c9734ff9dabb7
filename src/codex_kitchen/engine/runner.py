"""Carrying out the machine's effects, and telling it what came of them. It decides nothing."""

import asyncio
import time
from collections import deque
from collections.abc import Coroutine
from typing import Any

from codex_contracts.tools import TOOLS
from codex_kitchen.engine import attempts
from codex_kitchen.engine.machine import Machine
from codex_kitchen.engine.rules import messages as m
from codex_kitchen.engine.rules.state import CANCELS
from codex_kitchen.engine.run import Run
from codex_kitchen.engine.views import step_state
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.tasks import finish

INTERRUPTED = "It was interrupted."
_POLL_SECONDS = 0.1
_HEARTBEAT_SECONDS = 5


class Runner:
    def __init__(self, run: Run, recipe: Recipe, machine: Machine, *, patience: float) -> None:
        """It sits out a retry that is due within `patience` seconds, and keeps its Codex."""
        self._run, self._recipe, self._machine = run, recipe, machine
        self._patience = patience
        self._tasks: dict[int, asyncio.Task[m.Event]] = {}
        self._ended: deque[int] = deque()
        self._has_news = asyncio.Event()
        self._is_pausing = False
        self._has_run_a_command = False
        self._staying_until = 0.0
        self._saved_at = time.monotonic()

    async def until_it_rests(self) -> m.Rest:
        """Cancelling this pauses the pipeline, and it still returns."""
        try:
            while True:
                self._hear_requests()
                while self._ended:
                    self._hear_of(self._ended.popleft())
                rest = self.tell(m.Go())
                try:
                    if rest and not await self._sits_out(rest):
                        return rest
                    await self._let_work_go_on(rest)
                except asyncio.CancelledError:
                    self._pause(INTERRUPTED)
        finally:
            if cut_off := [task for task in self._tasks.values() if task.cancel()]:
                await finish(asyncio.gather(*cut_off, return_exceptions=True))

    def tell(self, event: m.Event) -> m.Rest | None:
        run = self._run
        save, effects = self._machine.handle(event, run.facts())
        if save.frames or save.visits:
            self._store(save, is_a_request=isinstance(event, m.Asked))
        for effect in effects:
            match effect:
                case m.Start(visit, step):
                    self._has_run_a_command |= TOOLS[step.tool].runs_as_user
                    run.observer.step_started(step_state(visit))
                    self._begin(visit.number, attempts.attempt(run, effect))
                case m.Stop(number):
                    self._tasks[number].cancel()
                case m.Release(succeeded):
                    self._begin(m.WHOLE_RUN, attempts.give_back(run, succeeded, self.tell))
                case m.Retake(number):
                    self._begin(m.WHOLE_RUN, attempts.take_again(run, self._recipe, number))
                case m.Rest():
                    return effect
        return None

    def _store(self, save: m.Save, *, is_a_request: bool) -> None:
        run = self._run
        ended = [visit for visit in save.visits.values() if visit.finished]
        for visit in ended:
            visit.commit_sha = run.commit
        with run.journal.transaction(durable=save.durable):
            run.journal.save(self._machine.state, save)
            run.save_spending()
            if is_a_request and run.journal.request(run.id) == run.request:
                run.journal.update(run.id, request="")
        self._saved_at = time.monotonic()
        for visit in save.visits.values():
            if visit.finished:
                verdict = save.results.get(visit.number, {}).get("verdict", "")
                run.observer.step_ended(step_state(visit), str(verdict))
            elif visit.waiting_for == "retry" and visit.wakes_at:
                delay = max(visit.wakes_at - time.time(), 0)
                text = f"Retry {visit.retries} in {delay:.0f} s: {visit.error}"
                run.observer.activity(visit.number, text)

    def _hear_requests(self) -> None:
        run = self._run
        run.take_up_terms()
        # A cancel that comes during a pause is left for the next runner, which follows at once.
        if self._is_pausing:
            return
        if run.request == "pause":
            self._pause("It was asked to pause.")
        elif run.request in (*CANCELS, "wake"):
            self.tell(m.Asked(run.request))

    def _pause(self, message: str) -> None:
        if not self._is_pausing:
            self._is_pausing = True
            self.tell(m.Asked("pause", message))

    def _begin(self, number: int, work: Coroutine[Any, Any, m.Event]) -> None:
        def ended(_: object) -> None:
            self._ended.append(number)
            self._has_news.set()

        self._tasks[number] = asyncio.create_task(work)
        self._tasks[number].add_done_callback(ended)

    def _hear_of(self, number: int) -> None:
        task = self._tasks.pop(number)
        self.tell(m.Stopped(number) if task.cancelled() else task.result())

    async def _sits_out(self, rest: m.Rest) -> bool:
        if rest.waiting_for != "retry":
            return False
        if rest.wakes_at - time.time() <= self._patience or rest.wakes_at == self._staying_until:
            return True
        # The next runner would take up the step that is held, as if a person had resumed it.
        if self._machine.needs_a_person:
            return True
        # A server that a command has started would end with this runner, over a mere retry.
        if self._has_run_a_command and await self._run.has_background_work():
            self._staying_until = rest.wakes_at
            return True
        return False

    async def _let_work_go_on(self, rest: m.Rest | None) -> None:
        is_about_to_rest = not (rest or self._tasks)
        if self._machine.can_move or is_about_to_rest:
            await asyncio.sleep(0)  # So that a signal is heard between steps that never wait.
            return
        seconds = min(rest.wakes_at - time.time(), _POLL_SECONDS) if rest else _POLL_SECONDS
        timer = asyncio.get_running_loop().call_later(seconds, self._has_news.set)
        try:
            await self._has_news.wait()
        finally:
            timer.cancel()
        self._has_news.clear()
        if time.monotonic() - self._saved_at > _HEARTBEAT_SECONDS:
            self._run.save_spending()  # A crash must not win the time back.
            self._saved_at = time.monotonic()
