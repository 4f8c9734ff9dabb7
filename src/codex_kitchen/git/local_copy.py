"""A new repository with the history of one on this machine.

`git clone` packs a shallow source anew, and so fails on one that is also partial. Linking the
objects works for every kind of checkout, and is quicker.
"""

import os
import shutil
from dataclasses import replace
from pathlib import Path

from codex_kitchen.faults import PassingFault, StepFailed
from codex_kitchen.git.command import Git
from codex_kitchen.tasks import in_thread


async def copy_history(source: Git, tree: Path, refs: dict[str, str]) -> Git:
    """Gives sealed git in `tree`, which has no files yet.

    `refs` maps each folder of refs to copy, such as "refs/tags/", to its place in the copy.
    """
    about = ("--path-format=absolute", "--git-common-dir", "--show-object-format")
    answer = os.fsdecode((await source.output("rev-parse", *about)).stdout)
    theirs, _, object_format = answer.removesuffix("\n").rpartition("\n")
    # Before the objects, so that no ref names one that came too late to be copied.
    listing = await source.output("for-each-ref", "--format=%(objectname) %(refname)", *refs)

    tree.mkdir(parents=True, exist_ok=True)
    git = Git(source.run, tree).sealed()
    with_ref_files = replace(git, env={**git.env, "GIT_DEFAULT_REF_FORMAT": "files"})
    await with_ref_files("init", "--quiet", "--template=", f"--object-format={object_format}")
    await in_thread(lambda: _copy_objects(Path(theirs), tree / ".git"))
    packed = listing.stdout
    for old, new in refs.items():
        packed = packed.replace(f" {old}".encode(), f" {new}".encode())
    (tree / ".git/packed-refs").write_bytes(packed)
    return git


async def check_out(git: Git, commit: str) -> None:
    """Fill the working tree, and leave HEAD on no branch."""
    in_parallel = git.having("-c", "checkout.workers=0", "-c", "advice.detachedHead=false")
    output = await in_parallel.output("checkout", "--quiet", "--force", "--detach", commit)
    # Some releases exit with 0 although a file's content could not be had.
    if "error: " in output.stderr:
        raise StepFailed(f"Some files could not be checked out: {output.complaint}")


async def move_branch(git: Git, commit: str) -> None:
    """Put the current branch, its index and its tree at this commit."""
    await git("read-tree", "--reset", "-u", commit)
    await git("update-ref", "HEAD", commit)


def _copy_objects(theirs: Path, ours: Path) -> None:
    try:
        shutil.copytree(
            theirs / "objects",
            ours / "objects",
            copy_function=_link_or_copy,
            ignore=shutil.ignore_patterns("tmp_*", "*.lock", "alternates"),
            dirs_exist_ok=True,
        )
    except shutil.Error as error:  # Another git may be packing them.
        raise PassingFault(f"Cannot copy the history of {theirs}: {error.args[0][0][2]}") from error
    if (theirs / "shallow").exists():
        shutil.copyfile(theirs / "shallow", ours / "shallow")
    if (alternates := theirs / "objects/info/alternates").exists():
        lines = os.fsdecode(alternates.read_bytes()).splitlines()
        folders = (theirs / "objects" / line for line in lines if line and line[0] != "#")
        text = "".join(f"{folder.resolve()}\n" for folder in folders)
        (ours / "objects/info/alternates").write_bytes(os.fsencode(text))


def _link_or_copy(theirs: str, ours: str) -> None:
    """A link is safe, since git never changes an object."""
    try:
        os.link(os.path.realpath(theirs), ours)
    except OSError:
        shutil.copy2(theirs, ours)
