"""Turns, with messages in the orders and shapes that other clients have tripped on."""

import asyncio
import gc
import json
import tempfile
import threading
import tracemalloc

import pytest
from pydantic import BaseModel

from codex_contracts import protocol as p
from codex_kitchen import AsyncCodex, Codex
from codex_kitchen.client.rpc import mailbox
from tests.client.fake import turn as wire_turn
from tests.client.support import contained, ordinary, round_trip


@pytest.fixture
def thread(fake, client):
    fake.hold_turns()
    return client.start_thread()


def test_completion_before_the_answer_still_ends_the_turn(fake, thread):
    def backwards(_):
        accepted = fake.begin()
        fake.say("Early.")
        fake.complete()
        return accepted

    fake.on["turn/start"] = backwards
    assert [thread.run("Go").text for _ in range(2)] == ["Early."] * 2


def test_unknown_content_is_kept_and_the_turn_ends_normally(fake, thread):
    turn = thread.start_turn("Go")
    fake.item(hologram := {"type": "hologram", "id": "h"})
    fake.notify("item/fromTheFuture", turnId=turn.id)
    fake.notify("item/agentMessage/delta", turnId=turn.id, delta=5)
    fake.say("Done.", phase="epilogue")
    fake.complete(items=[hologram], mood="calm")

    _, item, future, misshapen, _, completed = turn

    assert item.params.item.to_wire() == hologram
    assert isinstance(future, p.UnknownServerNotification)
    assert misshapen.params["delta"] == 5
    assert completed.params.turn.model_extra == {"mood": "calm"}
    assert turn.result().text == "Done."


def test_a_misshapen_completion_fails_only_its_turn(fake, thread):
    turn = thread.start_turn("Go")
    fake.complete(items=5)
    with ordinary("CODEX_UNDECODABLE"):
        turn.result()
    fake.on["turn/start"] = fake.whole_turn
    assert thread.run("Again").text == "Done."


def test_an_error_that_is_retried_and_a_sub_agents_end_do_not_end_the_turn(fake, client, thread):
    turn = thread.start_turn("Go")
    fake.notify("error", turnId=turn.id, willRetry=True, error={"message": "Reconnecting"})
    fake.complete("failed", thread="sub-agent")
    round_trip(client)
    assert not turn.done
    fake.say("Done.")
    fake.complete()
    assert turn.result().text == "Done."


def test_each_usage_update_counts_once(fake, client, thread):
    fake.spend(900, 900)  # The past, as a resume reports it.
    turn = thread.start_turn("Go")
    for last, total in [(10, 910), (10, 910), (10, 920), (5, 925)]:
        fake.spend(last, total)
    fake.finish()
    assert turn.result().usage.total_tokens == client.usage.total_tokens == 25


def test_a_resumed_threads_past_is_not_charged_to_a_turn_that_starts_at_once(fake, client, thread):
    fake.on["turn/start"] = lambda request: fake.spend(900, 900) or fake.whole_turn(request)
    thread.run("Go")
    assert client.usage.total_tokens == 0


def test_a_late_completion_does_not_free_a_thread_that_is_running(fake, client, thread):
    fake.begin()
    fake.begin()
    fake.notify("turn/completed", turn=wire_turn("U1", "completed"))
    round_trip(client)
    with ordinary("CODEX_THREAD_BUSY"):
        thread.run("Go")
    thread.interrupt()
    assert fake.params_of("turn/interrupt") == [{"threadId": "T", "turnId": "U2"}]
    assert thread.start_turn("Go").id == "U3"


def test_a_turn_that_codex_merged_into_its_own_does_not_hang(fake):
    def merge(request):
        fake.begin()
        fake.answer(request, {"turn": wire_turn("never starts")})
        fake.complete()

    fake.on["turn/start"] = merge
    with Codex(request_timeout=1) as codex, ordinary("CODEX_THREAD_BUSY"):
        codex.start_thread().run("Go")


def test_a_turn_that_will_not_stop_takes_its_process_along(fake):
    fake.hold_turns()
    fake.on["turn/interrupt"] = lambda _: {}
    with Codex(request_timeout=1) as codex:
        thread = codex.start_thread()
        with ordinary("CODEX_TURN_TIMEOUT"):
            thread.run("Go", timeout=0.01)
        with ordinary("CODEX_RPC_NOT_SENT"):
            thread.run("Go")


def test_an_interrupt_waits_for_the_start_and_is_sent_once(fake):
    async def main():
        async with AsyncCodex() as codex:
            thread = await codex.start_thread()
            turn = await thread.start_turn("Go")
            both = asyncio.gather(turn.interrupt(), turn.interrupt())
            await codex.api.account_read(p.GetAccountParams())
            assert fake.params_of("turn/interrupt") == []
            fake.begin()
            await both
            with ordinary("CODEX_TURN_INTERRUPTED"):
                await turn.result()

    fake.on["turn/start"] = lambda _: {"turn": wire_turn("U1")}
    asyncio.run(main())
    assert len(fake.params_of("turn/interrupt")) == 1


def test_closing_a_thread_stops_a_turn_that_is_being_started(fake):
    async def main():
        async with AsyncCodex() as codex:
            thread = await codex.start_thread()
            starting = asyncio.create_task(thread.start_turn("Go"))
            await asyncio.sleep(0)
            await thread.close()
            assert (await starting).done
            with ordinary("CODEX_CLOSED"):
                await thread.run("Go")

    fake.hold_turns()
    asyncio.run(main())


def test_a_cancelled_compaction_is_stopped_and_keeps_turns_out_until_then(fake):
    async def main():
        async with AsyncCodex() as codex:
            thread = await codex.start_thread()
            compacting = asyncio.create_task(thread.compact())
            await asyncio.to_thread(fake.wait_for, method="thread/compact/start")
            compacting.cancel()
            with ordinary("CODEX_THREAD_BUSY"):
                await thread.run("Go")
            fake.begin()
            await asyncio.wait([compacting])
            assert len(fake.params_of("turn/interrupt")) == 1
            assert (await thread.run("Go")).text == "Done."

    asyncio.run(main())


def test_leaving_a_stream_interrupts_its_turn(fake):
    async def main():
        async with AsyncCodex() as codex:
            thread = await codex.start_thread()
            for _ in range(2):
                async for _ in thread.stream("Go"):
                    break
            await thread.close()

    fake.hold_turns()
    asyncio.run(main())
    assert [params["turnId"] for params in fake.params_of("turn/interrupt")] == ["U1", "U2"]


def test_an_answer_that_does_not_fit_the_output_type_fails(client):
    class Verdict(BaseModel):
        fixed: bool

    with ordinary("CODEX_OUTPUT_INVALID"):
        client.start_thread().run("Go", output_type=Verdict)


def test_an_output_schema_is_made_strict(fake, thread):
    inner = {"type": "object", "properties": {"n": {"type": "integer", "default": 1}}}
    schema = {"type": "object", "properties": {"default": inner}, "required": ["default"]}
    thread.start_turn("Go", output_schema=schema)
    closed = {"type": "object", "additionalProperties": False}
    optional = {"n": {"anyOf": [{"type": "integer"}, {"type": "null"}]}}
    assert fake.params_of("turn/start")[0]["outputSchema"] == closed | {
        "properties": {"default": closed | {"properties": optional, "required": ["n"]}},
        "required": ["default"],
    }


def test_input_that_codex_could_not_read_is_never_sent(fake, client, thread):
    deep = {"type": "string"}
    for _ in range(130):
        deep = {"type": "array", "items": deep}
    for options in ({"output_schema": deep}, {"output_schema": {"type": "object"}}):
        with ordinary("CODEX_INVALID_REQUEST"):
            thread.run("Go", **options)
    with ordinary("CODEX_INVALID_REQUEST"):
        thread.run("")
    with ordinary("CODEX_RPC_NOT_SENT"):
        thread.run("half a character: \ud83c")
    assert fake.params_of("turn/start") == []
    assert thread.start_turn("Go").id == "U1"


def test_options_that_would_widen_the_sandbox_by_mistake_are_refused(client):
    with ordinary("CODEX_INVALID_REQUEST", match="takes a list"):
        client.start_thread(sandbox="workspace-write", writable_roots="/tmp/x")
    with ordinary("CODEX_INVALID_REQUEST", match="takes a list"):
        client.run_command(["true"], writable=True, writable_roots="/tmp/x")
    for options in ({"sandbox": "readonly"}, {"network": True}, {"cwd": "nowhere"}):
        with ordinary("CODEX_INVALID_REQUEST"):
            client.start_thread(**options)
    with pytest.raises(TypeError, match="sandbx"):
        client.start_thread(sandbx="read-only")


def flood(fake, turn, count):
    for number in range(count):
        delta = f"{number:>10000}"
        fake.notify("item/agentMessage/delta", turnId=turn.id, itemId="m", delta=delta)
    fake.finish()


def test_a_slow_consumer_costs_no_memory_and_holds_up_no_other_thread(fake, client, thread):
    unread, other = thread.start_turn("Go"), client.start_thread()
    tracemalloc.start()
    try:
        flood(fake, unread, 3000)
        round_trip(client)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    fake.on["turn/start"] = fake.whole_turn

    assert other.run("Go").text == "Done."
    assert peak < 3_000_000  # Of 30 MB.
    deltas = [event.params.delta for event in unread if event.method.endswith("delta")]
    assert list(map(int, deltas)) == list(range(3000))


@pytest.mark.parametrize("limit", ["the cap", "a full disk"])
def test_a_backlog_that_cannot_be_kept_is_an_error(fake, client, thread, monkeypatch, limit):
    if limit == "the cap":
        monkeypatch.setattr(mailbox, "DISK_BYTES", 1)
    else:
        monkeypatch.setattr(tempfile, "TemporaryFile", lambda: open("/dev/null", "rb"))  # noqa: PTH123, SIM115
    turn = thread.start_turn("Go")
    flood(fake, turn, 100)
    turn.result()
    with ordinary("CODEX_BACKLOG_FULL"):
        list(turn)


def test_notifications_can_be_read_to_their_end_after_closing(client):
    events = client.notifications()
    client.start_thread().run("Go")
    client.close()
    assert [event.method for event in events][-1] == "turn/completed"
    assert list(client.notifications()) == []


def test_a_subscription_that_is_dropped_unread_keeps_nothing(client):
    def mailboxes():
        gc.collect()
        return sum(isinstance(each, mailbox.Mailbox) for each in gc.get_objects())

    before = mailboxes()
    client.notifications()
    assert mailboxes() <= before


def test_closing_from_another_thread_ends_a_waiting_turn(fake, client, thread):
    turn = thread.start_turn("Go")
    threading.Timer(0.02, client.close).start()
    with ordinary("CODEX_CLOSED"):
        turn.result()


def delta(text, turn_id, thread_id="T"):
    params = {"threadId": thread_id, "turnId": turn_id, "itemId": "m", "delta": text}
    message = {"method": "item/agentMessage/delta", "params": params}
    return json.dumps(message, separators=(",", ":")).encode()


def test_deltas_that_arrive_together_each_reach_their_own_turn(fake, client, thread):
    events, turn = client.notifications(), thread.start_turn("Go")
    ways = [("U1", "T"), ("U1", "T"), ("U0", "T"), ("U0", "T"), ("U1", "other"), ("U1", "T")]
    fake.send(b"\n".join(delta(str(number), *way) for number, way in enumerate(ways)))
    fake.finish()

    def texts(stream):
        return "".join(event.params.delta for event in stream if event.method.endswith("delta"))

    assert texts(turn) == "015"
    client.close()
    assert texts(events) == "012345"


@pytest.mark.parametrize("ending", [b'"cut', b'"a"}}}', b'"\xff"}}', b'"\\ud800"}}', b'"\\q"}}'])
def test_a_malformed_line_among_deltas_contains(fake, thread, ending):
    turn = thread.start_turn("Go")
    good = delta("a", turn.id)
    with contained("CODEX_PROTOCOL_ERROR"):
        fake.send(b"\n".join([good, good, good.removesuffix(b'"a"}}') + ending, good]))
        fake.finish()
        turn.result()
