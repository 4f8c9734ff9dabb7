"""What a run has proved, in the engine's own words. It reads as plain text and as Markdown."""

from collections.abc import Iterable

from codex_kitchen.workspace.suite import outcomes
from codex_kitchen.workspace.suite.history import History

_LONGEST_ITEM = 400


def text(history: History, command: str, left_out: list[str], remarks: list[str]) -> str:
    """`left_out` are the ignored files that an agent wrote, and `remarks` those of the review."""
    base, proof = history.base, history.proof
    assert proof
    lines = [
        f"The commit {history.proved_commit[:12]} passed its tests in a fresh checkout.",
        f"- Command: {_quoted('; '.join(filter(None, command.strip().splitlines())))}",
        f"- Before: {base.tally if base else 'not run'}. After: {proof.tally}.",
    ]
    lists = {
        "Excused, since they fail on the base too": proof.failing,
        "Flaky, since they passed on a second try": history.flaky,
        "Ran on the base, and no longer do": outcomes.lost(proof, base),
        "Rewritten by every run of the tests, and left as they were": history.restless,
        "Written by an agent, but ignored by git and so not committed": left_out,
        "The review's remaining remarks": remarks,
    }
    for heading, items in lists.items():
        if items:
            lines += [f"- {heading}:", *_items(items)]
    return "\n".join(lines)


def _items(items: Iterable[str]) -> list[str]:
    return [f"  - {_quoted(item)}" for item in outcomes.some(items)]


def _quoted(item: str) -> str:
    """As code, so that a test's name or a model's words can mention nobody and format nothing."""
    line = " ".join(item.replace("`", "'").split())
    return f"`{line[:_LONGEST_ITEM]}{'…' if len(line) > _LONGEST_ITEM else ''}`"
