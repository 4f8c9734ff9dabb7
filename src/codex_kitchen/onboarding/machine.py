"""The checks that take seconds: Codex, its login, its sandbox, git and gh."""

import os
from dataclasses import dataclass, field

from codex_contracts import protocol as p
from codex_contracts.methods import PINS
from codex_contracts.results import DoctorCheck, DoctorCheckName, DoctorCheckStatus
from codex_kitchen import paths
from codex_kitchen.client.codex import AsyncCodex
from codex_kitchen.client.login import require_login
from codex_kitchen.client.rpc.transport import find_binary
from codex_kitchen.config.settings import Settings
from codex_kitchen.errors import KitchenError
from codex_kitchen.faults import Paused
from codex_kitchen.git.github import GitHub
from codex_kitchen.git.remotes import find_on_github
from codex_kitchen.git.source import Source
from codex_kitchen.onboarding.bench import Bench
from codex_kitchen.workspace.sandbox import commands
from codex_kitchen.workspace.site import Site

_IN_ORDER: tuple[DoctorCheckName, ...] = ("codex", "login", "sandbox", "git", "gh")


def check(
    name: DoctorCheckName, status: DoctorCheckStatus, finding: str, *remedies: str
) -> DoctorCheck:
    return {"name": name, "status": status, "finding": finding, "remedies": list(remedies)}


def skipped(name: DoctorCheckName) -> DoctorCheck:
    return check(name, "skipped", "Not checked, for a fault above.")


@dataclass
class Machine:
    found: list[DoctorCheck] = field(default_factory=list)
    # Each is there only if it works. A trial needs both.
    site: Site | None = None
    source: Source | None = None

    @property
    def checks(self) -> list[DoctorCheck]:
        by_name = {each["name"]: each for each in self.found}
        return [by_name.get(name) or skipped(name) for name in _IN_ORDER]


async def examine_machine(bench: Bench, settings: Settings, codex: str | None) -> Machine:
    """The errors that a run would give name their own remedies, so they are the findings."""
    machine = Machine()
    try:
        site = await _ask_codex(machine, bench, settings, codex)
    except KitchenError as error:
        machine.found.append(check("codex", "fault", str(error)))
    else:
        await _try_sandbox(machine, site)
    try:
        await _ask_git(machine, bench, settings)
    except KitchenError as error:
        machine.found.append(check("git", "fault", str(error)))
    if machine.source:
        machine.found.append(await _ask_gh(machine.source))
    return machine


async def _ask_codex(
    machine: Machine, bench: Bench, settings: Settings, binary: str | None
) -> Site:
    timeout = settings.config.codex.request_timeout
    async with AsyncCodex(binary, request_timeout=timeout) as codex:
        version = await codex.version()
        theirs = await codex.api.config_read(p.ConfigReadParams(cwd=str(bench.project)))
        machine.found.append(await _ask_for_login(codex))
    if version in PINS:
        machine.found.append(check("codex", "ok", f"Codex {version}."))
    else:
        finding = f"Codex {version}, which this release was not tested with."
        remedy = "Run `codex-kitchen check`, which says whether it is safe to use."
        machine.found.append(check("codex", "warning", finding, remedy))
    return Site(
        settings=settings,
        project=bench.project,
        state_folder=bench.state_folder,
        folder=bench.folder,
        programs=bench.programs,
        runner=bench.runner,
        codex_binary=find_binary(binary, os.environ),
        codex_variables={},
        codex_config=theirs.config.to_wire(),
    )


async def _ask_for_login(codex: AsyncCodex) -> DoctorCheck:
    try:
        account = await codex.api.account_read(p.GetAccountParams())
        require_login(account, os.environ)
    except KitchenError as error:
        return check("login", "fault", str(error))
    if not account.requires_openai_auth:
        return check("login", "ok", "Your model provider needs none.")
    return check("login", "ok", "Codex is logged in.")


async def _try_sandbox(machine: Machine, site: Site) -> None:
    try:
        await commands.check(site)
    except (Paused, KitchenError) as error:
        machine.found.append(check("sandbox", "fault", str(error)))
    else:
        machine.found.append(check("sandbox", "ok", "It starts, and its proxy is in force."))
        machine.site = site


async def _ask_git(machine: Machine, bench: Bench, settings: Settings) -> None:
    source = await Source.of(bench.runner, bench.project, "")
    base = settings.config.branching.default_base_branch
    await source.local_base(base)
    machine.source = source
    if not await source.identity():
        finding = "Git does not know whose name to put on the commits."
        remedy = "Run `git config --global user.name NAME`, and the same for `user.email`."
        machine.found.append(check("git", "fault", finding, remedy))
    elif await _has_uncommitted_changes(source):
        finding = f"Work starts from `{base}`, without your uncommitted changes."
        machine.found.append(check("git", "warning", finding, "Commit those that it needs."))
    else:
        machine.found.append(check("git", "ok", f"Work starts from `{base}`."))


async def _has_uncommitted_changes(source: Source) -> bool:
    """Those to the config do not count, since it is read from the user's own tree."""
    config = f":(exclude,literal){source.subfolder}{paths.PROJECT_FOLDER}"
    status = ("status", "--porcelain", "--untracked-files=no", "--ignore-submodules")
    return bool(await source.git.ask(*status, "--", ".", config))


async def _ask_gh(source: Source) -> DoctorCheck:
    try:
        url = dict(await source.remote()).get("url", "")
        repository = await find_on_github(source.git, url) if url else None
        if not repository:
            return check("gh", "ok", "Not needed: with no remote on GitHub, a run leaves a branch.")
        github = await GitHub.connect(source.git.run, repository)
    except KitchenError as error:
        return check("gh", "fault", str(error), "Without it, run with `-i open_pr=false`.")
    return check("gh", "ok", f"It reaches {github.repository.name}.")
