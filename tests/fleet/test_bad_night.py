"""A fleet of `implementation` through a seeded bad night, on real Codex, git and gh.

The state folder is a small file system of its own, in a user namespace, so that it can really fill.
"""

import json
import os
import random
import re
import shutil
import signal
import subprocess
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from codex_kitchen import paths
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.processes import ProcessTree
from codex_kitchen.testing import fail, run, say
from tests.bundled.conftest import _ANSWERS
from tests.command_line import PROGRAM, wait_for, write
from tests.engine.repository.conftest import git_config, github, repository  # noqa: F401
from tests.engine.repository.repositories import git
from tests.programs import needed

# `make night` raises the number to 30.
ENTRIES = int(os.environ.get("NIGHT_ENTRIES", 3))
SEED = int(os.environ.get("NIGHT_SEED", 1))
EDIT = "grep -q hello app.txt || echo hello >> app.txt; echo The edit is made."
CONFIG = {
    "test_check": {"command": "sleep 0.2; ! grep broken app.txt"},
    "steps": {"retry_delay": 0.2, "stall_timeout": 20},
    "codex": {"request_timeout": 20},
}


@pytest.fixture
def small_disk():
    """The words that run a program where the state folder is small, and that folder from here."""
    state = paths.make_private(paths.state_folder())
    script = 'mount -t tmpfs -o size=256m,mode=700 tmpfs "$0" && echo mounted && exec cat'
    command = [needed("unshare"), "--user", "--map-root-user", "--mount", "sh", "-c", script, state]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"mounted\n"
        enter = [needed("nsenter"), f"--target={holder.pid}", "--user", "--mount"]
        yield [*enter, "--preserve-credentials"], Path(f"/proc/{holder.pid}/root{state}")


class Night:
    def __init__(self, project, stand_in, small_disk, tasks):
        self.project, self.tasks = project, tasks
        self.enter, self.disk = small_disk
        self.chance = random.Random(SEED)
        # It marks all that this night starts, so that nothing else is ever signalled.
        self.tree = ProcessTree(f"BAD_NIGHT_{os.urandom(8).hex()}")
        self.outage_ends = self.limit_ends = 0
        self.answers = 0
        self.met = Counter()
        self.frozen = []
        stand_in.intercept = self.github_answer
        self.fleet = None

    def model_answer(self, request):
        if time.time() < self.outage_ends:
            self.met["outage"] += 1
            return fail("unavailable")
        if time.time() < self.limit_ends:
            self.met["usage limit"] += 1
            return fail("usage_limit", resets_at=self.limit_ends)
        self.answers += 1
        skill = re.findall(r"<skill>\s*<name>(.*?)</name>", request.text)[-1]
        is_edited = any("The edit is made." in output for output in request.tool_outputs)
        if skill == "implement-plan" and not is_edited:
            return run(EDIT)
        fields = request.output_schema["properties"].items()
        return say({name: _ANSWERS[skill].get(name, blank(field)) for name, field in fields})

    def github_answer(self, method, path):
        return (503, {}) if time.time() < self.outage_ends else None

    def start(self, *words):
        # nsenter leaves the current folder behind.
        command = [*self.enter, "sh", "-c", 'cd "$0" && exec "$@"', self.project, PROGRAM, *words]
        output = self.tasks.with_name(f"{words[0]}.json")
        with output.open("w") as file:
            env = self.tree.mark(os.environ)
            process = subprocess.Popen([*command, "--json"], env=env, stdout=file)
        process.output = output
        return process

    def start_the_fleet(self):
        self.fleet = self.start("fleet", "implementation", self.tasks, "--parallel", "3")

    def get_up(self):
        """All that its user ever does."""
        resuming = self.start("resume", "--all")
        resuming.wait(120)
        assert json.loads(resuming.output.read_text())["left"] == {}
        if self.fleet.poll() not in (None, 0):
            self.start_the_fleet()

    def processes(self):
        found = []
        for pid in sorted(member.pid for member in self.tree.members()):
            with suppress(psutil.Error):
                process = psutil.Process(pid)
                process.info = process.as_dict(["name", "cmdline"])
                found.append(process)
        return found

    def codexes(self):
        return [p for p in self.processes() if p.info["name"] == "codex" and p not in self.frozen]

    def an_outage(self):
        met, self.outage_ends = self.met["outage"], time.time() + 600
        give_up = time.time() + 8
        wait_for(lambda: self.met["outage"] > met + 8 or time.time() > give_up)
        self.outage_ends = 0

    def a_usage_limit(self):
        self.limit_ends = int(time.time()) + 10

    def a_killed_codex(self):
        send(signal.SIGKILL, [self.chance.choice(wait_for(self.codexes))])

    def a_frozen_codex(self):
        """For a while, or until its runner gives it up."""
        self.frozen.append(self.chance.choice(wait_for(self.codexes)))
        send(signal.SIGSTOP, self.frozen[-1:])
        send(signal.SIGCONT, self.frozen[:-1])

    def a_logout(self):
        everything = self.processes()
        self.chance.shuffle(everything)
        send(signal.SIGTERM, everything)
        send(signal.SIGCONT, self.frozen)
        self.fleet.wait(120)
        wait_for(lambda: not any(map(is_a_runner, self.processes())), 120)
        self.get_up()

    def a_full_disk(self):
        filler = self.disk / "filler"
        with filler.open("wb", buffering=0) as file:
            for _ in range(30):  # Space that a runner frees is taken too.
                with suppress(OSError):
                    file.write(bytes(shutil.disk_usage(self.disk).free))
                time.sleep(0.1)
        filler.unlink()
        self.get_up()

    def wait_for_progress(self, answers):
        goal, patience = self.answers + answers, time.time() + 15
        while self.answers < goal and self.fleet.poll() != 0:
            if self.fleet.poll() == 1:
                dispatches = self.outcome().get("dispatches", [])
                assert [each["message"] for each in dispatches if each["status"] == "failed"] == []
            if self.fleet.poll() is not None or time.time() > patience:
                send(signal.SIGCONT, self.frozen)
                self.get_up()
                patience = time.time() + 15
            time.sleep(0.05)

    def outcome(self):
        return json.loads(self.fleet.output.read_text() or '{"error": "It was killed."}')


def blank(field):
    return field["enum"][0] if "enum" in field else {"array": []}.get(field["type"], "")


def send(number, processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def is_a_runner(process):
    return "codex_kitchen.engine.detached" in (process.info["cmdline"] or ())


@pytest.mark.timeout(3600)
def test_every_entry_succeeds_once_and_nothing_is_left(model, repository, github, small_disk, desk):  # noqa: F811
    write(repository / ".codex/kitchen/config.yaml", json.dumps(CONFIG))
    issues = range(1, ENTRIES + 1)
    entries = [{"issue_url": github.add_issue(number)} for number in issues]
    night = Night(repository, github, small_disk, write(desk / "tasks.yaml", json.dumps(entries)))
    model.script = night.model_answer
    kinds = [night.an_outage, night.a_usage_limit, night.a_killed_codex, night.a_frozen_codex]
    troubles = [*kinds, night.a_logout, night.a_full_disk] * max(ENTRIES // 6, 1)
    night.chance.shuffle(troubles)

    night.start_the_fleet()
    for trouble in troubles:
        # An entry takes six answers, so the troubles are over before the work is.
        night.wait_for_progress(night.chance.randint(1, 8 * ENTRIES // len(troubles) // 2 + 1))
        assert night.fleet.poll() != 0, "The work ended before the night did."
        trouble()
        night.met[trouble.__name__] += 1
    night.wait_for_progress(10**9)

    dispatches = night.outcome()["dispatches"]
    print(dict(night.met))
    assert [each["status"] for each in dispatches] == ["succeeded"] * ENTRIES
    assert Quarantine(night.disk).in_force() is None
    paths_taken = {tuple(sorted(step["name"] for step in each["steps"])) for each in dispatches}
    (names,) = paths_taken
    assert (names.count("plan"), names.count("implement"), names.count("fix_tests")) == (1, 1, 0)
    assert len({pull["head"] for pull in github.pulls}) == len(github.pulls) == ENTRIES
    for pull in github.pulls:
        assert git(github.remote, "show", f"{pull['head']}:app.txt") == "one\nhello"
    assert not any(github.labels(number) or github.comments[number] for number in issues)
    assert not any(each["holdings"] for each in dispatches)
    wait_for(lambda: not night.tree.members())
