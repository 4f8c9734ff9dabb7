"""What the command line says, and with which exit status."""

import os
import pty
import re
import subprocess
import sys
from pathlib import Path

import pytest

from codex_kitchen import __version__, paths
from tests.command_line import PROGRAM, as_json, config, kitchen, recipe, start

ECHO = """
    ingredients: {task: {description: What to say, required: true}}
    steps:
      say:
        tool: run_cmd
        with: {cmd: "printf %s ${{ inputs.task }}"}
        capture: {said: "${{ result.stdout }}"}
        on_success: done
      done: {action: stop, message: "${{ context.said }}"}
"""


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "sample"], "Pass `-i task=VALUE`"),
        (["run", "smaple", "x"], "Did you mean `sample`?"),
        (["run", "gone.yaml"], "There is no file gone.yaml"),
        (["run", "sample", "x", "-i", "task=y"], "given twice"),
        (["run", "sample", "-i", "task"], "Write `-i KEY=VALUE`"),
        (["run", "sample", "x", "-i", "base_branch=dev"], "branching.default_base_branch"),
        (["run", "sample", "x", "--id", "../x"], "cannot be a pipeline's id"),
        (["run", "sample", os.fsdecode(b"\xff")], "not valid UTF-8"),
        (["run", "sample", "x", "--fast"], "codex-kitchen run --help"),
        (["run", "sample", "Add", "a", "flag"], "Put quotes around"),
        (["resume", "nobody"], "`codex-kitchen status` lists them"),
        (["prune", "--discard-work"], "Name the pipelines"),
    ],
)
def test_bad_input_is_named_and_nothing_runs(repo, arguments, words):
    recipe(ECHO)
    assert words in as_json(*arguments, status=2)["error"]
    assert not (paths.state_folder() / "pipelines").exists()


def test_a_broken_config_stops_the_run_at_its_line(repo):
    config("budget:\n  tokns: 5\n")
    assert "config.yaml:2" in kitchen("run", recipe(ECHO), "x", status=2).stderr


def test_a_run_is_listed_shown_and_pruned(repo):
    done = kitchen("run", recipe(ECHO), "é \x1b]0;title\x07", "--id", "p", status=0)
    assert done.stdout.endswith("\né ]0;title\n")
    assert "✓ say" in done.stderr
    assert kitchen("status").stdout.splitlines()[1].split()[:2] == ["p", "succeeded"]
    assert as_json("prune") == {"pruned": ["p"], "kept": {}}
    assert "✓ say  succeeded" in kitchen("status", "p").stdout
    assert as_json("resume", "p")["context"] == {"said": "é \x1b]0;title\x07"}


def test_a_terminal_gets_live_progress(repo):
    ours, theirs = pty.openpty()
    name = recipe("steps: {nap: {tool: run_cmd, with: {cmd: sleep 0.5}}}")
    runner = start("run", name, stderr=theirs, env=os.environ | {"TERM": "xterm"})
    assert "succeeded" in runner.communicate()[0]
    shown = os.read(ours, 1 << 20).decode(errors="replace")
    assert "nap" in shown.partition("✓ nap")[0]
    os.close(ours)
    os.close(theirs)


def test_a_reader_who_leaves_does_not_stop_the_run(repo):
    runner = start("run", recipe(ECHO), "x", "--id", "p")
    runner.stderr.close()
    assert "succeeded" in runner.stdout.read()
    runner.wait()


def test_version_help_and_completion():
    assert kitchen("--version", status=0).stdout == f"codex-kitchen {__version__}\n"
    assert "Commands:" in kitchen(status=2).stderr
    asking = {"_CODEX_KITCHEN_COMPLETE": "complete_bash", "COMP_WORDS": "k res", "COMP_CWORD": "1"}
    assert kitchen(env=os.environ | asking).stdout.split() == ["resume"]


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", PROGRAM, "--help"]
    imported = subprocess.run(command, capture_output=True, text=True).stderr.split()
    assert "typer" in imported
    assert not {"asyncio", "jinja2", "mcp", "pydantic", "rich", "sqlite3", "yaml"} & set(imported)


def test_the_demo_needs_no_account_and_leaves_the_users_folders_alone(release, isolated, tmp_path):
    done = kitchen("demo", status=0, env=os.environ | {"TMPDIR": str(tmp_path)})
    assert "The model is scripted" in done.stdout
    assert "Nothing says how a discounted price is rounded" in done.stdout
    assert "+    return to_cents(price * (100 - percent) / 100)" in done.stdout
    assert "+++ b/lib/money.py" in done.stdout
    assert "tokens, stuck" in done.stderr and "✗ prove" in done.stderr
    assert "server-authoritative" in done.stdout
    assert list(isolated.iterdir()) == []


def test_what_a_sub_recipe_is_handed_counts_before_the_start(repo):
    inner = """
        ingredients: {check: {default: "true"}, tries: {default: 1}}
        steps:
          test: {tool: test_check, skip_when_false: inputs.check, on_success: again}
          again: {constant: x, max_visits: "${{ inputs.tries }}"}
    """
    recipe(inner, "inner")
    name = recipe("steps: {call: {sub_recipe: inner, with: {check: false}}}")
    kitchen("run", name, status=0)
    assert "Change `tries`" in kitchen("run", name, "-i", "tries=", status=2).stderr


def test_an_unexpected_error_pauses_the_run_and_names_its_log(repo):
    broken = (
        "from codex_kitchen.engine import machine; machine.Machine._use_tool = None\n"
        "from codex_kitchen.cli import main; main()"
    )
    name = recipe("steps: {a: {tool: run_cmd, with: {cmd: 'true'}}}")
    command = [sys.executable, "-c", broken, "run", name, "--id", "p"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (3, False)
    assert "TypeError" in Path(re.search(r"\S+runner.log", done.stdout)[0]).read_text()
    kitchen("resume", "p", status=0)


def test_a_deleted_current_folder_is_named(repo, monkeypatch):
    (repo / "gone").mkdir()
    monkeypatch.chdir("gone")
    (repo / "gone").rmdir()
    assert "has been deleted" in kitchen("recipes", "list", status=2).stderr


def test_the_shell_completes_recipes_and_pipelines(repo):
    kitchen("run", recipe("steps: {a: {action: stop}}"), "--id", "first", status=0)
    for words, expected in (("run sa", "sample"), ("status f", "first")):
        asked = {"COMP_WORDS": f"codex-kitchen {words}", "COMP_CWORD": "2"}
        env = os.environ | asked | {"_CODEX_KITCHEN_COMPLETE": "complete_bash"}
        assert kitchen(env=env).stdout.split() == [expected]


@pytest.mark.parametrize(
    ("ingredients", "arguments", "values"),
    [
        ("task: {}, issue_url: {}", ["#7"], {"task": "", "issue_url": "#7"}),
        ("task: {}, issue_url: {}", ["8", "-i", "issue_url=7"], {"task": "8", "issue_url": "7"}),
        ("task: {}, pr: {required: true}", ["Do it", "-i", "pr=7"], {"task": "Do it", "pr": "7"}),
        ("name: {required: true}", ["Ada"], {"name": "Ada"}),
    ],
)
def test_the_task_goes_to_the_ingredient_that_it_is_for(repo, ingredients, arguments, values):
    name = recipe(f"{{ingredients: {{{ingredients}}}, steps: {{done: {{action: stop}}}}}}")
    assert values.items() <= as_json("run", name, *arguments)["ingredients"].items()


def test_the_advice_after_a_failure_can_be_followed(repo):
    name = recipe("steps: {fail: {tool: run_cmd, with: {cmd: 'false'}}}")
    failed = kitchen("run", name, "--id", "first", status=1)
    assert failed.stdout.endswith("go on with `codex-kitchen retry first`.\n")
    assert "Did you mean `first`?" in kitchen("prune", "frist", status=2).stderr
    kitchen("prune", "first", status=0)
    shown = kitchen("status", "first").stdout
    assert "have since been deleted" in shown and "retry" not in shown
