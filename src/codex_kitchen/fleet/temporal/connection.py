"""Reaching Temporal, with the TLS, API key and namespace of its own profiles and variables."""

import asyncio
import re

from temporalio.api.workflowservice.v1 import DescribeNamespaceRequest
from temporalio.client import Client
from temporalio.envconfig import ClientConfig
from temporalio.runtime import LoggingConfig, Runtime, TelemetryConfig, TelemetryFilter
from temporalio.service import RPCError
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.fleet.temporal.workflow import DispatchWorkflow, InquiryWorkflow

_CONNECT_SECONDS = 15
# The SDK gives a failure to connect as a dump of nested Rust values.
_ROOT_CAUSE = re.compile(r'(?:message|error): "?([^{}"]+)"? }')


async def connect(address: str, *, log_errors: bool = False) -> Client:
    """Left alone, the SDK would print several lines a second while the server is away."""
    logging = LoggingConfig(TelemetryFilter("ERROR", "ERROR")) if log_errors else None
    runtime = Runtime(telemetry=TelemetryConfig(logging=logging))
    try:
        settings = ClientConfig.load_client_connect_config()
    except (OSError, RuntimeError, ValueError) as error:
        raise BadInput(f"Temporal's settings are not valid: {error}") from error
    settings["target_host"] = address
    try:
        async with asyncio.timeout(_CONNECT_SECONDS):
            client = await Client.connect(**settings, runtime=runtime)
            request = DescribeNamespaceRequest(namespace=client.namespace)
            await client.workflow_service.describe_namespace(request)
    except (OSError, RuntimeError, ValueError, RPCError) as error:
        cause = found[1] if (found := _ROOT_CAUSE.search(str(error))) else str(error).rstrip(".")
        raise KitchenError(
            f"Cannot use Temporal at {address}: {cause or 'it does not answer'}. "
            "Check the address, the server, and your TEMPORAL_* settings."
        ) from error
    return client


def workflow_worker(client: Client, queue: str, identity: str | None = None) -> Worker:
    """A fleet hosts the workflow too, so that it hears of a loss even with no worker left."""
    return Worker(
        client,
        task_queue=queue,
        identity=identity,
        workflows=[DispatchWorkflow, InquiryWorkflow],
        workflow_runner=UnsandboxedWorkflowRunner(),
        max_cached_workflows=0,  # Else its next task would wait for a process that may be gone.
    )
