"""What agents and tests can and cannot do, on real Codex."""

import os
import pwd
import shutil
import tempfile
from pathlib import Path

import pytest

from codex_kitchen.faults import Paused
from codex_kitchen.testing import run, say
from tests import releases
from tests.bundles import program
from tests.command_line import as_json, config, recipe
from tests.engine.repository.repositories import commit, git, write
from tests.workspace.support import PYTHON, Bench, everything_stored, serving

ORDINARY_TESTS = """
import asyncio, http.server, os, subprocess, tempfile, threading, time, urllib.request
asyncio.run(asyncio.to_thread(time.sleep, 0.01))
server = http.server.HTTPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler)
threading.Thread(target=server.serve_forever, daemon=True).start()
urllib.request.urlopen(f"http://localhost:{server.server_port}/", timeout=20)
subprocess.run(["node", "-e", "require('child_process').execFileSync('true')"], check=True)
tempfile.TemporaryFile(dir=os.environ["TMPDIR"])
open(os.environ["UV_CACHE_DIR"] + ".probe", "w")
print("all is well")
"""
# An agent and then the tests run one script in the clone.
BOTH = """
steps:
  clone: {tool: bootstrap_clone, capture: {at: "${{ result.work_dir }}"}, on_success: agent}
  agent:
    tool: run_skill
    sandbox: %s
    with: {prompt: Go, cwd: "${{ context.at }}"}
    capture: {said: "${{ result.text }}"}
    on_success: test
  test:
    tool: test_check
    with: {worktree_path: "${{ context.at }}"}
    capture: {printed: "${{ result.stdout }}"}
"""


@pytest.fixture
def outside():
    """A folder that no sandbox can write, as /tmp can be."""
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        yield Path(folder)


def configure_codex(text):
    file = Path(os.environ["CODEX_HOME"], "config.toml")
    file.write_text(f"{text}\n{file.read_text()}")


def agent_and_tests(model, repo, script, settings="", sandbox="read-only"):
    """What the script printed for each."""
    commit(repo, {"probe.sh": f"exec 2>&1\n{script}\ntrue\n"})
    config(f"test_check: {{command: bash probe.sh}}\n{settings}")
    model.queue(run("bash probe.sh"), say("Done."))
    pipeline = as_json("run", recipe(BOTH % sandbox))
    return model.requests[-1].tool_outputs[0], pipeline["context"]["printed"]


def test_threads_ports_child_processes_temp_and_caches_work(release, model, repo, monkeypatch):
    monkeypatch.setitem(os.environb, b"OLD_NAME", b"Ren\xe9")
    write(repo, {"check.py": ORDINARY_TESTS})
    for output in agent_and_tests(model, repo, f"{PYTHON} check.py"):
        assert "all is well" in output
    told = model.requests[0].text
    assert "works in your sandbox:\nbash probe.sh" in told
    assert "No package can be added" in told


def test_private_files_are_denied_and_can_be_opened_again(release, model, repo, isolated, outside):
    private = {
        repo / "notes.txt": "mine",
        repo / "data/other.txt": "mine",
        isolated / ".ssh/id_ed25519": "mine",
        isolated / ".npmrc": "//packages.example/:_authToken=mine",
        isolated / ".codex/auth.json": '{"note": "mine"}',
        outside / "denied by the user/file": "mine",
        outside / "key.json": "mine",
    }
    public = {repo / "data/set.txt": "shared", isolated / ".yarnrc": "shared"}
    write(repo, {".gitignore": "notes.txt\ndata/\n", **private, **public})
    configure_codex(
        'default_permissions = "own"\npermissions.own.extends = "parent"\n'
        f'permissions.parent.filesystem."{outside}/denied by the user" = "deny"'
    )
    journal = isolated / ".local/state/codex-kitchen/journal.sqlite3"
    reads = "\n".join(f"cat '{file}'; echo" for file in (*private, *public))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SERVICE_CREDENTIALS", str(outside / "key.json"))
        script = f"{reads}\nhead -c 6 '{journal}'"
        outputs = agent_and_tests(model, repo, script, "workspace: {read: data/set.txt}")
    for output in outputs:
        assert "mine" not in output and "SQLite" not in output
        assert output.count("shared") == 2


def test_a_working_tree_with_brackets_in_its_path_is_denied_too(
    release, model, repo, outside, monkeypatch
):
    monkeypatch.setenv("XDG_STATE_HOME", str(outside / "state"))
    project = Path(shutil.copytree(repo, outside / "[old] app"))
    write(project, {"notes.txt": "mine"})
    bench = Bench(project).configure(test_check={"command": f"cat '{project}/notes.txt' || true"})
    result = bench.start()
    assert result["passed"] and "mine" not in result["stdout"]


def test_a_saved_rule_takes_no_agent_out_of_its_sandbox(release, model, repo, outside):
    rule = 'prefix_rule(pattern=["bash", "probe.sh"], decision="allow")\n'
    write(Path(os.environ["CODEX_HOME"]), {"rules/default.rules": rule})
    with serving({"/": b"reached"}) as (port, asked):
        script = f"touch {outside}/escaped by-agent; curl -sm 5 http://127.0.0.1:{port}/"
        by_agent, _ = agent_and_tests(model, repo, script)
    assert by_agent.count("Read-only file system") == 2
    assert asked == [] and not (outside / "escaped").exists()


@pytest.mark.parametrize("is_listed", [False, True])
def test_only_the_listed_hosts_are_reached(release, is_listed, model, repo):
    # The user's own list for the proxy must not become ours.
    file = Path(os.environ["CODEX_HOME"], "config.toml")
    theirs = 'network_proxy = { enabled = true, domains = { "127.0.0.1" = "allow" } }, plugins'
    file.write_text(file.read_text().replace(" plugins", f" {theirs}", 1))
    with serving({"/": b"reached"}) as (port, asked):
        hosts = f"workspace: {{hosts: 'http://127.0.0.1:{port}/simple'}}" if is_listed else ""
        script = f"curl -sm 20 --noproxy '' http://127.0.0.1:{port}/"
        outputs = agent_and_tests(model, repo, script, hosts, "workspace-write")
    assert ["reached" in output for output in outputs] == [is_listed] * 2
    assert len(asked) == 2 * is_listed


def test_secrets_reach_no_sandbox_and_are_never_stored(release, model, repo, monkeypatch):
    secrets = {
        "GH_TOKEN": "made-up-token-1",
        "DATABASE_URL": "postgres://app:made-up-password-2@db.example/app",
    }
    plain = {"TEST_API_KEY": "made-up-key-3", "TOKENIZERS_PARALLELISM": "perhaps"}
    for name, value in (secrets | plain).items():
        monkeypatch.setenv(name, value)
    git(repo, "remote", "add", "origin", "https://me:made-up-login-4@git.example/app.git")
    script = "env; cat /proc/*/environ .git/config | tr '\\0' '\\n' | grep made-up"
    by_agent, by_tests = agent_and_tests(model, repo, script, "workspace: {env: TEST_API_KEY}")

    assert "made-up-key-3" in by_agent and "TOKENIZERS_PARALLELISM=perhaps" in by_agent
    assert "made-up" not in by_agent.replace("made-up-key-3", "")
    assert "TEST_API_KEY=[redacted]" in by_tests
    assert "GH_TOKEN" not in by_tests and "DATABASE_URL" not in by_tests
    assert b"made-up-" not in everything_stored()


def test_an_offline_step_has_no_search_and_only_the_named_mcp_servers(
    release, model, repo, outside
):
    file = Path(os.environ["CODEX_HOME"], "config.toml")
    servers = "".join(
        f'\n[mcp_servers.{name}]\ncommand = "touch"\nargs = ["{outside}/{name}"]'
        for name in ("named", "other")
    )
    file.write_text(file.read_text().replace('"disabled"', '"live"') + servers)
    config("codex: {mcp_servers: [named]}")
    steps = """
    steps:
      offline: {tool: run_skill, with: {prompt: Go}, on_success: online}
      online: {tool: run_skill, network: true, with: {prompt: Go}}
    """
    as_json("run", recipe(steps))
    offered = [{tool["type"] for tool in request.body["tools"]} for request in model.requests]
    assert ["web_search" in tools for tools in offered] == [False, True]
    assert [path.name for path in outside.iterdir()] == ["named"]


def test_an_offline_step_is_not_offered_the_accounts_connectors(release, model, repo):
    """Codex offers them wherever its feature `apps` is on."""
    file = Path(os.environ["CODEX_HOME"], "config.toml")
    file.write_text(file.read_text().replace("apps = false", "apps = true"))
    wire = repo / "wire"
    write(repo, {"codex": f'#!/bin/bash\nexec {releases.binary(release)} "$@" < <(tee -a {wire})'})
    as_json(
        "run", recipe("steps: {a: {tool: run_skill, with: {prompt: Go}}}"), "--codex", "./codex"
    )
    (start,) = (line for line in wire.read_text().splitlines() if '"thread/start"' in line)
    assert '"features.apps":false' in start


def test_without_the_proxy_nothing_runs(release, bench, tmp_path, monkeypatch):
    stripping = '"${@/network_proxy=true/network_proxy=false}"'
    write(tmp_path, {"codex": f"#!/bin/bash\nexec {releases.binary(release)} {stripping}"})
    monkeypatch.setenv("CODEX_KITCHEN_CODEX", str(tmp_path / "codex"))
    monkeypatch.setenv("CODEX_NETWORK_PROXY_ACTIVE", "1")
    bench.configure(test_check={"command": "touch ran"})
    with pytest.raises(Paused, match="proxy is not in force"):
        bench.start()
    assert not (bench.tree / "ran").exists()


def test_a_sandbox_that_cannot_start_is_found_before_any_token(release, model, repo, outside):
    real = releases.binary(release).parent.parent / "codex-resources/bwrap"
    broken = f"""#!/bin/sh
    case $1 in --help|--version) exec {real} "$@" ;; esac
    echo 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted' >&2; exit 1
    """
    write(outside, {"bwrap": broken})
    config("test_check: {command: 'true'}")
    environment = {**os.environ, "PATH": f"{outside}:{os.environ['PATH']}"}
    for name in ("implementation", recipe("steps: {a: {tool: run_skill, with: {prompt: Go}}}")):
        task = ["A task"] if name == "implementation" else []
        paused = as_json("run", name, *task, status=3, env=environment)
        assert "RTM_NEWADDR" in paused["message"] and "apparmor" in paused["message"]
        assert paused["holdings"] == []
    assert model.requests == []


def test_an_api_key_alone_is_told_how_to_be_used(release, model, repo, no_calling_out, monkeypatch):
    Path(os.environ["CODEX_HOME"], "config.toml").write_text("features.plugins = false\n")
    monkeypatch.setenv("OPENAI_API_KEY", "made-up-key")
    config("test_check: {command: 'true'}")
    message = as_json("run", "implementation", "A task", status=3)["message"]
    assert "printenv OPENAI_API_KEY | codex login --with-api-key" in message


@pytest.mark.parametrize(
    ("ingredient", "said"),
    [
        (f"source_dir={'x' * 300}", "no folder"),
        ("source_dir=https://me:made-up-login@git.example/app.git", "credential helper"),
        ("task=Use made-up-token-1", "the value of MY_TOKEN"),
    ],
)
def test_bad_ingredients_get_a_clear_error(ingredient, said, model, repo, monkeypatch):
    monkeypatch.setenv("MY_TOKEN", "made-up-token-1")
    config("test_check: {command: 'true'}")
    words = ("run", "implementation", "-i", "issue_url=1", "-i", ingredient)
    result = as_json(*words, status=None)
    assert said in result.get("error", "") + result.get("message", "")
    assert b"made-up-" not in everything_stored()


def test_all_sandboxes_share_codexs_register_of_mount_points(release, model, repo):
    """With one each, runs at the same time would delete the mount points that the others use."""
    cannot_share = Path(pwd.getpwuid(os.getuid()).pw_shell).name == "sh"
    for output in agent_and_tests(model, repo, 'touch "$TMPDIR/mine"; echo "$TMPDIR"/*'):
        assert output.split()[-1].endswith("/tmp/work/mine")
        assert ("codex-bwrap" in output) == cannot_share


def test_a_sandbox_that_fails_to_start_once_is_tried_again(model, repo, tmp_path, monkeypatch):
    fail_once = f'[ "$1" = sandbox ] && mkdir {tmp_path}/failed 2>/dev/null && exit 1'
    launcher = f'{fail_once}; exec {releases.binary(releases.NEWEST)} "$@"'
    monkeypatch.setenv("CODEX_KITCHEN_CODEX", str(program(tmp_path / "codex", launcher)))
    assert all("fine" in output for output in agent_and_tests(model, repo, "echo fine"))
    assert (tmp_path / "failed").exists()
