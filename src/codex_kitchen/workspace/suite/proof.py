"""The proof: a commit is checked out, set up and tested afresh, with nothing of the clone."""

from pathlib import Path
from typing import Any

from codex_kitchen import paths
from codex_kitchen.git import local_copy
from codex_kitchen.tasks import in_thread
from codex_kitchen.workspace import setup_script
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.provenance import Provenance
from codex_kitchen.workspace.sandbox.profile import temp_folder
from codex_kitchen.workspace.site import Site
from codex_kitchen.workspace.suite import outcomes
from codex_kitchen.workspace.suite.history import History, stored
from codex_kitchen.workspace.suite.judging import Judgement, run_with_second_try
from codex_kitchen.workspace.suite.outcomes import Outcome
from codex_kitchen.workspace.suite.single_run import TestRun

# Tags too, since many builds take their version from them.
_REFS = {"refs/tags/": "refs/tags/", "refs/remotes/": "refs/remotes/"}


def is_proved(site: Site, history: History, commit: str) -> bool:
    return (history.proved_commit, history.proved_under) == (commit, _terms(site, history))


async def prove(site: Site, clone: Checkout, commit: str) -> Judgement:
    """A commit is proved once. A checkout that has failed is kept until the next proof."""
    history = History.of(clone)
    if is_proved(site, history, commit) and history.proof:
        return Judgement(TestRun(history.proof, "", ""), passed=True)
    await delete_checkout(site.folder)
    fresh = await _check_out(site, clone, commit, site.folder / paths.PROOF)
    run, passed = await _test(site, fresh, history)
    repeated = not passed and history.note_failure("proof", commit)
    if passed:
        history.proved_commit, history.proved_under = commit, _terms(site, history)
        history.proof_run = stored(run.outcome)
        await Provenance(clone).compare_with(fresh)
    history.save(clone)
    if passed:
        await delete_checkout(site.folder)
    return Judgement(run, passed, repeated)


async def failing_at(site: Site, clone: Checkout, commit: str) -> list[str]:
    """The tests that fail in a fresh checkout of another commit."""
    await delete_checkout(site.folder)
    fresh = await _check_out(site, clone, commit, site.folder / paths.PROOF)
    run, _ = await _test(site, fresh, History())
    await delete_checkout(site.folder)
    return run.outcome.failing


async def differences(clone: Checkout) -> list[str]:
    """What the clone has that a fresh checkout lacks, and that no script of ours made."""
    provenance = Provenance(clone)
    plain = await provenance.ignored_work()
    among_packages = set(await provenance.ignored_work(among_packages=True)).difference(plain)
    work = await provenance.work()
    return [*work.new, *work.changed, *plain, *sorted(among_packages)]


async def delete_checkout(run_folder: Path) -> None:
    await in_thread(lambda: paths.delete(run_folder / paths.PROOF))
    await in_thread(lambda: paths.delete(temp_folder(run_folder, for_proof=True)))


def _terms(site: Site, history: History) -> list[Any]:
    """A proof holds only for the settings that it was made under."""
    settings = site.settings
    lists = (settings.items(path) for path in ("workspace.copy", "test_check.report"))
    return [settings.test_command, settings.config.workspace.setup, *lists, history.excused]


async def _check_out(site: Site, clone: Checkout, commit: str, tree: Path) -> Checkout:
    git = await local_copy.copy_history(clone.git, tree, _REFS)
    await local_copy.check_out(git, commit)
    for path, submodule in (await clone.submodules()).items():
        if (tree / path).is_dir() and (tree / path).resolve() == tree.resolve() / path:
            copy = await local_copy.copy_history(submodule, tree / path, _REFS)
            await local_copy.check_out(copy, await submodule("rev-parse", "HEAD"))
    fresh, theirs = Checkout(tree, clone.run), clone.furnishings
    await setup_script.furnish(fresh, clone.source, theirs.subfolder, site.settings)
    return fresh


async def _test(site: Site, fresh: Checkout, history: History) -> tuple[TestRun, bool]:
    if not fresh.work_dir.is_dir() or fresh.work_dir.is_symlink():
        return _failure(f"The commit has no folder {fresh.furnishings.subfolder}."), False
    try:
        await setup_script.set_up(site, fresh)
    except setup_script.ScriptFailed as error:
        printed = (str(error.result.get(stream, "")) for stream in ("stdout", "stderr"))
        return _failure(str(error), *printed), False
    run, effects = await run_with_second_try(site, fresh, fresh.work_dir, history)
    if not outcomes.passes(run.outcome, history.base, history.excused):
        return run, False
    submodules = await fresh.git.submodules() if effects.edited else []
    if edited := [path for path in effects.edited if path not in (*history.restless, *submodules)]:
        names = ", ".join(outcomes.some(edited))
        explanation = f"The test command edited {names}, so what passed is not what is committed."
        return _failure(explanation, run.stdout, run.stderr), False
    return run, True


def _failure(explanation: str, stdout: str = "", stderr: str = "") -> TestRun:
    return TestRun(Outcome(explanation=explanation), stdout, stderr)
