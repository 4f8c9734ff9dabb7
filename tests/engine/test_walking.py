"""The recipe language as it runs, with commands for steps."""

import time
from pathlib import Path

import pytest

from codex_kitchen.engine.pipelines import Observer
from codex_kitchen.errors import BadInput
from tests.command_line import config, path_of, recipe, write

OK, FAILED = "succeeded", "failed"


def names(pipeline):
    return " ".join(step["name"] for step in pipeline["steps"])


def test_captures_guards_and_routes(engine):
    pipeline = engine.run("""
        ingredients: {loud: {default: "no"}}
        steps:
          ask:
            tool: run_cmd
            with: {cmd: "echo \\"it's \\\\$(x)\\"; echo warned >&2; exit 3"}
            capture: {said: "${{ result.stdout | trim }}", status: "${{ result.exit_code }}"}
            on_failure: shout
          shout:
            constant: LOUD
            skip_when_false: inputs.loud
            capture: {volume: "${{ result.value }}"}
            on_success: repeat
          repeat:
            tool: run_cmd
            with: {cmd: "printf '%s' '${{ context.said }}'"}
            on_result:
              - {when: result.stdout == context.said and context.status > 2, route: done}
          done: {action: stop, outcome: success, message: "${{ context.last_error }}"}
    """)
    assert path_of(pipeline) == [
        ("ask", FAILED),
        ("shout", "skipped"),
        ("repeat", OK),
        ("done", OK),
    ]
    assert pipeline["message"] == "The command exited with status 3.\nwarned"
    assert (pipeline["context"]["said"], pipeline["context"]["volume"]) == ("it's $(x)", "")
    assert pipeline["steps"][0]["attempts"] == 1


def test_a_loop_is_bounded_and_collects(engine):
    pipeline = engine.run("""
        steps:
          again:
            constant: x
            capture_list: {all: "${{ result.value }}"}
            max_visits: 3
            on_success: again
            on_exhausted: enough
          enough: {action: stop}
    """)
    assert (pipeline["status"], pipeline["context"]["all"]) == (FAILED, ["x"] * 3)


def test_a_result_that_no_route_takes_fails_the_step(engine):
    pipeline = engine.run("""
        steps:
          a: {constant: x, on_result: [{when: result.value == y, route: b}]}
          b: {action: stop}
    """)
    assert path_of(pipeline) == [("a", FAILED)]
    assert "No entry of `on_result` holds" in pipeline["message"]


ENDINGS = """
    ingredients: {code: {default: "0"}}
    steps:
      work: {tool: run_cmd, with: {cmd: "exit ${{ inputs.code }}"}, on_success: ask}
      ask: {action: confirm, message: "Ship ${{ inputs.code }}?", on_success: done}
      done: {action: stop, message: Shipped}
      broken: {tool: run_cmd, with: {cmd: "false"}}
      note: {tool: run_cmd, with: {cmd: "echo ${{ context.outcome }} >> ended"}}
    finally: [broken, note]
"""


@pytest.mark.parametrize(
    ("act", "status"),
    [
        (lambda engine: engine.resume("p", answer=True), OK),
        (lambda engine: engine.resume("p", answer=False), FAILED),
        (lambda engine: engine.cancel("p"), "cancelled"),
    ],
)
def test_finally_runs_once_on_every_ending_and_not_on_a_pause(engine, act, status):
    paused = engine.run(ENDINGS, "p")
    assert (paused["paused_for"], paused["message"]) == ("confirm", "Ship 0?")
    assert engine.resume("p")["paused_for"] == "confirm"
    assert not Path("ended").exists()

    pipeline = act(engine)

    assert (pipeline["status"], Path("ended").read_text()) == (status, f"{status}\n")
    assert path_of(pipeline)[1] == ("ask", status)
    assert "The `finally` step `broken` failed" in pipeline["message"]
    assert engine.pipelines.cancel("p") is None
    with pytest.raises(BadInput, match="not waiting"):
        engine.resume("p", answer=True)


def test_a_confirm_step_cannot_be_passed_by_assuming(engine):
    engine.run(ENDINGS, "p")
    with pytest.raises(BadInput, match="no step that was cut off"):
        engine.resume("p", decision="succeeded")


def test_a_confirm_in_a_loop_asks_each_time(engine):
    text = "steps: {ask: {action: confirm, on_success: ask, on_failure: end}, end: {action: stop}}"
    engine.run(text, "p")
    assert path_of(engine.resume("p", answer=True)) == [("ask", OK), ("ask", "waiting")]


INNER = """
    ingredients: {what: {required: true}}
    steps:
      ask: {action: confirm, on_success: keep}
      keep: {constant: "${{ inputs.what }}", capture: {kept: "${{ result.value }}"}}
      tidy: {tool: run_cmd, with: {cmd: "echo inner ${{ context.outcome }} >> ended"}}
    finally: [tidy]
"""
OUTER = """
    ingredients: {deep: {default: "true"}, what: {default: it}}
    steps:
      call: {sub_recipe: inner, gate: deep, with: {what: "${{ inputs.what }}"}, on_success: done}
      done: {action: stop, message: "Kept ${{ context.kept }}"}
      tidy: {tool: run_cmd, with: {cmd: "echo outer ${{ context.outcome }} >> ended"}}
    finally: [tidy]
"""


@pytest.mark.parametrize("status", [OK, FAILED, "cancelled"])
def test_a_sub_recipe_pauses_ends_and_cleans_up_with_its_caller(engine, status):
    recipe(INNER, "inner")
    engine.run(OUTER, "p")
    recipe("not: [a recipe any more", "inner")

    cancelling = status == "cancelled"
    pipeline = engine.cancel("p") if cancelling else engine.resume("p", answer=status == OK)

    assert (pipeline["status"], path_of(pipeline)[0]) == (status, ("call", status))
    assert Path("ended").read_text() == f"inner {status}\nouter {status}\n"
    assert (pipeline["message"] == "Kept it") == (status == OK)


def test_a_sub_recipe_that_is_gated_off_or_lacks_an_ingredient_does_not_run(engine):
    recipe(INNER, "inner")
    assert names(engine.run(OUTER, deep="off")) == "call done tidy"
    assert "`what` is required" in engine.run(OUTER, what="")["message"]


GUARDED = """
    ingredients: {audit: {default: "true"}}
    steps:
      first: {tool: run_cmd, with: {cmd: "true"}, on_success: ask}
      ask: {action: confirm, skip_when_false: inputs.audit, on_success: report}
      report:
        constant: "${{ inputs.base_branch }} ${{ inputs.local_review_rounds }}"
        capture: {saw: "${{ result.value }}"}
"""


def test_a_lock_counts_until_its_step_is_reached(engine):
    class Locker(Observer):
        def step_started(self, step):
            engine.pipelines.locks.change("", "p", {"audit": "no"})

    assert ("ask", "skipped") in path_of(engine.drive(*engine.create(GUARDED, "p"), Locker()))


def test_a_resume_refreshes_config_but_not_what_was_fixed_at_the_start(engine):
    engine.run(GUARDED, "p")
    config("branching: {default_base_branch: dev}\nreview: {local_review_rounds: 7}")
    assert engine.resume("p", answer=True)["context"]["saw"] == "main 7"


def test_a_time_budget_pauses_between_commands_and_spares_the_clean_up(engine):
    config("budget: {seconds: 0.2}")
    text = """
        steps:
          slow: {tool: run_cmd, with: {cmd: sleep 0.3}, on_success: next}
          next: {tool: run_cmd, with: {cmd: touch next}}
          tidy: {tool: run_cmd, with: {cmd: touch tidy}}
        finally: [tidy]
    """
    for name in "pq":
        paused = engine.run(text, name)
        assert (paused["paused_for"], path_of(paused)) == ("budget", [("slow", OK)])
    assert engine.resume("p")["paused_for"] == "budget"
    assert names(engine.cancel("p")) == "slow tidy"
    assert names(engine.resume("q", limits={"seconds": 60})) == "slow next tidy"


def test_python_steps(engine):
    write(
        ".codex/kitchen/own.py",
        """
        async def add(a, b):
            print("noise")
            return {"sum": int(a) + int(b)}

        def crash():
            raise ValueError("No towels")
        """,
    )
    pipeline = engine.run("""
        steps:
          add:
            python: own.add
            with: {a: 1, b: 2}
            capture: {sum: "${{ result.sum }}"}
            on_success: crash
          crash: {python: own.crash}
    """)
    assert pipeline["context"]["sum"] == "3"
    assert pipeline["message"].endswith("ValueError: No towels")


def test_an_id_is_used_once_and_names_no_path(engine):
    engine.run("steps: {a: {action: stop}}", "p")
    for taken in ("p", "P", "../p", "-p"):
        with pytest.raises(BadInput):
            engine.run("steps: {a: {action: stop}}", taken)


def test_a_skipped_sub_recipe_leaves_no_verdict_from_an_earlier_round(engine):
    recipe("steps: {judge: {constant: x, capture: {approved: 'yes', round: inner}}}", "judge")
    pipeline = engine.run("""
        steps:
          first: {constant: x, capture: {round: first}, on_success: call}
          call: {sub_recipe: judge, skip_when_true: context.approved, on_skip: end, on_success: call}
          end: {action: stop, with: {message: "[${{ context.approved }}] ${{ context.round }}"}}
    """)  # noqa: E501
    assert pipeline["message"] == "[] inner"


@pytest.mark.parametrize("key", ["retries", "max_visits", "timeout"])
def test_a_skipped_step_needs_none_of_its_amounts(engine, key):
    pipeline = engine.run(f"""
        ingredients: {{n: {{}}}}
        steps:
          a: {{tool: run_cmd, with: {{cmd: "false"}}, gate: n, {key}: "${{{{ inputs.n }}}}"}}
    """)
    assert (pipeline["status"], path_of(pipeline)) == (OK, [("a", "skipped")])


def test_a_failing_stop_names_the_step_that_led_to_it_and_not_a_mended_error(engine):
    pipeline = engine.run("""
        steps:
          a: {tool: run_cmd, with: {cmd: echo Mended since; false}, on_failure: b}
          b: {constant: bad, on_result: [{when: result.value == bad, route: no_good}]}
          no_good: {action: stop, outcome: failure}
    """)
    assert (pipeline["status"], pipeline["message"]) == (FAILED, "The step `b` led to `no_good`.")


def test_a_sub_recipes_time_leaves_out_its_pause(engine, monkeypatch):
    recipe(INNER, "inner")
    engine.run(OUTER, "p")
    an_hour_later = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: an_hour_later)
    pipeline = engine.resume("p", answer=True)
    call, *_, inner_tidy = (step for step in pipeline["steps"] if step["number"] <= 4)
    assert 0 < inner_tidy["seconds"] <= call["seconds"] <= pipeline["seconds"] < 600


def test_what_a_sub_recipes_stop_says_reaches_the_final_message_once(engine):
    recipe("steps: {done: {action: stop, message: Opened https://example.com/pull/1}}", "inner")
    text = """
        steps:
          call: {sub_recipe: inner, capture: {said: "${{ result.message }}"}, on_success: done}
          done: {action: stop, message: "All done.%s"}
    """
    assert engine.run(text % "")["message"] == "All done.\nOpened https://example.com/pull/1"
    assert engine.run(text % " ${{ context.said }}")["message"].count("pull/1") == 1


def test_a_confirm_step_gets_the_remark_of_either_answer(engine):
    text = """
        steps:
          ask:
            action: confirm
            capture_list: {remarks: "${{ result.text }}"}
            on_failure: ask
    """
    engine.run(text, "p")
    rejected = engine.resume("p", answer=False, remark="Use B.")
    assert rejected["steps"][0]["error"] == "A person answered no: Use B."
    assert engine.resume("p", answer=True, remark="Good.")["context"]["remarks"] == [
        "Use B.",
        "Good.",
    ]


def test_a_secret_that_a_step_has_just_written_is_known(engine):
    pipeline = engine.run("""
        steps:
          first: {tool: run_cmd, with: {cmd: "true"}, on_success: write}
          write:
            tool: run_cmd
            with: {cmd: "printf 'API_KEY=made-up-%s' $((6 * 7777777)) | tee .env"}
            capture: {said: result.stdout}
    """)
    assert pipeline["context"]["said"] == "API_KEY=[redacted]"
