import pytest

from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.model import Limits, Source
from codex_kitchen.recipes.reading.compiling import compile_source
from codex_kitchen.recipes.routing import End, Ending, Goto, additions, captures, route
from codex_kitchen.values import BadValue


def compiled(keys, name="a", kind="tool: test_check"):
    recipe, findings = compile_source(Source("r.yaml", f"steps: {{{name}: {{{kind}, {keys}}}}}"))
    assert not findings
    return recipe, recipe.first_step


def after(ending, keys, **result):
    return route(*compiled(keys), ending, Scope(result=result))


PRECEDENCE = {
    Ending.SUCCESS: ["on_success"],
    Ending.SKIPPED: ["on_skip", "on_success"],
    Ending.FAILURE: ["on_failure"],
    Ending.CONTEXT_LIMIT: ["on_context_limit", "on_failure"],
    Ending.RATE_LIMIT: ["on_rate_limit", "on_exhausted", "on_failure"],
    Ending.USAGE_LIMIT: ["on_rate_limit"],
    Ending.RETRIES_EXHAUSTED: ["on_exhausted", "on_failure"],
    Ending.VISITS_EXHAUSTED: ["on_exhausted"],
}


@pytest.mark.parametrize("ending", Ending)
def test_each_ending_takes_its_best_route(ending):
    failed = ending not in (Ending.SUCCESS, Ending.SKIPPED)
    routes = {key: f"{key}: {key}" for keys in PRECEDENCE.values() for key in keys}
    for key in PRECEDENCE[ending]:
        assert after(ending, ", ".join(routes.values())) == Goto(key, by_failure=failed)
        del routes[key]
    last = after(ending, ", ".join(routes.values()), error="Why")
    if failed:
        assert last == End("failure", "The step `a` failed: Why")
    else:
        assert last == End("success", "Ended at `a`.")


def test_a_loop_that_is_cut_short_says_so():
    assert "`max_visits`" in after(Ending.VISITS_EXHAUSTED, "on_failure: a").message


BRANCHES = "on_result: [{when: result.n > 5, route: big}, {when: result.n > 0, route: small}"


def test_the_first_entry_that_holds_is_taken():
    keys = BRANCHES + ", {route: rest}], on_failure: failed"
    assert [after(Ending.SUCCESS, keys, n=n).step for n in (9, 1, 0)] == ["big", "small", "rest"]
    assert after(Ending.SKIPPED, keys) == Goto("rest")
    assert after(Ending.FAILURE, keys, n=9).step == "failed"


@pytest.mark.parametrize(("n", "why"), [(0, "`result.n` is '0'"), ("x", "compares numbers")])
def test_no_match_is_a_failure_that_says_why(n, why):
    goto = after(Ending.SUCCESS, BRANCHES + "], on_failure: failed", n=n)
    assert (goto.step, goto.by_failure) == ("failed", True)
    assert why in goto.error
    assert after(Ending.SUCCESS, BRANCHES + "]", n=n).outcome == "failure"


def test_routes_by_field():
    keys = "on_result: {field: v, routes: {NO GO: fix, true: merge}}"
    assert [after(Ending.SUCCESS, keys, v=v).step for v in ("NO GO", True)] == ["fix", "merge"]


def test_escalate_fails_unless_it_is_a_step():
    assert after(Ending.SUCCESS, "on_success: escalate").outcome == "failure"
    assert after(Ending.FAILURE, "on_failure: escalate").outcome == "failure"
    step = compiled("on_success: escalate", name="escalate")
    assert route(*step, Ending.SUCCESS, Scope()) == Goto("escalate")


@pytest.mark.parametrize(
    ("name", "keys", "by_failure", "outcome"),
    [
        ("done", "", False, "success"),
        ("done", "", True, "failure"),
        ("escalate_stop", "", False, "failure"),
        ("done", "outcome: failure", False, "failure"),
        ("escalate_stop", "outcome: success", True, "success"),
    ],
)
def test_the_outcome_of_a_stop(name, keys, by_failure, outcome):
    stop = compiled(keys, name, "action: stop, message: 'For ${{ inputs.x }}'")
    end = route(*stop, Ending.SUCCESS, Scope({"x": "you"}), by_failure=by_failure)
    assert end == End(outcome, "For you")


@pytest.mark.parametrize("value", ["", "false", "FALSE", "0", "No", " off\n", "true", "none", "00"])
def test_every_guard_reads_false_alike(value):
    false = value not in ("true", "none", "00")
    scope = Scope({"x": value})
    for keys in ("skip_when_false: inputs.x", "skip_when_false: '${{ inputs.x }}'", "gate: x"):
        assert compiled(keys)[1].is_skipped(scope) == false
    assert compiled("skip_when_true: inputs.x")[1].is_skipped(scope) != false


@pytest.mark.parametrize(
    ("ending", "result", "updates"),
    [
        (Ending.SUCCESS, {"a": ["x", "y"]}, {"a": "x\ny", "ok": "true", "all": ["x", "y"]}),
        (Ending.SUCCESS, {}, {"a": "", "ok": "true", "all": []}),
        (Ending.FAILURE, {"a": "log"}, {"a": "log", "all": ["log"]}),
        (Ending.FAILURE, {"error": "Why"}, {}),
        (Ending.SKIPPED, {}, {"a": "", "ok": ""}),
        (Ending.VISITS_EXHAUSTED, {}, {}),
    ],
)
def test_what_a_step_captures(ending, result, updates):
    recipe, step = compiled(
        "capture: {a: result.a, ok: true}, capture_list: {all: '${{ result.a }}'}"
    )
    scope = Scope(result=result)
    assert captures(recipe, step, ending, scope) | additions(step, ending, scope) == updates


def test_limits():
    assert compiled("")[1].limits(Scope()) == Limits(3, 25, None, None)
    assert compiled("idle_output_timeout: 0")[1].limits(Scope()).stall_timeout == 0
    keys = "retries: '${{ inputs.n }}', timeout: 1.5, idle_output_timeout: 9, stale_threshold: 7"
    _, step = compiled(keys)
    assert step.limits(Scope({"n": "0"})) == Limits(0, 25, 1.5, 7)
    with pytest.raises(BadValue, match="`retries` must be a whole number"):
        step.limits(Scope({"n": "few"}))
