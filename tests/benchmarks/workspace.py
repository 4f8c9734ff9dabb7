"""From nothing to a checkout that is set up, with a warm cache: a run's way, and by hand."""

import json
import subprocess
import time
from itertools import count

from tests import releases
from tests.benchmarks.measuring import in_turn, output_of, within
from tests.command_line import PROGRAM, config, recipe, write

UV = (releases.ROOT / ".tools/uv/bin/uv").resolve()
MANIFEST = """
[project]
name = "app"
version = "1"
requires-python = ">=3.11"
dependencies = ["pytest", "requests", "rich"]
"""
SETUPS = {
    "`uv sync`": f"{UV} sync --quiet --locked",
    "venv and pip": "python3 -m venv .venv; .venv/bin/pip install --quiet pytest requests rich",
}
STEPS = """
steps:
  clone: {tool: bootstrap_clone, on_success: setup}
  setup: {tool: set_up_workspace}
"""


def measure(bench):
    shell("git config user.name Tester; git config user.email tester@example.com")
    write("pyproject.toml", MANIFEST)
    write(".gitignore", ".venv\n.codex\n")
    shell(f"{UV} lock --quiet; git add --all; git commit -qm Start")
    name, numbers = recipe(STEPS), count()

    def compare(what, script, rounds):
        hosts = ["pypi.org", "files.pythonhosted.org"]
        config(json.dumps({"workspace": {"setup": script, "hosts": hosts}}))

        def ours():
            steps = json.loads(output_of(PROGRAM, "run", name, "--json"))["steps"]
            return sum(step["seconds"] for step in steps)

        def by_hand():
            tree, began = bench.folder / f"tree-{next(numbers)}", time.perf_counter()
            shell(f"git worktree add -q --detach {tree}; cd {tree}; {script}")
            return time.perf_counter() - began

        mine, theirs = in_turn(ours, by_hand, rounds=rounds)
        within(f"A workspace: {what}", mine, "by hand", theirs, 1.3)

    for title, script in SETUPS.items():
        compare(f"a small project, {title}", script, rounds=3)
    for number in range(50_000):
        write(f"src/{number // 100}/{number}.py", f"NUMBER = {number}\n" * 40)
    shell("git add --all; git -c gc.auto=0 commit -qm Grow; git gc --quiet")
    compare("50,000 files, `uv sync`", SETUPS["`uv sync`"], rounds=3)


def shell(script):
    subprocess.run(["bash", "-ec", script], check=True)
