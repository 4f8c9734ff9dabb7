"""Codex's own requests: each gets an answer, and by default that is no."""

import asyncio
import sys
import threading
import time

import pytest

from codex_contracts import protocol as p
from codex_contracts.methods import SERVER_REQUESTS
from codex_kitchen import Codex
from codex_kitchen.client import wire
from codex_kitchen.client.rpc.handlers import REFUSALS
from codex_kitchen.testing import patch, run, say
from tests.client.support import ordinary, round_trip

ACCEPT = p.CommandExecutionRequestApprovalResponse(decision="accept")


def ask(fake):
    params = {"threadId": "T", "turnId": fake.turn_id, "itemId": "i", "startedAtMs": 0}
    fake.send({"id": "ask", "method": "item/commandExecution/requestApproval", "params": params})


def with_handler(handler):
    return Codex(handlers={"item_command_execution_request_approval": handler})


@pytest.mark.parametrize("method", REFUSALS)
def test_each_refusal_fits_its_schema(method):
    decoded = wire.decode(SERVER_REQUESTS[method].response, REFUSALS[method], method)
    assert "Unknown" not in repr(decoded)


def test_an_unknown_request_gets_an_error(fake, client):
    round_trip(client)
    fake.send({"id": "new", "method": "from/theFuture"})
    assert fake.wait_for(id="new")["error"]["code"] == -32601


async def cancelled(_):
    raise asyncio.CancelledError


@pytest.mark.parametrize(
    "handler",
    [lambda _: 1 / 0, lambda _: next(iter(())), lambda _: sys.exit(), lambda _: True, cancelled],
    ids=["raises", "runs out of answers", "exits", "answers nonsense", "is cancelled"],
)
def test_a_handler_that_fails_declines(fake, handler):
    with with_handler(handler) as codex:
        round_trip(codex)
        ask(fake)
        assert fake.wait_for(id="ask")["result"] == {"decision": "decline"}


def test_a_slow_handler_holds_up_neither_traffic_nor_the_turns_time(fake):
    asked, decided = threading.Event(), threading.Event()
    fake.on["turn/start"] = lambda request: fake.answer(request, fake.begin()) or ask(fake)
    with with_handler(lambda _: asked.set() or (decided.wait(20) and ACCEPT)) as codex:
        turn = codex.start_thread().start_turn("Go", timeout=0.5)
        assert asked.wait(20)
        round_trip(codex)
        time.sleep(0.6)
        decided.set()
        assert fake.wait_for(id="ask")["result"] == {"decision": "accept"}
        fake.finish()
        turn.result()


def test_a_request_that_codex_withdraws_stops_its_handler_and_restarts_the_clock(fake):
    async def forever(_):
        fake.notify("serverRequest/resolved", requestId="ask")
        await asyncio.Event().wait()

    fake.on["turn/start"] = lambda request: fake.answer(request, fake.begin()) or ask(fake)
    with with_handler(forever) as codex, ordinary("CODEX_TURN_TIMEOUT"):
        codex.start_thread().run("Go", timeout=0.1)


def test_a_misspelt_handler_is_refused(fake):
    with ordinary("CODEX_INVALID_REQUEST", match="item_tool_call"):
        Codex(handlers={"approve": print})


def test_real_codex_does_only_what_a_handler_accepts(release, model, repo):
    async def only_yes(params):
        asked.append(params.command)
        decision = "accept" if "yes" in params.command else "decline"
        return p.CommandExecutionRequestApprovalResponse(decision=decision)

    asked = []
    escalated = {"sandbox_permissions": "require_escalated", "justification": "To write."}
    model.queue(
        run("touch yes", **escalated),
        run("touch no", **escalated),
        patch("*** Begin Patch\n*** Add File: unhandled\n+text\n*** End Patch"),
        say("Tried."),
    )
    with with_handler(only_yes) as codex:
        assert codex.start_thread(approval_policy="on-request").run("Go").text == "Tried."
    assert len(asked) == 2
    assert [name for name in ("yes", "no", "unhandled") if (repo / name).exists()] == ["yes"]
    assert "rejected" in model.requests[-1].tool_outputs[-1]
