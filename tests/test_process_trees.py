"""What belongs to a tree, however it hides, and what does not."""

import asyncio
import os
import subprocess
import sys
import tempfile

import psutil
import pytest

from codex_kitchen.processes import Launch, ProcessTree, macos, tree, unmarked
from codex_kitchen.programs import Output, Programs
from tests.client.support import HIDING, eventually, is_sleeping, own_processes

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs the kernel's mark")


def launch(script, environment):
    marks = Launch(environment)
    process = subprocess.Popen(
        ["sh", "-c", script], env=environment, start_new_session=True, preexec_fn=marks.preexec_fn
    )
    marks.started(process.pid)
    return process


def run_program(script, environment, folder):
    async def main():
        programs = Programs(environment)
        assert await programs.run(["sh", "-c", script], folder, {}, b"", Output()) == 0
        programs.close()

    asyncio.run(main())


@on_linux
@pytest.mark.parametrize("depth", range(4))
def test_each_of_four_nested_trees_holds_a_process_that_hid(depth):
    trees, environment = [ProcessTree.new() for _ in range(4)], os.environ
    for each in trees:
        environment = each.mark(environment)
    launch(HIDING, environment).wait()
    eventually(is_sleeping)
    assert ProcessTree.new().end()
    assert is_sleeping()
    assert ProcessTree(trees[depth].variable).end()
    assert own_processes() == []


@on_linux
def test_a_program_is_marked_and_what_is_launched_after_it_is_not(tmp_path):
    run = ProcessTree.new()
    run_program(f"{HIDING} >/dev/null 2>&1", run.mark(os.environ), tmp_path)
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as stranger:
        eventually(is_sleeping)
        assert run.end()
        assert not is_sleeping()
        assert stranger.poll() is None


def test_a_tree_of_0_1_0_has_only_its_variable():
    old = ProcessTree("KITCHEN_PROCESS_TREE_5F3A0C19B27D4E86")
    subprocess.run(["sh", "-c", "sleep 600 &"], env=old.mark(os.environ), start_new_session=True)
    eventually(is_sleeping)
    assert old.end()
    assert own_processes() == []


def test_a_process_can_leave_on_purpose(tmp_path):
    run = ProcessTree.new()
    leaver = (
        "import os, time; from codex_kitchen.processes import leave_trees; leave_trees(); "
        "os.setsid(); open('pid', 'w').write(str(os.getpid())); time.sleep(600)"
    )
    assert run.variable not in unmarked(run.mark(os.environ))
    script = f'env -u {run.variable} {sys.executable} -c "{leaver}" >/dev/null 2>&1 &'
    run_program(script, run.mark(os.environ), tmp_path)
    pid = eventually(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text())
    survivor = psutil.Process(int(pid))
    assert run.end()
    assert survivor.status() != psutil.STATUS_ZOMBIE
    survivor.kill()


def test_a_process_that_cannot_be_killed_is_reported(monkeypatch):
    stubborn = ProcessTree.new()
    process = launch("exec sleep 600", stubborn.mark(os.environ))
    with monkeypatch.context() as patch:
        patch.setattr(os, "kill", lambda *_: None)
        assert not stubborn.end(patience=0.02)
    assert stubborn.end()
    assert process.wait() == -9


def test_a_process_table_that_cannot_be_read_proves_nothing(monkeypatch):
    def no_more_files():
        raise OSError(24, "Too many open files")

    monkeypatch.setattr(tree.system, "pids", no_more_files)
    assert not ProcessTree.new().end(patience=0.02)


@pytest.fixture
def hidden_environments(monkeypatch, tmp_path):
    """As macOS treats its own programs."""

    def refuse(_):
        raise SystemError("<built-in function proc_environ> returned NULL without an exception")

    monkeypatch.setattr(tree, "system", macos)
    monkeypatch.setattr(macos, "CENSUS_INTERVAL", 0.02)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(psutil.Process, "environ", refuse)


def test_on_macos_an_orphan_is_found_by_its_session(hidden_environments, tmp_path):
    run, pid_file = ProcessTree.new(), tmp_path / "pid"
    run_program("sleep 600 >/dev/null 2>&1 & echo $! > pid", run.mark(os.environ), tmp_path)
    orphan = int(pid_file.read_text())
    assert {each.pid for each in run.members()} == {orphan}
    assert ProcessTree(run.variable).end()
    assert has_ended(orphan)
    assert list(tmp_path.glob("*.sessions")) == []


def test_on_macos_a_later_session_is_found_once_its_parent_is_gone(hidden_environments, tmp_path):
    codex = ProcessTree.new()
    command = f"{sys.executable} -IS -c 'import os, time; os.setsid(); time.sleep(600)'; true"
    root = launch(command, codex.mark(os.environ))
    notes = tmp_path / f"{codex.variable}.sessions"
    eventually(lambda: len(notes.read_text().splitlines()) == 2)
    [child] = psutil.Process(root.pid).children()
    root.kill()
    root.wait()
    assert codex.end()
    assert has_ended(child.pid)


def test_on_macos_a_session_whose_id_was_reused_is_left_alone(hidden_environments, tmp_path):
    old = ProcessTree.new()
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, start_new_session=True) as stranger:
        (tmp_path / f"{old.variable}.sessions").write_text(f"{stranger.pid} 1000.0\n12")
        assert old.end()
        assert stranger.poll() is None


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
