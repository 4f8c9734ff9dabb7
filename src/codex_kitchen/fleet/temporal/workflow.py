"""One workflow for each dispatch, and what passes through it.

A worker begins a pipeline only once the workflow has granted its `claim`, and the workflow
grants one. So Temporal can retry the activity freely until then, and nothing runs twice.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, Literal

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import (
    ActivityError,
    ApplicationError,
    CancelledError,
    TimeoutError,
    TimeoutType,
)

VERSION = 1
CARRY = "codex-kitchen-carry"
ANSWER = "codex-kitchen-answer"
STOP_SPENDING = "codex-kitchen-stop-spending"
# The key of the memo that names the worker. A run without it began nothing.
WORKER = "worker"
# How a worker's name begins in Temporal's list of pollers, where a fleet appears too.
POLLER = "codex-kitchen worker "

# A pipeline's own timeouts bound it, and heartbeats show that it is in hand.
_UNBOUNDED = timedelta(days=365)
_ANSWER_SECONDS = 10
_UNTIL_TAKEN = RetryPolicy(
    maximum_interval=timedelta(seconds=30), non_retryable_error_types=["TemporalTimeout:Heartbeat"]
)
_ONCE = RetryPolicy(maximum_attempts=1)
_Activity = workflow.ActivityHandle[dict[str, Any]]


@dataclass
class Checkout:
    """What a worker clones to be the project. With no `url`, the project is an empty folder."""

    url: str = ""
    branch: str = ""
    subfolder: str = ""


@dataclass
class Assignment:
    """Any worker can `begin`. Only the one that has the journal can `resume` or `watch`."""

    lost_after: float
    task: Literal["begin", "resume", "watch"] = "begin"
    recipe: dict[str, Any] = field(default_factory=dict)
    values: dict[str, str] = field(default_factory=dict)
    checkout: Checkout = field(default_factory=Checkout)
    rehearsal: str | None = None
    # For `resume`, and for `watch` after a wait, the dispatch as it last stood.
    earlier: dict[str, Any] | None = None
    version: int = VERSION


@dataclass
class Inquiry:
    """Asks a dispatch's worker how it stands, and starts no work."""

    worker: str
    pipeline_id: str
    # Whether it is first to give back what it holds, if it has ended.
    release: bool
    lost_after: float
    # Unless empty, a failed one is to be made ready to go on, if its recipe has this digest.
    reopen: str = ""


def own_queue(worker_name: str) -> str:
    return f"codex-kitchen/{worker_name}"


@workflow.defn(name="codex-kitchen-inquiry")
class InquiryWorkflow:
    """Apart from the dispatch's own, so that a worker's silence cannot undo a known result."""

    @workflow.run
    async def run(self, inquiry: Inquiry) -> dict[str, Any]:
        answer: dict[str, Any] = await workflow.execute_activity(
            ANSWER,
            inquiry,
            task_queue=own_queue(inquiry.worker),
            schedule_to_start_timeout=timedelta(seconds=min(inquiry.lost_after, _ANSWER_SECONDS)),
            start_to_close_timeout=_UNBOUNDED,
            heartbeat_timeout=timedelta(seconds=inquiry.lost_after),
            retry_policy=_ONCE,
        )
        return answer


@workflow.defn(name="codex-kitchen-dispatch")
class DispatchWorkflow:
    @workflow.init
    def __init__(self, assignment: Assignment) -> None:
        self._worker: dict[str, str] | None = (assignment.earlier or {}).get("worker")
        self._withdrawn = False

    @workflow.run
    async def run(self, assignment: Assignment) -> dict[str, Any]:
        """Gives the dispatch, or fails with what was last heard of it."""
        heard = assignment.earlier
        while self._worker or not self._withdrawn:
            try:
                dispatch = await self._result_of(self._start(assignment))
            except ActivityError as error:
                cause = error.cause
            else:
                if dispatch["status"] != "waiting":
                    return dispatch
                # It has given up its slot, and is watched from its worker's own queue.
                heard = dispatch
                assignment = Assignment(assignment.lost_after, "watch", earlier=dispatch)
                continue
            if not self._worker:
                continue
            if isinstance(cause, TimeoutError) and cause.type == TimeoutType.HEARTBEAT:
                # It may be the network or the server that failed, so the worker is asked once.
                heard = next(iter(cause.last_heartbeat_details), heard)
                assignment = Assignment(assignment.lost_after, "watch")
            elif isinstance(cause, CancelledError) and assignment.earlier:
                return assignment.earlier  # Its worker never heard of this run.
            else:
                reason = cause.message if isinstance(cause, ApplicationError) else ""
                raise ApplicationError(reason or "Its worker is silent.", heard)
        raise ApplicationError("It was withdrawn before a worker had begun it.")

    @workflow.update
    def claim(self, worker: dict[str, str]) -> bool:
        if self._worker is None and not self._withdrawn:
            self._worker = worker
            workflow.upsert_memo({WORKER: worker})
        return self._worker is not None and self._worker["name"] == worker["name"]

    @workflow.signal(unfinished_policy=workflow.HandlerUnfinishedPolicy.ABANDON)
    async def stop_spending(self) -> None:
        if self._worker is None:
            self._withdrawn = True
            return
        with suppress(ActivityError):  # A worker that is gone is reported by `run`.
            await workflow.execute_activity(
                STOP_SPENDING,
                task_queue=own_queue(self._worker["name"]),
                start_to_close_timeout=timedelta(seconds=_ANSWER_SECONDS),
            )

    def _start(self, assignment: Assignment) -> _Activity:
        worker, patience = self._worker, min(assignment.lost_after, _ANSWER_SECONDS)
        return workflow.start_activity(
            CARRY,
            assignment,
            task_queue=own_queue(worker["name"]) if worker else None,
            schedule_to_start_timeout=timedelta(seconds=patience) if worker else None,
            start_to_close_timeout=_UNBOUNDED,
            heartbeat_timeout=timedelta(seconds=assignment.lost_after),
            retry_policy=_ONCE if worker else _UNTIL_TAKEN,
            cancellation_type=workflow.ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
        )

    async def _result_of(self, activity: _Activity) -> dict[str, Any]:
        """A withdrawal cancels it. A worker that has begun then pauses, and reports that."""
        asked = False

        def has_news() -> bool:
            return activity.done() or self._withdrawn != asked

        while not activity.done():
            try:
                # It returns only once all else has run, so no cancel can drop a result in hand.
                await workflow.wait_condition(has_news)
            except asyncio.CancelledError:
                self._withdrawn = True
            else:
                asked = True
                activity.cancel()
        return activity.result()
