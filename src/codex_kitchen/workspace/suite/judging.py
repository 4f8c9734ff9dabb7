"""Testing a clone's work: against its base, with a second try, and with the tests' own edits."""

from pathlib import Path
from typing import NamedTuple

from codex_kitchen.workspace import commits, merging
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.provenance import Effects, Provenance
from codex_kitchen.workspace.site import Site
from codex_kitchen.workspace.suite import outcomes, shared_bases
from codex_kitchen.workspace.suite.history import History, stored
from codex_kitchen.workspace.suite.outcomes import Outcome
from codex_kitchen.workspace.suite.single_run import TestRun, run_tests, timeout_of

# A formatter can need two passes to settle. A file that changes in a third never will.
_ROUNDS_OF_EDITS = 3
_MESSAGE = "Apply the edits that the test command makes"
_REMOVAL = "Remove the files that each run of the tests writes"


class Judgement(NamedTuple):
    run: TestRun
    passed: bool
    # Whether this very commit had failed here before.
    repeated: bool = False


async def test_clone(
    site: Site,
    clone: Checkout,
    cwd: Path,
    start: str,
    terms: commits.Terms,
    *,
    reuse_base: bool = False,
) -> Judgement:
    """`start` is the commit that the work started from."""
    history, tested = History.of(clone), await clone.git("rev-parse", "HEAD")
    shares = reuse_base and tested == start and history.base is None
    if shares and (known := await _known_base(site, clone, start)):
        history.base_run, history.last_passed = stored(known), True
        history.save(clone)
        return Judgement(TestRun(known, "", ""), passed=True)

    run, effects = await run_with_second_try(site, clone, cwd, history)
    is_committed = not (effects.work_before or merging.other_parent(clone))
    is_base = is_committed and tested == start and history.base is None
    if is_base:
        await commits.restore(clone, effects.edited)
        Provenance(clone).expect_again(effects.new)
        history.base_run = stored(run.outcome)
        # What the tests leave behind is learnt only by running them.
        if shares and not effects.new:
            await shared_bases.keep(site, clone, start, run.outcome)
    elif is_committed:
        run = await _commit_edits(site, clone, cwd, history, run, effects, terms)

    passed = outcomes.passes(run.outcome, history.base, history.excused)
    head = await clone.git("rev-parse", "HEAD")
    repeated = not passed and is_committed and not is_base and history.note_failure("clone", head)
    history.last_passed, history.last_failing = passed, run.outcome.failing
    history.save(clone)
    return Judgement(run, passed, repeated)


async def _known_base(site: Site, clone: Checkout, start: str) -> Outcome | None:
    known = await shared_bases.find(site, clone, start)
    return known if known and not any(await Provenance(clone).work()) else None


async def run_with_second_try(
    site: Site, checkout: Checkout, cwd: Path, history: History
) -> tuple[TestRun, Effects]:
    """A test that newly fails is tried once more. Those that then pass are noted as flaky."""
    run, effects = await _watched_run(site, checkout, cwd, history)
    known = {*history.last_failing, *history.excused}
    edited = set(effects.edited) - set(history.restless)
    if known.issuperset(run.outcome.failing) or edited:
        return run, effects
    # Else a test could pass on a snapshot that its own first failure wrote.
    await Provenance(checkout).discard_leftovers()
    again, more = await _watched_run(site, checkout, cwd, history)
    history.note_flaky([n for n in run.outcome.failing if again.outcome.tests.get(n) == "passed"])
    effects.edited = list(dict.fromkeys([*effects.edited, *more.edited]))
    return again, effects


async def _watched_run(
    site: Site, checkout: Checkout, cwd: Path, history: History
) -> tuple[TestRun, Effects]:
    async with Provenance(checkout).watching(timeout_of(site)) as effects:
        run = await run_tests(site, cwd, may_be_excused=bool(history.excused))
    return run, effects


async def _commit_edits(
    site: Site,
    clone: Checkout,
    cwd: Path,
    history: History,
    run: TestRun,
    effects: Effects,
    terms: commits.Terms,
) -> TestRun:
    """Commit what the test command has edited, as a fixer does, and test that commit."""
    tested = await clone.git("rev-parse", "HEAD")
    submodules = tuple(f"{path}/" for path in await clone.submodules())
    for number in range(1, _ROUNDS_OF_EDITS + 1):
        unwanted = [p for p in effects.edited if p in history.restless or p.startswith(submodules)]
        await commits.restore(clone, unwanted)
        edits = [path for path in effects.edited if path not in unwanted]
        if not edits:
            break
        if number == _ROUNDS_OF_EDITS:
            history.restless += edits
            await commits.restore(clone, edits, tested)
            products = Provenance(clone).disown(edits)
            await commits.commit_paths(clone, products, _REMOVAL, terms, onto=tested)
            break
        await commits.commit_paths(clone, edits, _MESSAGE, terms, onto=tested)
        await Provenance(clone).discard_leftovers()
        run, effects = await run_with_second_try(site, clone, cwd, history)
    return run
