"""Real Codex is killed, frozen or kept waiting. Nothing is left, and nothing is quarantined."""

import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest

from codex_contracts import protocol as p
from codex_kitchen import Codex
from codex_kitchen.client.rpc.connection import Connection
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.processes import ProcessTree
from codex_kitchen.testing import hang, run, say
from tests.client.support import (
    HIDING,
    configure,
    eventually,
    is_sleeping,
    ordinary,
    own_processes,
)

UNKNOWN = "CODEX_RPC_OUTCOME_UNKNOWN"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs the kernel's mark")


def its_codex():
    [server] = psutil.Process().children()
    return server


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_codex_is_ended_during_a_command(codex, number):
    with ThreadPoolExecutor() as pool:
        command = pool.submit(codex.run_command, ["sleep", "600"])
        eventually(is_sleeping)
        its_codex().send_signal(number)
        with ordinary(UNKNOWN):
            command.result()
    assert own_processes() == []
    assert codex.run_command(["echo", "back"]).stdout == "back\n"


@pytest.mark.parametrize("who", ["Codex", "every process"])
def test_sigterm_during_a_turn_is_a_crash_and_the_thread_goes_on(codex, model, who):
    model.queue(run("sleep 600"))
    model.script = lambda _: hang()
    thread = codex.start_thread()
    turn = thread.start_turn("Go")
    eventually(is_sleeping)
    server = its_codex()
    for process in [server, *(server.children(recursive=True) if who != "Codex" else ())]:
        with suppress(psutil.NoSuchProcess):
            process.terminate()
    with ordinary("CODEX_EXITED"):
        turn.result()
    assert own_processes() == []
    model.script = lambda _: say("Back.")
    assert codex.resume_thread(thread.id).run("Again").text == "Back."


def test_a_frozen_codex_is_ended_and_its_thread_goes_on(release, model, repo):
    with Codex() as codex:
        thread = codex.start_thread()
        thread.run("Remember the towels")
        params = p.TurnStartParams(thread_id=thread.id, input=[p.UserInputText(text="Never heard")])
        its_codex().suspend()
        with ordinary(UNKNOWN):
            codex.api.turn_start(params, timeout=0.3)
        assert own_processes() == []
        codex.resume_thread(thread.id).run("Again")
    assert "Remember the towels" in model.requests[-1].text
    assert "Never heard" not in model.requests[-1].text


def test_a_required_server_has_its_own_time_to_start(codex, model, monkeypatch):
    request, timeouts = Connection.request, {}

    def recording(connection, exchange, timeout=None):
        timeouts[exchange.method] = timeout
        return request(connection, exchange, timeout)

    monkeypatch.setattr(Connection, "request", recording)
    slow = 'command = "sleep", args = ["600"], required = true, startup_timeout_sec = 0.5'
    configure(model, f"mcp_servers.slow = {{ {slow} }}")
    with ordinary("CODEX_RPC_ERROR") as raised:
        codex.start_thread()
    assert (raised.value.kind, timeouts["thread/start"]) == ("mcp_server", 30.5)


def test_a_required_server_that_hangs_is_an_ordinary_error(release, model, repo):
    configure(model, 'mcp_servers.slow = { command = "sleep", args = ["600"], required = true }')
    with Codex() as codex:
        with ordinary(UNKNOWN):
            codex.api.thread_start(p.ThreadStartParams(), timeout=1)
        assert own_processes() == []


@on_linux
def test_a_command_that_hid_is_ended_with_a_killed_codex(codex, model):
    model.queue(run(f"{HIDING}; sleep 600"))
    turn = codex.start_thread(sandbox="danger-full-access").start_turn("Go")
    eventually(lambda: own_processes().count("sleep 600") == 2)
    its_codex().kill()
    with ordinary("CODEX_EXITED"):
        turn.result()
    assert own_processes() == []


def client_program(body):
    source = f"from codex_kitchen import Codex\n{body}"
    return subprocess.Popen([sys.executable, "-uc", source], stdout=subprocess.PIPE, text=True)


@on_linux
def test_a_later_process_ends_what_hid_from_a_killed_client(release, model, repo):
    model.queue(run(f"{HIDING}; sleep 600"))
    with client_program(
        "codex = Codex(on_checkpoint=lambda checkpoint: print(checkpoint.process_tree))\n"
        "codex.start_thread(sandbox='danger-full-access').run('Go')"
    ) as client:
        journalled = client.stdout.readline().strip()
        eventually(lambda: own_processes().count("sleep 600") == 2)
        [server] = psutil.Process(client.pid).children()
        client.kill()
        server.kill()
    assert is_sleeping()
    assert ProcessTree(journalled).end()
    assert own_processes() == []


def test_time_spent_stopped_does_not_time_a_command_out(release, model, repo):
    script = "until [ -e go ]; do sleep 0.02; done"
    with client_program(
        f"print(Codex().run_command(['sh', '-c', {script!r}], timeout=2).exit_code)"
    ) as client:
        eventually(is_sleeping)
        client.send_signal(signal.SIGSTOP)
        time.sleep(2.2)
        client.send_signal(signal.SIGCONT)
        (repo / "go").touch()
        assert client.stdout.read() == "0\n"
    assert Quarantine().in_force() is None


def test_a_command_that_outlasts_its_timeout_is_ended_with_status_124(codex):
    done = codex.run_command(["sh", "-c", "echo begun; sleep 600 & sleep 600"], timeout=1)
    assert (done.exit_code, done.stdout) == (124, "begun\n")
    eventually(lambda: not is_sleeping())
