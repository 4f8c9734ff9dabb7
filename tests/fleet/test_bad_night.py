"""A fleet of `implementation` through a seeded bad night, on real Codex, git and gh.

The state folder is a small file system of its own, in a user namespace, so that it can really fill.
"""

import json
import math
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
from codex_kitchen.lease import is_held
from codex_kitchen.processes import ProcessTree
from codex_kitchen.testing import fail, run, say
from tests.bundled.conftest import _ANSWERS, _blank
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
    private = [needed("unshare"), "--map-current-user", "--keep-caps", "--mount"]
    command = [*private, "sh", "-c", script, state]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"mounted\n"
        enter = [needed("nsenter"), f"--target={holder.pid}", "--user", "--mount"]
        yield [*enter, "--preserve-credentials"], Path(f"/proc/{holder.pid}/root{state}")


class Night:
    def __init__(self, project, stand_in, small_disk):
        self.project = project
        self.enter, self.disk = small_disk
        self.chance = random.Random(SEED)
        # It marks all that this night starts, so that nothing else is ever signalled.
        self.tree = ProcessTree(f"BAD_NIGHT_{os.urandom(8).hex()}")
        self.outage_ends = self.limit_ends = 0
        self.answers = 0
        self.met = Counter()
        self.frozen = []
        stand_in.intercept = self.github_answer
        self.needs_its_user = False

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
        return say({name: _ANSWERS[skill].get(name, _blank(field)) for name, field in fields})

    def github_answer(self, method, path):
        return (503, {}) if time.time() < self.outage_ends else None

    def kitchen(self, *words):
        # nsenter leaves the current folder behind.
        command = [*self.enter, "sh", "-c", 'cd "$0" && exec "$@"', self.project, PROGRAM, *words]
        env = self.tree.mark(os.environ)
        done = subprocess.run([*command, "--json"], env=env, capture_output=True, timeout=120)
        return json.loads(done.stdout)

    def get_up(self):
        """All that its user ever does, and only after a logout or a full disk."""
        assert self.kitchen("resume", "--all")["left"] == {}

    def has_a_fleet(self):
        return any(is_held(folder) for folder in (self.disk / "fleets").iterdir())

    def log(self):
        return next(self.disk.glob("fleets/*/fleet.log")).read_text()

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
        wait_for(
            lambda: not self.has_a_fleet() and not any(map(is_a_runner, self.processes())), 120
        )
        self.get_up()

    def a_full_disk(self):
        filler = self.disk / "filler"
        with filler.open("wb", buffering=0) as file:
            for _ in range(30):  # Space that a runner frees is taken too.
                with suppress(OSError):
                    file.write(bytes(shutil.disk_usage(self.disk).free))
                time.sleep(0.1)
        filler.unlink()
        # Runners may still be pausing for it, and a fleet that has halted lets the others finish.
        self.needs_its_user = True

    def wait_for_progress(self, answers):
        """False if the fleet has ended first."""
        goal, thaw_at = self.answers + answers, time.time() + 30
        while self.answers < goal:
            if time.time() > thaw_at:
                send(signal.SIGCONT, self.frozen)
            if not self.has_a_fleet():
                if not self.needs_its_user:
                    return False
                self.needs_its_user = False
                self.get_up()
            time.sleep(0.05)
        return True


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
    tasks = write(desk / "tasks.yaml", json.dumps(entries))
    night = Night(repository, github, small_disk)
    model.script = night.model_answer
    kinds = [night.an_outage, night.a_usage_limit, night.a_killed_codex, night.a_frozen_codex]
    troubles = [*kinds, night.a_logout, night.a_full_disk] * max(ENTRIES // 6, 1)
    night.chance.shuffle(troubles)

    command = "fleet", "implementation", tasks, "--parallel", "3"
    night.kitchen(*command, "--detach")
    for trouble in troubles:
        # An entry takes six answers, so the troubles are over before the work is.
        most_answers = 4 * ENTRIES // len(troubles) + 1
        assert night.wait_for_progress(night.chance.randint(1, most_answers)), night.log()
        trouble()
        night.met[trouble.__name__] += 1
    night.wait_for_progress(math.inf)

    listed = night.kitchen("status", "--all")["pipelines"]
    dispatches = [night.kitchen("status", each["pipeline_id"]) for each in listed]
    print(dict(night.met))
    assert [each["status"] for each in dispatches] == ["succeeded"] * ENTRIES, night.log()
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
