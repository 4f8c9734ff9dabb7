"""Who mends what, and what a tool can keep and tell, with a made-up tool and no Codex."""

import time

import pytest

from codex_kitchen import paths
from codex_kitchen.config.settings import load_settings
from codex_kitchen.engine import attempts
from codex_kitchen.engine.journal import stream
from codex_kitchen.engine.rules import mending
from codex_kitchen.errors import BadInput
from codex_kitchen.faults import PassingFault, SetupFault, StepFailed, UsageLimit, Waiting
from codex_kitchen.fleet.dispatches import Steering
from tests.command_line import config, path_of

ONE_STEP = """
    steps:
      work: {tool: run_cmd, with: {cmd: "true"}, retries: 1, max_visits: 1, %s}
      other: {action: stop, message: Routed}
"""
TWO_BRANCHES = """
    steps:
      both: {parallel: [work, ask]}
      work: {tool: run_cmd, with: {cmd: "true"}}
      ask: {action: confirm}
"""
HOUR = 3600


@pytest.fixture
def tool(engine, monkeypatch):
    """`tool(function)` makes that function of a `ToolCall` the work of every step."""
    config("steps: {retry_delay: 0.001}")

    def use(function):
        async def use_tool(name, call, arguments):
            return function(call) or {}

        monkeypatch.setattr(attempts, "use_tool", use_tool)

    return use


@pytest.fixture
def clock(monkeypatch):
    """Adding to `clock.ahead` moves the wall clock."""
    real = time.time

    def now():
        return real() + now.ahead

    now.ahead = 0
    monkeypatch.setattr(time, "time", now)
    return now


def raising(fault):
    def work(call):
        raise fault

    return work


@pytest.mark.parametrize(
    ("fault", "without_a_route", "route"),
    [
        (StepFailed("Broken."), ("failed", ""), "on_failure"),
        (SetupFault("No login."), ("paused", "setup"), "on_failure"),
        (PassingFault("Hung.", if_it_lasts="fail"), ("failed", ""), "on_exhausted"),
        (PassingFault("Revoked?", if_it_lasts="pause"), ("paused", "setup"), "on_exhausted"),
        (PassingFault("Limited.", wait=2 * HOUR), ("waiting", "outage"), "on_failure"),
        (UsageLimit("Spent.", None), ("paused", "usage_limit"), "on_rate_limit"),
        (UsageLimit("Spent.", time.time() + 9 * HOUR), ("waiting", "usage_limit"), "on_rate_limit"),
    ],
)
def test_each_fault_goes_to_who_can_mend_it_unless_a_route_takes_it(
    engine, tool, fault, without_a_route, route
):
    tool(raising(fault))
    engine.run(ONE_STEP % "on_success: other", "p")
    row = engine.pipelines.get("p")
    assert (row.status, row.paused_for or row.waiting_for) == without_a_route
    assert str(fault) in row.message
    assert engine.run(ONE_STEP % f"{route}: other")["message"] == "Routed"
    engine.run(ONE_STEP % f"{route}: other, patient: true", "q")
    patient = engine.pipelines.get("q")
    assert (patient.status, patient.message == "Routed") == (row.status, row.status == "failed")


def test_an_outage_backs_off_across_runners_and_at_last_pauses(engine, tool, clock, monkeypatch):
    monkeypatch.setattr(mending, "LONGEST_OUTAGE", HOUR)
    config("steps: {retry_delay: 150}")
    tool(raising(PassingFault("Down.")))
    pipeline_id, lease = engine.create(ONE_STEP % "on_success: other")
    began, delays = clock(), []
    with lease:
        while True:
            engine.pipelines.run_here(pipeline_id)
            if (row := engine.pipelines.get(pipeline_id)).status != "waiting":
                break
            delays.append(row.wakes_at - clock())
            clock.ahead += delays[-1]

    assert all(
        least - 1 <= delay <= least * 1.25
        for least, delay in zip([150, 300, 600, 600], delays[:4], strict=True)
    )
    assert (row.paused_for, row.seconds < 150) == ("outage", True)
    assert HOUR <= clock() - began <= 1.25 * HOUR
    tool(lambda call: None)
    assert engine.resume(pipeline_id)["status"] == "succeeded"


def test_a_tool_can_wait_many_times_with_its_notes_and_it_counts_as_one_attempt(engine, tool):
    def poll(call):
        polls = (call.notes.get("polls") or 0) + 1
        call.notes.set("polls", polls)
        if polls < 6:
            raise Waiting("outage", time.time() + 0.01, "Not yet.")
        return {"stdout": polls}

    tool(poll)
    keys = "on_failure: other, capture: {polls: result.stdout}"
    pipeline = engine.run(ONE_STEP % keys)
    assert (path_of(pipeline), pipeline["context"]) == ([("work", "succeeded")], {"polls": "6"})
    assert pipeline["steps"][0]["attempts"] == 1


def test_clean_up_never_waits(engine, tool):
    tool(raising(UsageLimit("Spent.", time.time() + HOUR)))
    text = "steps: {end: {action: stop}, tidy: {tool: run_cmd, with: {cmd: x}}}\nfinally: [tidy]"
    assert path_of(engine.run(text)) == [("end", "succeeded"), ("tidy", "failed")]


def test_events_are_kept_in_order_redacted_and_bounded_with_their_bulk_in_files(
    engine, tool, monkeypatch
):
    secret = "made-up-0123456789abcdef"
    monkeypatch.setenv("SHOP_API_TOKEN", secret)
    monkeypatch.setattr(stream, "MOST_BYTES_A_STEP", 300_000)

    def talk(call):
        call.step.record("command", f"echo {secret}")
        for piece in (f"é {secret[:9]}".encode(), f"{secret[9:]}\n".encode()):
            call.step.record_output(piece)
        call.step.record("message", "x" * 1000)
        for _ in range(100):
            call.step.record_output(b"flood\n" * 2000)

    tool(talk)
    engine.run(ONE_STEP % "on_success: other", "p")

    events = engine.pipelines.events("p", step=1)
    assert [(event["kind"], event["text"]) for event in events[:4]] == [
        ("step", "running"),
        ("command", "echo [redacted]"),
        ("output", "é [redacted]\n"),
        ("message", "x" * 1000),
    ]
    assert [event["kind"] for event in events[-2:]] == ["note", "step"]
    assert (paths.state_folder() / "output/p/1.log").stat().st_size == 300_000
    assert engine.pipelines.events("p", after=events[0]["number"], limit=2) == events[1:3]
    statuses = [event["text"] for event in engine.pipelines.events("p", step=0)]
    assert statuses == ["running", "succeeded"]


def test_a_question_in_one_branch_lets_another_use_its_retries(engine, tool):
    faults = [PassingFault("Down.")]

    def flaky(call):
        if faults:
            raise faults.pop()

    tool(flaky)
    assert path_of(engine.run(TWO_BRANCHES))[1:] == [("work", "succeeded"), ("ask", "waiting")]


def test_only_the_question_that_was_shown_can_be_answered(engine, tool):
    tool(raising(SetupFault("No login.")))
    assert "No login." in engine.run(TWO_BRANCHES, "p")["message"]
    with pytest.raises(BadInput, match="not waiting for an answer"):
        engine.resume("p", answer=True)


def test_a_day_asleep_is_not_a_day_of_trying(engine, tool, clock):
    config("steps: {retry_delay: 150}")
    tool(raising(PassingFault("Down.")))
    pipeline_id, lease = engine.create(ONE_STEP % "on_success: other")
    with lease:
        engine.pipelines.run_here(pipeline_id)
        clock.ahead += 30 * HOUR
        engine.pipelines.run_here(pipeline_id)
    clock.ahead += 30 * HOUR
    engine.resume(pipeline_id)
    assert engine.pipelines.get(pipeline_id).waiting_for == "outage"


def test_a_wait_ends_as_a_spent_budget_when_its_fleet_has_no_more(engine, tool):
    """`resume --all` would restart any other pause, and it would then spend without a limit."""
    tool(raising(UsageLimit("Spent.", time.time() + HOUR)))
    pipeline_id, lease = engine.create(ONE_STEP % "on_success: other")
    with lease:
        engine.pipelines.run_here(pipeline_id)
        engine.pipelines.ask(pipeline_id, Steering("stop_spending").request_for("waiting"))
        engine.pipelines.run_here(pipeline_id)
    assert engine.pipelines.get(pipeline_id).paused_for == "budget"


def test_a_stuck_run_follows_the_configs_model_though_the_config_was_read_before(engine, tool):
    selections = []

    def agent(call):
        call.step.keep_selection("first", "high")
        selections.append(call.step.selection)
        raise UsageLimit("Spent.", None)

    tool(agent)
    engine.run(ONE_STEP % "on_success: other", "p")
    config("codex: {model: second}")
    # As `open_kitchen` does.
    engine.pipelines.refresh(engine.pipelines.get("p"), load_settings(engine.project))
    tool(lambda call: selections.append(call.step.selection))
    engine.resume("p")
    assert selections == [("first", "high"), ("second", "")]
