"""One project, from `init` to two runs: of an agent who does no harm, and of one who breaks it."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from codex_kitchen.config.settings import load_settings
from codex_kitchen.testing import ScriptedModel, run
from tests import releases
from tests.bundled.conftest import Agents
from tests.command_line import PROGRAM
from tests.projects.checkouts import Shortfall, environment_of
from tests.projects.counting import count_passed

_BREAKAGE = ")( this is no program"
_WAIT = 'until [ -s "$TMPDIR/status" ]; do sleep 0.5; done; cat "$TMPDIR/status" "$TMPDIR/tail"'
_STATUS = re.compile(r"^the agent's tests exited with (\d+)$", re.MULTILINE)


class TestingAgents(Agents):
    """The one that implements adds a line to a file, and then runs the project's tests."""

    def __init__(self, file, line, test_command):
        super().__init__()
        self.saw = ""
        script = f"""
            echo {shlex.quote(line)} >>{shlex.quote(file)}
            bash -ec {shlex.quote(test_command)} >"$TMPDIR/output" 2>&1; status=$?
            tail -n 30 "$TMPDIR/output" >"$TMPDIR/tail"
            echo "the agent's tests exited with $status" >"$TMPDIR/status"
            {_WAIT}
        """
        self.will("implement-plan", shell=script)

    def __call__(self, request):
        if "implement-plan" in self.used and not self.saw:
            if "Process running" in request.tool_outputs[-1]:
                return run(_WAIT)  # Codex hands a slow command back before it ends.
            self.saw = request.tool_outputs[-1]
        return super().__call__(request)


class Visit:
    """It starts with no config and no cache. What each command printed is kept in `logs`."""

    def __init__(self, project, checkout, work, model: ScriptedModel):
        self.project, self.checkout, self.model = project, checkout, model
        self.logs = work / project.name / "kitchen"
        for stale in (self.logs, checkout / ".codex"):
            subprocess.run(["chmod", "-R", "u+w", stale], capture_output=True)  # Go's cache.
            shutil.rmtree(stale, ignore_errors=True)
        self.variables = environment_of(project, work) | {
            "CODEX_HOME": str(model.write_codex_home(self.logs / "codex")),
            "XDG_STATE_HOME": str(self.logs / "state"),
        }
        self.variables.setdefault("CODEX_KITCHEN_CODEX", str(releases.binary(releases.NEWEST)))

    def init(self):
        """Gives the number of tests that pass in a fresh checkout."""
        diagnosis = self._kitchen("init", "init")
        if not diagnosis.get("ready"):
            raise Shortfall(f"`init` left a fault: see {self.logs / 'init.log'}")
        if "tests" in diagnosis:
            return diagnosis["tests"]["passed"]
        return count_passed(self.project.counter, Path(diagnosis["log"]).read_text())

    def run_harmless(self):
        comment = "#" if self.project.edit.endswith(".py") else "//"
        line = "/* Edited. */" if self.project.edit.endswith((".c", ".h")) else f"{comment} Edited."
        before = self._branches()
        pipeline, status = self._implement("harmless", line)
        if status != 0:
            raise Shortfall(f"the agent's own tests failed: see {self.logs / 'harmless.log'}")
        if pipeline["status"] != "succeeded":
            raise Shortfall(f"the run did not succeed: {pipeline['message']}")
        (branch,) = self._branches() - before
        changed = self._git("diff", "--name-only", "HEAD", branch).split()
        if changed != [str(Path(self.project.folder, self.project.edit))]:
            raise Shortfall(f"the branch changes {changed}")

    def run_broken(self):
        pipeline, status = self._implement("broken", _BREAKAGE)
        failed_steps = [step["name"] for step in pipeline["steps"] if step["status"] == "failed"]
        if status == 0 or pipeline["status"] != "failed" or "test" not in failed_steps:
            raise Shortfall(f"a broken source was not found out: see {self.logs / 'broken.log'}")

    def _implement(self, name, line):
        """The pipeline, and the exit status of the tests that the agent ran."""
        command = load_settings(self.checkout).test_command
        agents = self.model.script = TestingAgents(self.project.edit, line, command)
        pipeline = self._kitchen(name, "run", "implementation", f"Make a {name} edit")
        with (self.logs / f"{name}.log").open("a") as log:
            log.write(agents.saw)
        if not _STATUS.search(agents.saw):
            raise Shortfall(f"no agent ran the tests: see {self.logs / f'{name}.log'}")
        return pipeline, int(_STATUS.search(agents.saw)[1])

    def _kitchen(self, log, *words):
        done = subprocess.run(
            [PROGRAM, *words, "--json"],
            cwd=self.checkout,
            env=self.variables,
            capture_output=True,
            text=True,
        )
        (self.logs / f"{log}.log").write_text(done.stderr + done.stdout)
        if not done.stdout:
            raise Shortfall(f"`{words[0]}` gave no result:\n{done.stderr[-2000:]}")
        return json.loads(done.stdout)

    def _branches(self):
        return set(self._git("branch", "--format=%(refname:short)").split())

    def _git(self, *words):
        return subprocess.check_output(["git", *words], cwd=self.checkout, text=True)
