"""Which faults contain the connection, and which are ordinary."""

import asyncio
import time

import pytest

from codex_contracts import methods
from codex_contracts import protocol as p
from codex_kitchen import AsyncCodex, Codex, CodexError
from codex_kitchen.client.rpc import transport
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.processes import ProcessTree
from tests.bundles import program
from tests.client.support import contained, eventually, ordinary, own_processes, round_trip

UNKNOWN = "CODEX_RPC_OUTCOME_UNKNOWN"
PROTOCOL = "CODEX_PROTOCOL_ERROR"


def on_running_turn(action):
    return lambda codex: action(codex.start_thread().start_turn("Go"))


STATE_CHANGING = {
    "thread/start": lambda codex: codex.start_thread(),
    "thread/resume": lambda codex: codex.resume_thread("T"),
    "thread/fork": lambda codex: codex.fork_thread("T"),
    "turn/start": lambda codex: codex.start_thread().run("Go"),
    "turn/steer": on_running_turn(lambda turn: turn.steer("More")),
    "turn/interrupt": on_running_turn(lambda turn: turn.interrupt()),
    "thread/backgroundTerminals/clean": on_running_turn(lambda turn: turn.interrupt()),
    "command/exec": lambda codex: codex.run_command(["true"]),
}


def test_those_are_all_the_state_changing_requests():
    assert set(STATE_CHANGING) == set(methods.STATE_CHANGING)


@pytest.mark.parametrize("method", STATE_CHANGING)
def test_a_crash_with_an_answer_due_is_an_unknown_outcome(fake, client, method):
    fake.hold_turns()
    fake.on[method] = lambda _: fake.exit()
    with ordinary(UNKNOWN):
        STATE_CHANGING[method](client)
    assert own_processes() == []
    assert len(fake.params_of(method)) == 1


@pytest.mark.parametrize("method", STATE_CHANGING)
def test_an_unknown_outcome_quarantines_if_a_process_survives(fake, client, method, monkeypatch):
    monkeypatch.setattr(ProcessTree, "end", lambda *_: False)
    fake.hold_turns()
    fake.on[method] = lambda _: fake.exit()
    with contained(UNKNOWN) as raised:
        STATE_CHANGING[method](client)
    assert raised.value.code == UNKNOWN
    with contained(UNKNOWN):
        STATE_CHANGING[method](client)
    assert len(fake.params_of(method)) == 1


def test_silence_with_an_answer_due_is_an_unknown_outcome(fake, client):
    thread = client.start_thread()
    fake.on["turn/start"] = lambda _: None
    params = p.TurnStartParams(thread_id=thread.id, input=[p.UserInputText(text="Go")])
    with ordinary(UNKNOWN):
        client.api.turn_start(params, timeout=0.05)
    assert own_processes() == []
    with ordinary("CODEX_RPC_NOT_SENT"):
        thread.run("Go")
    assert len(fake.params_of("turn/start")) == 1


@pytest.mark.parametrize(
    "answer",
    [{"result": {"turn": 5}}, {}, {"error": "no"}, {"result": {}, "error": {}}],
    ids=["misshapen", "no outcome", "misshapen error", "two outcomes"],
)
def test_a_malformed_answer_to_a_state_changing_request_contains(fake, client, answer):
    fake.on["turn/start"] = lambda request: fake.send({"id": request["id"], **answer})
    with contained(PROTOCOL):
        client.start_thread().run("Go")


@pytest.mark.parametrize("line", [b"Segmentation fault", b"[1]", b'{"params":{}}', b'{"id":'])
def test_a_malformed_frame_contains_and_fails_the_running_turn(fake, client, line):
    fake.hold_turns()
    turn = client.start_thread().start_turn("Go")
    with contained(PROTOCOL) as raised:
        fake.send(line)
        turn.result()
    assert raised.value.code == PROTOCOL


def test_a_malformed_frame_before_any_state_change_is_ordinary(fake, client):
    fake.on["model/list"] = lambda _: fake.send(b"Segmentation fault")
    with ordinary(PROTOCOL):
        client.start_thread()


def test_faults_of_a_request_that_changes_nothing_fail_only_that_call(fake, client):
    thread = client.start_thread()
    fake.on["model/list"] = lambda _: {"data": 5}
    with ordinary("CODEX_UNDECODABLE"):
        client.api.model_list(p.ModelListParams())
    fake.on["skills/list"] = lambda _: None
    with ordinary("CODEX_RPC_TIMEOUT"):
        client.api.skills_list(p.SkillsListParams(), timeout=0.05)
    fake.answer(fake.wait_for(method="skills/list"), {"data": []})
    assert thread.run("Go").text == "Done."


def test_a_refusal_is_ordinary_and_may_be_tried_again(fake, client):
    thread = client.start_thread()
    fake.on["turn/start"] = lambda request: fake.refuse(request, "Not now.")
    with ordinary("CODEX_RPC_ERROR", match="Not now"):
        thread.run("Go")
    fake.on["turn/start"] = fake.whole_turn
    assert thread.run("Go").text == "Done."


def test_a_silent_server_fails_with_the_end_of_its_stderr(tmp_path):
    silent = program(tmp_path / "codex", "echo waiting for a lock >&2; sleep 60")
    with Codex(silent, request_timeout=0.3) as codex:
        with ordinary("CODEX_RPC_TIMEOUT", match="waiting for a lock"):
            codex.start_thread()
        assert own_processes() == []


def test_a_server_that_exits_at_once_says_why(tmp_path):
    broken = program(tmp_path / "codex", "read line; echo bad config >&2; exit 7")
    with Codex(broken) as codex, ordinary("CODEX_EXITED", match=r"(?s)status 7.*bad config"):
        codex.start_thread()


@pytest.mark.parametrize("losses", [2, 9])
def test_a_launch_that_lost_the_race_for_a_new_home_is_tried_again(fake, tmp_path, losses):
    script = f"""
        echo >> launches
        [ $(wc -l < launches) -gt {losses} ] && exec {fake.binary}
        echo "Error: failed to initialize state runtime at /home" >&2; exit 1
    """
    with Codex(program(tmp_path / "codex", script)) as codex:
        if losses == 2:
            assert codex.start_thread().id == "T"
        else:
            with pytest.raises(CodexError, match="state runtime"):
                codex.start_thread()


def test_a_missing_binary_says_how_to_get_one():
    with ordinary("CODEX_NOT_FOUND", match="npm install"):
        Codex("/no/such/codex")


def test_a_crash_in_a_turn_fails_it_and_the_client_goes_on(fake, client):
    fake.on["turn/start"] = lambda request: fake.answer(request, fake.begin()) or fake.exit()
    thread = client.start_thread()
    with ordinary("CODEX_EXITED"):
        thread.run("Go")
    with ordinary("CODEX_RPC_NOT_SENT"):
        thread.run("Go")
    fake.on["turn/start"] = fake.whole_turn
    assert client.resume_thread(thread.id).run("Go").text == "Done."


def test_processes_that_cannot_be_ended_quarantine(fake, client, monkeypatch):
    client.start_thread()
    monkeypatch.setattr(ProcessTree, "end", lambda *_: False)
    client.close()
    assert "CODEX_PROCESSES_SURVIVED" in Quarantine().in_force()


def test_checkpoints_surround_each_write(fake):
    seen = []

    def sink(checkpoint):
        seen.append((*checkpoint[::2], checkpoint.effort, len(fake.params_of(checkpoint.method))))
        return len(seen)  # As `file.write` would.

    with Codex(on_checkpoint=sink) as codex:
        codex.start_thread().run("Go", effort="low")
    assert [(kind, method, effort, sent) for kind, method, *_, effort, sent in seen] == [
        ("intent", "thread/start", None, 0),
        ("thread-initialized", "thread/start", "high", 1),
        ("intent", "turn/start", None, 0),
        ("turn-accepted", "turn/start", "low", 1),
    ]


def failing_at(kind):
    def sink(checkpoint):
        if checkpoint.kind == kind:
            raise OSError("disk full")

    return sink


@pytest.mark.parametrize("kind", ["thread-initialized", "turn-accepted"])
def test_a_failed_checkpoint_contains(fake, kind):
    with Codex(on_checkpoint=failing_at(kind)) as codex, contained("CODEX_CHECKPOINT_FAILED"):
        codex.start_thread().run("Go")


def test_a_failed_intent_sends_nothing(fake):
    with Codex(on_checkpoint=failing_at("intent")) as codex, ordinary("CODEX_RPC_NOT_SENT"):
        codex.start_thread()
    assert fake.params_of("thread/start") == []


@pytest.mark.parametrize("whom", ["the caller", "every task"])
def test_a_cancel_waits_for_the_answer_that_is_due(fake, whom):
    async def main():
        async with AsyncCodex() as codex:
            thread = await codex.start_thread()
            running = asyncio.create_task(thread.run("Go"))
            request = await asyncio.to_thread(fake.wait_for, method="turn/start")
            others = asyncio.all_tasks() - {asyncio.current_task()}
            for task in [running] if whom == "the caller" else others:
                task.cancel()
            await asyncio.sleep(0.02)
            assert not running.done()
            fake.answer(request, fake.begin())
            await asyncio.wait([running])
            assert running.cancelled()

    fake.on["turn/start"] = lambda _: None
    asyncio.run(main())
    assert len(fake.params_of("turn/interrupt")) == 1
    assert Quarantine().in_force() is None


def test_a_cancelled_start_lets_its_thread_go(fake):
    async def main():
        async with AsyncCodex() as codex:
            starting = asyncio.create_task(codex.start_thread())
            request = await asyncio.to_thread(fake.wait_for, method="thread/start")
            starting.cancel()
            fake.answer(request, fake.attachment(request))
            await asyncio.wait([starting])

    fake.on["thread/start"] = lambda _: None
    asyncio.run(main())
    assert fake.params_of("thread/unsubscribe") == [{"threadId": "T"}]


def test_a_client_that_stood_still_reads_the_pipe_before_it_gives_up(fake):
    async def main():
        async with AsyncCodex() as codex:
            await codex.start_thread()
            params = p.TurnStartParams(thread_id="T", input=[p.UserInputText(text="Go")])
            starting = asyncio.create_task(codex.api.turn_start(params, timeout=0.3))
            request = await asyncio.to_thread(fake.wait_for, method="turn/start")
            time.sleep(0.6)  # noqa: ASYNC251
            # So long that it takes several reads.
            await asyncio.to_thread(fake.answer, request, fake.begin() | {"pad": "x" * 2**20})
            return (await starting).turn.id

    fake.on["turn/start"] = lambda _: None
    assert asyncio.run(main()) == "U1"


def test_a_line_of_tens_of_megabytes_is_read_whole(fake, client):
    fake.hold_turns()
    turn = client.start_thread().start_turn("Go")
    fake.say(text := "x" * 30_000_000)
    fake.complete()
    assert turn.result().text == text


def test_a_line_past_the_cap_is_a_clear_error(fake, client, monkeypatch):
    monkeypatch.setattr(transport, "MAX_LINE_BYTES", 2**20)
    fake.on["account/read"] = lambda _: {"pad": "x" * 2**21}
    with ordinary(PROTOCOL, match="more than 1 MiB"):
        round_trip(client)
    eventually(lambda: not own_processes())
