"""Merging other people's commits into a clone. Nothing of theirs is dropped or rewritten."""

import os
import re

from codex_kitchen.faults import SetupFault, StepFailed
from codex_kitchen.git.command import Git
from codex_kitchen.workspace.checkout import Checkout

_MARKER = re.compile(rb"^(<{7}|>{7}) ", re.MULTILINE)


def other_parent(checkout: Checkout) -> str:
    """The commit that is being merged, or empty."""
    file = checkout.git_dir / "MERGE_HEAD"
    return file.read_text().strip() if file.exists() else ""


async def is_ancestor(git: Git, older: str, newer: str) -> bool:
    return (await git.attempt("merge-base", "--is-ancestor", older, newer)).exit_code == 0


async def conflicts(checkout: Checkout) -> list[str]:
    entries = await checkout.git.entries("ls-files", "-z", "--unmerged")
    return list(dict.fromkeys(entry.partition("\t")[2] for entry in entries))


async def begin(checkout: Checkout, git: Git, theirs: str, since: str = "") -> list[str]:
    """Merge into the index and the tree, and give the conflicts. The next commit concludes it.

    `git` can reach the remote, as a partial clone must. `since` replaces the common ancestor.
    """
    bases = [since] if since else (await git.ask("merge-base", "--all", "HEAD", theirs)).split()
    if not bases:
        raise SetupFault(f"The commit {theirs[:12]} shares no history with the work.")
    # First, so that after a crash the half-made merge is not taken for an agent's work.
    (checkout.git_dir / "MERGE_HEAD").write_text(f"{theirs}\n")
    await git("read-tree", "--reset", "-u", "HEAD")
    # Unlike `git merge`, this never runs git inside a submodule, on an agent's settings.
    merged = await git.attempt("merge-recursive", *bases, "--", "HEAD", theirs)
    found = await conflicts(checkout)
    if merged.exit_code and not found:
        await abandon(checkout)
        raise SetupFault(f"The commit {theirs[:12]} cannot be merged: {merged.complaint}")
    return found


async def abandon(checkout: Checkout) -> None:
    await checkout.git("read-tree", "--reset", "-u", "HEAD")
    conclude(checkout)


def conclude(checkout: Checkout) -> None:
    """The other side may have changed the packages, so the set-up is due again."""
    furnishings = checkout.furnishings
    furnishings.set_up_by = ""
    checkout.save(furnishings)
    (checkout.git_dir / "MERGE_HEAD").unlink(missing_ok=True)


def refuse_markers(checkout: Checkout, paths: list[str]) -> None:
    for path in paths:
        file = checkout.tree / path
        if os.path.isfile(file) and _MARKER.search(file.read_bytes()):  # noqa: PTH113
            raise StepFailed(f"Nothing was committed: {path} still has the markers of a conflict.")
