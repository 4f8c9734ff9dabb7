"""`retry`, and `notify.command`."""

import json
from pathlib import Path

import pytest

from codex_kitchen.engine import detached, notifying
from codex_kitchen.engine.journal.database import JournalError
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.errors import BadInput
from tests.command_line import as_json, config, kitchen, recipe, wait_for

STAGES = """
    ingredients: {word: {default: plain}, tries: {type: integer, default: 2}}
    steps:
      begin: {constant: one, capture: {stage: result.value}, on_success: call}
      call: {sub_recipe: inner, with: {given: "${{ context.stage }}"}, on_success: done}
      done: {action: stop, message: Done}
      tidy: {tool: run_cmd, with: {cmd: "echo ${{ context.outcome }} >> ledger"}}
    finally: [tidy]
"""
INNER = """
    ingredients: {given: {}, word: {}, tries: {}}
    steps:
      prepare: {tool: run_cmd, with: {cmd: echo prepare >> ledger}, on_success: check}
      check:
        tool: run_cmd
        with: {cmd: "echo ${{ inputs.given }}-${{ inputs.word }} | tee -a ledger; test -e mended"}
        capture_list: {seen: "${{ result.stdout | trim }}"}
        max_visits: ${{ inputs.tries }}
        on_success: end
        on_failure: check
        on_exhausted: give_up
      end: {action: stop}
      give_up: {action: stop, outcome: failure}
"""


def ledger():
    lines = Path("ledger").read_text().split()
    Path("ledger").unlink()
    return lines


@pytest.fixture
def failed(engine):
    recipe(INNER, "inner")
    assert engine.run(STAGES, "p")["status"] == "failed"
    assert ledger() == ["prepare", "one-plain", "one-plain", "failed"]


def test_it_starts_inside_the_sub_recipe_with_its_counts_renewed_and_new_values(engine, failed):
    assert engine.retry("p", overrides={"word": "new", "tries": "3"})["status"] == "failed"
    assert ledger() == ["one-new"] * 3 + ["failed"]
    Path("mended").touch()
    pipeline = engine.retry("p")
    assert (pipeline["message"], ledger()) == ("Done", ["one-new", "succeeded"])
    assert pipeline["context"]["seen"] == ["one-plain"] * 2 + ["one-new"] * 4


@pytest.mark.parametrize("step", ["prepare", "inner/prepare", "call", "begin"])
def test_from_an_earlier_step_it_has_the_context_that_that_step_had(engine, failed, step):
    Path("mended").touch()
    context = engine.retry("p", from_step=step)["context"]
    assert context == {"stage": "one", "seen": ["one-plain"]}
    assert ledger() == ["prepare", "one-plain", "succeeded"]


def test_it_can_start_at_a_step_that_was_never_reached(engine, failed):
    assert (engine.retry("p", from_step="end")["message"], ledger()) == ("Done", ["succeeded"])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"from_step": "chekc"}, "Did you mean `check`"),
        ({"from_step": "tidy"}, "nor in `finally`"),
        ({"overrides": {"wrod": "x"}}, "`word`"),
        ({"overrides": {"tries": "many"}}, "whole number"),
        ({"overrides": {"source_dir": "/"}}, "cannot change"),
        ({"overrides": {"base_branch": "dev"}}, "branching.default_base_branch"),
    ],
)
def test_bad_input_changes_nothing(engine, failed, options, words):
    before = engine.pipelines.describe("p")
    with pytest.raises(BadInput, match=words):
        engine.retry("p", **options)
    assert (engine.pipelines.describe("p"), engine.pipelines.has_runner("p")) == (before, False)


def test_one_that_was_cancelled_between_steps_goes_on_with_the_next(engine):
    config("budget: {seconds: 0.1}")
    text = """
        steps:
          slow: {tool: run_cmd, with: {cmd: sleep 0.2; echo slow >> ledger}, on_success: next}
          next: {tool: run_cmd, with: {cmd: echo next >> ledger}}
    """
    engine.run(text, "p")
    with pytest.raises(BadInput, match="codex-kitchen resume p"):
        engine.retry("p")
    engine.cancel("p")
    assert engine.retry("p", limits={"seconds": 0})["status"] == "succeeded"
    assert ledger() == ["slow", "next"]
    with pytest.raises(BadInput, match="Start a new one"):
        engine.retry("p")


GATED = """
    steps:
      gate:
        tool: run_cmd
        with: {cmd: echo gate >> ledger; cat verdict}
        on_result: [{when: result.stdout == go, route: ship}, {route: refused}]
      ship: {tool: run_cmd, with: {cmd: echo ship >> ledger; test -e mended}, on_success: done}
      done: {action: stop}
      refused: {action: stop, outcome: failure}
"""


def test_it_never_starts_at_a_step_that_an_earlier_retry_went_back_on(engine):
    Path("verdict").write_text("go")
    engine.run(GATED, "p")
    Path("verdict").write_text("no")
    engine.retry("p", from_step="gate")
    Path("mended").touch()
    assert engine.retry("p")["status"] == "failed"
    assert ledger() == ["gate", "ship", "gate", "gate"]


def test_a_retry_that_is_cancelled_before_it_begins_forgets_no_finished_item(engine):
    each = "echo ${{ item }} >> ledger; test ${{ item }} = a -o -e mended"
    step = {"tool": "run_cmd", "for_each": ["a", "b"], "with": {"cmd": each}}
    engine.run(json.dumps({"steps": {"each": step}}), "p")
    engine.pipelines.retry("p").close()
    engine.cancel("p")
    Path("mended").touch()
    assert (engine.retry("p")["status"], ledger()) == ("succeeded", ["a", "b", "b"])


def test_a_retry_that_is_cancelled_before_it_begins_leaves_finally_its_guards(engine):
    recipe(INNER, "inner")
    guarded = STAGES.replace("tidy: {", "tidy: {skip_when_true: inputs.word, ")
    engine.run(guarded, "p", word="true")
    engine.pipelines.retry("p").close()
    assert engine.cancel("p")["steps"][-1]["status"] == "skipped"


ASKING = 'steps: {ask: {action: confirm, message: "Two\\nlines?"}}'


def heard():
    lines = Path("heard").read_text().splitlines() if Path("heard").exists() else []
    return [json.loads(line) for line in lines]


def test_the_notify_command_hears_of_each_pause_and_ending_once(repo):
    config("notify: {command: cat >> heard}")
    paused = as_json("run", recipe(ASKING), "--id", "p", status=3)
    kitchen("approve", "p", "--detach", status=0)
    wait_for(lambda: heard()[1:])
    kitchen("cancel", "p", status=0)
    assert heard() == [paused, as_json("status", "p")]


@pytest.mark.parametrize("command", ["echo No route >&2; exit 7", ["/no/such/program"]])
def test_one_that_fails_is_reported_and_harms_nothing(repo, command):
    config(json.dumps({"notify": {"command": command}}))
    done = kitchen("run", recipe("steps: {a: {action: stop}}"), status=0)
    assert "`notify.command` exited with status" in done.stderr


def test_what_a_failing_one_prints_is_redacted(engine, monkeypatch):
    monkeypatch.setenv("HOOK_TOKEN", "made-up-0123456789abcdef")
    config("notify: {command: 'echo No route to /$HOOK_TOKEN >&2; exit 7'}")
    engine.run(ASKING, "p")
    assert engine.pipelines.notify("p").endswith("No route to /[redacted]")
    assert "made-up" not in str(engine.pipelines.events("p"))


def test_one_that_hangs_is_stopped_and_never_holds_the_pipeline(engine, monkeypatch):
    monkeypatch.setattr(notifying, "TIMEOUT_SECONDS", 0.2)
    config("notify: {command: sleep 100}")
    engine.run(ASKING, "p")
    assert "was stopped" in engine.pipelines.notify("p")
    assert engine.resume("p", answer=True)["status"] == "succeeded"


def test_it_hears_of_a_detached_run_whose_journal_cannot_be_written(engine, monkeypatch):
    def refuse(*_):
        raise JournalError("The disk is full.")

    config("notify: {command: cat >> heard}")
    _, lease = engine.create(ASKING, "p")
    monkeypatch.setattr(Journal, "set_status", refuse)
    detached.main(str(engine.pipelines.folder), "p", f"--lease={lease.descriptor}")
    assert [(each["status"], each["message"]) for each in heard()] == [
        ("paused", "The disk is full.")
    ]


def test_an_answer_that_holds_a_secret_is_refused(engine, monkeypatch):
    monkeypatch.setenv("SHOP_API_TOKEN", "made-up-0123456789abcdef")
    engine.run(ASKING, "p")
    with pytest.raises(BadInput, match="SHOP_API_TOKEN"):
        engine.resume("p", answer=True, remark="Use made-up-0123456789abcdef")
