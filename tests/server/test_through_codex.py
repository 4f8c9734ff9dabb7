"""The server as `install codex` registers it, called by a scripted model on real Codex."""

import json
import os
import re
import tomllib
from pathlib import Path

import pytest

from codex_contracts.protocol import ModelListParams
from codex_kitchen import Codex
from codex_kitchen.server.tools import TOOLS
from codex_kitchen.testing import call_tool, run, say
from tests.command_line import as_json, kitchen, recipe, wait_for, write
from tests.server.clients import Served

KEY = "post_run_diagnostics"


def steer(model, /, *calls, **options):
    """What reached the model. Codex and the server have exited by the time it returns."""
    replies = iter([*(call_tool("codex-kitchen", tool, **given) for tool, given in calls)])
    other = model.script
    model.script = lambda r: next(replies, say("Bye.")) if "Steer it." in r.text else other(r)
    with Codex() as codex:
        codex.start_thread(cwd=".", **options).run("Steer it.")
    return [request for request in model.requests if "Steer it." in request.text][-1]


@pytest.mark.parametrize("code_mode", [False, True], ids=["direct", "code mode"])
def test_the_incident(release, model, project, code_mode):
    kitchen("install", "codex", "--trust", status=0)
    with Codex() as codex:
        names = [each.model for each in codex.api.model_list(ModelListParams()).data]
    name = next(n for n in names if (n not in ("gpt-5.5", "gpt-5.2")) == code_mode)

    last = steer(
        model,
        ("open_kitchen", {"name": "gated", "overrides": {"task": "Tidy up", KEY: True}}),
        ("run_pipeline", {"pipeline_id": "p", "wait_seconds": 0}),
        ("lock_ingredients", {"locked": {KEY: True}}),
        ("open_kitchen", {"name": "implementation"}),
        model=name,
    )

    assert last.in_code_mode == code_mode
    opened, started, refused, longest = last.tool_outputs
    assert f"`{KEY}` is server-authoritative, so 'true' was ignored" in opened
    assert "set diagnostics.post_run_analysis in" in opened
    assert "This refusal is advisory" in opened
    assert "status: running" in started
    assert re.search("not affected: continue.*run_skill /analyze-pipeline-health", refused)
    assert "finally: journal, diagnostics" in longest
    assert "truncated" not in longest
    assert as_json("status", "p")["status"] == "running"
    Path("go").touch()
    wait_for(lambda: as_json("status", "p")["status"] == "succeeded")


def test_the_pipeline_gets_the_users_variables_and_its_agent_no_kitchen(
    release, model, project, monkeypatch
):
    file = Path(os.environ["CODEX_HOME"], "config.toml")
    file.write_text(file.read_text() + 'env_key = "PROVIDER_KEY"\n')
    monkeypatch.setenv("PROVIDER_KEY", "a-secret")
    monkeypatch.setenv("CODEX_KITCHEN_BRANCHING__DEFAULT_BASE_BRANCH", "trunk")
    kitchen("install", "codex", "--trust", status=0)
    step = {"tool": "run_skill", "with": {"prompt": "On ${{ inputs.base_branch }}"}}
    name = recipe(json.dumps({"steps": {"a": step | {"on_success": "b"}, "b": {"action": "stop"}}}))
    agent = iter([call_tool("codex-kitchen", "list_recipes"), run("touch made"), say("Made.")])
    model.script = lambda _: next(agent)

    last = steer(model, ("open_kitchen", {"name": name}), ("run_pipeline", {"wait_seconds": 60}))

    assert "status: succeeded" in last.tool_outputs[1]
    assert Path("made").exists()
    inner = [request for request in model.requests if request.prompt == "On trunk"][-1]
    assert "Waits to be let through" not in inner.tool_outputs[0]
    assert "a-secret" not in file.read_text()


def test_install_codex_keeps_the_rest_and_can_be_undone(release, model):
    file = Path(os.environ["CODEX_HOME"], "config.toml")
    before = f'# Mine\n{file.read_text()}\n[mcp_servers.other] # Kept\ncommand = "x"\n'
    file.write_text(before)

    assert "Registered" in kitchen("install", "codex", status=0).stdout

    content = tomllib.loads(file.read_text())
    entry = content["mcp_servers"].pop("codex-kitchen")
    assert content == tomllib.loads(before)
    assert (entry["required"], entry["default_tools_approval_mode"]) == (True, "approve")
    assert {"CODEX_HOME", "XDG_STATE_HOME", "CODEX_KITCHEN_DISPATCH_ID"} < {*entry["env_vars"]}
    file.write_text(file.read_text().replace("env_vars = [", 'env_vars = ["MINE", '))
    assert "Already" in kitchen("install", "codex", status=0).stdout
    assert "Removed" in kitchen("install", "codex", "--undo", status=0).stdout
    assert file.read_text() == before
    assert "not registered" in kitchen("install", "codex", "--undo", status=0).stdout


def test_install_codex_with_no_config_and_with_a_name_that_is_taken(
    no_calling_out, isolated, monkeypatch
):
    file = write(Path(os.environ["CODEX_HOME"], "config.toml"), "")
    file.write_text('[mcp_servers.codex-kitchen]\ncommand = "other"\n')
    assert "another server" in kitchen("install", "codex", "--undo", status=2).stderr
    monkeypatch.setenv("CODEX_HOME", str(isolated / "new"))
    kitchen("install", "codex", status=0)
    assert (
        "codex-kitchen" in tomllib.loads((isolated / "new/config.toml").read_text())["mcp_servers"]
    )


def test_install_claude_keeps_the_rest_and_can_be_undone(isolated, project):
    before = {"theme": "dark ✓", "mcpServers": {"other": {"command": "x"}}}
    real = write(isolated / "dotfiles/claude.json", json.dumps(before))
    real.chmod(0o640)
    (isolated / ".claude.json").symlink_to(real)
    write("codex_kitchen.py", "raise SystemExit('A project cannot stand in for the server.')")

    kitchen("install", "claude", status=0)

    entry = json.loads(real.read_text())["mcpServers"]["codex-kitchen"]
    with Served(command=[entry["command"], *entry["args"]]) as server:
        assert len(server.request("tools/list")["tools"]) == len(TOOLS)
    kitchen("install", "claude", "--undo", status=0)
    assert (json.loads(real.read_text()), real.stat().st_mode & 0o777) == (before, 0o640)
    real.write_text('{"mcpServers": null}')
    assert "Registered" in kitchen("install", "claude", status=0).stdout
    real.write_text("{broken")
    assert "Cannot read" in kitchen("install", "claude", status=2).stderr
    assert real.read_text() == "{broken"
