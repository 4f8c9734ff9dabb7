"""What `doctor` says of a trial. No I/O."""

from pathlib import Path

from codex_contracts.results import Diagnosis, DoctorCheck
from codex_kitchen.config.settings import Settings
from codex_kitchen.onboarding import remedies
from codex_kitchen.onboarding.machine import check, skipped
from codex_kitchen.onboarding.trial import Attempt, Trial
from codex_kitchen.readable import duration
from codex_kitchen.workspace.suite.outcomes import some

_MEND_SETUP = (
    "Mend `workspace.setup`, or commit what it lacks, such as a lock file that is current."
)
_MEND_TESTS = "Mend `test_check.command`, or have `workspace.setup` provide what it lacks."
_RED_TESTS = (
    "If these tests fail in your own checkout too, a run can still start. "
    "Its planner judges whether they are the task or unrelated to it."
)
_STOPS_AGENTS = "Until then, Codex fails an agent's command as soon as it asks for that host."
_NO_REPORT = (
    "Have the command write JUnit XML, and name the file in `test_check.report`. "
    "Without it, a run cannot count the tests, or tell an old failure from a new one."
)


def diagnose(
    project: Path, checks: list[DoctorCheck], settings: Settings, trial: Trial | None, log: Path
) -> Diagnosis:
    """`checks` are those of the machine. With a fault among them, there may be no trial."""
    if trial is None:
        checks = [*checks, skipped("setup"), skipped("tests"), skipped("ignored_files")]
    else:
        checks = [*checks, _setup(trial, settings), _tests(trial, settings), _ignored_files(trial)]
    diagnosis: Diagnosis = {
        "ready": all(each["status"] != "fault" for each in checks),
        "project": str(project),
        "checks": checks,
        "refused_in_setup": trial.setup.refused if trial else [],
        "refused_in_tests": trial.tests.refused if trial and trial.tests else [],
        "missing_files": list(trial.surroundings.missing_files) if trial else [],
        "log": str(log) if trial else "",
    }
    if trial and (counts := trial.outcome.counts):
        diagnosis["tests"] = {
            "passed": counts.get("passed", 0),
            "failed": counts.get("failed", 0),
            "skipped": counts.get("skipped", 0),
        }
    return diagnosis


def _setup(trial: Trial, settings: Settings) -> DoctorCheck:
    attempt = trial.setup
    if not trial.has_checkout:
        return check("setup", "fault", f"No fresh checkout could be made. {attempt.failure}")
    if attempt.failure:
        found = remedies.for_failure(attempt.output, attempt.refused, trial.surroundings)
        found += remedies.for_registry_logins(trial.surroundings)
        return check("setup", "fault", attempt.failure, *found or [_MEND_SETUP])

    finding = f"It took {duration(attempt.seconds)}."
    if not settings.config.workspace.setup.strip():
        finding = "There is none. Any .venv and node_modules of yours are copied."
    found = []
    if attempt.refused:
        found.append(f"It did without a host. {remedies.for_hosts(attempt.refused)[0]}")
    if trial.unmatched:
        found.append(f"In `workspace.copy`, nothing matches {', '.join(some(trial.unmatched))}.")
    return check("setup", "warning" if found else "ok", finding, *found)


def _tests(trial: Trial, settings: Settings) -> DoctorCheck:
    if not settings.test_command.strip():
        remedy = "Set `test_check.command` in .codex/kitchen/config.yaml."
        return check("tests", "fault", "No test command is set.", remedy)
    attempt, outcome = trial.tests, trial.outcome
    if attempt is None:
        return skipped("tests")
    if attempt.failure:
        tally = f"{outcome.tally}. " if outcome.counts else ""
        return check("tests", "fault", tally + attempt.failure, *_for_failed_tests(trial, attempt))

    found = [f"{remedy} {_STOPS_AGENTS}" for remedy in remedies.for_hosts(attempt.refused)]
    if outcome.counts.get("skipped"):
        found += remedies.for_skipped_tests(trial.surroundings)
    if trial.leftovers:
        found.append(
            f"They leave {', '.join(some(trial.leftovers, 5))} behind. Add that to .gitignore, "
            "or an agent that runs the tests may commit it."
        )
    if not outcome.counts:
        found.append(_NO_REPORT)
    tally = outcome.tally if outcome.counts else "They passed"
    finding = f"{tally}, in {duration(attempt.seconds)}."
    return check("tests", "warning" if found else "ok", finding, *found)


def _for_failed_tests(trial: Trial, attempt: Attempt) -> list[str]:
    printed = "\n".join([attempt.output, *trial.outcome.causes.values()])
    found = remedies.for_failure(printed, attempt.refused, trial.surroundings)
    if trial.surroundings.missing_files:
        found.append("They may need the ignored files below.")
    if trial.outcome.exit_code is None:
        return [*found, "If they need longer, raise `test_check.timeout`."]
    return [*found, _RED_TESTS if trial.outcome.can_be_excused else _MEND_TESTS]


def _ignored_files(trial: Trial) -> DoctorCheck:
    missing = trial.surroundings.missing_files
    if missing:
        finding = f"Your tree has these, and a fresh checkout does not: {', '.join(some(missing))}."
        return check("ignored_files", "warning", finding, remedies.for_missing_files(missing))
    if trial.setup.failure:
        return skipped("ignored_files")
    return check("ignored_files", "ok", "A fresh checkout lacks none of yours.")
