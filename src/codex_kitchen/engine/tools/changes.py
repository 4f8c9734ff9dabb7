"""The tools that commit, tidy and show what an agent has changed."""

from codex_contracts import tools as t
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.known_secrets import known_secrets
from codex_kitchen.faults import StepFailed
from codex_kitchen.git import signing
from codex_kitchen.git.command import Git
from codex_kitchen.git.source import Source
from codex_kitchen.workspace import commits
from codex_kitchen.workspace.clone import Clone
from codex_kitchen.workspace.provenance import Provenance
from codex_kitchen.workspace.suite.outcomes import some

MAX_DIFF = 100_000
_MAX_STAT = 10_000
_DIFF = ("--find-renames", "--no-ext-diff", "--no-textconv", "--ignore-submodules=dirty")


async def commit_terms(call: ToolCall, clone: Clone) -> commits.Terms:
    """The user's git config is read afresh, since they may just have mended it."""
    if call.rehearsal:
        return commits.Terms(known_secrets(call))
    return commits.Terms(
        known_secrets(call), await signing.settings_of(clone.user_git, call.folder)
    )


async def commit_changes(
    call: ToolCall, arguments: t.CommitChangesArguments
) -> t.CommitChangesResult:
    clone = Clone.of(call.folder, call.runner)
    keep = arguments.keep.splitlines()
    changed = await commits.commit_work(
        clone.checkout, arguments.message, keep, await commit_terms(call, clone)
    )
    provenance = Provenance(clone.checkout)
    await provenance.discard_leftovers()
    head, tree, first = (
        await clone.git("rev-parse", "HEAD", "HEAD^{tree}", f"{await clone.base_commit()}^{{tree}}")
    ).split()
    left_out = some(await provenance.ignored_work())
    return {"commit": head, "changed": changed, "empty": tree == first, "left_out": left_out}


async def discard_test_artifacts(
    call: ToolCall, arguments: t.DiscardTestArtifactsArguments
) -> t.DiscardTestArtifactsResult:
    made = await Provenance(Clone.of(call.folder, call.runner).checkout).discard_leftovers()
    return {"count": len(made), "files": _cut("\n".join(made), _MAX_STAT)}


async def read_diff(call: ToolCall, arguments: t.ReadDiffArguments) -> t.ReadDiffResult:
    clone = Clone.of(call.folder, call.runner)
    return await diff_of(clone.git, "diff-tree", await clone.base_commit(), "HEAD")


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
    git = git.having("-c", "core.quotePath=false")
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
