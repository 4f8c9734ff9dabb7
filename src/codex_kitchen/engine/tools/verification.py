"""The tools that set a clone up, test it, prove its commit and write the evidence."""

from codex_contracts import tools as t
from codex_kitchen.config.settings import NO_TEST_COMMAND
from codex_kitchen.engine.tools.changes import commit_terms
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.sites import ready_site, site_of
from codex_kitchen.faults import Paused, SetupFault, StepFailed
from codex_kitchen.workspace import setup_script
from codex_kitchen.workspace.clone import Clone
from codex_kitchen.workspace.provenance import Provenance
from codex_kitchen.workspace.suite import evidence, judging, outcomes, proof, single_run
from codex_kitchen.workspace.suite.history import History
from codex_kitchen.workspace.suite.judging import Judgement

_DOCTOR = "`codex-kitchen doctor` says what a fresh checkout lacks."
_MOST_DIFFERENCES = 60


async def set_up_workspace(
    call: ToolCall, arguments: t.SetUpWorkspaceArguments
) -> t.SetUpWorkspaceResult:
    clone = Clone.of(call.folder, call.runner)
    site = await site_of(call, call.step.codex, clone.checkout.work_dir)
    try:
        finished, unmatched = await setup_script.set_up(site, clone.checkout)
    except setup_script.ScriptFailed as error:
        raise SetupFault(f"{error}\n{_DOCTOR}", error.result) from error
    note = f"Nothing matches {', '.join(unmatched)} in `workspace.copy`." if unmatched else ""
    return {"stdout": finished.stdout, "stderr": finished.stderr, "note": note}


async def test_check(call: ToolCall, arguments: t.TestCheckArguments) -> t.TestCheckResult:
    _require_test_command(call)
    cwd = call.step.working_folder()
    site = await ready_site(call, cwd)
    clone = Clone.find(call.folder, call.runner)
    if clone and cwd.resolve().is_relative_to(clone.tree.resolve()):
        start, terms = clone.record.start, await commit_terms(call, clone)
        judgement = await judging.test_clone(
            site, clone.checkout, cwd, start, terms, reuse_base=arguments.reuse_base
        )
        history = History.of(clone.checkout)
    else:
        run = await single_run.run_tests(site, cwd)
        judgement, history = Judgement(run, run.outcome.is_green), History()

    outcome = judgement.run.outcome
    failure = "" if judgement.passed else outcomes.failure_text(outcome, history.excused)
    result: t.TestCheckResult = {
        "exit_code": outcome.exit_code or 0,
        "stdout": judgement.run.stdout,
        "stderr": judgement.run.stderr,
        "passed": judgement.passed,
        "ran": outcome.ran,
        "summary": f"The tests: {outcome.tally}.\n{failure}".strip(),
        "flaky": history.flaky,
        "lost_tests": outcomes.some(outcomes.lost(outcome, history.base), _MOST_DIFFERENCES),
        "repeated": judgement.repeated,
    }
    if judgement.passed:
        return result
    # Tests that were stopped have no exit status.
    fields = {k: v for k, v in result.items() if k != "exit_code" or outcome.exit_code is not None}
    raise StepFailed(failure, fields)


async def judge_base(call: ToolCall, arguments: t.JudgeBaseArguments) -> t.JudgeBaseResult:
    whole = Clone.of(call.folder, call.runner)
    clone = whole.checkout
    history, verdict = History.of(clone), arguments.verdict.strip()
    if history.awaits_mending:  # So it has been resumed.
        setup_script.forget(clone)
        History().save(clone)
        return {"excused": [], "start_over": True}
    if history.base is None or history.base.is_green:
        return {"excused": [], "start_over": False}

    is_followed_up = bool(whole.record.pull_request)
    if is_followed_up and verdict == "unrelated" and not history.base.can_be_excused:
        verdict = "task"  # A pull request's red tests are there to be repaired.
    if fault := _fault_of_environment(history.base, verdict):
        history.awaits_mending = True
        history.save(clone)
        advice = f"{_DOCTOR} Once it is mended, resuming sets up and tests the base again."
        raise Paused("setup", "\n".join(filter(None, [fault, arguments.reason.strip(), advice])))
    failing = history.base.failing if history.base.can_be_excused else []
    named = {name.strip() for name in arguments.unrelated_tests.splitlines()}
    history.excused = [name for name in failing if verdict == "unrelated" or name in named]
    if is_followed_up and history.excused:
        site = await site_of(call, call.step.codex, call.folder)
        without_it = set(await proof.failing_at(site, clone, await whole.base_commit()))
        history.excused = [name for name in history.excused if name in without_it]
    history.save(clone)
    return {"excused": history.excused, "start_over": False}


def _fault_of_environment(base: outcomes.Outcome, verdict: str) -> str:
    if not base.ran:
        return "The test command does not run in a fresh checkout, so no work was begun."
    if verdict == "environment":
        return "The tests fail before any change, because of their environment."
    if verdict == "unrelated" and not base.can_be_excused:
        remedy = "Mend them" if base.tests else "Mend them, or set `test_check.report`"
        return (
            "The tests fail before any change, for reasons unrelated to the task. Only failures "
            f"that a report names can be excused, and only while other tests pass. {remedy}."
        )
    return ""


async def prove_commit(call: ToolCall, arguments: t.ProveCommitArguments) -> t.ProveCommitResult:
    _require_test_command(call)
    clone = Clone.of(call.folder, call.runner).checkout
    commit = await clone.git("rev-parse", "HEAD")
    site = await site_of(call, call.step.codex, call.folder)
    judgement = await proof.prove(site, clone, commit)
    history, outcome = History.of(clone), judgement.run.outcome
    if judgement.passed:
        only_in_clone = await Provenance(clone).ignored_work()
    else:
        only_in_clone = await proof.differences(clone)
    result: t.ProveCommitResult = {
        "commit": commit,
        "passed": judgement.passed,
        "stdout": judgement.run.stdout,
        "stderr": judgement.run.stderr,
        "only_in_clone": outcomes.some(only_in_clone, _MOST_DIFFERENCES),
        "repeated": judgement.repeated,
    }
    if not judgement.passed:
        raise StepFailed(_failed_proof(commit, outcome, history, only_in_clone), result)
    return result


def _failed_proof(
    commit: str, outcome: outcomes.Outcome, history: History, only_in_clone: list[str]
) -> str:
    lines = [
        f"The commit {commit[:12]} fails in a fresh checkout.",
        outcomes.failure_text(outcome, history.excused),
    ]
    if only_in_clone:
        names = ", ".join(outcomes.some(only_in_clone, 10))
        lines.append(f"These were written in the clone, and are not in the commit: {names}.")
    return "\n".join(lines)


async def require_proof(call: ToolCall, clone: Clone) -> None:
    """Before work is handed over. A recipe that has seen its tests pass must not be wrong in that.

    One that never ran them, or hands over work that it knows to fail, claims nothing.
    """
    history = History.of(clone.checkout)
    has_work = await clone.git("rev-parse", "HEAD") != clone.record.start
    if has_work and (history.last_passed or history.proved_commit):
        await prove_commit(call, t.ProveCommitArguments())


async def write_evidence(
    call: ToolCall, arguments: t.WriteEvidenceArguments
) -> t.WriteEvidenceResult:
    proved = await prove_commit(call, t.ProveCommitArguments())
    history = History.of(Clone.of(call.folder, call.runner).checkout)
    remarks = [line for line in arguments.remarks.splitlines() if line.strip()]
    command = call.settings.test_command
    return {"text": evidence.text(history, command, proved["only_in_clone"], remarks)}


def _require_test_command(call: ToolCall) -> None:
    if not call.settings.test_command:
        raise Paused("setup", NO_TEST_COMMAND)
