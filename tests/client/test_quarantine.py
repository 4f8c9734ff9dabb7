import json
import os
import subprocess
import sys

import pytest

from codex_contracts import protocol as p
from codex_kitchen import Codex, CodexError
from codex_kitchen.client.safety.quarantine import Identity, Quarantine

CAUSE = CodexError("CODEX_RPC_OUTCOME_UNKNOWN", "No answer came.")
HERE = Identity("this-host", "boot-1")


def python(code, *before):
    return subprocess.run([*before, sys.executable, "-c", code], capture_output=True, text=True)


def test_another_process_is_refused_and_told_why_since_when_and_until_what(fake, client):
    fake.attached_with = {"approvalPolicy": "on-request"}
    with pytest.raises(CodexError):
        client.start_thread()
    said = python("from codex_kitchen import Codex; Codex().start_thread()").stderr
    since = json.loads(Quarantine().file.read_text())["since"]
    for part in ("CODEX_QUARANTINED", "CODEX_THREAD_POLICY_MISMATCH", since, "restarted"):
        assert part in said
    assert len(fake.params_of("initialize")) == 1


def test_a_client_that_is_already_running_may_only_stop_its_work(fake, client):
    fake.hold_turns()
    busy, idle = client.start_thread(), client.start_thread()
    turn = busy.start_turn("Go")
    Quarantine().record(CAUSE)
    sent = len(fake.received)
    for action in (
        lambda: idle.run("Go"),
        idle.compact,
        lambda: turn.steer("More"),
        lambda: client.run_command(["true"]),
        lambda: client.api.thread_shell_command(
            p.ThreadShellCommandParams(thread_id=idle.id, command="true")
        ),
        lambda: client.api.process_spawn(
            p.ProcessSpawnParams(command=["true"], cwd="/", process_handle="h")
        ),
    ):
        with pytest.raises(CodexError, match="CODEX_QUARANTINED"):
            action()
    assert len(fake.received) == sent
    turn.interrupt()
    assert turn.done


def test_only_a_new_boot_of_the_same_host_releases_it(tmp_path):
    Quarantine(tmp_path, HERE).record(CAUSE)
    for identity in (HERE, Identity("other-host", "boot-1"), Identity("other-host", "boot-2")):
        assert "No answer came." in Quarantine(tmp_path, identity).in_force()

    assert Quarantine(tmp_path, Identity("this-host", "boot-2")).in_force() is None

    assert Quarantine(tmp_path, Identity("other-host", "boot-2")).in_force() is None
    [kept] = tmp_path.glob("quarantine-released-*.json")
    assert json.loads(kept.read_text())["reason"] == "No answer came."


def test_each_host_that_was_contained_must_restart(tmp_path):
    Quarantine(tmp_path, HERE).record(CAUSE)
    Quarantine(tmp_path, Identity("other-host", "boot-1")).record(CAUSE)
    assert Quarantine(tmp_path, Identity("this-host", "boot-2")).in_force()
    assert Quarantine(tmp_path, Identity("other-host", "boot-2")).in_force() is None


def test_a_new_boot_alone_releases_the_record_of_a_host_with_no_machine_id(tmp_path):
    # As 0.1.0 stored it in a container.
    (tmp_path / "quarantine.json").write_text(
        '{"version": 1, "code": "CODEX_PROTOCOL_ERROR", "reason": "Babble.", "since": '
        '"2026-12-01T02:00:00Z", "hostname": "3f2a9c", "host": "3f2a9c", "boot": "boot-1"}\n'
    )
    assert "new container" in Quarantine(tmp_path, Identity("77b1e0", "boot-1")).in_force()
    assert Quarantine(tmp_path, Identity("d04c55", "boot-2")).in_force() is None
    [kept] = tmp_path.glob("quarantine-released-*.json")
    assert json.loads(kept.read_text())["reason"] == "Babble."


def test_the_first_cause_is_kept(tmp_path):
    quarantine = Quarantine(tmp_path, HERE)
    quarantine.record(CAUSE)
    quarantine.record(CodexError("CODEX_PROTOCOL_ERROR", "Later."))
    assert "No answer came." in quarantine.in_force()


@pytest.mark.parametrize("reason", ["\x01" * 9000, "🍳" * 9000, "\ud83c"], ids=["1", "2", "3"])
def test_any_reason_fits_the_reserved_space(tmp_path, reason):
    quarantine = Quarantine(tmp_path, HERE)
    quarantine.check()
    size = quarantine.file.stat().st_size
    quarantine.record(CodexError("CODEX_PROTOCOL_ERROR", reason))
    assert "CODEX_PROTOCOL_ERROR" in Quarantine(tmp_path, HERE).in_force()
    assert quarantine.file.stat().st_size == size


@pytest.mark.parametrize("content", ['{"version": 1, "co', '{"version": 2}', "[]"])
def test_a_record_that_cannot_be_read_holds(tmp_path, content):
    (tmp_path / "quarantine.json").write_text(content)
    assert "damaged" in Quarantine(tmp_path, HERE).in_force()


ON_A_FULL_DISK = """
import contextlib, pathlib
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.safety.quarantine import Quarantine
disk = pathlib.Path({disk!r})
Quarantine(disk / "reserved").check()
with contextlib.suppress(OSError):
    (disk / "filler").write_bytes(bytes(10**6))
Quarantine(disk / "reserved").record(CodexError("CODEX_PROTOCOL_ERROR", "Recorded."))
print(Quarantine(disk / "reserved").in_force())
Quarantine(disk / "late").check()
"""


def test_a_full_disk_loses_no_record_and_starts_no_work_without_room_for_one(tmp_path):
    mount = f'mount -t tmpfs -o size=64k none "{tmp_path}" && exec "$@"'
    small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh"]
    if sys.platform != "linux" or subprocess.run([*small_disk, "true"]).returncode:
        pytest.skip("needs a mount namespace")
    done = python(ON_A_FULL_DISK.format(disk=str(tmp_path)), *small_disk)
    assert "Recorded." in done.stdout
    assert "No space left" in done.stderr
    assert "CODEX_STATE_UNWRITABLE" in done.stderr


def test_a_quarantine_that_cannot_be_written_still_stops_this_client(tmp_path):
    quarantine = Quarantine(tmp_path, HERE)
    quarantine.file.mkdir()
    assert "restart this host" in quarantine.record(CAUSE).message
    quarantine.file.rmdir()
    assert "No answer came." in quarantine.in_force()


def test_the_state_folder_is_private_and_stays_where_it_was(fake, tmp_path):
    fake.attached_with = {"model": ""}
    with Codex(state_folder="state") as codex:
        os.chdir(tmp_path.parent)
        with pytest.raises(CodexError):
            codex.start_thread()
    assert Quarantine(tmp_path / "state").in_force()
    assert (tmp_path / "state").stat().st_mode & 0o077 == 0
