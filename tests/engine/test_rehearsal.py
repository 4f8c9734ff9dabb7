"""`run --rehearse`: real Codex, a scripted model, and nothing real touched."""

import re
import socket
import subprocess
from pathlib import Path

import pytest

from tests import releases
from tests.command_line import as_json, config, kitchen, path_of, recipe, write

MANUAL = (releases.ROOT / "docs/rehearsal.md").read_text()


def git(*words):
    return subprocess.run(["git", *words], check=True, capture_output=True, text=True).stdout


def test_the_manuals_script_mends_a_copy(release, repo):
    write("calc.py", "def add(a, b):\n    return a - b\n")
    config("test_check: {command: grep -q 'a + b' calc.py}")
    script = write("script.yaml", re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])

    done = kitchen("run", "fix-tests", "--rehearse", script, status=0)

    assert "scripted model).\nThe tests pass.\nLooked around\nMended the sign" in done.stdout
    assert "a - b" in Path("calc.py").read_text()


def test_the_manuals_program_runs(release, repo):
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], {})


@pytest.mark.parametrize("in_worktree", [False, True])
def test_a_command_can_commit_but_reaches_nothing_real(
    release, repo, tmp_path, monkeypatch, in_worktree
):
    git("init", "-q", "--bare", remote := tmp_path / "remote.git")
    git("remote", "add", "origin", remote)
    if in_worktree:
        git("worktree", "add", "-q", tmp_path / "tree")
        monkeypatch.chdir(tmp_path / "tree")
    before = git("for-each-ref")
    with socket.create_server(("127.0.0.1", 0)) as server:
        name = recipe(f"""
            steps:
              try:
                tool: run_cmd
                capture: {{out: "${{{{ result.stdout }}}}"}}
                with:
                  cwd: {Path.cwd()}
                  cmd: |
                    touch made && git add made && git commit -qm Made && echo committed
                    git push origin HEAD && echo pushed
                    touch {Path.cwd()}/made && echo escaped
                    (exec 3<>/dev/tcp/127.0.0.1/{server.getsockname()[1]}) && echo connected
                    true
        """)
        pipeline = as_json("run", name, "--rehearse", write("script.yaml", ""))
    assert pipeline["context"]["out"] == "committed\n"
    assert (git("for-each-ref"), git("-C", remote, "for-each-ref")) == (before, "")


ASKING = """
    steps:
      ask:
        tool: run_skill
        outputs: {verdict: [good, bad], count: integer, sure: boolean}
        with: {prompt: Well}
        capture: {said: "${{ result.verdict }} ${{ result.count }} ${{ result.sure }}"}
"""


def test_a_scripted_failure_is_retried_and_gaps_get_stand_ins(release, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # Outside git.
    config("steps: {retry_delay: 0.01}")
    script = "steps: {ask: [{run: 'true'}, {fail: rate_limit}, {say: {count: 3, sure: no}}]}"
    pipeline = as_json("run", recipe(ASKING), "--rehearse", write("script.yaml", script))
    assert (pipeline["context"]["said"], pipeline["steps"][0]["attempts"]) == ("good 3 false", 2)
    assert path_of(pipeline) == [("ask", "succeeded")]


def test_a_faulty_script_is_refused_by_line(repo):
    script = write("script.yaml", "steps:\n  aks:\n    - {say: a, run: b}\n")
    findings = as_json("run", recipe(ASKING), "--rehearse", script, status=2)["findings"]
    assert [(each["line"], each["rule"]) for each in findings] == [
        (2, "unknown-key"),
        (3, "bad-value"),
    ]
    write(script, "steps:\n  ask:\n    - say: {cont: 1}\n    - say: {verdict: splendid}\n")
    findings = as_json("run", "sample", "--rehearse", script, status=2)["findings"]
    assert [(f["line"], f["rule"]) for f in findings] == [(3, "unknown-key"), (4, "bad-value")]
