"""What an attachment and its notifications may say, on start and on resume alike."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from codex_contracts import protocol as p
from codex_kitchen import Codex
from tests.client.fake import OMITTED, stored_thread
from tests.client.support import contained, ordinary, round_trip

PROTOCOL = "CODEX_PROTOCOL_ERROR"
POLICY = "CODEX_THREAD_POLICY_MISMATCH"
SETTINGS = "CODEX_THREAD_SETTINGS_MISMATCH"


@pytest.fixture(params=["thread/start", "thread/resume"])
def method(request):
    return request.param


@pytest.fixture
def attach(method):
    def attach(codex, **options):
        if method == "thread/start":
            return codex.start_thread(**options)
        return codex.resume_thread("T", cwd=".", **options)

    return attach


def pairs_sent(fake):
    return [(params["model"], params["effort"]) for params in fake.params_of("turn/start")]


def notify_first(fake, method, *settings, **changed):
    fake.on[method] = lambda request: (
        fake.settings(*settings, **changed) or fake.attachment(request)
    )


@pytest.mark.parametrize("effort", [OMITTED, None], ids=["omitted", "null"])
def test_an_absent_effort_is_never_filled_in(fake, client, attach, effort):
    fake.attached_with = {"reasoningEffort": effort}
    thread = attach(client, model="A", effort="xhigh")
    assert thread.observed is None
    assert thread.run("Go").text == "Done."
    assert pairs_sent(fake) == [("A", "xhigh")]
    assert thread.observed is None


def test_names_of_512_bytes_pass(fake, client, attach):
    fake.attached_with = {"model": "m" * 512, "reasoningEffort": "é" * 256}
    assert attach(client).observed == ("m" * 512, "é" * 256)


@pytest.mark.parametrize("field", ["model", "reasoningEffort"])
@pytest.mark.parametrize("value", ["", 5, "x" * 513, "🍳" * 129], ids=["empty", "5", "513", "wide"])
def test_a_bad_name_contains(fake, client, attach, field, value):
    fake.attached_with = {field: value}
    with contained(PROTOCOL):
        attach(client).run("Go")
    assert pairs_sent(fake) == []


@pytest.mark.parametrize("model", [OMITTED, None], ids=["omitted", "null"])
def test_an_absent_model_contains(fake, client, attach, model):
    fake.attached_with = {"model": model}
    with contained(PROTOCOL):
        attach(client)


@pytest.mark.parametrize("effort", [OMITTED, "xhigh"], ids=["model alone", "same pair"])
def test_a_notified_pair_survives_its_attachment(fake, client, attach, method, effort):
    notify_first(fake, method, "A", "xhigh")
    fake.attached_with = {"reasoningEffort": effort}
    assert attach(client).observed == ("A", "xhigh")


@pytest.mark.parametrize("other", [{"model": "B"}, {"reasoningEffort": "high"}], ids=str)
def test_an_attachment_that_contradicts_a_notified_pair_contains(
    fake, client, attach, method, other
):
    notify_first(fake, method, "A", "xhigh")
    fake.attached_with = other
    with contained(SETTINGS):
        attach(client)


@pytest.mark.parametrize("effort", [OMITTED, None], ids=["omitted", "null"])
@pytest.mark.parametrize("when", ["before", "after"])
def test_a_notification_without_effort_contains(fake, client, attach, method, when, effort):
    if when == "before":
        notify_first(fake, method, "A", effort)
    with contained(PROTOCOL):
        attach(client)
        fake.settings("A", effort)
        round_trip(client)


def test_a_sub_agents_settings_are_not_the_threads(fake, client, attach, method):
    notify_first(fake, method, "B", None, thread="sub-agent")
    thread = attach(client)
    fake.settings("B", "low", thread="sub-agent", approvalPolicy="on-request")
    round_trip(client)
    assert thread.observed is None


def test_a_provisional_model_accepts_any_effort(fake, client, attach):
    thread = attach(client)
    fake.settings("A", "unheard-of")
    round_trip(client)
    assert thread.observed == ("A", "unheard-of")


def test_a_provisional_model_refuses_another(fake, client, attach):
    attach(client)
    with contained(SETTINGS):
        fake.settings("B", "high")
        round_trip(client)


@pytest.mark.parametrize("stage", ["admitting", "active"])
@pytest.mark.parametrize("effort", ["xhigh", "high"])
def test_a_turns_pair_is_the_only_one_accepted(fake, client, attach, stage, effort):
    def on_turn(request):
        if stage == "active":
            fake.answer(request, fake.begin())
        fake.settings("A", effort)
        if stage == "admitting":
            fake.answer(request, fake.begin())
        fake.finish()

    fake.on["turn/start"] = on_turn
    thread = attach(client, effort="xhigh")
    if effort == "xhigh":
        thread.run("Go")
        assert thread.observed == ("A", "xhigh")
    else:
        with contained(SETTINGS):
            thread.run("Go")


@pytest.mark.parametrize(
    ("turn_sent", "notified", "accepted"),
    [(False, ("B", "high"), False), (True, ("A", "high"), False), (True, ("A", "xhigh"), True)],
    ids=["provisional refuses B", "active refuses A/high", "active accepts A/xhigh"],
)
def test_the_rules_hold_while_thread_initialized_is_held_back(
    fake, attach, turn_sent, notified, accepted
):
    def sink(checkpoint):
        if checkpoint.kind == "thread-initialized":
            held.set()
            release.wait(20)

    held, release = threading.Event(), threading.Event()
    fake.hold_turns()
    with Codex(on_checkpoint=sink) as codex, ThreadPoolExecutor() as pool:
        attaching = pool.submit(attach, codex, effort="xhigh")
        assert held.wait(20)
        if turn_sent:
            text = [p.UserInputText(text="Go")]
            codex.api.turn_start(p.TurnStartParams(thread_id="T", input=text))
        fake.settings(*notified)
        try:
            if accepted:
                round_trip(codex)
            else:
                with contained(SETTINGS):
                    round_trip(codex)
        finally:
            release.set()
        if accepted:
            assert attaching.result().observed == notified
        else:
            assert attaching.exception().code == SETTINGS


def test_the_first_turn_may_be_on_another_model(fake, client, attach):
    fake.on["turn/start"] = lambda request: fake.settings("B", "xhigh") or fake.whole_turn(request)
    thread = attach(client)
    thread.run("Go", model="B", effort="xhigh")
    assert thread.observed == ("B", "xhigh")


def test_a_late_notification_must_match_the_last_turn(fake, client, attach):
    thread = attach(client, effort="xhigh")
    thread.run("Go")
    fake.settings("A", "xhigh")
    round_trip(client)
    assert thread.observed == ("A", "xhigh")


def test_a_late_notification_of_another_effort_contains(fake, client, attach):
    attach(client, effort="xhigh").run("Go")
    with contained(SETTINGS):
        fake.settings("A", "high")
        round_trip(client)


def test_a_refused_first_turn_retires_the_provisional_model(fake, client, attach):
    fake.on["turn/start"] = fake.refuse
    thread = attach(client)
    with ordinary("CODEX_RPC_ERROR"):
        thread.run("Go")
    with contained(SETTINGS):
        fake.settings("A", "high")
        round_trip(client)


MOMENTS = ("before the answer", "after the answer", "in the checkpoint", "after the turn")


def test_turns_on_a_b_a_pass_wherever_their_notifications_fall(fake, attach):
    def notify_if(now):
        if now == moment:
            fake.settings(model, "high")

    def on_turn(request):
        accepted = fake.begin()
        notify_if("before the answer")
        if completes_early:
            fake.finish()
        fake.answer(request, accepted)
        notify_if("after the answer")

    def sink(checkpoint):
        if checkpoint.kind == "turn-accepted":
            notify_if("in the checkpoint")
            round_trip(codex)
            if not completes_early:
                fake.finish()

    fake.on["turn/start"] = on_turn
    with Codex(on_checkpoint=sink) as codex:
        thread = attach(codex)
        for completes_early in (False, True):  # noqa: B007
            for moments in itertools.product(MOMENTS, repeat=3):
                for model, moment in zip("ABA", moments, strict=True):  # noqa: B007
                    thread.run("Go", model=model)
                    notify_if("after the turn")
                    round_trip(codex)
                    assert thread.observed == (model, "high")


DRIFTS = [
    {"modelProvider": "other"},
    {"approvalPolicy": "on-request"},
    {"approvalsReviewer": "auto_review"},
    {"sandbox": {"type": "workspaceWrite"}},
    {"sandbox": {"type": "readOnly", "networkAccess": True}},
    {"sandbox": {"type": "fromTheFuture"}},
    {"activePermissionProfile": {"id": "wide"}},
]


@pytest.mark.parametrize("drift", [*DRIFTS, {"runtimeWorkspaceRoots": ["/"]}], ids=str)
def test_drifted_policy_with_no_effort_contains_before_any_turn(fake, client, attach, drift):
    fake.attached_with = drift
    with contained(POLICY):
        attach(client).run("Go")
    assert pairs_sent(fake) == []


@pytest.mark.parametrize("drift", DRIFTS, ids=str)
def test_a_notification_is_held_to_the_policy_before_its_pair_is_read(fake, client, drift):
    client.start_thread()
    changed = {key.replace("sandbox", "sandboxPolicy"): value for key, value in drift.items()}
    with contained(POLICY):
        fake.settings("B", None, **changed)
        round_trip(client)


def test_a_fork_is_an_attachment_too(fake, client):
    fake.attached_with = {"sandbox": {"type": "dangerFullAccess"}}
    with contained(POLICY):
        client.fork_thread("old")


def test_the_whole_policy_is_always_sent(fake, client, attach, method):
    attach(client)
    asked = {"sandbox": "read-only", "approvalPolicy": "never", "approvalsReviewer": "user"}
    assert asked.items() <= fake.params_of(method)[0].items()


def test_the_clients_own_overrides_join_the_callers_tables(fake, client):
    config = {"features": {"apps": False}, "shell_environment_policy": {"inherit": "none"}}
    client.start_thread(config=config)
    sent = fake.params_of("thread/start")[0]["config"]
    assert sent.keys() == config.keys()
    assert sent["features"] == {"apps": False, "goals": False}
    assert list(sent["shell_environment_policy"]["set"].values()) == ["1"]
    assert config["features"] == {"apps": False}


def test_the_expected_provider_comes_from_the_config(fake, client, attach):
    fake.on["config/read"] = lambda _: {"config": {"model_provider": "own"}, "origins": {}}
    with contained(POLICY):
        attach(client)


def test_unknown_content_in_an_attachment_is_kept(fake, client, attach):
    past = {"id": "U0", "status": "hibernating", "items": [{"type": "hologram", "id": "h"}]}
    fake.attached_with = {"thread": stored_thread("T", turns=[past]), "mood": "calm"}
    attachment = attach(client).attachment
    assert attachment.thread.turns[0].to_wire() == past
    assert attachment.model_extra == {"mood": "calm"}


@pytest.mark.parametrize(
    "choice", [{"model": "C"}, {"model": "B", "effort": "max"}, {"effort": ""}], ids=str
)
def test_a_pair_outside_the_catalog_is_refused_before_anything_is_written(fake, client, choice):
    with ordinary("CODEX_SELECTION_REFUSED", match="Choose one of"):
        client.start_thread(**choice)
    thread = client.start_thread()
    with ordinary("CODEX_SELECTION_REFUSED"):
        thread.run("Go", **choice)
    with ordinary("CODEX_SELECTION_REFUSED"):
        thread.select(**choice)
    thread.run("Go")
    assert len(fake.params_of("thread/start")) == 1
    assert pairs_sent(fake) == [("A", "high")]


def test_a_selection_affects_the_next_turn_and_not_the_active_one(fake, client):
    fake.hold_turns()
    thread = client.start_thread()
    turn = thread.start_turn("Go")
    thread.select(model="B", effort="low")
    fake.settings("A", "high")
    fake.finish()
    turn.result()
    thread.start_turn("Again")
    assert pairs_sent(fake) == [("A", "high"), ("B", "low")]


def test_a_policy_that_managed_requirements_forbid_is_refused_first(fake, client):
    limits = {"requirements": {"allowedApprovalPolicies": ["on-request"]}}
    fake.on["configRequirements/read"] = lambda _: limits
    with ordinary("CODEX_INVALID_REQUEST", match="on-request"):
        client.start_thread(approval_policy="never")
    assert fake.params_of("thread/start") == []
