"""`doctor`, alone or as the end of `init`."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from codex_contracts.results import Diagnosis
from codex_kitchen import paths, redaction
from codex_kitchen.config.settings import Settings, load_settings
from codex_kitchen.onboarding.bench import Bench, open_bench
from codex_kitchen.onboarding.config_file import ConfigFile
from codex_kitchen.onboarding.diagnosis import diagnose
from codex_kitchen.onboarding.machine import Machine, examine_machine
from codex_kitchen.onboarding.proposal import Proposal
from codex_kitchen.onboarding.trial import Trial, try_out
from codex_kitchen.onboarding.tuning import tune

Say = Callable[[str], None]


async def examine(project: Path, codex: str | None, say: Say) -> Diagnosis:
    settings = load_settings(project)
    async with open_bench(project, say) as bench:
        machine = await examine_machine(bench, settings, codex)
        trial = None
        if machine.site and machine.source:
            trial = await try_out(bench, machine.site, machine.source)
        return _conclude(bench, machine, settings, trial)


async def tune_and_examine(
    project: Path, codex: str | None, say: Say, config: ConfigFile, proposals: Sequence[Proposal]
) -> Diagnosis:
    """`config` was just created from the first proposal. Each trial is of the file as written."""
    settings = load_settings(project)
    async with open_bench(project, say) as bench:
        machine = await examine_machine(bench, settings, codex)
        site, source = machine.site, machine.source
        if not (site and source):
            return _conclude(bench, machine, settings, None)
        # Packages in a warm cache would hide the hosts that they came from.
        cold = replace(site, caches=paths.make_private(bench.folder / "caches"))

        async def try_it(proposal: Proposal) -> Trial:
            config.replace(proposal)
            return await try_out(bench, replace(cold, settings=load_settings(project)), source)

        chosen = proposals[0]
        try:
            chosen, trial = await tune(proposals, try_it, say)
        finally:
            config.replace(chosen)  # An interruption must not leave a guess that was never shown.
        return _conclude(bench, machine, load_settings(project), trial)


def _conclude(bench: Bench, machine: Machine, settings: Settings, trial: Trial | None) -> Diagnosis:
    secrets = _secrets(bench.project, settings)
    if trial:
        printed = f"--- The set-up\n{trial.setup.output}\n"
        if trial.tests:
            printed += f"--- The tests\n{trial.tests.output}\n"
        paths.replace_file(bench.log, redaction.redacted(printed, secrets))
    found = diagnose(bench.project, machine.checks, settings, trial, bench.log)
    diagnosis: Diagnosis = redaction.redacted_data(found, secrets)
    return diagnosis


def _secrets(project: Path, settings: Settings) -> redaction.Secrets:
    found = [redaction.secrets_in(os.environ)]
    for name in (".env", *settings.items("workspace.copy")):
        with suppress(OSError):
            found.append(redaction.values_in_file(project / name))
    return redaction.joined(*found)
