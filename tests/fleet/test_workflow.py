"""The workflow's races, on a real server, with the test in the worker's part."""

import asyncio
import os

import pytest
from temporalio import activity
from temporalio.client import Client
from temporalio.worker import Worker

from codex_kitchen.fleet.temporal.connection import workflow_worker
from codex_kitchen.fleet.temporal.workflow import CARRY, Assignment, DispatchWorkflow

ONE, OTHER = {"name": "one"}, {"name": "other"}


async def begin(address, assignment):
    client, name = await Client.connect(address), os.urandom(8).hex()
    handle = await client.start_workflow(DispatchWorkflow.run, assignment, id=name, task_queue=name)
    return client, name, handle


def test_one_claim_is_granted_and_a_cancel_that_comes_with_the_result_loses_nothing(temporal):
    async def main():
        client, queue, handle = await begin(temporal, Assignment(30))
        began, may_end = asyncio.Event(), asyncio.Event()

        @activity.defn(name=CARRY)
        async def carry(_: Assignment):
            began.set()
            await may_end.wait()
            return {"status": "succeeded"}

        async with Worker(client, task_queue=queue, activities=[carry]):
            async with workflow_worker(client, queue):
                await began.wait()
                claims = [await handle.execute_update("claim", w) for w in (ONE, OTHER, ONE)]
            # With nobody to host the workflow, both events reach it in one task.
            await handle.cancel()
            may_end.set()
            while (await handle.describe()).raw_description.pending_activities:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        async with workflow_worker(client, queue):
            return claims, await handle.result()

    assert asyncio.run(main()) == ([True, False, True], {"status": "succeeded"})


@pytest.mark.parametrize("hosted_first", [False, True])
def test_a_resume_that_is_withdrawn_in_time_leaves_the_dispatch_paused(temporal, hosted_first):
    paused = {"status": "paused", "worker": ONE}

    async def main():
        client, queue, handle = await begin(temporal, Assignment(30, "resume", earlier=paused))
        if hosted_first:
            async with workflow_worker(client, queue):
                assert not await handle.execute_update("claim", OTHER)
        await handle.cancel()
        async with workflow_worker(client, queue):
            return await handle.result()

    assert asyncio.run(main()) == paused
