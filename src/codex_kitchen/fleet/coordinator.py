"""Taking a list of entries through a `Place`, a few at a time, under one budget."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from functools import partial

from codex_contracts.results import Dispatch, Fleet, FleetStatus
from codex_kitchen.engine.pipelines import NEEDS_A_PERSON, Request, stronger
from codex_kitchen.errors import KitchenError
from codex_kitchen.fleet import dispatches
from codex_kitchen.fleet.dispatches import ENDED, Place, Steering
from codex_kitchen.fleet.jobs import Job, Queue, look_at
from codex_kitchen.fleet.stacking import HeldBack, Stack

_POLL_SECONDS = 0.25


class Watcher:
    """This one does nothing."""

    def began(self, jobs: Sequence[Job], total_tokens: int) -> None:
        pass

    def spent(self, total_tokens: int) -> None:
        pass

    def rested(self, job: Job) -> None:
        pass

    def waits(self, dispatch: Dispatch) -> None:
        """The whole fleet has begun to wait, as this dispatch does."""

    def notice(self, text: str) -> None:
        pass


class Coordinator:
    def __init__(
        self,
        place: Place,
        jobs: Sequence[Job],
        watcher: Watcher,
        *,
        parallel: int,
        max_tokens: int,
        retry: Collection[str],
        find_unlisted: Callable[[], Awaitable[list[Job]]],
        may_wait: bool,
        passes_branches: bool,
    ) -> None:
        """`retry` has the statuses for which an entry gets a new attempt."""
        self._place, self._jobs, self._watcher = place, jobs, watcher
        self._parallel, self._max_tokens, self._retry = parallel, max_tokens, retry
        self._find_unlisted = find_unlisted
        self._unlisted: list[Job] = []
        self._steering = Steering(may_wait=may_wait)
        # While any of these waits, no other begins: it would only claim its issue and wait too.
        self._holding_up: set[str] = set()
        # These wait for their pull requests, and leave their places to others.
        self._stepped_aside: set[str] = set()
        self._stack = Stack(jobs, passes_branches=passes_branches)
        self._halted = ""
        self._spent = 0

    async def run(self) -> None:
        await look_at(self._jobs, self._place.look)
        self._unlisted = await self._find_unlisted()
        for left in self._left_behind():
            self._watcher.notice(
                f"{left['pipeline_id']} is no longer on the list, and is {left['status']}."
                + "".join(f" It holds {each}." for each in left["holdings"])
            )
        self._spent = self.summary()["usage"]["total_tokens"]
        self._watcher.began(self._jobs, self._spent)
        if to_do := [job for job in self._jobs if self._has_work(job)]:
            self._check_budget()
        await self._work_through(Queue(to_do))
        # A person may have answered one meanwhile.
        await look_at([job for job in to_do if job.latest["status"] == "paused"], self._place.look)
        if to_do and self._left_behind() and not self._halted:
            with suppress(KitchenError):  # The summary matters more than the latest news.
                self._unlisted = await self._find_unlisted()

    @property
    def was_cut_short(self) -> bool:
        """Whether it stopped early for a reason that may pass without a person's decision."""
        left = [job.latest for job in self._jobs if job.latest["status"] not in ENDED]
        if not left or self._is_out_of_tokens:
            return False
        pauses = {dispatch["paused_for"] for dispatch in left} - {""}
        return bool(self._halted or pauses.difference(NEEDS_A_PERSON))

    def halt(self, reason: str, request: Request = "") -> None:
        """Start no more, and ask `request` of those that are running."""
        if stronger(request, self._steering.request):
            self._steering.request = request
        elif self._halted:
            return
        self._halted = reason
        self._watcher.notice(reason)

    def summary(self) -> Fleet:
        latest = [job.latest for job in self._jobs]
        statuses = {dispatch["status"] for dispatch in latest}
        status: FleetStatus = "paused"
        if statuses <= {"succeeded"}:
            status = "succeeded"
        elif statuses.intersection(dispatches.UNSUCCESSFUL):
            status = "failed"
        attempts = (each for job in (*self._jobs, *self._unlisted) for each in job.attempts)
        return {
            "status": status,
            "message": "" if status == "succeeded" else self._halted,
            "usage": dispatches.total_usage(attempts),
            "max_tokens": self._max_tokens,
            "dispatches": latest,
            "unlisted": self._left_behind(),
        }

    async def _work_through(self, queue: Queue) -> None:
        active: set[asyncio.Task[None]] = set()
        async with asyncio.TaskGroup() as group:
            while queue.ready or active:
                if queue.ready and (queue.ready[0].is_under_way or self._has_room(len(active))):
                    active.add(group.create_task(self._carry(queue.ready.popleft(), queue)))
                    await asyncio.sleep(0)  # It may find a reason to start no other.
                elif active:
                    _, active = await asyncio.wait(
                        active, timeout=_POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED
                    )
                else:
                    break

    def _left_behind(self) -> list[Dispatch]:
        return [
            each
            for job in self._unlisted
            for each in job.attempts
            # One that was lost, and then started anew, has been given up.
            if not dispatches.is_settled(each) and (each is job.latest or each["status"] in ENDED)
        ]

    def _has_work(self, job: Job) -> bool:
        return job.latest["status"] not in ENDED or job.latest["status"] in self._retry

    def _has_room(self, active: int) -> bool:
        self._check_place()
        places_taken = active - len(self._stepped_aside)
        return not (self._halted or self._holding_up) and places_taken < self._parallel

    def _check_place(self) -> None:
        if not self._halted and (obstacle := self._place.obstacle()):
            self.halt(obstacle)

    async def _carry(self, job: Job, queue: Queue) -> None:
        found = job.latest["status"]
        try:
            if found not in ENDED:
                await self._take_on(job)
            # Only what an earlier run left is tried again, and a lost one only if it still is.
            if found in self._retry and job.latest["status"] == found and not self._halted:
                await self._try_again(job)
        except (KitchenError, OSError) as error:
            self.halt(str(error))
        self._holding_up.discard(job.first_id)
        self._stepped_aside.discard(job.first_id)
        queue.rested(job)
        self._watcher.rested(job)
        if job.latest["status"] not in ENDED:
            self._check_place()

    async def _try_again(self, job: Job) -> None:
        *job.earlier, job.latest = [await self._released(each) for each in job.attempts]
        if self._halted:
            return
        if job.latest["status"] == "failed":
            job.latest = await self._place.reopen(job.latest)
        if job.latest["status"] in ("failed", "lost"):
            job.earlier, job.latest = job.attempts, job.next_attempt()
        await self._take_on(job)

    async def _take_on(self, job: Job) -> None:
        entry, report = job.entry, partial(self._update, job)
        if job.latest["status"] == "pending" and entry.after:
            try:
                entry = await self._stack.entry_for(job)
            except HeldBack as why:
                job.latest = {**job.latest, "message": f"Held back. {why}"}
                return
            if self._halted:  # Asking GitHub took a while.
                return
        report(await self._place.carry(job.latest, entry, self._steering, report))

    async def _released(self, attempt: Dispatch) -> Dispatch:
        """A claim that an earlier attempt still holds would refuse the next."""
        if attempt["status"] in ENDED and attempt["holdings"]:
            attempt = await self._place.release(attempt)
            for holding in attempt["holdings"]:
                self._watcher.notice(f"{attempt['pipeline_id']} could not give back {holding}.")
        return attempt

    def _update(self, job: Job, dispatch: Dispatch) -> None:
        self._spent += dispatch["usage"]["total_tokens"] - job.latest["usage"]["total_tokens"]
        job.latest = dispatch
        self._watcher.spent(self._spent)
        self._check_budget()
        self._note_any_wait(job)

    def _note_any_wait(self, job: Job) -> None:
        dispatch = job.latest
        self._stepped_aside.discard(job.first_id)
        if dispatches.steps_aside(dispatch):
            self._stepped_aside.add(job.first_id)
        if not dispatches.holds_up_others(dispatch):
            self._holding_up.discard(job.first_id)
            return
        if not self._steering.may_wait:
            self.halt(f"{dispatch['pipeline_id']} would have to wait. {dispatch['message']}")
        elif not self._holding_up:
            self._watcher.waits(dispatch)
        self._holding_up.add(job.first_id)

    @property
    def _is_out_of_tokens(self) -> bool:
        return 0 < self._max_tokens <= self._spent

    def _check_budget(self) -> None:
        if self._is_out_of_tokens:
            reason = f"The fleet has spent its {self._max_tokens:,} tokens. Raise `--max-tokens`."
            self.halt(reason, "stop_spending")
