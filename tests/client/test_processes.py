"""However the client ends, no Codex and no command is left."""

import asyncio
import shutil
import signal
import subprocess
import sys

import psutil
import pytest

from codex_kitchen import AsyncCodex, Codex
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.processes import ProcessTree
from codex_kitchen.testing import run
from tests import releases
from tests.client.support import eventually, is_sleeping, ordinary, own_processes

# One leaves its session and its parent, and one its environment.
ESCAPING = (
    f'({sys.executable} -IS -c \'import os; os.setsid(); os.execlp("sleep", "sleep", "600")\' &);'
    ' env -i HOME="$HOME" sleep 600'
)


def both_sleep():
    return sum(line.startswith("sleep ") for line in own_processes()) == 2


@pytest.mark.parametrize(
    ("sandbox", "through_npm"), [("workspace-write", False), ("danger-full-access", True)]
)
def test_closing_leaves_nothing(release, model, repo, sandbox, through_npm):
    launcher = releases.ROOT / f".tools/codex-{release}/node_modules/.bin/codex"
    model.queue(run(ESCAPING))
    with Codex(launcher if through_npm else None) as codex:
        codex.start_thread(sandbox=sandbox).start_turn("Go")
        eventually(both_sleep)
    assert own_processes() == []
    assert Quarantine().in_force() is None


def test_a_killed_codex_leaves_no_unsandboxed_command(codex, model):
    model.queue(run("sleep 600"))
    inherit = {"shell_environment_policy.inherit": "core"}
    turn = codex.start_thread(sandbox="danger-full-access", config=inherit).start_turn("Go")
    eventually(is_sleeping)
    [server] = psutil.Process().children()
    server.kill()
    with ordinary("CODEX_EXITED"):
        turn.result()
    assert own_processes() == []


def test_cancelling_a_turn_or_a_command_ends_it(release, model, repo):
    async def main():
        async with AsyncCodex() as codex:
            thread = await codex.start_thread(sandbox="danger-full-access")
            for work in (thread.run("Go"), codex.run_command(["sleep", "600"])):
                task = asyncio.create_task(work)
                await asyncio.to_thread(eventually, is_sleeping)
                task.cancel()
                await asyncio.wait([task])
                assert task.cancelled()
                await asyncio.to_thread(eventually, lambda: not is_sleeping())

    model.queue(run("sleep 600"))
    asyncio.run(main())
    assert own_processes() == []
    assert Quarantine().in_force() is None


def test_closing_ends_a_running_command_without_a_quarantine(model, repo):
    async def main():
        async with AsyncCodex() as codex:
            task = asyncio.create_task(codex.run_command(["sleep", "600"]))
            await asyncio.to_thread(eventually, is_sleeping)
        return (await task).exit_code

    assert asyncio.run(main()) != 0
    assert own_processes() == []
    assert Quarantine().in_force() is None


def test_an_output_sink_that_raises_ends_only_its_command(model, repo):
    with Codex() as codex:
        with pytest.raises(ZeroDivisionError):
            codex.run_command(["sh", "-c", "echo a; sleep 600"], on_output=lambda *_: 1 / 0)
        assert codex.run_command(["echo", "b"]).stdout == "b\n"
    assert Quarantine().in_force() is None


PROGRAMS = {
    "sync": """
with Codex() as codex:
    codex.start_thread(sandbox="danger-full-access").run("Go")
""",
    "never closed": """
for event in Codex().start_thread(sandbox="danger-full-access").stream("Go"):
    pass
""",
    "async": """
async def main():
    async with AsyncCodex() as codex:
        await (await codex.start_thread(sandbox="danger-full-access")).run("Go")
asyncio.run(main())
""",
}


@pytest.mark.parametrize("kind", PROGRAMS)
def test_ctrl_c_leaves_nothing(model, repo, kind):
    # A test run in the background may have been started with the signal ignored.
    prelude = "import asyncio, signal; signal.signal(2, signal.default_int_handler)\n"
    source = f"{prelude}from codex_kitchen import AsyncCodex, Codex\n{PROGRAMS[kind]}"
    model.queue(run(ESCAPING))
    child = subprocess.Popen([sys.executable, "-c", source], stderr=subprocess.PIPE, text=True)
    eventually(both_sleep)
    child.send_signal(signal.SIGINT)
    assert child.communicate(timeout=20)[1].endswith("KeyboardInterrupt\n")
    assert own_processes() == []
    assert Quarantine().in_force() is None


@pytest.mark.parametrize("steps", range(5))
def test_closing_while_codex_is_being_launched_leaves_nothing(fake, steps):
    async def main():
        codex = AsyncCodex()
        starting = asyncio.create_task(codex.start_thread())
        for _ in range(steps):
            await asyncio.sleep(0)
        await codex.close()
        assert own_processes() == []
        await asyncio.wait([starting])
        assert starting.exception().code in ("CODEX_CLOSED", "CODEX_RPC_NOT_SENT")

    asyncio.run(main())


def test_idle_processes_make_way_and_busy_ones_stay(model, repo, tmp_path):
    with Codex(releases.binary(releases.OLDEST)) as codex:
        codex.version()
        (kept := tmp_path / "kept").mkdir()
        thread = codex.start_thread(cwd=kept, sandbox="workspace-write")
        for number in range(7):
            (folder := tmp_path / str(number)).mkdir()
            assert codex.run_command(["pwd"], cwd=folder).stdout == f"{folder}\n"
        # The shared one, the thread's, the newest and four spares.
        assert len(psutil.Process().children()) == 7
        assert thread.run("Go").text == "Done."


def test_a_folder_that_was_made_again_gets_a_new_process(model, repo, tmp_path):
    with Codex() as codex:
        for _ in range(2):
            (folder := tmp_path / "clone").mkdir()
            assert codex.run_command(["touch", "a"], cwd=folder, writable=True).exit_code == 0
            shutil.rmtree(folder)
        assert codex.start_thread().run("Go").text == "Done."


def test_a_tree_can_be_ended_from_its_journalled_name_alone(fake):
    seen = []
    with Codex(on_checkpoint=seen.append) as codex:
        codex.start_thread()
        assert ProcessTree(seen[0].process_tree).end()
        assert own_processes() == []
