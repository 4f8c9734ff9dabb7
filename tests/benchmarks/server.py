"""The MCP server, over its standard input and output."""

import json
import sys
import time
from functools import partial

from tests.benchmarks.command_line import CONSTANT, chain, store_pipelines
from tests.benchmarks.measuring import in_turn, row, shown, within
from tests.command_line import recipe
from tests.server.clients import Served

EMPTY = """
from mcp.server.mcpserver import MCPServer
server = MCPServer("empty", log_level="ERROR")
server.tool(name="open_kitchen")(lambda name: name)
server.run()
"""


def timed(server, tool, **arguments):
    began = time.perf_counter()
    answer = server.request("tools/call", name=tool, arguments=arguments)
    seconds = time.perf_counter() - began
    assert not answer["isError"] and "success: false" not in answer["content"][0]["text"], answer
    return seconds


def first_answer(**launch):
    began = time.perf_counter()
    with Served(**launch) as server:
        server.request("tools/list")
        timed(server, "open_kitchen", name="implementation")
        return time.perf_counter() - began


def measure(bench):
    store_pipelines(bench, chain(bench, CONSTANT, 10), 10_000)
    empty = partial(first_answer, command=[sys.executable, "-c", EMPTY])
    ours, theirs = in_turn(first_answer, empty, rounds=9)
    within("`serve`, to the first `open_kitchen`", ours, "an empty `mcp` server", theirs, "1.2")

    steps = json.loads(chain(bench, CONSTANT, 2000).read_text())["steps"]
    large = {"ingredients": {"flag": {}}, "steps": steps | {"s2000": {"action": "confirm"}}}
    recipe(json.dumps(large, indent=1), "large")
    with Served() as server:

        def each(work, tool, goal="", **arguments):
            (seconds,) = in_turn(partial(timed, server, tool, **arguments), rounds=30)
            row(work, shown(seconds), goal=goal)

        timed(server, "open_kitchen", name="implementation")
        each("A recall of `implementation`", "open_kitchen", "10 ms")
        each("`lock_ingredients` on it", "lock_ingredients", "10 ms", locked={"audit_impl": False})
        each("`get_recipe` of it", "get_recipe", name="implementation")
        each("`list_recipes`, one having 2,000 steps", "list_recipes")
        timed(server, "open_kitchen", name="large")
        timed(server, "run_pipeline", wait_seconds=60)
        each("`pipeline_status`, 2,000 steps in", "pipeline_status", "10 ms")
        each("`lock_ingredients`, 2,000 steps in", "lock_ingredients", locked={"flag": True})
        each("A recall of 2,000 steps", "open_kitchen")
