"""Whether a workflow of GitHub Actions would check a pull request, by its events and filters."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

_LARGEST_WORKFLOW = 1 << 20
_TOKEN = re.compile(r"\*\*/?|\*|(?:\\.|\[[A-Za-z0-9-]+\]|.)[?+]?", re.DOTALL)
_WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*"}


class Change(NamedTuple):
    base: str
    # Empty if it is in a fork, since a push there starts nothing on the pull request.
    branch: str
    paths: Sequence[str]


def files(tree: Path) -> list[Path]:
    return [file for file in tree.glob(".github/workflows/*.y*ml") if file.is_file()]


def would_check(tree: Path, change: Change) -> bool:
    events = (event for file in files(tree) for event in _events(file).items())
    return any(_starts(name, filters, change) for name, filters in events)


def _events(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as stream:
            events = yaml.load(stream.read(_LARGEST_WORKFLOW), yaml.BaseLoader)["on"]
    except yaml.YAMLError, TypeError, KeyError, RecursionError:
        return {}  # Actions cannot run it either.
    if not isinstance(events, dict):
        return {name: {} for name in _listed(events)}
    return {name: each if isinstance(each, dict) else {} for name, each in events.items()}


def _starts(event: str, filters: dict[str, Any], change: Change) -> bool:
    if event in ("pull_request", "pull_request_target"):
        types = _listed(filters.get("types") or "opened")
        branch = change.base if "opened" in types or "synchronize" in types else ""
    elif event == "push":
        is_for_tags = filters.keys() & {"tags", "tags-ignore"}
        is_for_branches = filters.keys() & {"branches", "branches-ignore"}
        branch = change.branch if is_for_branches or not is_for_tags else ""
    else:
        return False
    return (
        bool(branch)
        and _lets_through(filters, "branches", [branch])
        and _lets_through(filters, "paths", change.paths)
    )


def _lets_through(filters: dict[str, Any], kind: str, names: Sequence[str]) -> bool:
    if wanted := filters.get(kind):
        return any(_selected(_listed(wanted), names))
    if ignored := filters.get(f"{kind}-ignore"):
        return not all(_selected(_listed(ignored), names))
    return True


def _selected(patterns: list[str], names: Sequence[str]) -> list[bool]:
    """For each name, the last pattern that matches decides. One that starts with `!` excludes."""
    selected = dict.fromkeys(names, False)
    for pattern in patterns:
        expression = "".join(map(_translated, _TOKEN.findall(pattern.removeprefix("!"))))
        try:
            matching = filter(re.compile(expression, re.DOTALL).fullmatch, names)
        except re.error:  # A range that runs backwards.
            continue
        selected |= dict.fromkeys(matching, not pattern.startswith("!"))
    return list(selected.values())


def _translated(token: str) -> str:
    """Unlike in a shell, `?` and `+` repeat the character before them."""
    if token in _WILDCARDS:
        return _WILDCARDS[token]
    if token.startswith("[") and "]" in token:
        return token
    token = token.removeprefix("\\") or token
    return re.escape(token[0]) + token[1:]


def _listed(value: Any) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, str)]
