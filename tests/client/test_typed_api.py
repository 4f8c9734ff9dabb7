"""The generated API, which must be no way round the client's checks."""

import asyncio
import inspect
import json

import pytest
from pydantic import BaseModel

from codex_contracts import protocol as p
from codex_contracts.methods import CLIENT_METHODS
from codex_kitchen import AsyncCodex, Codex
from codex_kitchen.client import typed_api, wire
from codex_kitchen.testing import hang, patch, run, say, spawn_agent
from tests import releases
from tests.bundles import program
from tests.client.support import contained, eventually, ordinary

GO = [p.UserInputText(text="Go")]


def until_completed(events):
    return next(event for event in events if event.method == "turn/completed").params.turn


def test_a_turn_through_the_async_api(release, model, repo):
    async def main():
        async with AsyncCodex() as codex:
            events = codex.notifications()
            started = await codex.api.thread_start(p.ThreadStartParams())
            params = p.TurnStartParams(thread_id=started.thread.id, input=GO, model="gpt-5.2")
            await codex.api.turn_start(params)
            async for event in events:
                if event.method == "turn/completed":
                    return started.sandbox.type, event.params.turn.status
        return None

    assert asyncio.run(main()) == ("readOnly", "completed")
    assert (model.requests[0].model, model.requests[0].effort) == ("gpt-5.2", "medium")


def test_a_review_keeps_turns_out_and_can_be_interrupted(codex, model, release):
    thread, events = codex.start_thread(effort="low"), codex.notifications()
    review = p.ReviewStartParams(thread_id=thread.id, target=p.ReviewTargetCustom(instructions="?"))
    model.queue(say("Fine."), hang())
    codex.api.review_start(review)
    assert until_completed(events).status == "completed"

    codex.api.review_start(review)
    eventually(lambda: len(model.requests) == 2)
    with ordinary("CODEX_THREAD_BUSY"):
        thread.run("Go")
    thread.interrupt()

    assert until_completed(events).status == "interrupted"
    assert thread.run("Go").text == "Done."
    # The oldest Codex takes a review's effort from its config.
    assert model.requests[0].effort == ("medium" if release == releases.OLDEST else "low")


def test_settings_may_be_updated_in_quick_succession(codex, model):
    thread = codex.start_thread()
    for effort in ("low", "high", "high", "xhigh", "low"):
        params = p.ThreadSettingsUpdateParams(thread_id=thread.id, effort=effort)
        codex.api.thread_settings_update(params)
        assert thread.observed == thread.selection == ("gpt-5.5", effort)
    thread.run("Go")
    assert model.requests[0].effort == "low"


def test_a_goal_starts_turns_only_where_goals_were_asked_for(codex, model):
    def set_goal(thread):
        codex.api.thread_goal_set(p.ThreadGoalSetParams(thread_id=thread.id, objective="More"))

    with ordinary("CODEX_INVALID_REQUEST", match="features.goals"):
        set_goal(codex.start_thread())
    model.queue(say("Fine."), hang())
    thread = codex.start_thread(config={"features.goals": True})
    thread.run("Go")
    set_goal(thread)
    eventually(lambda: len(model.requests) == 2)
    codex.close()

    with Codex() as later:
        assert later.resume_thread(thread.id).run("Only this").text == "Done."
    assert [request.prompt for request in model.requests[2:]] == ["Only this"]


def test_reverting_and_queueing_before_any_turn_use_the_selection(model, repo):
    with Codex() as codex:
        thread = codex.start_thread()
        thread.run("First")
        second = thread.run("Second")
    with Codex() as codex:
        codex.resume_thread(thread.id, model="gpt-5.2", effort="low")
        events = codex.notifications()
        revert = p.ThreadRevertParams(thread_id=thread.id, before_turn_id=second.turn_id)
        codex.api.thread_revert(revert)
        queued = p.ThreadQueueAddParams(thread_id=thread.id, input=GO, client_user_message_id="q")
        codex.api.thread_queue_add(queued)
        assert until_completed(events).status == "completed"
    last = model.requests[-1]
    assert (last.model, last.effort, "Second" in last.text) == ("gpt-5.2", "low", False)


def test_a_method_that_this_release_lacks_says_so(codex, release):
    with ordinary("CODEX_METHOD_UNAVAILABLE", match=f"Codex {release} has no method thread/r"):
        if release == releases.OLDEST:
            codex.api.thread_revert(p.ThreadRevertParams(thread_id="t", before_turn_id="u"))
        else:
            codex.api.thread_rollback(p.ThreadRollbackParams(thread_id="t", num_turns=1))


def test_an_unpinned_release_says_so_too(model, repo):
    with Codex(releases.binary(releases.UNPINNED)) as codex, ordinary("CODEX_METHOD_UNAVAILABLE"):
        codex.api.thread_rollback(p.ThreadRollbackParams(thread_id="t", num_turns=1))


def test_attachments_and_turns_go_through_the_reconciler(fake, client):
    client.api.thread_start(p.ThreadStartParams())
    with ordinary("CODEX_SELECTION_REFUSED"):
        client.api.turn_start(p.TurnStartParams(thread_id="T", input=GO, effort="max"))
    fake.on["turn/start"] = lambda _: fake.settings("B", "low")
    with contained("CODEX_THREAD_SETTINGS_MISMATCH"):
        client.api.turn_start(p.TurnStartParams(thread_id="T", input=GO, model="B"))
    [sent] = fake.params_of("turn/start")
    assert (sent["model"], sent["effort"]) == ("B", "high")


def test_nothing_may_change_a_policy_or_work_on_a_thread_that_is_not_attached(fake, client):
    def turn(**fields):
        wire_fields = {"threadId": "T", "input": [], **fields}
        return api.turn_start, p.TurnStartParams.model_validate(wire_fields)

    api, custom = client.api, p.ReviewTargetCustom(instructions="?")
    client.start_thread()
    sent = len(fake.received)
    for call, params in [
        turn(sandboxPolicy={"type": "dangerFullAccess"}),
        turn(approvalPolicy="on-request"),
        turn(cwd="/"),
        turn(collaborationMode={"mode": "plan", "settings": {"model": "B"}}),
        turn(fromTheFuture=True),
        turn(threadId="other"),
        (api.thread_settings_update, p.ThreadSettingsUpdateParams(thread_id="T", permissions="p")),
        (
            api.turn_settings_update,
            p.TurnSettingsUpdateParams(thread_id="T", turn_id="", model="B"),
        ),
        (api.thread_resume, p.ThreadResumeParams(thread_id="T", path="/elsewhere")),
        (api.review_start, p.ReviewStartParams(thread_id="T", target=custom, delivery="detached")),
        (api.review_start, p.ReviewStartParams(thread_id="other", target=custom)),
        (api.thread_goal_set, p.ThreadGoalSetParams(thread_id="other")),
        (api.thread_shell_command, p.ThreadShellCommandParams(thread_id="other", command="true")),
        (api.turn_interrupt, p.TurnInterruptParams(thread_id="T", turn_id="ended")),
    ]:
        with ordinary("CODEX_INVALID_REQUEST"):
            call(params)
    assert len(fake.received) == sent


def test_every_method_that_can_set_a_threads_policy_or_pair_is_guarded():
    """A new pin that adds one fails here, until somebody has decided what it may carry."""
    settings = typed_api._FIXED | {"model", "effort", "sandbox"}
    for method, types in CLIENT_METHODS.items():
        model = getattr(p, types.params or "", None)
        fields = set(model.model_fields) if inspect.isclass(model) else set()
        # That model is the voice's.
        if "thread_id" in fields and fields & settings and method != "thread/realtime/start":
            assert method in typed_api._REFUSED


def test_a_command_with_no_policy_is_read_only(codex, repo):
    assert codex.api.command_exec(p.CommandExecParams(command=["touch", "made"])).exit_code == 1
    assert not (repo / "made").exists()


def unknowns(value):
    if isinstance(value, BaseModel):
        if type(value).__name__.startswith("Unknown"):
            yield value
        value = list(vars(value).values())
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from unknowns(each)


@pytest.mark.parametrize("version", [*releases.PINS, releases.UNPINNED])
def test_real_traffic_decodes_with_nothing_lost_and_nothing_unknown(version, model, repo, tmp_path):
    sent, received = tmp_path / "sent", tmp_path / "received"
    script = f'tee -a {sent} | {releases.binary(version)} "$@" | tee -a {received}'
    model.queue(
        run("echo hello"),
        run("true", sandbox_permissions="require_escalated", justification="Why not."),
        patch("*** Begin Patch\n*** Add File: new\n+text\n*** End Patch"),
        spawn_agent("Help"),
    )
    with Codex(program(tmp_path / "codex", script)) as codex:
        thread = codex.start_thread(sandbox="workspace-write", approval_policy="on-request")
        thread.run("Go")
        thread.compact()
        codex.api.thread_read(p.ThreadReadParams(thread_id=thread.id, include_turns=True))
        codex.api.thread_resume(p.ThreadResumeParams(thread_id=thread.id))
        codex.fork_thread(thread.id).run("Go")
        codex.run_command(["echo", "hello"], on_output=lambda *_: None)

    requests = [json.loads(line) for line in sent.read_bytes().splitlines()]
    methods = {each["id"]: each["method"] for each in requests if {"id", "method"} <= each.keys()}
    kinds = set()
    # The last may have been cut short.
    for line in received.read_bytes().split(b"\n")[:-1]:
        message = json.loads(line)
        if "result" in message:
            kind, message = methods[message["id"]], message["result"]
            decoded = wire.decode_response(kind, message)
        elif "id" in message:
            kind, decoded = message["method"], wire.decode("ServerRequest", message, "It")
        else:
            kind = message["method"]
            [decoded] = wire.decode_notifications([(kind, [line])])
        kinds.add(kind)
        assert decoded.to_wire() == message
        assert list(unknowns(decoded)) == []
    assert len(kinds) > 25
