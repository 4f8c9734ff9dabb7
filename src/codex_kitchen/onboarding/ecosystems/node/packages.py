"""A package.json, alone or in a workspace."""

import os
import re
import shlex
from dataclasses import replace

from codex_kitchen.onboarding.ecosystems.node import managers
from codex_kitchen.onboarding.ecosystems.node.managers import Manager
from codex_kitchen.onboarding.ecosystems.node.reports import Scripts
from codex_kitchen.onboarding.folder import Folder, strings, table
from codex_kitchen.onboarding.proposal import REPORT, Proposal

# All packages get the same arguments, so each writes its report under its own folder.
_REPORT_OF_A_MEMBER = "node_modules/.cache/junit.xml"
_DELEGATING_FLAGS = {"--workspaces", "-ws", "--recursive", "-r"}
_OTHER_DELEGATING_WORDS = {"npm", "pnpm", "run", "test", "--if-present", "--color", "--stream"}


def propose(folder: Folder) -> list[Proposal]:
    if not folder.has("package.json"):
        return []
    root = next((up for up in folder.parents() if folder.is_member_of(up, _patterns(up))), folder)
    manager = managers.find_manager(root)

    def at_root(command: str) -> str:
        if root is folder:
            return command
        return f"(cd {shlex.quote(os.path.relpath(root.path, folder.path))} && {command})"

    build = [at_root(command) for command in _build(manager, root)]
    tests, reports = _tests(manager, folder)
    tests_build = any(re.search(r"\bbuild\b", each) for each in Scripts(folder).commands("test"))
    if tests and not tests_build:
        # Else they would judge what the set-up built, and not the agent's edit.
        tests = build + tests
    install = managers.install_command(manager, root)
    first = Proposal(
        manager.program,
        setup=(at_root(install), *build),
        hosts=managers.registry_hosts(manager, root),
        tests=tuple(tests),
        reports=tuple(reports),
        prefix='PATH="$PWD/node_modules/.bin:$PATH" ',
    )
    # Some packages install git hooks, and fail since the sandbox keeps .git read-only.
    without_scripts = (at_root(f"{install} {manager.without_scripts}"), *build)
    return [first, replace(first, setup=without_scripts)] if tests else [first]


def _patterns(folder: Folder) -> list[str]:
    """Those that name the packages of its workspace."""
    listed = folder.json("package.json").get("workspaces")
    listed = table(listed).get("packages", listed)
    patterns = strings([listed, folder.yaml("pnpm-workspace.yaml").get("packages")])
    inside = (os.path.normpath(each) for each in patterns if not each.startswith(("!", "/")))
    return [pattern for pattern in inside if pattern != "."]


def _members(root: Folder) -> list[Folder]:
    return root.members(_patterns(root), "package.json")


def _build(manager: Manager, root: Folder) -> list[str]:
    unbuilt = [package for package in (root, *_members(root)) if _lacks_entry_points(package)]
    if unbuilt and "build" in Scripts(root).texts:
        return [f"{manager.program} run build"]
    if any("build" in Scripts(package).texts for package in unbuilt):
        return [manager.in_each_package.format("build")]
    return []


def _lacks_entry_points(package: Folder) -> bool:
    """Whether importing it needs a file that a fresh checkout does not have."""
    manifest = package.json("package.json")
    entries = strings([manifest.get(key) for key in ("main", "exports", "bin")])
    return any(
        not any(package.commits(entry + ending) for ending in ("", ".js", "/index.js"))
        for entry in entries
        if "*" not in entry and not entry.endswith("/")
    )


def _tests(manager: Manager, folder: Folder) -> tuple[list[str], list[str]]:
    """The script's lines, and the reports that it writes."""
    scripts = Scripts(folder)
    members = [member for member in _members(folder) if "test" in Scripts(member).texts]
    own = scripts.texts.get("test", "")
    if members and (not own or _only_delegates(own)):
        lines, reports = _tests_of_members(manager, folder, members)
        if reports or not own:
            before, after = (
                [f"{manager.program} run {hook}"] if hook in scripts.texts else []
                for hook in ("pretest", "posttest")
            )
            return before + lines + after, reports
    if not own:
        return [], []
    if lines := scripts.with_report(manager.program, "test", REPORT):
        return lines, [REPORT]
    return [f"{manager.program} run test"], []


def _only_delegates(script: str) -> bool:
    """Whether it runs the `test` script of each package, and does nothing else."""
    others = set(script.split()) - _OTHER_DELEGATING_WORDS
    return bool(others) and others <= _DELEGATING_FLAGS


def _tests_of_members(
    manager: Manager, root: Folder, members: list[Folder]
) -> tuple[list[str], list[str]]:
    command = manager.in_each_package.format("test")
    program = command.split()[0]
    ways = {
        (scripts.reporting("test", _REPORT_OF_A_MEMBER), scripts.separators(program, "test"))
        for scripts in map(Scripts, members)
    }
    (reporting, separators), *others = ways
    if others or reporting is None or separators is None or not reporting.arguments:
        return [command], []
    reports = [f"{os.path.relpath(each.path, root.path)}/{_REPORT_OF_A_MEMBER}" for each in members]
    return [f"{reporting.variables}{command}{separators} {reporting.arguments}"], reports
