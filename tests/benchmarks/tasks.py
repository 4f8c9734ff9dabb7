"""Whole tasks through `implementation`, beside 0.1.0 and beside one bare `codex exec`."""

import compileall
import json
import os
import subprocess
import sys
from contextlib import chdir
from typing import NamedTuple

from tests import releases
from tests.benchmarks.measuring import output_of, row, seconds_for, shown
from tests.benchmarks.working_model import Task, WorkingModel, source_file, weighted_input
from tests.command_line import PROGRAM, write

RELEASE = "2a6502d"
USUAL = Task("Tests fail once, the review objects once")
TASKS = [
    USUAL,
    Task("A clean task", failures=0, objections=0),
    Task("A large one: 24 files, 2,000 lines", files=24, changed_lines=2000),
    Task("Four repairs in a row", failures=4),
]
REQUEST = "Greet the user by name, and keep the old greeting for guests. " * 8
TESTS = "sleep 2; ! grep -H broken state.txt"


class Cost(NamedTuple):
    characters: float
    seconds: float
    responses: int
    threads: int

    @property
    def input(self):
        return f"{self.characters:,.0f} in {self.responses} responses on {self.threads} threads"


def measure(bench):
    for name in [name for name in os.environ if name.startswith(("GH_", "GITHUB_"))]:
        del os.environ[name]
    arguments = ["run", "implementation", "-i", f"task={REQUEST}", "-i", "open_pr=false"]
    released = _released_program(bench)
    for number, task in enumerate(TASKS):
        ours, before = (
            _through_the_pipeline(bench, f"{side}-{number}", task, *program, *arguments)
            for side, program in (("ours", [PROGRAM]), ("released", released))
        )
        floor, _ = _cost(bench, f"exec-{number}", task, bench.codex, "exec", REQUEST)
        row(
            f"{task.name}: weighted input",
            ours.input,
            f"0.1.0 {before.input}; `codex exec` {floor.characters:,.0f}",
            f"{before.characters / ours.characters:.2f} times less",
            "2" if task is USUAL else "",
        )
        row(
            "Its wall time",
            shown(ours.seconds),
            f"0.1.0 {shown(before.seconds)}; `codex exec` {shown(floor.seconds)}",
            f"{before.seconds / ours.seconds:.2f} times as fast",
            "1.5" if task is USUAL else "",
        )


def _released_program(bench):
    """From this repository's history. It has a state folder of its own, as its journal is older."""
    (folder := bench.folder / "release").mkdir()
    archive = bench.folder / "release.tar"
    output_of("git", "-C", releases.ROOT, "archive", "-o", archive, RELEASE, "src", "generated")
    output_of("tar", "-xf", archive, "-C", folder)
    compileall.compile_dir(folder, quiet=1)
    variables = f"PYTHONPATH={folder}/src:{folder}/generated", f"XDG_STATE_HOME={folder}/state"
    return ["env", *variables, sys.executable, "-m", "codex_kitchen"]


def _through_the_pipeline(bench, name, task, *command):
    """No side may be cheaper for having left a step out."""
    cost, skills = _cost(bench, name, task, *command)
    assert skills.count("resolve-failures") == task.failures, skills
    assert skills.count("review-change") == task.objections + 1, skills
    assert "audit-implementation" in skills, skills
    return cost


def _cost(bench, name, task, *command):
    model = bench.model
    model.script = WorkingModel(task)
    model.requests.clear()
    with chdir(_project(bench.folder / name, task)):
        seconds = seconds_for(*command)
    threads = len({request.thread for request in model.requests})
    cost = Cost(weighted_input(model.requests), seconds, len(model.requests), threads)
    return cost, model.script.skills


def _project(folder, task):
    files = dict(map(source_file, range(task.files))) | {"app.txt": "", "state.txt": "sound\n"}
    files[".codex/kitchen/config.yaml"] = json.dumps({"test_check": {"command": TESTS}})
    for name, text in files.items():
        write(folder / name, text)
    for words in (
        "init -q -b main",
        "config user.name Tester",
        "config user.email tester@example.com",
        "add .",
        "commit -q -m Start",
    ):
        subprocess.run(["git", *words.split()], cwd=folder, check=True)
    return folder
