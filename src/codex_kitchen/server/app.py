"""The tools over MCP, on standard input and output."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import anyio
import anyio.to_thread
import mcp_types as types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from codex_contracts.results import Failure
from codex_kitchen import __version__
from codex_kitchen.documents.findings import did_you_mean, listed
from codex_kitchen.errors import KitchenError
from codex_kitchen.server import formatter, reporting
from codex_kitchen.server.failures import Refusal, envelope
from codex_kitchen.server.kitchen import Kitchen
from codex_kitchen.server.tools import TOOLS
from codex_kitchen.values import brief

DEADLINE_SECONDS = reporting.LONGEST_WAIT + 30
# Codex may show only the first 250 characters, or none, so results carry the guidance.
_INSTRUCTIONS = (
    "Runs multi-step coding pipelines on this project, unattended. Call list_recipes, "
    "open_kitchen and run_pipeline, in that order. Each result says what to do next."
)


def serve(project: Path, codex: str | None, *, structured: bool) -> None:
    kitchen = Kitchen(project, codex)

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(
            tools=[t.listing(structured=structured) for t in TOOLS.values()]
        )

    async def call_tool(_: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        kind, result = await call(kitchen, params.name, params.arguments or {})
        # A file's name need not be text, and MCP could not send it.
        result = json.loads(json.dumps(result, ensure_ascii=False).encode(errors="replace"))
        # `is_error` stays unset: Codex does not show it to the model.
        return types.CallToolResult(
            content=[types.TextContent(text=formatter.as_text(kind, result))],
            structured_content=result if structured else None,
        )

    async def main() -> None:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    server = Server(
        "codex-kitchen",
        version=__version__,
        instructions=_INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    anyio.run(main)
    if kitchen.id:
        with suppress(KitchenError), kitchen.turn() as journal:  # Else the next kitchen sweeps up.
            kitchen.close(journal)


async def call(
    kitchen: Kitchen, name: str, arguments: Mapping[str, Any]
) -> tuple[type, Mapping[str, Any]]:
    """The result and its type. It never raises, and returns before Codex would give up."""
    try:
        if not (tool := TOOLS.get(name)):
            hint = did_you_mean(name, TOOLS) or f"Call one of {listed(TOOLS)}."
            raise Refusal("arguments", f"There is no tool {brief(name)}.", hint)
        with anyio.move_on_after(DEADLINE_SECONDS):
            return tool.result, await anyio.to_thread.run_sync(
                tool.call, kitchen, arguments, abandon_on_cancel=True
            )
        raise Refusal(
            "internal",
            f"{name} did not finish in {DEADLINE_SECONDS} s, and may yet take effect.",
            "Tell the user that this machine is not keeping up, then call pipeline_status.",
            retriable=True,
        )
    except Exception as error:
        return Failure, envelope(error)
