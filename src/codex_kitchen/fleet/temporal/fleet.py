"""The `Place` of a fleet whose dispatches run on workers."""

import asyncio
import math
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from temporalio.api.enums.v1 import TaskQueueType
from temporalio.api.taskqueue.v1 import TaskQueue
from temporalio.api.workflowservice.v1 import DescribeTaskQueueRequest
from temporalio.client import (
    Client,
    WorkflowExecutionDescription,
    WorkflowExecutionStatus,
    WorkflowFailureError,
    WorkflowHandle,
)
from temporalio.common import WorkflowIDConflictPolicy, WorkflowIDReusePolicy
from temporalio.exceptions import ApplicationError, WorkflowAlreadyStartedError
from temporalio.service import RPCError, RPCStatusCode

from codex_contracts.results import Dispatch
from codex_kitchen.engine.pipelines import UNDER_WAY, Request
from codex_kitchen.errors import KitchenError
from codex_kitchen.fleet import records
from codex_kitchen.fleet.dispatches import ENDED, Report, Steering, completed, is_settled
from codex_kitchen.fleet.entries import Entry
from codex_kitchen.fleet.temporal.assignments import Assignments
from codex_kitchen.fleet.temporal.workflow import (
    POLLER,
    WORKER,
    Assignment,
    DispatchWorkflow,
    Inquiry,
    InquiryWorkflow,
)

_POLL_SECONDS = 0.25
_POLLS_A_SECOND = 50
_QUIET_SECONDS = 5
# A live worker polls once a minute at least.
_LONG_POLL_SECONDS = 75
_RPC = timedelta(seconds=10)
_LONGEST_INQUIRY = timedelta(minutes=15)
_Handle = WorkflowHandle[Any, Any]


@dataclass
class OnTemporal:
    client: Client
    queue: str
    assignments: Assignments
    heard: records.Heard
    # How long to wait while no dispatch runs.
    patience: float
    notice: Callable[[str], None]

    def __post_init__(self) -> None:
        self._watching = 0
        self._last_work = time.time()
        self._gave_up = ""
        self._said: set[str] = set()

    def obstacle(self) -> str:
        return self._gave_up

    async def look(self, known: Dispatch) -> Dispatch:
        kept = self.heard.get(known["pipeline_id"]) or known
        if kept["status"] in ENDED or known["status"] != "pending":
            return self.heard.keep(kept)
        try:
            return self.heard.keep(await self._read(kept))
        except RPCError as error:
            raise KitchenError(f"Temporal does not answer: {error}. Try again.") from error

    async def ask_after(self, known: Dispatch) -> Dispatch:
        """For one that no fleet carries, and that a person may have ended on its worker."""
        found = await self.look(known)
        has_no_news = found["status"] in UNDER_WAY or is_settled(found)
        return found if has_no_news else await self._inquire(found, release=False)

    async def release(self, ended: Dispatch) -> Dispatch:
        return await self._inquire(ended, release=True)

    async def reopen(self, failed: Dispatch) -> Dispatch:
        digest = self.assignments.recipe_digest
        return self.heard.keep(await self._inquire(failed, release=False, reopen=digest))

    async def _inquire(self, known: Dispatch, *, release: bool, reopen: str = "") -> Dispatch:
        """Gives `known` if its worker does not answer."""
        if not (worker := known.get("worker")):
            return known
        name = known["pipeline_id"]
        try:
            answer = await self.client.execute_workflow(
                InquiryWorkflow.run,
                Inquiry(worker["name"], name, release, self.assignments.lost_after, reopen),
                id=f"{name}/inquiry-{os.urandom(4).hex()}",
                task_queue=self.queue,
                execution_timeout=_LONGEST_INQUIRY,
            )
        except WorkflowFailureError, RPCError:
            return known
        dispatch = completed(answer)
        return self.heard.keep(dispatch) if dispatch["status"] in ENDED else dispatch

    async def carry(
        self, dispatch: Dispatch, entry: Entry, steering: Steering, report: Report
    ) -> Dispatch:
        if dispatch["status"] == "lost" and "worker" not in dispatch:
            return dispatch
        handle, asked = self.client.get_workflow_handle(dispatch["pipeline_id"]), ""
        self._watching += 1
        try:
            while True:
                request = self._wanted(steering, dispatch)
                try:
                    if dispatch["status"] not in UNDER_WAY:
                        if request:
                            return dispatch
                        dispatch = self.heard.keep(await self._submit(dispatch, entry))
                    dispatch = await self._read(dispatch)
                    if dispatch["status"] not in UNDER_WAY:
                        return self.heard.keep(dispatch)
                    report(dispatch)
                    if request != asked:
                        await _ask(handle, request)
                        asked = request
                    await self._mind_the_wait(dispatch)
                except RPCError as error:
                    if error.status == RPCStatusCode.NOT_FOUND and dispatch["status"] in UNDER_WAY:
                        continue  # It has just ended.
                    self._wait_despite(f"Temporal does not answer: {error}.")
                    if self._wanted(steering, dispatch) == "pause":
                        self._say_once("Temporal does not answer, so what runs there goes on.")
                        return self.heard.keep(dispatch)
                await self._rest(steering, dispatch, request)
        finally:
            self._watching -= 1

    def _wanted(self, steering: Steering, dispatch: Dispatch) -> Request:
        return "pause" if self._gave_up else steering.request_for(dispatch["status"])

    async def _rest(self, steering: Steering, dispatch: Dispatch, request: Request) -> None:
        """Longer while there are many to ask after, unless there is a new request to pass on."""
        for _ in range(math.ceil(self._watching / _POLLS_A_SECOND / _POLL_SECONDS)):
            await asyncio.sleep(_POLL_SECONDS)
            if self._wanted(steering, dispatch) != request:
                return

    async def _submit(self, dispatch: Dispatch, entry: Entry) -> Dispatch:
        assignment, memo = self.assignments.of(entry), None
        policy = WorkflowIDReusePolicy.ALLOW_DUPLICATE_FAILED_ONLY
        if "worker" in dispatch:
            assignment = Assignment(assignment.lost_after, "resume", earlier=dict(dispatch))
            memo, policy = {WORKER: dispatch["worker"]}, WorkflowIDReusePolicy.ALLOW_DUPLICATE
        elif (now := await self._read(dispatch))["status"] != "pending":
            return now  # A fleet on another machine has begun it.
        with suppress(WorkflowAlreadyStartedError):
            await self.client.start_workflow(
                DispatchWorkflow.run,
                assignment,
                id=dispatch["pipeline_id"],
                task_queue=self.queue,
                memo=memo,
                id_reuse_policy=policy,
                id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
                rpc_timeout=_RPC,
            )
        return {**dispatch, "status": "running", "paused_for": "", "message": ""}

    async def _read(self, known: Dispatch) -> Dispatch:
        """How it stands in Temporal. One that is queued is `running`, with no worker."""
        name = known["pipeline_id"]
        try:
            run = await self.client.get_workflow_handle(name).describe(rpc_timeout=_RPC)
        except RPCError as error:
            if error.status != RPCStatusCode.NOT_FOUND:
                raise
            forgotten = "Temporal no longer knows of it."
            return _lost(known, forgotten) if known["status"] in UNDER_WAY else known
        if worker := await run.memo_value(WORKER, None):
            known = {**known, "worker": worker}
        if run.status == WorkflowExecutionStatus.RUNNING:
            beat = await self._last_beat(run, known)
            return beat if beat["status"] in UNDER_WAY else {**beat, "status": "running"}
        try:
            handle = self.client.get_workflow_handle(name, run_id=run.run_id)
            dispatch = completed(await handle.result(rpc_timeout=_RPC))
            if dispatch["status"] == "waiting":  # It was withdrawn just as it gave up its slot.
                return {**dispatch, "status": "paused", "paused_for": "interrupt"}
            return dispatch
        except WorkflowFailureError as error:
            if not worker:
                return {**known, "status": "pending"}
            if not isinstance(failure := error.cause, ApplicationError):
                return _lost(known, "Its workflow was ended from outside.")
            last_heard = failure.details[0] if failure.details else None
            return _lost(completed(last_heard or known), failure.message)

    async def _last_beat(self, run: WorkflowExecutionDescription, known: Dispatch) -> Dispatch:
        for pending in run.raw_description.pending_activities:
            if beats := pending.heartbeat_details.payloads:
                return completed((await self.client.data_converter.decode(beats))[0])
            if pending.last_failure.message and "worker" not in known:
                return {**known, "message": pending.last_failure.message}
        return known

    async def _mind_the_wait(self, dispatch: Dispatch) -> None:
        if "worker" in dispatch:
            self._last_work = time.time()
        elif dispatch["message"]:
            self._say_once(dispatch["message"])
            self._wait_despite(dispatch["message"])
        elif time.time() - self._last_work > min(self.patience, _QUIET_SECONDS):
            if await self._has_workers():  # They are busy with another fleet.
                self._last_work = time.time()
            address = self.client.service_client.config.target_host
            self._wait_despite(
                f"No worker is taking work from the queue `{self.queue}`. "
                f"Start one with `codex-kitchen worker --temporal {address}`."
            )

    async def _has_workers(self) -> bool:
        request = DescribeTaskQueueRequest(
            namespace=self.client.namespace,
            task_queue=TaskQueue(name=self.queue),
            task_queue_type=TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW,
        )
        queue = await self.client.workflow_service.describe_task_queue(request, timeout=_RPC)
        return any(
            poller.identity.startswith(POLLER)
            and time.time() - poller.last_access_time.seconds < _LONG_POLL_SECONDS
            for poller in queue.pollers
        )

    def _wait_despite(self, trouble: str) -> None:
        idle = time.time() - self._last_work
        if idle > self.patience:
            self._gave_up = f"Nothing has run for {self.patience:g} s (`--wait`). {trouble}"
        elif idle > _QUIET_SECONDS:
            self._say_once(trouble)

    def _say_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self.notice(text)


async def _ask(handle: _Handle, request: Request) -> None:
    """A cancel reaches the worker as a pause, so that it loses nothing."""
    if request == "stop_spending":
        await handle.signal(DispatchWorkflow.stop_spending, rpc_timeout=_RPC)
    else:
        await handle.cancel(rpc_timeout=_RPC)


def _lost(known: Dispatch, reason: str) -> Dispatch:
    return {
        **known,
        "status": "lost",
        "paused_for": "",
        "waiting_for": "",
        "message": f"{reason} {_way_on(known)}",
    }


def _way_on(known: Dispatch) -> str:
    if not (worker := known.get("worker")):
        return "It may have run, so only `--retry-lost` starts it again."
    return (
        f"Its journal is on {worker['host']}, in {worker['state_folder']}, and it may still be "
        f"running there. Go on with `codex-kitchen resume {known['pipeline_id']}` on that machine, "
        "or restart the worker and run this fleet again. Only `--retry-lost` starts it anew."
    )
