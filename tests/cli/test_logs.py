"""`logs`, on real Codex and real programs."""

import json
import os
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.tools.printout import KEPT_END, KEPT_START, Printout
from codex_kitchen.readable import as_printed
from codex_kitchen.testing import Reply, call_tool, patch, run, say
from tests import releases
from tests.command_line import as_json, config, kitchen, recipe, start, wait_for, write

SECRET = "made-up-0123456789"
EDIT = "*** Begin Patch\n*** Update File: README.md\n@@\n-A project.\n+A shop.\n{}*** End Patch"


def script(text):
    return recipe(json.dumps({"steps": {"job": {"tool": "run_cmd", "with": {"cmd": text}}}}))


def events(*arguments):
    return [json.loads(line) for line in kitchen("logs", *arguments, "--json").stdout.splitlines()]


def printed(*arguments):
    return "".join(event["text"] for event in events(*arguments) if event["kind"] == "output")


def test_it_has_what_the_agent_and_the_programs_said_and_did(release, model, repo):
    config("workspace: {setup: echo setting up}\ntest_check: {command: echo 2 passed}")
    # On a busy machine, the oldest pin can lose what a command prints in its first instant.
    look = ("sleep 0.5; " if release == releases.OLDEST else "") + "cat README.md; exit 3"
    model.queue(
        say("I will look first.", phase="commentary") + run(look),
        run("sleep 0.5; echo slow; sleep 0.2; printf unfinished"),
        patch(EDIT.format("*** Add File: new.txt\n+New\n")),
        say({"summary": "It is a shop."}),
    )
    name = recipe("""
        steps:
          clone:
            tool: bootstrap_clone
            capture: {tree: "${{ result.work_dir }}"}
            on_success: edit
          edit:
            tool: run_skill
            with: {prompt: Edit, cwd: "${{ context.tree }}"}
            outputs: {summary: string}
            on_success: test
          test: {tool: test_check, with: {worktree_path: "${{ context.tree }}"}}
    """)
    kitchen("run", name, "--id", "p", status=0)

    heading, *lines = kitchen("logs", "p", "--step", "edit", status=0).stdout.splitlines()

    assert heading.startswith("── edit (step 2), ")
    assert lines == [
        *("$ echo setting up", "│ setting up", "» I will look first."),
        *(f"$ {look}", "│ A project.", "· It exited with status 3."),
        *("$ sleep 0.5; echo slow; sleep 0.2; printf unfinished", "│ slow", "│ unfinished"),
        *("± Edited README.md", "  @@ -1 +1 @@", "  -A project.", "  +A shop."),
        *("± Added new.txt", "  +New", "» summary: It is a shop."),
    ]
    assert "$ echo 2 passed\n│ 2 passed\n" in kitchen("logs", "p").stdout
    assert {event["step_name"] for event in events("p", "--step", "3")} == {"test"}


def test_it_has_the_agents_reasoning_and_tool_calls(model, repo):
    server = write(
        "shop.py",
        """
        from mcp.server.mcpserver import MCPServer

        server = MCPServer("shop")

        @server.tool()
        def price(item: str) -> str:
            raise ValueError(item)

        server.run()
        """,
    )
    with Path(os.environ["CODEX_HOME"], "config.toml").open("a") as file:
        launch = f'command = "{sys.executable}"\nargs = ["{server.resolve()}"]'
        file.write(f"\n[mcp_servers.shop]\n{launch}\nrequired = true\nstartup_timeout_sec = 60\n")
    config("codex: {mcp_servers: [shop]}")
    thought = {"type": "reasoning", "summary": [{"type": "summary_text", "text": "Ask the shop."}]}
    model.queue(Reply((lambda _: thought,)) + call_tool("shop", "price", item="tea"), say("None."))
    name = recipe("steps: {a: {tool: run_skill, with: {prompt: Go}}}")
    kitchen("run", name, "--id", "p", status=0)

    lines = kitchen("logs", "p", "--step", "a").stdout.splitlines()

    assert lines[1:3] == ["~ Ask the shop.", '→ shop.price {"item": "tea"}']
    assert lines[3].startswith("· shop.price failed.")


def test_the_first_lines_that_codex_does_not_stream_are_there(model, repo):
    model.queue(run("echo first; sleep 0.6; echo second"), say("Done."))
    kitchen("run", recipe("steps: {a: {tool: run_skill, with: {prompt: Go}}}"), "--id", "p")
    assert sorted(printed("p").split()) == ["first", "second"]


def test_following_shows_output_as_it_comes_and_ends_with_the_run(repo):
    kitchen("run", script("echo one; until [ -e go ]; do sleep 0.02; done; echo two"), "--id", "p",
            "--detach")  # fmt: skip
    reader = start("logs", "p", "-f")
    assert "│ one\n" in iter(reader.stdout.readline, "")
    Path("go").touch()
    rest = reader.communicate()[0]
    assert (reader.returncode, rest.splitlines()[0]) == (0, "│ two")
    assert rest.endswith("The run's status is now succeeded\n")


def test_a_stuck_reader_and_a_vanished_one_hold_up_no_run(repo):
    flood = "seq 100000; until [ -e go ]; do sleep 0.02; done; seq 100000"
    kitchen("run", script(flood), "--id", "p", "--detach")
    stuck, stopped, gone = (start("logs", "p", "-f") for _ in range(3))
    for reader in (stuck, stopped, gone):
        assert "│ 1\n" in iter(reader.stdout.readline, "")
    stopped.send_signal(signal.SIGSTOP)
    gone.stdout.close()
    try:
        Path("go").touch()
        wait_for(lambda: as_json("status", "p")["status"] == "succeeded")
        assert stuck.poll() is None
    finally:
        stopped.send_signal(signal.SIGCONT)
    assert (gone.wait(), gone.stderr.read()) == (0, "")
    assert [each.stdout.read().count("│ 100000\n") for each in (stuck, stopped)] == [2, 2]


def test_a_secret_is_hidden_however_it_is_printed(repo):
    key = "-----BEGIN PRIVATE KEY-----\nbWFkZS11cC1vbmU\nbWFkZS11cC10d28\n-----END PRIVATE KEY-----"
    name = script(r"""
        printf %s "${MY_TOKEN:0:9}"; sleep 0.3; echo aside >&2; sleep 0.3; echo "${MY_TOKEN:9}"
        printf '%s\033[31m%s\n' "${MY_TOKEN:0:4}" "${MY_TOKEN:4}"
        echo "$MY_KEY" | head -2; sleep 0.3; echo "$MY_KEY" | tail -2
    """)
    kitchen("run", name, "--id", "p", env=os.environ | {"MY_TOKEN": SECRET, "MY_KEY": key})
    assert printed("p").split() == ["aside", *["[redacted]"] * 6]


def test_no_output_can_drive_the_terminal_or_pass_for_a_heading(repo):
    name = script(r"printf '\033]0;title\a\033[2Jone\n10%%\r99%%\r\n\302\233x\b\n── fake\n'")
    kitchen("run", name, "--id", "p", status=0)
    lines = kitchen("logs", "p", "--step", "job").stdout.split("\n")
    assert lines[2:] == ["│ one", "│ 99%", "│ x", "│ ── fake", ""]


def test_of_a_flood_both_ends_are_kept(repo):
    kitchen("run", script("seq 3000000"), "--id", "p", status=0)
    text = printed("p")
    assert text.startswith("1\n2\n") and text.endswith("\n3000000\n")
    assert len(text) < KEPT_START + 3 * KEPT_END
    left_out = sum(len(str(number)) + 1 for number in range(1, 3_000_001)) - len(text)
    assert f"· {left_out:,} characters are left out." in kitchen("logs", "p").stdout


def test_a_stage_takes_in_its_steps_and_a_failure_says_why(repo):
    recipe("steps: {inside: {tool: run_cmd, with: {cmd: echo in; exit 4}}}", "inner")
    name = recipe("""
        steps:
          before: {tool: run_cmd, with: {cmd: echo out}, on_success: build}
          build: {sub_recipe: inner}
    """)
    kitchen("run", name, "--id", "p", status=1)
    assert printed("p", "--step", "build") == printed("p", "--step", "inner/inside") == "in\n"
    assert "✗ The command exited with status 4." in kitchen("logs", "p").stdout


def test_a_night_of_polling_is_one_line(repo):
    kitchen("run", script("true"), "--id", "p", status=0)
    with Journal() as journal:
        for status in ("waiting", "running") * 50 + ("failed",):
            journal.set_status("p", status)
    lines = kitchen("logs", "p").stdout.splitlines()
    assert [line.split()[-1] for line in lines[-3:]] == ["succeeded", "waiting", "failed"]


@pytest.mark.parametrize(
    ("step", "words"),
    [("jbo", "Did you mean `job`?"), ("deploy", "It has `job`."), ("7", "has no step 7")],
)
def test_an_unknown_step_is_named(repo, step, words):
    kitchen("run", script("true"), "--id", "p", status=0)
    assert words in kitchen("logs", "p", "--step", step, status=2).stderr


class Recorder:
    def __init__(self):
        self.pieces = []

    def record_output(self, data):
        self.pieces.append(data.decode())


@given(st.lists(st.text("ab \n")))
def test_however_output_is_cut_up_it_is_recorded_as_whole_lines(pieces):
    printout = Printout(step := Recorder())
    for piece in pieces:
        printout.add(piece)
    printout.close()
    assert all(piece.endswith("\n") for piece in step.pieces)
    assert "".join(step.pieces).removesuffix("\n") == "".join(pieces).removesuffix("\n")


@given(st.text("\x1b[]();0m\x07\\\r\n\x9b\x08\tab"))
def test_what_is_recorded_has_no_control_character(text):
    assert all(each.isprintable() or each in "\n\t" for each in as_printed(text))
