"""Running the test command once, in the sandbox."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from codex_kitchen.excerpts import explaining_part
from codex_kitchen.programs import Finished, Output, TimedOut
from codex_kitchen.tasks import in_thread
from codex_kitchen.workspace import setup_script, strict_scripts
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.sandbox import commands
from codex_kitchen.workspace.sandbox.profile import Sandbox
from codex_kitchen.workspace.site import Site
from codex_kitchen.workspace.suite.outcomes import Outcome
lazy from codex_kitchen.workspace.suite import junit

# The opening words of `python -m`, npm and make when there is nothing to run.
_NO_SUCH_RUNNER = re.compile(
    r"\A(npm (warn|WARN) .*\n)*"
    r"(.*python[\d.]*: No module named|npm (error|ERR!) Missing script"
    r"|make(\[\d+\])?: \*\*\* No rule to make target [`'‘][^ ]*\.  Stop)"  # noqa: RUF001
)
_NOT_FOUND = (126, 127)


class TestRun(NamedTuple):
    outcome: Outcome
    stdout: str
    stderr: str


def timeout_of(site: Site) -> float:
    return site.timeout or site.settings.config.test_check.timeout


async def run_tests(
    site: Site, cwd: Path, output: Output | None = None, *, may_be_excused: bool = False
) -> TestRun:
    """A failure or a timeout is in the outcome. Raises `Paused` if the sandbox does not start."""
    settings, output = site.settings, output or Output()
    sandbox = await Sandbox.of(site, cwd, whole_network=settings.config.test_check.network)
    argv = await strict_scripts.command_line(
        settings.test_command, past_first_failure=may_be_excused
    )
    os.utime(sandbox.temp)
    began = sandbox.temp.stat().st_ctime_ns
    try:
        with site.follow(settings.test_command, output):
            finished = await commands.run(site, sandbox, argv, output, timeout_of(site))
    except TimedOut as error:
        cut_off = setup_script.kept(Finished(0, output.text("stdout"), output.text("stderr")))
        ending = "\n".join(f"{cut_off.stdout}{cut_off.stderr}"[-600:].splitlines()[-5:])
        explanation = f"The test command did not finish. {error}\n{ending}".strip()
        return TestRun(Outcome(explanation=explanation), cut_off.stdout, cut_off.stderr)

    outcome = Outcome(finished.exit_code, ran=True)
    if finished.exit_code:
        outcome.explanation = explaining_part(f"{finished.stdout}\n{finished.stderr}")
        is_missing = finished.exit_code in _NOT_FOUND or _NO_SUCH_RUNNER.search(finished.stderr)
        outcome.ran = not is_missing
    if settings.items("test_check.report"):
        await in_thread(lambda: _add_report(outcome, site, sandbox, began))
    return TestRun(outcome, *setup_script.kept(finished)[1:])


def _add_report(outcome: Outcome, site: Site, sandbox: Sandbox, since: int) -> None:
    checkout = Checkout.around(sandbox.cwd, site.state_folder, site.runner)
    tree = checkout.tree if checkout else sandbox.cwd
    patterns = site.settings.items("test_check.report")
    try:
        report = junit.read(patterns, sandbox.cwd, tree, sandbox.temp, since)
    except junit.Unreadable as error:
        outcome.report_fault = str(error)
    else:
        outcome.tests, outcome.causes = report.outcomes, report.causes
        outcome.counts = dict(report.counts)
        if not (report.counts["passed"] or report.counts["failed"]):
            outcome.report_fault = "The test report shows that no test ran."
    if outcome.report_fault and outcome.exit_code == 0:
        outcome.ran = False
