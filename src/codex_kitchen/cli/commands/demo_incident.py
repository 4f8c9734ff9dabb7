"""The demo's second part: a model on real Codex steers a pipeline, and is told no."""

import textwrap
from pathlib import Path

from codex_kitchen import Codex, paths
from codex_kitchen.server import registration, reporting
from codex_kitchen.server.steering import Watch
from codex_kitchen.testing import ScriptedModel, call_tool, say

_KEY = "post_run_diagnostics"
_RECIPE = """\
steps:
  work:
    tool: run_cmd
    with: {cmd: "until [ -e go ]; do sleep 0.1; done", timeout: 120}
    on_success: done
  done: {action: stop, message: The work is done.}
"""
_CALLS: list[tuple[str, dict[str, object], str]] = [
    ("open_kitchen", {"name": "chores", "overrides": {_KEY: True}}, "- "),
    ("run_pipeline", {"pipeline_id": "chores", "wait_seconds": 0}, "status: "),
    ("lock_ingredients", {"locked": {_KEY: True}}, "user_visible_message: "),
]


def show_incident(folder: Path, binary: str) -> bool:
    project = folder / "project"
    recipe = project / paths.PROJECT_FOLDER / "recipes/chores.yaml"
    recipe.parent.mkdir(parents=True)
    recipe.write_text(_RECIPE, "utf-8")
    replies = [call_tool("kitchen", name, **arguments) for name, arguments, _ in _CALLS]
    with ScriptedModel([*replies, say("I could not switch the diagnostics on.")]) as model:
        home = model.write_codex_home(folder / "codex-home")
        servers = {"kitchen": registration.codex_entry(binary, {})}
        with Codex(binary, env={"CODEX_HOME": str(home)}) as codex:
            thread = codex.start_thread(cwd=project, config={"mcp_servers": servers})
            thread.run("Run the chores, with diagnostics.")
        heard = model.requests[-1].tool_outputs
    for (name, arguments, start), output in zip(_CALLS, heard, strict=True):
        print(f"The model calls {name}({', '.join(f'{k}={v!r}' for k, v in arguments.items())})")
        line = next((line for line in output.splitlines() if start in line), output)
        print(textwrap.indent(textwrap.fill(line, 96, break_on_hyphens=False), "    "))
    print("The model gives up, and Codex exits with its MCP server.")
    (project / "go").touch()
    report = reporting.wait_and_report(Watch("chores"), 60)
    print(f"The pipeline went on by itself, and {report['status']}: {report['message']}")
    return report["status"] == "succeeded"
