"""Making a checkout ready: the user's files that it needs, and then `workspace.setup`."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from codex_kitchen.config.settings import Settings
from codex_kitchen.excerpts import explaining_part
from codex_kitchen.faults import PassingFault, SetupFault
from codex_kitchen.programs import Finished, Output, TimedOut
from codex_kitchen.tasks import finish
from codex_kitchen.values import shortened
from codex_kitchen.workspace import private_copies, strict_scripts
from codex_kitchen.workspace.checkout import TOOL_CACHES, Checkout, Furnishings
from codex_kitchen.workspace.provenance import Effects, Provenance
from codex_kitchen.workspace.sandbox import commands
from codex_kitchen.workspace.sandbox.profile import Sandbox
from codex_kitchen.workspace.site import Site

# Output is mostly read by a model, whose context is small.
KEPT_CHARACTERS = 64 * 1024
# How package managers tell of a registry that is down, or of a proxy that could not reach it.
_OUTAGE = re.compile(
    r"\b(429 Too Many Requests|50[234] (Bad Gateway|Service Unavailable|Gateway Time)|E50[234]"
    r"|ETIMEDOUT|ECONNRESET|EAI_AGAIN)|too many 50[234] error|operation timed out|Read timed out",
    re.IGNORECASE,
)
_NOTHING_TO_DO = Finished(0, "", "")


class SetUp(NamedTuple):
    finished: Finished
    # The entries of `workspace.copy` that match nothing.
    unmatched: list[str]


class ScriptFailed(SetupFault):
    """The set-up script ran, and did not succeed."""


async def furnish(
    checkout: Checkout, source: Path | None, subfolder: str, settings: Settings
) -> None:
    """The first thing for a new checkout, and it needs no Codex. `source` is the user's tree."""
    checkout.save(Furnishings(str(source or ""), subfolder))
    reports = (each for each in settings.items("test_check.report") if each[0] not in "/$")
    # An agent that runs the tests writes their reports too.
    in_tree = (f"/{os.path.normpath(Path(subfolder, report))}" for report in reports)
    checkout.ignore_patterns([*TOOL_CACHES, *in_tree])
    with Provenance(checkout).copying():
        await private_copies.bring_files(checkout, settings)


def is_pending(site: Site, checkout: Checkout) -> bool:
    return site.settings.config.workspace.setup.strip() != checkout.furnishings.set_up_by


async def set_up(site: Site, checkout: Checkout, output: Output | None = None) -> SetUp:
    """Do whatever of it has not been done there. Raises `ScriptFailed` or `PassingFault`."""
    script, provenance = site.settings.config.workspace.setup.strip(), Provenance(checkout)
    timeout = site.timeout or site.settings.config.test_check.timeout
    with provenance.copying():
        unmatched = await private_copies.bring_files(checkout, site.settings)
    finished, effects = _NOTHING_TO_DO, Effects([])
    if script and is_pending(site, checkout):
        try:
            async with provenance.watching(timeout) as effects:
                finished = await _run(site, checkout, script, output or Output(), timeout)
        finally:
            await finish(_keep_out_of_commits(checkout, provenance, effects))
    furnishings = checkout.furnishings
    furnishings.set_up_by = script
    checkout.save(furnishings)
    return SetUp(finished, unmatched)


def forget(checkout: Checkout) -> None:
    """So that the next `set_up` does it all again, as after a person has mended something."""
    private_copies.remove_copies(checkout)
    furnishings = checkout.furnishings
    furnishings.set_up_by = ""
    checkout.save(furnishings)


def kept(finished: Finished) -> Finished:
    stdout, stderr = (shortened(text, KEPT_CHARACTERS) for text in finished[1:])
    return Finished(finished.exit_code, stdout, stderr)


async def _run(
    site: Site, checkout: Checkout, script: str, output: Output, timeout: float
) -> Finished:
    sandbox = await Sandbox.of(site, checkout.work_dir)
    argv = await strict_scripts.command_line(script)
    try:
        with site.follow(script, output):
            finished = await commands.run(site, sandbox, argv, output, timeout)
    except TimedOut as error:
        message = f"`workspace.setup` did not finish. {error} `test_check.timeout` is its limit."
        raise ScriptFailed(message, error.result) from error
    if finished.exit_code:
        printed = f"{finished.stdout}\n{finished.stderr}"
        message = f"`workspace.setup` exited with status {finished.exit_code}."
        message += f"\n{explaining_part(printed)}"
        if _OUTAGE.search(printed):
            raise PassingFault(message)
        raise ScriptFailed(message, kept(finished)._asdict())
    return kept(finished)


async def _keep_out_of_commits(
    checkout: Checkout, provenance: Provenance, effects: Effects
) -> None:
    """What the set-up made stays, and is no part of the work."""
    if effects.edited:
        provenance.leave_out(effects.edited)
    if not effects.new:
        return
    # A folder that is all its own is ignored as one, or git would match thousands of patterns.
    folders = await checkout.git.entries(
        "ls-files", "-z", "--others", "--exclude-standard", "--directory", "--no-empty-directory"
    )
    own = tuple(
        folder
        for folder in folders
        if folder.endswith("/") and not any(p.startswith(folder) for p in effects.work_before)
    )
    checkout.ignore([*own, *(path for path in effects.new if not path.startswith(own))])
    provenance.spare(effects.new)
    provenance.leave_out([path for path in effects.new if not path.startswith(own)])
