"""The `Place` of a fleet whose dispatches run on workers."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from pathlib import Path
from typing import Any, cast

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
from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.fleet import records
from codex_kitchen.fleet.dispatches import ENDED, Report, Steering
from codex_kitchen.fleet.entries import Entry
from codex_kitchen.fleet.temporal import checkouts, redaction
from codex_kitchen.fleet.temporal.workflow import WORKER, Assignment, DispatchWorkflow

MAX_ASSIGNMENT_BYTES = 1024 * 1024

_POLL_SECONDS = 0.25
_POLLS_A_SECOND = 25
_QUIET_SECONDS = 5
_RPC = timedelta(seconds=10)
_Handle = WorkflowHandle[Any, Any]


class Assignments:
    """Turns entries into what a worker needs. Call it from outside an event loop."""

    def __init__(self, project: Path, template: Assignment, secrets: list[str]) -> None:
        self._project, self._secrets = project, secrets
        self.checkout = asyncio.run(checkouts.of_project(project))
        self._template = replace(template, checkout=self.checkout)
        self._size = len(json.dumps(asdict(self._template)))
        self._sources: dict[str, str] = {}

    def check(self, entry: Entry) -> None:
        if (given := entry.values.get("source_dir", "")) not in self._sources:
            portable = checkouts.portable_source(given, self._project, self.checkout)
            self._sources[given] = asyncio.run(portable)
        values = self.of(entry).values
        if self._size + len(json.dumps(values)) > MAX_ASSIGNMENT_BYTES:
            raise BadInput(
                f"With its recipe, this entry is over {MAX_ASSIGNMENT_BYTES >> 20} MiB, which is "
                "too much for Temporal. Commit the long text, and name its file."
            )
        for name, value in values.items():
            has_secret = any(secret in value for secret in self._secrets)
            if has_secret or redaction.without_secrets_in_urls(value) != value:
                raise BadInput(
                    f"`{name}` has a credential, which Temporal's history would keep. "
                    "Take it out, and give it to the workers in their environment."
                )

    def of(self, entry: Entry) -> Assignment:
        source = self._sources[entry.values.get("source_dir", "")]
        return replace(self._template, values=entry.values | {"source_dir": source})


@dataclass
class OnTemporal:
    client: Client
    queue: str
    assignments: Assignments
    # Temporal forgets a workflow after some days, so what was last heard of each is kept here.
    folder: Path
    # How long to wait while no dispatch runs.
    patience: float
    notice: Callable[[str], None]

    def __post_init__(self) -> None:
        self._watching = 0
        self._last_work = time.monotonic()
        self._gave_up = ""
        self._said: set[str] = set()

    def identity(self, entry: Entry) -> object:
        assignment = self.assignments.of(entry)
        return assignment.checkout.url, assignment.checkout.subfolder, assignment.values

    def obstacle(self) -> str:
        return self._gave_up

    async def look(self, known: Dispatch) -> Dispatch:
        kept = cast(Dispatch, records.load(self._file(known))) or known
        if kept["status"] in ENDED or known["status"] != "pending":
            return kept
        try:
            return self._keep(await self._read(kept))
        except RPCError as error:
            raise KitchenError(f"Temporal does not answer: {error}. Try again.") from error

    async def carry(
        self, dispatch: Dispatch, entry: Entry, steering: Steering, report: Report
    ) -> Dispatch:
        handle: _Handle | None = None
        if dispatch["status"] == "running":
            handle = self.client.get_workflow_handle(dispatch["pipeline_id"])
        elif dispatch["status"] == "lost" and "worker" not in dispatch:
            return dispatch
        asked = ""
        self._watching += 1
        try:
            while handle or not (steering.request or self._gave_up):
                try:
                    if handle is None:
                        handle = await self._submit(dispatch, entry)
                        dispatch = self._keep({**dispatch, "status": "running", "message": ""})
                    dispatch = await self._read(dispatch)
                    if dispatch["status"] != "running":
                        return self._keep(dispatch)
                    report(dispatch)
                    self._mind_the_wait(dispatch)
                    if (request := "pause" if self._gave_up else steering.request) != asked:
                        await _ask(handle, request)
                        asked = request
                except RPCError as error:
                    self._wait_despite(f"Temporal does not answer: {error}.")
                    if self._gave_up:
                        break
                await asyncio.sleep(max(_POLL_SECONDS, self._watching / _POLLS_A_SECOND))
            return self._keep(dispatch)
        finally:
            self._watching -= 1

    async def _submit(self, dispatch: Dispatch, entry: Entry) -> _Handle:
        assignment = self.assignments.of(entry)
        worker = cast(dict[str, str] | None, dispatch.get("worker"))
        if worker:
            assignment = Assignment(assignment.lost_after, worker=worker)
        elif (now := await self._read(dispatch))["status"] != "pending":
            # A fleet on another machine has begun it.
            return self.client.get_workflow_handle(now["pipeline_id"])
        reuse = WorkflowIDReusePolicy
        try:
            return await self.client.start_workflow(
                DispatchWorkflow.run,
                assignment,
                id=dispatch["pipeline_id"],
                task_queue=self.queue,
                memo={WORKER: worker} if worker else None,
                id_reuse_policy=reuse.ALLOW_DUPLICATE
                if worker
                else reuse.ALLOW_DUPLICATE_FAILED_ONLY,
                id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
                rpc_timeout=_RPC,
            )
        except WorkflowAlreadyStartedError:
            return self.client.get_workflow_handle(dispatch["pipeline_id"])

    async def _read(self, known: Dispatch) -> Dispatch:
        """How it stands in Temporal. One that is queued is `running`, with no worker."""
        name = known["pipeline_id"]
        try:
            run = await self.client.get_workflow_handle(name).describe(rpc_timeout=_RPC)
        except RPCError as error:
            if error.status != RPCStatusCode.NOT_FOUND:
                raise
            forgotten = "Temporal no longer knows of it."
            return _lost(known, forgotten) if known["status"] == "running" else known
        if worker := await run.memo_value(WORKER, None):
            known = {**known, "worker": worker}
        if run.status == WorkflowExecutionStatus.RUNNING:
            return {**await self._last_beat(run, known), "status": "running"}
        try:
            handle = self.client.get_workflow_handle(name, run_id=run.run_id)
            return cast(Dispatch, await handle.result(rpc_timeout=_RPC))
        except WorkflowFailureError as error:
            if not worker:
                return {**known, "status": "pending"}
            if not isinstance(failure := error.cause, ApplicationError):
                return _lost(known, "Its workflow was ended from outside.")
            return _lost(failure.details[0] if failure.details else known, failure.message)

    async def _last_beat(self, run: WorkflowExecutionDescription, known: Dispatch) -> Dispatch:
        for pending in run.raw_description.pending_activities:
            if beats := pending.heartbeat_details.payloads:
                return cast(Dispatch, (await self.client.data_converter.decode(beats))[0])
            if pending.last_failure.message and "worker" not in known:
                return {**known, "message": pending.last_failure.message}
        return known

    def _mind_the_wait(self, dispatch: Dispatch) -> None:
        if "worker" in dispatch:
            self._last_work = time.monotonic()
        elif dispatch["message"]:
            self._say_once(dispatch["message"])
            self._wait_despite(dispatch["message"])
        else:
            address = self.client.service_client.config.target_host
            self._wait_despite(
                f"No worker has begun anything from the queue `{self.queue}`. If none is busy, "
                f"start one with `codex-kitchen worker --temporal {address}`."
            )

    def _wait_despite(self, trouble: str) -> None:
        idle = time.monotonic() - self._last_work
        if idle > self.patience:
            self._gave_up = f"Nothing has run for {self.patience:g} s (`--wait`). {trouble}"
        elif idle > _QUIET_SECONDS:
            self._say_once(trouble)

    def _say_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self.notice(text)

    def _keep(self, dispatch: Dispatch) -> Dispatch:
        if dispatch["status"] == "pending":
            self._file(dispatch).unlink(missing_ok=True)
        else:
            records.save(self._file(dispatch), dispatch)
        return dispatch

    def _file(self, dispatch: Dispatch) -> Path:
        return self.folder / f"{dispatch['pipeline_id']}.json"


async def _ask(handle: _Handle, request: str) -> None:
    """A cancel reaches the worker as a pause, so that it loses nothing."""
    if request == "stop_spending":
        await handle.signal(DispatchWorkflow.stop_spending, rpc_timeout=_RPC)
    else:
        await handle.cancel(rpc_timeout=_RPC)


def _lost(known: Dispatch, reason: str) -> Dispatch:
    return {**known, "status": "lost", "paused_for": "", "message": f"{reason} {_way_on(known)}"}


def _way_on(known: Dispatch) -> str:
    if not (worker := known.get("worker")):
        return "It may have run, so only `--retry-lost` starts it again."
    return (
        f"Its journal is on {worker['host']}, in {worker['state_folder']}, and it may still be "
        f"running there. Go on with `codex-kitchen resume {known['pipeline_id']}` on that machine, "
        "or restart the worker and run this fleet again. Only `--retry-lost` starts it anew."
    )
