"""A worker: it takes dispatches from a shared queue, and answers for them on a queue of its own."""

import asyncio
import os
import shutil
import socket
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any, cast

from temporalio import activity
from temporalio.client import Client
from temporalio.exceptions import ApplicationError, TemporalError
from temporalio.service import RPCStatusCode
from temporalio.worker import Worker as Poller

from codex_contracts.results import Dispatch, FleetWorker
from codex_kitchen import redaction
from codex_kitchen.engine.pipelines import Pipelines, check_id
from codex_kitchen.errors import KitchenError
from codex_kitchen.fleet import records
from codex_kitchen.fleet.dispatches import Steering
from codex_kitchen.fleet.local import Machine
from codex_kitchen.fleet.naming import stable_id
from codex_kitchen.fleet.temporal import checkouts, stored_results, workflow
from codex_kitchen.fleet.temporal.connection import workflow_worker
from codex_kitchen.fleet.temporal.preparing import Preparer, StillRefused
from codex_kitchen.fleet.temporal.workflow import Assignment, DispatchWorkflow, Inquiry

_BEAT_SECONDS = 1
_LOOK_SECONDS = 0.25
_CLAIM_SECONDS = 60


@dataclass
class _Held:
    """A dispatch that this worker has in hand."""

    steering: Steering
    latest: Dispatch | None = None
    claimed: bool = False


class Worker:
    """Its caller holds the lease of `folder_in(journal)`, since the name must be one process's."""

    def __init__(
        self,
        client: Client,
        pipelines: Pipelines,
        *,
        queue: str,
        parallel: int,
        codex: str | None,
        lenders: Mapping[str, Path],
        say: Callable[[str], None],
    ) -> None:
        self._client, self._queue, self._parallel = client, queue, parallel
        self._pipelines, self._preparer, self._say = pipelines, Preparer(lenders, codex), say
        # With Temporal's key, an agent could hand every worker a recipe of its own.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("TEMPORAL_")}
        self._machine = Machine(pipelines, environment, codex)
        self.me = _identity(pipelines)
        self._slots = asyncio.Semaphore(parallel)
        self._held: dict[str | None, _Held] = {}
        self._stopping = False
        self._obstacle = ""
        self._preparing: set[str] = set()

    def stop(self) -> None:
        """Pause the running dispatches, report them, and end."""
        self._stopping = True
        for held in self._held.values():
            held.steering.request = "pause"

    async def run(self) -> None:
        name = self.me["name"]
        async with self._poller(workflow.own_queue(name), slots=1000):
            while not self._stopping:
                if not self._is_fit():
                    await asyncio.sleep(_LOOK_SECONDS)
                    continue
                async with (
                    # It polls even with no slot free, which tells a fleet that its turn will come.
                    workflow_worker(self._client, self._queue, workflow.POLLER + name),
                    self._poller(self._queue, slots=self._parallel),
                ):
                    self._say(f"Worker {name} is taking work from `{self._queue}`.")
                    while not self._stopping and self._is_fit():  # noqa: ASYNC110
                        await asyncio.sleep(_LOOK_SECONDS)

    def _is_fit(self) -> bool:
        before, self._obstacle = self._obstacle, self._machine.obstacle()
        if self._obstacle not in ("", before):
            self._say(f"Taking no new work. {self._obstacle}")
        return not self._obstacle

    def _poller(self, queue: str, slots: int) -> Poller:
        return Poller(
            self._client,
            task_queue=queue,
            activities=[self._carry, self._stop_spending, self._answer],
            max_concurrent_activities=slots,
            max_heartbeat_throttle_interval=timedelta(seconds=_BEAT_SECONDS),
            graceful_shutdown_timeout=timedelta(days=365),  # `stop` is what ends them.
        )

    @activity.defn(name=workflow.STOP_SPENDING)
    async def _stop_spending(self) -> None:
        steering = self._hold().steering
        steering.request = steering.request or "stop_spending"

    @activity.defn(name=workflow.ANSWER)
    async def _answer(self, inquiry: Inquiry) -> dict[str, Any]:
        try:
            if inquiry.release:
                work = asyncio.create_task(self._machine.release(inquiry.pipeline_id))
                while not work.done():
                    activity.heartbeat()
                    await asyncio.wait([work], timeout=_BEAT_SECONDS / 2)
                work.result()
            if inquiry.reopen:
                self._machine.reopen(inquiry.pipeline_id, inquiry.reopen)
            dispatch = self._machine.describe(inquiry.pipeline_id)
        except Exception as error:
            self._say(f"{inquiry.pipeline_id}: {error}")
            raise ApplicationError("The worker cannot answer for it.") from None
        return cast(dict[str, Any], self._for_history(dispatch))

    @activity.defn(name=workflow.CARRY)
    async def _carry(self, assignment: Assignment) -> dict[str, Any]:
        pipeline_id, held = activity.info().workflow_id or "", self._hold()
        work = asyncio.create_task(self._work(pipeline_id, assignment, held))
        try:
            while not work.done():
                news = [self._for_history(held.latest)] if held.latest else []
                activity.heartbeat(*news)
                try:
                    await asyncio.wait([work], timeout=_BEAT_SECONDS / 2)
                except asyncio.CancelledError:
                    # If Temporal has merely lost touch, a pipeline that has begun goes on.
                    why = activity.cancellation_details()
                    if (why and why.cancel_requested) or not held.claimed:
                        held.steering.request = "pause"
                if held.steering.request and not (held.claimed or work.cancelling()):
                    work.cancel()
            if work.cancelled():
                raise KitchenError("It was asked to stop first.")
            dispatch = work.result()
        except Exception as error:
            if not isinstance(error, StillRefused):
                self._say(f"{pipeline_id}: {error}")
            # Its causes and its own text would go into the history unredacted.
            reason = stored_results.redacted(str(error), redaction.secrets_in(os.environ))
            message = f"The worker {self.me['name']} could not take it on: {reason}"
            raise ApplicationError(message, non_retryable=held.claimed) from None
        finally:
            self._held.pop(activity.info().workflow_run_id, None)
        self._say(f"{pipeline_id}: {dispatch['status']}")
        return cast(dict[str, Any], self._for_history(dispatch))

    def _hold(self) -> _Held:
        fresh = _Held(Steering("pause" if self._stopping else ""))
        return self._held.setdefault(activity.info().workflow_run_id, fresh)

    async def _work(self, pipeline_id: str, assignment: Assignment, held: _Held) -> Dispatch:
        if assignment.version != workflow.VERSION:
            raise KitchenError("The fleet has another version of codex-kitchen. Use the same.")
        if assignment.task != "begin":
            held.claimed, held.latest = True, self._machine.describe(pipeline_id)
            if assignment.task == "watch" or held.latest["status"] != "paused":
                return await self._follow(pipeline_id, held)  # It needs no slot, or has one.
        async with self._slots:
            if assignment.task == "begin":
                await self._begin(pipeline_id, assignment, held)
            elif not held.steering.request:
                self._machine.go_on(pipeline_id)
            return await self._follow(pipeline_id, held, has_a_slot=True)

    async def _begin(self, pipeline_id: str, assignment: Assignment, held: _Held) -> None:
        if pipeline_id in self._preparing:
            raise KitchenError("An earlier try at it has yet to end.")
        if self._pipelines.find(pipeline_id):  # Temporal has forgotten it, and the journal has not.
            await self._claim(pipeline_id, held)
            return
        self._preparing.add(pipeline_id)
        try:
            self._refuse_if_unfit()
            order = await self._preparer.order(pipeline_id, assignment, self._clone_of(pipeline_id))
            self._refuse_if_unfit()
            await self._claim(pipeline_id, held)
            self._machine.start(order)
        finally:
            self._preparing.remove(pipeline_id)
            if not self._pipelines.find(pipeline_id):
                shutil.rmtree(self._clone_of(pipeline_id), ignore_errors=True)
        self._say(f"{pipeline_id}: started")

    def _refuse_if_unfit(self) -> None:
        if not self._is_fit():
            raise KitchenError(self._obstacle)
        if self._machine.waiting:
            raise StillRefused("It waits for a limit or an outage to end, as a new dispatch would.")

    async def _claim(self, pipeline_id: str, held: _Held) -> None:
        """From here on it is not interrupted, or a granted claim would pass for a loss."""
        handle = self._client.get_workflow_handle(
            pipeline_id, run_id=activity.info().workflow_run_id
        )
        held.claimed, deadline = True, time.monotonic() + _CLAIM_SECONDS
        while True:
            try:
                granted = await handle.execute_update(
                    DispatchWorkflow.claim, cast(dict[str, str], self.me)
                )
                break
            except TemporalError as error:
                has_ended = getattr(error, "status", None) == RPCStatusCode.NOT_FOUND
                if has_ended or time.monotonic() > deadline:
                    raise
                await asyncio.sleep(1)
        if not granted:
            raise KitchenError("It has been withdrawn, or another worker has begun it.")

    async def _follow(self, pipeline_id: str, held: _Held, *, has_a_slot: bool = False) -> Dispatch:
        report = partial(setattr, held, "latest")
        dispatch = await self._machine.follow(
            pipeline_id, held.steering, report, has_a_slot=has_a_slot
        )
        if dispatch["rehearsal"]:  # A scripted usage limit says nothing of this worker's account.
            self._machine.overlook(pipeline_id)
        if dispatch["status"] == "succeeded" and not dispatch["holdings"]:
            await checkouts.delete_if_untouched(self._clone_of(pipeline_id))
        return dispatch

    def _clone_of(self, pipeline_id: str) -> Path:
        check_id(pipeline_id)
        return folder_in(self._pipelines) / "projects" / pipeline_id

    def _for_history(self, dispatch: Dispatch) -> Dispatch:
        secrets = redaction.secrets_in(os.environ)  # Afresh, since Codex renews its login.
        return {**stored_results.for_history(dispatch, secrets), "worker": self.me}


def folder_in(pipelines: Pipelines) -> Path:
    return pipelines.folder / "worker"


def _identity(pipelines: Pipelines) -> FleetWorker:
    """The name goes with the journal, so it survives a container that changes its host name."""
    file, host = folder_in(pipelines) / "name.json", socket.gethostname()
    if not (name := records.load(file).get("name")):
        name = stable_id(host, os.urandom(16).hex())
        records.save(file, {"name": name})
    return {"name": name, "host": host, "state_folder": str(pipelines.folder)}
