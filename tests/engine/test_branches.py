"""`parallel` and `for_each`, as they run."""

import threading
from pathlib import Path

import pytest

from codex_kitchen.engine.pipelines import Observer
from codex_kitchen.testing import run, say
from tests.command_line import (
    as_json,
    kitchen,
    path_of,
    processes_in,
    recipe,
    start,
    wait_for,
    write,
)

OK, FAILED = "succeeded", "failed"
# Each goes on only once the other has begun, so they pass only if they overlap.
MEETING = """
    steps:
      both: {parallel: [left, right], on_success: done}
      left:
        tool: run_cmd
        timeout: 20
        with: {cmd: "touch left; until test -e right; do sleep 0.01; done; echo L"}
        capture: {left: "${{ result.stdout | trim }}"}
      done: {action: stop, message: "${{ context.left }} ${{ context.right }}"}
"""
RIGHT = """
    steps:
      meet:
        tool: run_cmd
        timeout: 20
        with: {cmd: "touch right; until test -e left; do sleep 0.01; done"}
        on_success: look
      look: {constant: "R${{ context.left }}", capture: {right: "${{ result.value }}"}}
"""


def ledger():
    return Path("ledger").read_text().split() if Path("ledger").exists() else []


def test_a_step_and_a_sub_recipe_overlap_and_see_nothing_of_each_other_until_the_end(engine):
    recipe(RIGHT, "right")
    pipeline = engine.run(MEETING)
    assert (pipeline["status"], pipeline["message"]) == (OK, "L R")
    parents = {step["name"]: step["parent"] for step in pipeline["steps"]}
    assert parents == {"both": 0, "left": 1, "right": 1, "meet": 3, "look": 3, "done": 0}


def test_a_branch_that_fails_lets_the_others_finish_and_the_fork_takes_the_route(engine):
    pipeline = engine.run("""
        ingredients: {third: {default: "no"}}
        steps:
          all: {parallel: [bad, slow, third], on_failure: end}
          bad:
            tool: run_cmd
            with: {cmd: echo log; exit 4}
            capture: {log: "${{ result.stdout | trim }}"}
          slow: {tool: run_cmd, with: {cmd: sleep 0.2}, capture: {slow: finished}}
          third: {tool: run_cmd, with: {cmd: touch third}, gate: third}
          end: {action: stop}
    """)
    statuses = dict(path_of(pipeline))
    assert statuses == {"all": FAILED, "bad": FAILED, "slow": OK, "third": "skipped", "end": OK}
    assert pipeline["message"].startswith("The branch `bad` failed: The command exited with")
    assert (pipeline["context"]["log"], pipeline["context"]["slow"]) == ("log", "finished")


ITEMS = """
    ingredients: {items: {}, width: {default: 1}}
    steps:
      each:
        tool: run_cmd
        for_each: ${{ inputs.items }}
        max_parallel: ${{ inputs.width }}
        max_visits: 1
        with:
          cmd: |
            echo + >> ledger; sleep ${{ item }}; echo - >> ledger
            echo "slept ${{ item }}"
        capture_list: {said: "${{ result.stdout | trim }}"}
"""


@pytest.mark.parametrize("width", [1, 2])
def test_items_gather_in_the_lists_order_and_count_as_one_visit(engine, width):
    pipeline = engine.run(ITEMS, items="0.5\r\n0.1\n\n0\n0\n", width=str(width))
    assert pipeline["context"]["said"] == ["slept 0.5", "slept 0.1", "slept 0", "slept 0"]
    running = [ledger()[:n].count("+") - ledger()[:n].count("-") for n in range(9)]
    assert max(running) == width
    assert [step["item"] for step in pipeline["steps"]] == ["", "0.5", "0.1", "0", "0"]


def test_no_items_is_a_success_and_an_item_is_only_text(engine):
    assert engine.run(ITEMS)["context"] == {"said": []}
    pipeline = engine.run(ITEMS, items="$(touch ran)")
    assert not Path("ran").exists() and pipeline["context"]["said"] == ["slept $(touch ran)"]


CHECKING = """
    steps:
      each:
        tool: run_cmd
        for_each: [a, b, c, d]
        with: {cmd: "echo ${{ item }} | tee -a ledger; test ! -e fail-${{ item }}"}
        capture_list: {all: "${{ result.stdout | trim }}"}
"""


def test_after_a_failure_no_item_starts_and_a_retry_repeats_only_what_is_left(engine):
    Path("fail-b").touch()
    failed = engine.run(CHECKING, "p")
    assert (failed["status"], ledger()) == (FAILED, ["a", "b"])
    assert "The item 'b' failed" in failed["message"]
    Path("fail-b").unlink()
    assert engine.retry("p")["context"]["all"] == list("abcd")
    assert ledger() == list("abbcd")


def test_each_item_runs_a_sub_recipe_with_its_own_visits_captures_and_finally(engine):
    inner = """
        ingredients: {word: {required: true}}
        steps:
          twice:
            constant: "${{ inputs.word }}"
            capture: {last: "${{ item }}"}
            capture_list: {inner: "${{ result.value }}"}
            max_visits: 2
            on_success: twice
            on_exhausted: end
          end: {action: stop, outcome: success}
          tidy: {tool: run_cmd, with: {cmd: "echo ${{ context.last }} >> ledger"}}
        finally: [tidy]
    """
    recipe(inner, "inner")
    pipeline = engine.run("""
        steps:
          first: {constant: "x\\ny", capture_list: {words: result.value}, on_success: second}
          second: {constant: z, capture_list: {words: result.value, inner: "0"}, on_success: each}
          each:
            sub_recipe: inner
            for_each: ${{ context.words }}
            max_parallel: 2
            with: {word: "<${{ item }}>"}
            capture_list: {lasts: "${{ context.last }}"}
    """)
    assert pipeline["context"]["inner"] == ["0", "<x\ny>", "<x\ny>", "<z>", "<z>"]
    assert (pipeline["context"]["lasts"], sorted(ledger())) == (["x\ny", "z"], list("xyz"))


def test_branches_that_ask_are_answered_in_turn_while_the_others_go_on(engine):
    paused = engine.run(
        """
        steps:
          all: {parallel: [one, work, two]}
          one: {action: confirm, message: One?, capture: {first: "${{ result.text }}"}}
          work: {tool: run_cmd, with: {cmd: echo work >> ledger}}
          two: {action: confirm, message: Two?, capture: {second: "${{ result.text }}"}}
        """,
        "p",
    )
    assert (paused["message"], ledger()) == ("One?", ["work"])
    assert engine.resume("p", answer=True, remark="Aye")["message"] == "Two?"
    pipeline = engine.resume("p", answer=True, remark="Yes")
    assert (pipeline["context"], ledger()) == ({"first": "Aye", "second": "Yes"}, ["work"])


def test_a_lock_reaches_the_items_that_have_not_begun(engine):
    class Locker(Observer):
        def step_started(self, step):
            engine.pipelines.locks.change("", "p", {"tone": "loud"})

    text = """
        ingredients: {tone: {default: soft}}
        steps:
          each:
            tool: run_cmd
            for_each: [a, b]
            with: {cmd: "echo ${{ item }}-${{ inputs.tone }} >> ledger"}
    """
    engine.drive(*engine.create(text, "p"), Locker())
    assert ledger() == ["a-soft", "b-loud"]


HANGING = """
    steps:
      each: {sub_recipe: inner, for_each: [a, b, c], max_parallel: 2}
      tidy: {tool: run_cmd, with: {cmd: "echo all-${{ context.outcome }} >> ledger"}}
    finally: [tidy]
"""
HANGING_INNER = """
    steps:
      hang:
        tool: run_cmd
        with: {cmd: "echo ${{ item }} >> ledger; until test -e go; do sleep 0.02; done"}
      tidy: {tool: run_cmd, with: {cmd: "echo ${{ item }}-${{ context.outcome }} >> ledger"}}
    finally: [tidy]
"""


@pytest.fixture
def hanging(repo):
    recipe(HANGING_INNER, "inner")
    with start("run", recipe(HANGING), "--id", "p") as runner:
        wait_for(lambda: len(ledger()) == 2)
        yield runner
        runner.kill()


def test_a_cancel_stops_every_branch_and_each_cleans_up_once(hanging, repo):
    assert as_json("cancel", "p")["status"] == "cancelled"
    assert sorted(ledger()[2:4]) == ["a-cancelled", "b-cancelled"]
    assert ledger()[4:] == ["all-cancelled"]
    hanging.communicate()
    assert processes_in(repo) == []


def test_a_signal_pauses_every_branch_and_each_cut_off_command_is_decided_alone(hanging, repo):
    hanging.terminate()
    hanging.communicate()
    assert (hanging.returncode, processes_in(repo)) == (3, [])
    Path("go").touch()
    assert as_json("resume", "p", "--assume-succeeded", status=3)["paused_for"] == "unknown_outcome"
    assert as_json("resume", "p", "--rerun")["status"] == OK
    assert [ledger().count(item) for item in "abc"] == [1, 2, 1]


AGENTS = """
    steps:
      each:
        tool: run_skill
        sandbox: read-only
        for_each: ["100", "300", "500"]
        max_parallel: %d
        with: {prompt: "${{ item }}"}
        capture_list: {answers: "${{ result.text }}"}
"""


def test_agents_run_at_once_and_each_is_charged_its_own_tokens(release, model, repo):
    all_have_asked = threading.Barrier(3, timeout=60)

    def answer(request):
        all_have_asked.wait()
        return say(f"Item {request.prompt}", tokens=int(request.prompt))

    model.script = answer
    pipeline = as_json("run", recipe(AGENTS % 3))

    assert pipeline["context"]["answers"] == ["Item 100", "Item 300", "Item 500"]
    assert [step["total_tokens"] for step in pipeline["steps"]] == [0, 100, 300, 500]
    assert len({step["thread_id"] for step in pipeline["steps"][1:]}) == 3
    assert (pipeline["usage"]["total_tokens"], processes_in(repo)) == (900, [])


def test_a_budget_holds_the_items_that_are_left(model, repo):
    paused = as_json("run", recipe(AGENTS % 1), "--id", "p", "--max-tokens", 150, status=3)
    assert (paused["paused_for"], len(model.requests)) == ("budget", 2)
    assert len(as_json("resume", "p", "--max-tokens", 0)["context"]["answers"]) == 3
    assert len(model.requests) == 3


def test_a_rehearsal_gives_each_item_the_next_visit_of_the_script(model, repo, tmp_path):
    script = write(tmp_path / "script.yaml", "steps: {each: [say: one, say: two]}")
    pipeline = as_json("run", recipe(AGENTS % 2), "--rehearse", script)
    assert (pipeline["context"]["answers"], model.requests) == (["one", "two", "two"], [])


def test_writers_whose_folders_turn_out_to_be_one_take_turns(model, repo):
    once = run("echo + >> ledger; sleep 0.5; echo - >> ledger")
    model.script = lambda request: say("Done.") if request.tool_outputs else once
    name = recipe("""
        steps:
          each:
            tool: run_skill
            for_each: [".", "./"]
            max_parallel: 2
            with: {prompt: Go, cwd: "${{ item }}"}
    """)
    kitchen("run", name, status=0)
    assert ledger() == list("+-+-")


def test_the_graph_the_status_and_the_report_show_branches(repo, tmp_path):
    recipe(RIGHT, "right")
    kitchen("run", recipe(MEETING), "--id", "p", status=0)
    assert '==>|"at once"|' in kitchen("recipes", "graph", "sample", status=0).stdout
    kitchen("report", "p", "-o", tmp_path / "p.html", status=0)
    page = (tmp_path / "p.html").read_text()
    for route in ("both → left: at once", "both → right: at once", "both → done: success"):
        assert f'class="route taken" marker-end="url(#taken)"><title>{route}' in page
    kitchen("run", recipe(CHECKING), "--id", "q", status=0)
    assert "✓ each [c]" in kitchen("status", "q").stdout
    kitchen("report", "q", "-o", tmp_path / "q.html", status=0)
    assert 'each <span class="quiet">c</span>' in (tmp_path / "q.html").read_text()
