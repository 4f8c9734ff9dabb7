"""From what a set-up or a test run printed, to the key that would mend it. No I/O."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from codex_kitchen.workspace.suite.outcomes import some

# The settings of package managers, which hold a private registry's login.
_FOR_A_REGISTRY = re.compile(
    r"(PIP|UV|POETRY|NPM|NODE_AUTH|YARN|COREPACK|CARGO)_|GOPROXY", re.IGNORECASE
)
_NOT_FOUND = re.compile(
    r"sh: (?:(?:line )?\d+: )?([\w.+-]+): (?:command )?not found"
    r"|^make\S*: ([\w.+-]+): (?:No such file|Command not found)",
    re.MULTILINE,
)
_BY_SYMPTOM = {
    r"Read-only file system|EROFS": (
        "The sandbox can write only `$TMPDIR`, `$XDG_CACHE_HOME` and the checkout, less its .git. "
        "Point the tool that wrote elsewhere at one of them, and install no git hooks."
    ),
    r"failure in name resolution|Could not resolve host|getaddrinfo (EAI_AGAIN|ENOTFOUND)": (
        "Something went to the network without the sandbox's proxy, so `workspace.hosts` cannot "
        "let it out. Have it use `$HTTPS_PROXY`, or for the tests set `test_check.network: true`."
    ),
    r"Connection refused|ECONNREFUSED": (
        "The sandbox has a loopback of its own, so it cannot reach a server on your machine. Start "
        "the server in `test_check.command`, or set `test_check.network: true`."
    ),
    r"(?s)socket.{,200}Operation not permitted|(listen|connect) EPERM": (
        "The sandbox allows no named Unix socket. Leave the tests that need one out of "
        "`test_check.command`, or set `test_check.network: true`."
    ),
}


@dataclass(frozen=True)
class Surroundings:
    """What the sandbox kept from the scripts."""

    # Each withheld variable, and whether the project's files name it.
    withheld: dict[str, bool] = field(default_factory=dict)
    denied: Sequence[Path] = ()
    # Those of them that are a package manager's settings.
    settings_with_logins: Sequence[Path] = ()
    working_tree: Path | None = None
    missing_files: Sequence[str] = ()


def for_failure(output: str, refused: Sequence[str], around: Surroundings) -> list[str]:
    return [
        *for_hosts(refused),
        *_for_variables(_named_variables(output, around)),
        *_for_paths(output, around),
        *_for_symptoms(output),
    ]


def for_registry_logins(around: Surroundings) -> list[str]:
    """A package manager that lacks its settings says only that a package is not there."""
    unnamed = [name for name, is_named in around.withheld.items() if not is_named]
    return [
        *_for_variables([name for name in unnamed if _FOR_A_REGISTRY.match(name)]),
        *_for_denials([str(file) for file in around.settings_with_logins]),
    ]


def for_hosts(refused: Sequence[str]) -> list[str]:
    if not refused:
        return []
    return [
        f"The sandbox refused {_listed(refused)}. To allow a host, add it to `workspace.hosts`."
    ]


def for_missing_files(entries: Sequence[str]) -> str:
    listed = json.dumps(list(entries[:20]), ensure_ascii=False)
    return (
        "If the tests need one that a command generates, put that command in `workspace.setup`. "
        f"Name any other that they need in `workspace.copy`, as in `copy: {listed}`."
    )


def for_skipped_tests(around: Surroundings) -> list[str]:
    return _for_variables(_named_variables("", around))


def _named_variables(output: str, around: Surroundings) -> list[str]:
    words = set(re.findall(r"\w+", output))
    return [name for name, is_named in around.withheld.items() if is_named or name in words]


def _for_variables(names: Sequence[str]) -> list[str]:
    if not names:
        return []
    return [
        f"The sandbox withholds {_listed(names)}, as a secret. To pass one in, for agents too, "
        "add its name to `workspace.env`."
    ]


def _for_paths(output: str, around: Surroundings) -> Iterator[str]:
    named = [
        path
        for denied in around.denied
        for path in re.findall(rf"{re.escape(str(denied))}(?:/[^\s'\":,)]*|(?![\w.-]))", output)
    ]
    tree = around.working_tree
    in_tree = [path for path in named if tree and Path(path).is_relative_to(tree)]
    if in_tree:
        yield (
            f"The sandbox denies your own working tree, and so {_listed(in_tree)}. Use a path from "
            "the project's folder, with `workspace.copy` if git ignores the file."
        )
    yield from _for_denials([path for path in named if path not in in_tree])


def _for_denials(paths: Sequence[str]) -> list[str]:
    if not paths:
        return []
    return [
        f"The sandbox denies {_listed(paths)}. To open a path, for agents too, add it to "
        "`workspace.read`."
    ]


def _for_symptoms(output: str) -> Iterator[str]:
    if programs := [by_shell or by_make for by_shell, by_make in _NOT_FOUND.findall(output)]:
        yield f"Install {_listed(programs)} on this machine, or have `workspace.setup` do so."
    yield from (remedy for symptom, remedy in _BY_SYMPTOM.items() if re.search(symptom, output))


def _listed(names: Iterable[str]) -> str:
    return ", ".join(some(dict.fromkeys(names), 8))
