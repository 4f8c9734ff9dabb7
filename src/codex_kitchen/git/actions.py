"""GitHub Actions: whether a workflow would check a pull request, and why a job failed."""

import re
from pathlib import Path

import yaml

from codex_kitchen.excerpts import explaining_part
from codex_kitchen.git.github import GitHub, Missing, Refused
from codex_kitchen.git.pull_requests import Check
from codex_kitchen.readable import plain

_TIMESTAMP = re.compile(r"^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ", re.MULTILINE)
_LAST_LINES = 40
_LONGEST = 8000
_LARGEST_WORKFLOW = 1 << 20


def has_workflow_for_pull_requests(tree: Path) -> bool:
    files = (file for file in tree.glob(".github/workflows/*.y*ml") if file.is_file())
    return any(_is_for_pull_requests(file) for file in files)


async def explanation(github: GitHub, check: Check) -> str:
    """The check, and the part of its log that explains why it is red."""
    parts = [f"## {check.full_name}: {check.status.lower()}", check.url, check.details[:_LONGEST]]
    if check.job:
        try:
            log = await github.fetch("GET", f"actions/jobs/{check.job}/logs")
            parts.append(failing_step(log.text))
        except (Missing, Refused):
            parts.append("Its log cannot be read.")
    return "\n".join(filter(None, parts))


def failing_step(log: str) -> str:
    """A log goes on after the failure, with pages of clean-up."""
    log = _TIMESTAMP.sub("", log)
    if (end := log.rfind("##[error]")) >= 0:
        log = log[:end] + log[end:].partition("\n")[0]
    step = plain(log[max(log.rfind("##[group]Run "), 0) :]).splitlines()
    if len(step) <= 2 * _LAST_LINES:
        return "\n".join(step)[-_LONGEST:]
    telling = explaining_part("\n".join(step[:-_LAST_LINES]))
    ending = "\n".join(step[-_LAST_LINES:])[-_LONGEST:]
    return f"{step[0][:300]}\n[...]\n{telling}\n[...]\n{ending}"


def _is_for_pull_requests(file: Path) -> bool:
    try:
        with file.open("rb") as stream:
            triggers = yaml.load(stream.read(_LARGEST_WORKFLOW), yaml.BaseLoader)["on"]
    except (yaml.YAMLError, TypeError, KeyError, RecursionError):
        return False  # Actions cannot run it either.
    if not isinstance(triggers, dict):
        names = triggers if isinstance(triggers, list) else [triggers]
        triggers = dict.fromkeys(map(str, names), "")
    pull_request = triggers.get("pull_request")
    if isinstance(pull_request, dict) and "types" in pull_request:
        return "opened" in pull_request["types"] or "synchronize" in pull_request["types"]
    # With a list of branches or tags, a push's workflow is for the base or for releases.
    is_for_any_push = "push" in triggers and not {"branches", "tags"} & {*(triggers["push"] or ())}
    return "pull_request" in triggers or is_for_any_push
