"""The tools that commit, tidy and show what an agent has changed."""

import os
from pathlib import Path

from codex_contracts import tools as t
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.faults import StepFailed
from codex_kitchen.git.command import Git
from codex_kitchen.git.source import Source
from codex_kitchen.values import brief
from codex_kitchen.workspace.clone import START, Clone, never_commit

MAX_DIFF = 100_000
_MAX_STAT = 10_000
# GitHub refuses a push that holds a larger one.
_MAX_FILE = 100 << 20
_FILES_A_COMMAND = 200
_DIFF = ("--find-renames", "--no-ext-diff", "--no-textconv", "--ignore-submodules=dirty")


async def commit_changes(
    call: ToolCall, arguments: t.CommitChangesArguments
) -> t.CommitChangesResult:
    clone = Clone.of(call.folder, call.runner)
    git = clone.git
    await _settle_test_artifacts(clone, arguments.keep.splitlines())
    await _refuse_what_a_commit_would_spoil(clone)
    # Left to itself, `git add` runs git inside each submodule, whose settings an agent can write.
    submodules = (f":(exclude,literal){path}" for path in await git.submodules())
    await git("add", "--all", "--", ".", *submodules)
    tree = await git("write-tree")
    head, old, first = (await git("rev-parse", "HEAD", "HEAD^{tree}", f"{START}^{{tree}}")).split()
    if tree != old:
        message = arguments.message.replace("\0", "").strip() or "Change files"
        stdin = f"{message}\n".encode(errors="replace")
        head = await git("commit-tree", "-p", head, tree, stdin=stdin)
        await git("update-ref", "HEAD", head)
    return {"commit": head, "empty": tree == first}


async def _settle_test_artifacts(clone: Clone, keep: list[str]) -> None:
    """Each is committed or deleted, or the tests could pass on a file that the branch lacks."""
    if not clone.artifacts_file.exists():
        return
    git = clone.git.having("--literal-pathspecs")
    matching = ("--others", "--ignored", f"--exclude-from={clone.artifacts_file}")
    found = await git.entries("ls-files", "-z", *matching)
    if kept := [file for file in found if file in keep]:
        stdin = os.fsencode("\0".join(kept))
        await git("add", "--force", "--pathspec-from-file=-", "--pathspec-file-nul", stdin=stdin)
    for start in range(0, len(found), _FILES_A_COMMAND):
        await git("clean", "-ffdqx", "--", *found[start : start + _FILES_A_COMMAND])


async def _refuse_what_a_commit_would_spoil(clone: Clone) -> None:
    files = await clone.uncommitted()
    stdin = os.fsencode("".join(f"{file}\0" for file in files if (clone.tree / file).is_file()))
    answers = await clone.git.entries("check-attr", "-z", "--stdin", "filter", stdin=stdin)
    filters = zip(answers[::3], answers[2::3], strict=True)
    faults = {
        "is a git repository of its own, so its files would be left out": [
            file for file in files if file.endswith("/")
        ],
        "lies in a submodule, which a pipeline cannot change": (
            await clone.uncommitted_in_submodules()
        ),
        "needs a git filter, such as LFS or git-crypt, and none is run on an agent's work": [
            file for file, name in filters if name not in ("unspecified", "unset")
        ],
        f"is over {_MAX_FILE >> 20} MiB": [f for f in files if _size(clone.tree / f) > _MAX_FILE],
    }
    for fault, culprits in faults.items():
        if culprits:
            message = f"Nothing was committed: {brief(culprits[0], 200)} {fault}."
            raise StepFailed(f"{message} Finish this change by hand.")


def _size(path: Path) -> int:
    return path.lstat().st_size if path.is_file() else 0


async def discard_test_artifacts(
    call: ToolCall, arguments: t.DiscardTestArtifactsArguments
) -> t.DiscardTestArtifactsResult:
    clone = Clone.of(call.folder, call.runner)
    made = await clone.git.entries("ls-files", "-z", "--others", "--exclude-standard")
    for git in (clone.git, *clone.submodule_gits):
        await git("read-tree", "--reset", "-u", "HEAD")
        await git.having("-C", await git("rev-parse", "--show-toplevel"))("clean", "-ffdq")
    # An agent that runs the tests itself will make them again.
    if made:
        never_commit(clone.tree, made, also_into=clone.artifacts_file)
    return {"count": len(made), "files": _cut("\n".join(made), _MAX_STAT)}


async def read_diff(call: ToolCall, arguments: t.ReadDiffArguments) -> t.ReadDiffResult:
    clone = Clone.of(call.folder, call.runner)
    return await diff_of(clone.git, "diff-tree", clone.record.start, "HEAD")


async def read_local_diff(
    call: ToolCall, arguments: t.ReadLocalDiffArguments
) -> t.ReadLocalDiffResult:
    source, base = (
        await Source.of(call.runner, call.project, call.inputs["source_dir"]),
        call.inputs["base_branch"],
    )
    if source.top is None:
        raise StepFailed("This reads a working tree. Give the folder of one as `source_dir`.")
    fork = await source.git.ask("merge-base", await source.local_base(base), "HEAD")
    if not fork:
        raise StepFailed(f"This branch shares no commit with `{base}`. Fetch more of its history.")
    new_files = await source.git("ls-files", "--others", "--exclude-standard")
    diff = await diff_of(source.git, "diff-index", fork)
    return {
        **diff,
        "new_files": _cut(new_files, _MAX_STAT),
        "empty": diff["empty"] and not new_files,
    }


async def diff_of(git: Git, command: str, base: str, *head: str) -> t.ReadDiffResult:
    git = git.having("-c", "core.quotePath=false", "-c", "core.bigFileThreshold=1m")
    patch = await git(command, *_DIFF, "--patch", base, *head, "--")
    stat = await git(command, *_DIFF, "--stat=200", base, *head, "--")
    rest = f" Read the rest with `git diff {base} -- PATH`."
    return {
        "diff": _cut(patch, MAX_DIFF, rest),
        "stat": _cut(stat, _MAX_STAT),
        "base_sha": base,
        "empty": not patch,
    }


def _cut(text: str, limit: int, advice: str = "") -> str:
    if len(text) <= limit:
        return text
    return f"{text[:limit]}\n[Cut here: {len(text) - limit:,} more characters.{advice}]"
