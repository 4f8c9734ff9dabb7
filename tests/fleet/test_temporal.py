"""Fleets on a real Temporal server, with workers that each have a state folder of their own."""

import json
import os
import signal
import subprocess

import pytest

from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.processes import ProcessTree
from tests.command_line import as_json, kitchen, start, wait_for, write
from tests.engine.repository.repositories import commit, git
from tests.fleet.support import (
    ERRAND_THEN_AGENT,
    answer_once_a_has_begun,
    errands,
    ids,
    ledger,
    mark,
    outcome,
    ran,
    statuses,
    unmark,
    until_begun,
    until_told_to_stop_spending,
)
from tests.fleet.temporal_server import behind_tls, certificate


def test_a_worker_dies_in_mid_run_and_no_dispatch_runs_twice_or_goes_unreported(cluster, model):
    mark(*(f"hold-{task}" for task in "abcde"))
    machine = ProcessTree(f"DOOMED_{os.urandom(8).hex()}")
    doomed = cluster.worker("doomed", **{machine.variable: "1"})
    command = *errands(*"abcde", text=ERRAND_THEN_AGENT), *cluster.flags, "--lost-after", 3
    process = start(*command, "--json")
    ((task, victim),) = wait_for(ledger)
    survivor = cluster.worker("survivor", parallel=2)
    wait_for(lambda: len(ledger()) == 3)
    assert machine.end()
    unmark(*(f"hold-{task}" for task in "abcde"))

    fleet = outcome(process, 1)

    assert ran() == [*"abcde"] and len(model.requests) == 4
    by_id = dict(zip(ids(fleet), fleet["dispatches"], strict=True))
    lost = by_id.pop(victim)
    assert lost["status"] == "lost" and doomed.has(lost)
    assert f"resume {victim}" in lost["message"] and str(doomed.state) in lost["message"]
    assert [(d["status"], survivor.has(d)) for d in by_id.values()] == [("succeeded", True)] * 4
    assert (doomed.pipelines().keys(), survivor.pipelines().keys()) == ({victim}, by_id.keys())
    assert [each.attempt for each in cluster.events(victim, "activity_task_started")] == [1]

    # Nor does a fleet on another machine start it again.
    elsewhere = {**os.environ, "XDG_STATE_HOME": str(cluster.folder / "elsewhere")}
    again = as_json(*command, "--retry-failed", status=1, env=elsewhere)
    assert (ids(again), statuses(again)) == (ids(fleet), statuses(fleet))
    assert ran() == [*"abcde"]

    retried = as_json(*command, "--retry-lost")
    assert ledger()[5:] == [(task, f"{victim}-try2")] and f"{victim}-try2" in ids(retried)


def test_a_worker_that_comes_back_reports_what_was_lost(cluster):
    mark("hold-a")
    worker = cluster.worker("one")
    command = *errands("a"), *cluster.flags
    process = start(*command, "--json")
    ((_, name),) = wait_for(ledger)
    worker.process.kill()  # Its pipeline has a process of its own, and goes on.
    cluster.on_workflow(name, lambda handle: handle.terminate())
    unmark("hold-a")
    fleet = outcome(process, 1)
    assert statuses(fleet) == ["lost"]

    cluster.worker("one").until_it_says()

    assert ids(as_json(*command, "--retry-lost")) == ids(fleet)
    assert ran() == ["a"]


def test_a_worker_that_was_only_out_of_touch_loses_nothing(cluster):
    mark("hold-a")
    worker = cluster.worker("one")
    process = start(*errands("a"), *cluster.flags, "--lost-after", 3, "--json")
    ((_, name),) = wait_for(ledger)
    worker.process.send_signal(signal.SIGSTOP)
    wait_for(lambda: cluster.events(name, "activity_task_timed_out"))
    worker.process.send_signal(signal.SIGCONT)
    unmark("hold-a")
    assert (statuses(outcome(process, 0)), ran()) == (["succeeded"], ["a"])


def test_a_quarantined_worker_takes_no_more_work_and_the_other_carries_on(cluster):
    mark(*(f"hold-{task}" for task in "abcd"))
    sick = cluster.worker("sick")
    process = start(*errands(*"abcd"), *cluster.flags, "--json")
    ((first, _),) = wait_for(ledger)
    Quarantine(sick.state).record(CodexError("CODEX_PROCESSES_SURVIVED", "Something survived."))
    sick.until_it_says("Taking no new work")
    mark(f"fail-{first}")
    unmark(*(f"hold-{task}" for task in "abcd"))
    sick.until_it_says(": failed")
    well = cluster.worker("well", parallel=3)

    fleet = outcome(process, 1)

    assert sorted(statuses(fleet)) == ["failed", "succeeded", "succeeded", "succeeded"]
    assert (ran(), len(sick.pipelines()), len(well.pipelines())) == ([*"abcd"], 1, 3)


def test_ctrl_c_pauses_what_runs_and_withdraws_what_is_queued(cluster):
    mark("hold-a", "hold-b")
    worker = cluster.worker("one")
    command = *errands("a", "b"), *cluster.flags
    process = start(*command, "--json")
    wait_for(ledger)
    process.send_signal(signal.SIGINT)
    assert sorted(statuses(outcome(process, 3))) == ["interrupt", "pending"]
    unmark("hold-a", "hold-b")

    fleet = as_json(*command, status=3)
    assert (sorted(statuses(fleet)), ran()) == (["succeeded", "unknown_outcome"], ["a", "b"])

    kitchen("resume", ledger()[0][1], "--assume-succeeded", env=worker.env, status=0)
    assert statuses(as_json(*command)) == ["succeeded"] * 2
    renamed = command[2].rename(command[2].with_name("tuesday.yaml"))
    refusal = kitchen(*command[:2], renamed, status=2).stderr
    assert "on Temporal, and would be done twice" in refusal


def test_a_fleet_waits_for_a_busy_worker_which_when_stopped_pauses_and_reports(cluster):
    mark("hold-a")
    worker = cluster.worker("one")
    process = start(*errands("a"), *cluster.flags, "--json")
    until_begun("a")
    command = *errands("b"), *cluster.flags, "--name", "next", "--wait", 1, "--json"
    waiting = start(*command)
    assert "A worker uses" in kitchen("worker", *cluster.flags, env=worker.env, status=2).stderr
    with pytest.raises(subprocess.TimeoutExpired):
        waiting.wait(2.5)
    worker.process.terminate()
    assert (statuses(outcome(process, 3)), worker.process.wait(60)) == (["interrupt"], 0)
    assert ran() == ["a"]


def test_the_budget_holds_across_workers(cluster, model):
    mark("hold-a")
    model.script = answer_once_a_has_begun
    worker = cluster.worker("one", parallel=2)
    command = *errands(*"abc", text=ERRAND_THEN_AGENT), *cluster.flags, "--parallel", 2
    process = start(*command, "--max-tokens", 100, "--json")
    until_told_to_stop_spending("a", worker.state)
    unmark("hold-a")
    fleet = outcome(process, 3)
    assert statuses(fleet) == ["budget", "succeeded", "pending"]

    # What is taken off the list still counts, and is reported until a person has ended it.
    shorter = *errands("c", text=ERRAND_THEN_AGENT), *cluster.flags
    (left,) = as_json(*shorter, status=3)["unlisted"]
    assert (left["pipeline_id"], left["paused_for"]) == (ids(fleet)[0], "budget")
    kitchen("cancel", left["pipeline_id"], env=worker.env, status=0)
    assert as_json(*shorter, status=3)["unlisted"] == []
    assert len(model.requests) == 1


def test_no_credential_reaches_the_history(cluster, model, isolated, monkeypatch):
    secrets = "deploy-0123456789", "login-0123456789", "url-0123456789", "ghp_" + "k3" * 18
    write(isolated / ".codex/auth.json", json.dumps({"OPENAI_API_KEY": secrets[1]}))
    url = f"https://user:{secrets[2]}@git.invalid/app.git"
    remote = git(".", "remote", "get-url", "origin")
    git(".", "remote", "set-url", "origin", url)
    git(".", "config", "--global", f"url.{remote}.insteadOf", "https://git.invalid/app.git")
    careless = """
        ingredients: {task: {required: true}}
        steps:
          spill:
            tool: run_cmd
            with: {cmd: 'echo Spilt $DEPLOY_TOKEN $NOTE; cat "$CODEX_HOME/auth.json"; exit 1'}
            capture: {spilt: "${{ result.stdout }}"}
            on_failure: stop
          stop: {action: stop, message: "${{ context.spilt }}"}
    """
    worker = cluster.worker("one", DEPLOY_TOKEN=secrets[0], NOTE=f"{url} {secrets[3]}")

    (name,) = ids(as_json(*errands("a", text=careless), *cluster.flags, status=1))

    history = b"".join(event.SerializeToString() for event in cluster.history(name))
    assert b"Spilt [redacted] https://git.invalid/app.git [redacted]" in history
    assert [secret for secret in secrets if secret.encode() in history] == []
    journal = kitchen("status", name, "--json", env=worker.env).stdout
    assert "Spilt" in journal and [secret for secret in secrets if secret in journal] == []


def test_temporals_own_settings_give_tls_an_api_key_and_a_namespace(cluster, temporal, monkeypatch):
    server, client = (certificate(cluster.folder, name) for name in ("temporal.test", "client"))
    shows_key = """
        ingredients: {task: {required: true}}
        steps:
          look:
            tool: run_cmd
            with: {cmd: "echo ${TEMPORAL_API_KEY:-none}"}
            capture: {key: "${{ result.stdout }}"}
    """
    # HTTP/2 compresses a header with a fixed code, in which `X` is the one byte 0xFC.
    key, on_the_wire = "X" * 40, b"\xfc" * 39
    with behind_tls(cluster.address, server, client[0]) as (cluster.address, sent):
        command = *errands("a", text=shows_key), *cluster.flags
        settings = {"API_KEY": key, "NAMESPACE": "team", "TLS_SERVER_NAME": "temporal.test"}
        settings |= {"TLS_CLIENT_CERT_PATH": client[0], "TLS_CLIENT_KEY_PATH": client[1]}
        for name, value in settings.items():
            monkeypatch.setenv(f"TEMPORAL_{name}", str(value))
        assert "UnknownIssuer" in kitchen(*command, status=1).stderr and not sent

        monkeypatch.setenv("TEMPORAL_TLS_SERVER_CA_CERT_PATH", str(server[0]))
        cluster.worker("one")
        (dispatch,) = as_json(*command)["dispatches"]

    assert dispatch["context"]["key"].strip() == "none"
    bits = "".join(f"{byte:08b}" for byte in sent)
    assert "".join(f"{byte:08b}" for byte in on_the_wire) in bits
    cluster.address = temporal
    assert cluster.history(dispatch["pipeline_id"], namespace="team")


def test_a_worker_clones_what_was_pushed_and_keeps_only_a_clone_with_work_in_it(cluster, repo):
    reads = """
        ingredients: {task: {required: true}}
        steps:
          look:
            tool: run_cmd
            with: {cmd: "cat note; test ${{ inputs.task }} = read || touch made"}
            capture: {note: "${{ result.stdout }}"}
    """
    git(repo, "switch", "-qc", "topic")
    commit(repo, {"note": "Pushed"})
    git(repo, "push", "-q", "origin", "topic")
    commit(repo, {"note": "Not pushed"})
    worker = cluster.worker("one", parallel=2)

    done = kitchen(*errands("read", "write", text=reads), *cluster.flags, "--json", status=0)

    assert "what you have not pushed" in done.stderr
    dispatches = json.loads(done.stdout)["dispatches"]
    assert [dispatch["context"]["note"] for dispatch in dispatches] == ["Pushed"] * 2
    kept = [str(file.parent) for file in worker.state.glob("worker/projects/*/note")]
    assert kept == [dispatches[1]["project"]]


def test_with_no_worker_that_can_take_it_the_fleet_says_why_and_nothing_is_lost(cluster, repo):
    command = *errands("a"), *cluster.flags
    fleet = as_json(*command, "--wait", 1, status=3)
    assert statuses(fleet) == ["pending"] and "codex-kitchen worker --temporal" in fleet["message"]

    remote = cluster.folder / "remote.git"
    moved = remote.rename(cluster.folder / "moved.git")
    cluster.worker("one").until_it_says()
    fleet = as_json(*command, "--wait", 1, status=3)
    assert statuses(fleet) == ["pending"] and "remote.git" in fleet["message"]

    moved.rename(remote)
    assert (ids(as_json(*command)), ran()) == (ids(fleet), ["a"])
