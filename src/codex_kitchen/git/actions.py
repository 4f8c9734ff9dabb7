"""GitHub Actions: why a job failed."""

import re

from codex_kitchen.excerpts import explaining_part
from codex_kitchen.git.github import GitHub, Missing, Refused
from codex_kitchen.git.pull_requests import Check
from codex_kitchen.readable import plain

_TIMESTAMP = re.compile(r"^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ", re.MULTILINE)
_LAST_LINES = 40
_LONGEST = 8000


async def explanation(github: GitHub, check: Check) -> str:
    """The check, and the part of its log that explains why it is red."""
    parts = [f"## {check.full_name}: {check.status.lower()}", check.url, check.details[:_LONGEST]]
    if check.job:
        try:
            log = await github.fetch("GET", f"actions/jobs/{check.job}/logs")
            parts.append(failing_step(log.text))
        except Missing, Refused:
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
