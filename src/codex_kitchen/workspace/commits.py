"""Committing an agent's work, and nothing that our own scripts or copies put beside it."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from codex_kitchen import redaction
from codex_kitchen.faults import StepFailed
from codex_kitchen.git import signing
from codex_kitchen.git.command import Config
from codex_kitchen.values import brief
from codex_kitchen.workspace import line_endings, merging
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.provenance import Provenance

# GitHub refuses a push that holds a larger one.
_MAX_FILE = 100 << 20


class Terms(NamedTuple):
    secrets: redaction.Secrets
    # From `signing.settings_of`.
    signing: Config | None = None


async def commit_work(
    checkout: Checkout, message: str, keep: Collection[str], terms: Terms
) -> bool:
    """`keep` has paths from the top that go in although git ignores them or the tests made them.

    Gives whether there was anything to commit.
    """
    work = await Provenance(checkout).work()
    if work.changed:
        await line_endings.restore(checkout.git)
    conflicts = await merging.conflicts(checkout) if merging.other_parent(checkout) else []
    merging.refuse_markers(checkout, conflicts)
    if kept := await _kept(checkout, keep):
        Provenance(checkout).spare(kept)
    paths = [*conflicts, *work.changed, *work.new, *kept]
    return await commit_paths(checkout, paths, message, terms)


async def commit_paths(
    checkout: Checkout,
    paths: list[str],
    message: str,
    terms: Terms,
    onto: str = "HEAD",
) -> bool:
    """Make HEAD a commit on `onto` with these paths as they are now, or `onto` if none differs.

    It concludes a merge that has been begun.
    """
    git, furnishings = checkout.git, checkout.furnishings
    brought = (*furnishings.copied, *furnishings.packages)
    folders = tuple(f"{path}/" for path in brought)
    paths = [path for path in paths if path not in brought and not path.startswith(folders)]
    parent, parent_tree = (await git("rev-parse", onto, f"{onto}^{{tree}}")).split()
    if paths:
        await _refuse_what_a_commit_would_spoil(checkout, paths, terms.secrets)
        # Unlike `git add`, this runs no git inside a submodule, whose settings an agent can write.
        update = ("update-index", "--add", "--remove", "--replace", "-z", "--stdin")
        gone = [path for path in paths if not _is_in_tree(checkout.tree, path)]
        present = [path for path in paths if _is_in_tree(checkout.tree, path)]
        if gone:
            await git("update-index", "--force-remove", "-z", "--stdin", stdin=_listed(gone))
        await git(*update, stdin=_listed(present))
    head, tree, parents = parent, await git("write-tree"), ["-p", parent]
    if (theirs := merging.other_parent(checkout)) and not await merging.is_ancestor(
        git, theirs, parent
    ):
        parents += ["-p", theirs]
    if tree != parent_tree or len(parents) > 2:
        message = redaction.redacted(message.replace("\0", "").strip(), terms.secrets)
        head = await signing.commit_tree(
            checkout.git_outside, terms.signing, *parents, tree, message=message or "Change files"
        )
    await git("update-ref", "HEAD", head)
    if theirs:
        merging.conclude(checkout)
    return head != parent


async def restore(checkout: Checkout, paths: list[str], commit: str = "HEAD") -> None:
    """Put tracked files back as that commit has them. Those in a submodule are left."""
    submodules = tuple(f"{path}/" for path in await checkout.submodules())
    if ours := [path for path in paths if not path.startswith(submodules)]:
        from_input = ("--pathspec-from-file=-", "--pathspec-file-nul")
        git = checkout.git.having("--literal-pathspecs")
        await git("checkout", "--quiet", commit, *from_input, stdin=_listed(ours))
    if theirs := [path for path in paths if path.startswith(submodules)]:
        Provenance(checkout).leave_out(theirs)


async def _kept(checkout: Checkout, keep: Collection[str]) -> list[str]:
    """The untracked files at or below these paths. A model wrote them, so some may be nonsense."""
    relative = (os.path.relpath(checkout.tree / path, checkout.tree) for path in keep if path)
    inside = [p for p in relative if p.split("/")[0] not in (".", "..") and "\0" not in p]
    if not inside:
        return []
    git = checkout.git.having("--literal-pathspecs")
    return await git.entries("ls-files", "-z", "--others", "--exclude=__pycache__", "--", *inside)


def _is_in_tree(tree: Path, path: str) -> bool:
    """False too where a folder has taken the file's place, or a link that of its folder."""
    file = tree / path
    is_file = file.is_symlink() or file.is_file()
    return is_file and file.parent.resolve() == tree.resolve() / Path(path).parent


def _listed(paths: list[str]) -> bytes:
    return os.fsencode("".join(f"{path}\0" for path in paths))


async def _refuse_what_a_commit_would_spoil(
    checkout: Checkout, paths: list[str], secrets: redaction.Secrets
) -> None:
    tree = checkout.tree
    files = [p for p in paths if _is_in_tree(tree, p) and not (tree / p).is_symlink()]
    answers = await checkout.git.entries(
        "check-attr", "-z", "--stdin", "filter", stdin=_listed(files)
    )
    filters = zip(answers[::3], answers[2::3], strict=True)
    submodules = tuple(f"{path}/" for path in await checkout.submodules())
    faults = {
        "is a git repository of its own, so its files would be left out": [
            path for path in paths if path.endswith("/")
        ],
        "lies in a submodule, which a pipeline cannot change": [
            path for path in paths if path.startswith(submodules)
        ],
        "needs a git filter, such as LFS or git-crypt, and none is run on an agent's work": [
            path for path, name in filters if name not in ("unspecified", "unset")
        ],
        f"is over {_MAX_FILE >> 20} MiB": [
            path for path in files if (tree / path).stat().st_size > _MAX_FILE
        ],
    }
    for fault, culprits in faults.items():
        if culprits:
            raise _refusal(culprits[0], fault)
    await _refuse_secrets(checkout, files, secrets)


async def _refuse_secrets(checkout: Checkout, files: list[str], secrets: redaction.Secrets) -> None:
    """A value that the repository holds already, as from an example file, is no secret of ours."""
    suspects = {os.fsencode(s): origin for s, origin in secrets.items() if not redaction.is_word(s)}
    for path in files if suspects else ():
        content = (checkout.tree / path).read_bytes()
        for secret in [each for each in suspects if each in content]:
            search = ("grep", "--quiet", "--fixed-strings", "-f", "-", "HEAD")
            if (await checkout.git.attempt(*search, stdin=secret)).exit_code:
                raise _refusal(path, f"holds {suspects[secret]}")
            del suspects[secret]


def _refusal(path: str, fault: str) -> StepFailed:
    return StepFailed(f"Nothing was committed: {brief(path, 200)} {fault}. Mend that by hand.")
