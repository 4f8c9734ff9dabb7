"""The set-up and the tests, once, in a fresh checkout and in the sandbox of a run."""

import os
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from importlib.resources import files
from pathlib import Path

from codex_kitchen import paths
from codex_kitchen.errors import KitchenError
from codex_kitchen.faults import Paused
from codex_kitchen.git.source import Source
from codex_kitchen.onboarding import ignored_files
from codex_kitchen.onboarding.bench import Bench
from codex_kitchen.onboarding.remedies import Surroundings
from codex_kitchen.programs import Output
from codex_kitchen.workspace import cloning, setup_script
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.sandbox import denials, variables
from codex_kitchen.workspace.sandbox.profile import Sandbox, temp_folder
from codex_kitchen.workspace.site import Site
from codex_kitchen.workspace.suite import outcomes
from codex_kitchen.workspace.suite.outcomes import Outcome
from codex_kitchen.workspace.suite.single_run import run_tests

_MOST_BYTES_OF_NOTES = 1 << 20
# A variable that only these name is for a release or a reader, not for the tests.
_NOT_CODE = (":!*.md", ":!*.rst", ":!*.txt", ":(top,exclude).github")


@dataclass
class Attempt:
    """One run of a script."""

    # Empty if it passed.
    failure: str = ""
    output: str = ""
    seconds: float = 0
    refused: list[str] = field(default_factory=list)


@dataclass
class Trial:
    setup: Attempt
    # The entries of `workspace.copy` that match nothing.
    unmatched: list[str] = field(default_factory=list)
    # None if the set-up failed, or there is no test command.
    tests: Attempt | None = None
    outcome: Outcome = field(default_factory=Outcome)
    surroundings: Surroundings = field(default_factory=Surroundings)
    # What the tests left behind, and git does not ignore.
    leftovers: list[str] = field(default_factory=list)
    has_checkout: bool = True


async def try_out(bench: Bench, site: Site, source: Source) -> Trial:
    settings = site.settings
    try:
        checkout = await cloning.make_clone(
            source,
            site.folder / paths.CLONE,
            settings.config.branching.default_base_branch,
            settings,
            remote=await source.remote() or [("url", source.location)],
            author=await source.identity(),
        )
    except KitchenError as error:
        return Trial(Attempt(failure=str(error)), has_checkout=False)

    bench.say("Setting up a fresh checkout")
    trial = await _set_up(site, checkout)
    if not trial.setup.failure and settings.test_command.strip():
        bench.say("Running the tests")
        trial.tests, trial.outcome = await _test(site, checkout)
        trial.leftovers = (await checkout.uncommitted()).new
    with suppress(Paused):  # The set-up's failure already tells of it.
        trial.surroundings = await _surroundings(site, checkout)
    return trial


class _Watch:
    """Has a script run behind the relay, and then reads what the relay noted."""

    def __init__(self, site: Site) -> None:
        temp = paths.make_private(temp_folder(site.folder))
        self._notes = temp / f"refused-{os.urandom(4).hex()}"
        self._began = time.monotonic()
        relay = files("codex_kitchen.onboarding").joinpath("relay.py").read_text()
        # The real program, since our environment may lie in the working tree, which is denied.
        python = os.path.realpath(sys.executable)
        self.site = replace(site, wrapper=(python, "-I", "-S", "-c", relay, str(self._notes)))

    def attempt(self, failure: str, *outputs: str) -> Attempt:
        output = "\n".join(filter(None, outputs))
        return Attempt(failure, output, time.monotonic() - self._began, self._refused())

    def _refused(self) -> list[str]:
        """The script could have put anything in the file's place."""
        if self._notes.is_symlink() or not self._notes.is_file():
            return []
        with self._notes.open(errors="replace") as notes:
            return sorted(set(notes.read(_MOST_BYTES_OF_NOTES).split()))


async def _set_up(site: Site, checkout: Checkout) -> Trial:
    watch, output = _Watch(site), Output()
    failure, unmatched = "", []
    try:
        unmatched = (await setup_script.set_up(watch.site, checkout, output)).unmatched
    except (Paused, KitchenError) as error:
        failure = str(error)
    return Trial(watch.attempt(failure, output.text("stdout"), output.text("stderr")), unmatched)


async def _test(site: Site, checkout: Checkout) -> tuple[Attempt, Outcome]:
    # The run's own copy is cut short for a model, and would lose what a remedy rests on.
    watch, output = _Watch(site), Output()
    try:
        run = await run_tests(watch.site, checkout.work_dir, output)
    except (Paused, KitchenError) as error:
        return watch.attempt(str(error)), Outcome()
    failure = "" if run.outcome.is_green else outcomes.failure_text(run.outcome)
    return watch.attempt(failure, output.text("stdout"), output.text("stderr")), run.outcome


async def _surroundings(site: Site, checkout: Checkout) -> Surroundings:
    withheld = variables.withheld(os.environ, site.settings, site.codex_config)
    named = []
    if withheld:
        patterns = [word for name in withheld for word in ("-e", name)]
        search = ("grep", "-hIowF", "--cached", *patterns, "--", ":/", *_NOT_CODE)
        named = (await checkout.git.ask(*search)).split()

    filesystem = (await Sandbox.of(site, checkout.work_dir)).profile["filesystem"]
    denied = [Path(path) for path, access in filesystem.items() if access == "deny"]
    denied = [path for path in denied if not path.is_relative_to(site.state_folder.resolve())]
    logins = denials.settings_with_logins(os.environ)
    return Surroundings(
        withheld={name: name in named for name in withheld},
        denied=[path for path in denied if path.is_absolute()],
        settings_with_logins=[file for file in logins if file.resolve() in denied],
        working_tree=checkout.source,
        missing_files=await ignored_files.missing_from(checkout),
    )
