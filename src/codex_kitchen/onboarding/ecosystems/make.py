"""Make and Autotools."""

import re
from collections.abc import Sequence
from dataclasses import replace

from codex_kitchen.onboarding.folder import Folder
from codex_kitchen.onboarding.proposal import REPORT, Proposal

_RULE = re.compile(r"^([^\s:=#][^:=#\n]*)::?(?!:?=)(.*)((?:\n(?:\t.*|#.*|(?=\n)))*)", re.MULTILINE)
_PYTEST = re.compile(r"\b(pytest|py\.test)\b(?![-_.])", re.IGNORECASE)
# These make environments of their own, which the set-up and the sandbox cannot serve.
_OTHER_ENVIRONMENTS = re.compile(r"\b(tox|nox|hatch|docker|podman)\b", re.IGNORECASE)


def propose(folder: Folder) -> list[Proposal]:
    """For a project that has nothing but Make to build it."""
    if folder.has("configure.ac") or folder.commits("configure"):
        generate = () if folder.commits("configure") else ("autoreconf --install",)
        target = "test" if "test" in _rules(folder.text("Makefile.in")) else "check"
        return [Proposal("Make", (*generate, "./configure"), tests=(f"make {target}",))]
    rules = _rules(_makefile(folder))
    target = next((name for name in ("test", "check") if name in rules), "")
    return [Proposal("Make", tests=(f"make {target}",))] if target else []


def with_make_test(
    folder: Folder, own: list[Proposal], others: Sequence[Proposal]
) -> list[Proposal]:
    """`make test` before a language's `own` commands, since the developers wrote it.

    It may test the project's `others` languages too, so it gets the set-up of each.
    """
    rules = _rules(_makefile(folder))
    commands = _commands_of("test", rules)
    if "test" not in rules or (own[0].tests and _OTHER_ENVIRONMENTS.search(commands)):
        return own
    first = own[0]
    runs_pytest_once = len(_PYTEST.findall(commands)) == 1
    variables = f"PYTEST_ADDOPTS=\"--junitxml='{REPORT}'\" " if runs_pytest_once else ""
    through_make = replace(
        first,
        setup=tuple(line for each in (first, *others) for line in each.setup),
        hosts=first.hosts.union(*(each.hosts for each in others)),
        tests=(f"{variables}{first.prefix}make test",),
        reports=(REPORT,) if runs_pytest_once else (),
    )
    return [through_make, *(each for each in own if each.tests)]


def _makefile(folder: Folder) -> str:
    """One that is not committed was generated, and a fresh checkout lacks it."""
    return folder.text(*filter(folder.commits, folder.files("GNUmakefile", "[Mm]akefile")))


def _rules(makefile: str) -> dict[str, tuple[list[str], str]]:
    """Each target's prerequisites and commands."""
    rules: dict[str, tuple[list[str], str]] = {}
    for targets, prerequisites, commands in _RULE.findall(makefile.replace("\\\n", " ")):
        for target in targets.split():
            earlier = rules.get(target, ([], ""))
            rules[target] = earlier[0] + prerequisites.split("#")[0].split(), earlier[1] + commands
    return rules


def _commands_of(target: str, rules: dict[str, tuple[list[str], str]]) -> str:
    """With those of its prerequisites, and without what only prints."""
    reached = [target]
    for name in reached:
        reached += [each for each in rules.get(name, ([], ""))[0] if each not in reached]
    lines = (line for name in reached if name in rules for line in rules[name][1].splitlines())
    return "\n".join(line for line in lines if not re.match(r"\s*@?(echo\b|#)", line))
