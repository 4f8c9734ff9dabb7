import json
import re
import subprocess
import sys
import threading
from collections import defaultdict
from pathlib import Path

import pytest

from codex_kitchen.engine.tools.briefing import STEP_MARK
from codex_kitchen.testing import hang, run, say
from tests.engine.repository.conftest import git_config, github, repository  # noqa: F401
from tests.engine.repository.repositories import write

KITCHEN = Path(sys.executable).with_name("codex-kitchen")
TESTS = "touch report.xml; ! grep -H broken app.txt"

_EDITED = {
    "verdict": "done",
    "commit_message": "Edit the app",
    "summary": "Edited.",
    "keep_files": [],
}
_ANSWERS = {
    "make-plan": {
        "verdict": "ready",
        "title": "Greet",
        "plan": "Say hello.",
        "risk": "low",
        "base_failures": "task",
        "unrelated_tests": [],
    },
    "review-approach": {"advice": []},
    "challenge-plan": {"objections": []},
    "implement-plan": {**_EDITED, "shell": "echo hello >>app.txt"},
    "resolve-failures": _EDITED,
    "review-change": {"verdict": "approve", "findings": []},
    "resolve-findings": _EDITED,
    "resolve-conflicts": _EDITED,
    "resolve-checks": _EDITED,
    "answer-reviewers": {**_EDITED, "replies": []},
    "audit-implementation": {"verdict": "complete", "gaps": []},
    "describe-change": {"title": "Greet the user", "body": "It says hello."},
    "analyze-pipeline-health": {"text": "Healthy."},
}


class Agents:
    """Plays every bundled skill. Each goes well, unless `will` says otherwise for its next use."""

    def __init__(self):
        self.planned = defaultdict(list)
        self.steps = {}
        self.hanging = threading.Event()

    def will(self, skill, **answer):
        """`shell` is run first, `hangs` stops there once, and other keys change the answer."""
        self.planned[skill].append(answer)

    @property
    def used(self):
        return [step["skill"] for step in self.steps.values()]

    def told(self, skill):
        """For each use of it, all that its thread had been told by the end of that step."""
        return [each["request"].text for each in self.steps.values() if each["skill"] == skill]

    def __call__(self, request):
        key = request.thread, len(STEP_MARK.findall(request.text))
        if key not in self.steps:
            # Codex wraps a skill's text like this only if it has found the skill.
            skill = re.findall(r"<skill>\s*<name>(.*?)</name>", request.text)[-1]
            planned = self.planned[skill].pop(0) if self.planned[skill] else {}
            self.steps[key] = {"skill": skill, **_ANSWERS[skill], **planned}
        step = self.steps[key]
        step["request"] = request
        if command := step.pop("shell", ""):
            return run(command)
        if step.pop("hangs", False):
            self.hanging.set()
            return hang()
        if not request.output_schema:
            return say(step["text"])
        # A thread's schema has the fields of all its steps.
        fields = request.output_schema["properties"].items()
        return say({name: step.get(name, _blank(field)) for name, field in fields})


def _blank(field):
    return field["enum"][0] if "enum" in field else {"array": []}.get(field.get("type"), "")


@pytest.fixture
def agents(model):
    model.script = Agents()
    return model.script


class Kitchen:
    """The command line, in the user's repository."""

    def __init__(self, project):
        self.project, self.started = project, []
        self.configure()

    def configure(self, **sections):
        config = {"test_check": {"command": TESTS}, **sections}
        write(self.project, {".codex/kitchen/config.yaml": json.dumps(config)})

    def start(self, *words):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.started.append(subprocess.Popen([KITCHEN, *words], cwd=self.project, **pipes))
        return self.started[-1]

    def text(self, *words, exits=0):
        process = self.start(*words)
        output = "".join(process.communicate(timeout=60))
        assert process.returncode == exits, output
        return output

    def __call__(self, *words, exits=0):
        return json.JSONDecoder().raw_decode(self.text(*words, "--json", exits=exits))[0]


@pytest.fixture
def kitchen(repository, agents):  # noqa: F811
    kitchen = Kitchen(repository)
    yield kitchen
    for process in kitchen.started:
        with process:
            process.kill()
