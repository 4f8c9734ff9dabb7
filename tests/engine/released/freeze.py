"""How state-0.1.0.tar.gz was made: `python -m tests.engine.released.freeze`.

It runs the release itself, on real Codex, and archives what that stored. Never run it again to get
a test to pass: the archive stands for what users have on their disks.
"""

import os
import shutil
import subprocess
import sys
import tarfile
import threading
from pathlib import Path

from codex_kitchen.testing import ScriptedModel, hang, run, say
from tests import releases
from tests.command_line import config, recipe, wait_for, write

COMMIT = "2a6502d"
ARCHIVE = Path(__file__).with_name("state-0.1.0.tar.gz")
# A journal holds absolute paths, and a fleet's ids are made from them, so it is unpacked here too.
TOP = Path("/var/tmp/codex-kitchen-0.1.0")
ENVIRONMENT = {
    "HOME": f"{TOP}/home",
    "XDG_CONFIG_HOME": f"{TOP}/home/config",
    "XDG_STATE_HOME": f"{TOP}/home/state",
    "CODEX_HOME": f"{TOP}/home/codex",
}
KEPT = ("project", "home/state", "home/codex/sessions")

ERRAND = """
    ingredients: {task: {required: true}}
    steps:
      note:
        tool: run_cmd
        with: {cmd: "echo ${{ inputs.task }} | tee -a ledger"}
        capture_list: {notes: "${{ result.stdout | trim }}"}
        on_success: work
      work:
        tool: run_cmd
        safe_to_repeat: true
        with:
          cmd: |
            while test -e hold-${{ inputs.task }}; do sleep 0.05; done
            test ! -e fail-${{ inputs.task }}
        on_success: done
      done: {action: stop, message: "Did ${{ context.notes }}."}
"""
ASKING = """
    ingredients: {what: {required: true}}
    steps:
      ask: {action: confirm, message: "Ship ${{ inputs.what }}?", on_success: keep}
      keep: {constant: "${{ inputs.what }}", capture: {kept: "${{ result.value }}"}}
      tidy: {tool: run_cmd, with: {cmd: "echo inner-${{ context.outcome }} >> ledger"}}
    finally: [tidy]
"""
CALLING = """
    steps:
      name: {constant: towels, capture: {name: "${{ result.value }}"}, on_success: call}
      call: {sub_recipe: asking, with: {what: "${{ context.name }}"}, on_success: done}
      done: {action: stop, message: "Shipped ${{ context.kept }}"}
      tidy: {tool: run_cmd, with: {cmd: "echo outer-${{ context.outcome }} >> ledger"}}
    finally: [tidy]
"""
TIDYING = """
    steps:
      done: {action: stop, message: Tidied}
      first: {tool: run_cmd, with: {cmd: echo first >> ledger}}
      slow:
        tool: run_cmd
        safe_to_repeat: true
        with: {cmd: "touch tidying; while test -e hold-tidy; do sleep 0.05; done"}
      last: {tool: run_cmd, with: {cmd: "echo last-${{ context.outcome }} >> ledger"}}
    finally: [first, slow, last]
"""


def start(*words):
    return subprocess.Popen([sys.executable, "-Pm", "codex_kitchen", *words])


def make_project():
    for name, text in {"errand": ERRAND, "asking": ASKING, "calling": CALLING}.items():
        recipe(text, name)
    recipe(TIDYING, "tidying")
    config("test_check: {command: 'cat node_modules/greeting/index.js && ! grep broken app.txt'}")
    write("app.txt", "one\n")
    write("node_modules/greeting/index.js", "// A package.\n")
    write("tasks.yaml", "".join(f"- task: {task}\n" for task in "abcd"))
    write(".gitignore", "node_modules\nledger\nhold-*\nfail-*\ntidying\n")
    for words in (
        "init -q --template= -b main",
        "config user.name Tester",
        "config user.email tester@example.com",
        "add .",
        "commit -q -m Start",
    ):
        subprocess.run(["git", *words.split()], check=True)


def leave_pipelines(model):
    for name in ("fail-failed", "hold-tidy", "fail-b", "hold-c"):
        Path(name).touch()
    assert start("run", "errand", "finished", "--id", "finished").wait() == 0
    assert start("run", "errand", "failed", "--id", "failed").wait() == 1
    assert start("run", "calling", "--id", "asking").wait() == 3
    with start("run", "tidying", "--id", "tidying") as runner:
        wait_for(Path("tidying").exists)
        runner.kill()

    is_hanging = threading.Event()
    plan = {"verdict": "ready", "title": "Greet", "plan": "Say hello.", "risk": "low"}
    model.queue(say(plan), run("echo hello >> app.txt"))
    model.script = lambda _: is_hanging.set() or hang()
    with start("run", "implementation", "Greet the user", "--id", "agent") as runner:
        assert is_hanging.wait(60)
        runner.kill()

    with start("fleet", "errand", "tasks.yaml", "--parallel", "1") as fleet:
        wait_for(lambda: "c" in Path("ledger").read_text().split())
        threading.Event().wait(1)
        fleet.terminate()
    for name in ("hold-tidy", "hold-c"):
        Path(name).unlink()


def anonymous(member):
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


def main():
    shutil.rmtree(TOP, ignore_errors=True)
    (TOP / "release").mkdir(parents=True)
    (TOP / "project").mkdir()
    source = subprocess.check_output(["git", "archive", COMMIT, "src", "generated"])
    subprocess.run(["tar", "-x", "-C", TOP / "release"], input=source, check=True)
    os.environ |= ENVIRONMENT | {
        "PYTHONPATH": f"{TOP}/release/src:{TOP}/release/generated",
        "CODEX_KITCHEN_CODEX": str(releases.binary(releases.OLDEST)),
    }
    os.chdir(TOP / "project")
    make_project()
    with ScriptedModel() as model:
        # Short instructions and no list of skills keep Codex's own texts out of the archive.
        short = 'instructions = "Do the task."\nskills.include_instructions = false'
        model.write_codex_home(Path(ENVIRONMENT["CODEX_HOME"]), short)
        leave_pipelines(model)
    with tarfile.open(ARCHIVE, "w:gz") as archive:
        for name in KEPT:
            archive.add(TOP / name, name, filter=anonymous)
    os.chdir("/")
    shutil.rmtree(TOP)


if __name__ == "__main__":
    main()
