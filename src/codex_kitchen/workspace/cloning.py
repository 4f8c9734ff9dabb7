"""Making a clone of the user's repository, at the commit that work starts from."""

from pathlib import Path

from codex_kitchen import paths, redaction
from codex_kitchen.config.settings import Settings
from codex_kitchen.faults import StepFailed
from codex_kitchen.git import local_copy
from codex_kitchen.git.command import Config, Git
from codex_kitchen.git.remotes import Repository, aimed_at
from codex_kitchen.git.source import Source, as_origin, no_base_branch
from codex_kitchen.workspace import setup_script
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.clone import BASE, START

FETCH = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--update-shallow")
_REFS = {"refs/tags/": "refs/tags/", "refs/heads/": "refs/remotes/source/"}


async def make_clone(
    source: Source,
    tree: Path,
    base: str,
    settings: Settings,
    *,
    remote: Config,
    author: tuple[str, str] | None = None,
    from_remote: bool = False,
    upstream: Repository | None = None,
    offline: bool = False,
) -> Checkout:
    """Furnished, but not set up. `remote` is from `source.remote()`, and becomes `origin`."""
    commit = "" if from_remote else await source.git.commit_at(await source.local_base(base))
    paths.delete(tree)
    git = await _history(source, tree, remote, author)
    if from_remote:
        where = await _place_of(git, upstream)
        if not await git("ls-remote", where, f"refs/heads/{base}"):
            address = redaction.without_logins(where if upstream else dict(remote)["url"])
            raise no_base_branch(address, base, "Push it if it is new. ")
        await git(*FETCH, where, f"refs/heads/{base}:{START}")
    else:
        await git("update-ref", START, commit)
    await local_copy.check_out(git, START)
    if not (tree / source.subfolder).is_dir():
        raise StepFailed(f"The branch `{base}` has no folder {source.subfolder}. Commit it there.")
    if not offline and (tree / ".gitmodules").exists():
        await _check_out_submodules(git, source)

    checkout = Checkout(tree, source.git.run)
    checkout.exclude_file.parent.mkdir(exist_ok=True)
    checkout.exclude_file.write_bytes(await source.private_ignores())
    # Else a `-diff` in a `.gitattributes` would hide a change from its reviewers.
    checkout.exclude_file.with_name("attributes").write_text("* !diff\n")
    await setup_script.furnish(checkout, source.top, source.subfolder, settings)
    return checkout


async def fetch_base(git: Git, upstream: Repository | None, branch: str) -> None:
    """Into `BASE`, with enough history to show where the work has left it."""
    where, refs = await _place_of(git, upstream), f"+refs/heads/{branch}:{BASE}"
    await git(*FETCH, where, refs)
    is_shallow = await git("rev-parse", "--is-shallow-repository") == "true"
    if is_shallow and not await git.ask("merge-base", BASE, "HEAD"):
        await git(*FETCH, "--unshallow", where, refs)


async def follow_submodules(checkout: Checkout, transport: Config) -> None:
    """Move each to the commit that the index names, as after a merge.

    `git submodule update` would trust each one's `.git` file, which an agent can write.
    """
    entries = await checkout.git.entries("ls-files", "-z", "--stage")
    links = (entry.split(None, 3) for entry in entries if entry.startswith("160000"))
    wanted = {path: commit for _, commit, _, path in links}
    for path, git in (await checkout.submodules()).items():
        commit = wanted.get(path)
        is_in_place = (checkout.tree / path).resolve() == checkout.tree.resolve() / path
        if commit and is_in_place and await git("rev-parse", "HEAD") != commit:
            await git.sealed(transport)(*FETCH, "origin", commit)
            await local_copy.check_out(git, commit)


async def _place_of(git: Git, upstream: Repository | None) -> str:
    if upstream is None:
        return "origin"
    return aimed_at(await git("config", "remote.origin.url"), upstream)


def holds_login(remote: Config) -> bool:
    return any(redaction.has_login(value) for _, value in remote)


async def _history(
    source: Source, tree: Path, remote: Config, author: tuple[str, str] | None
) -> Git:
    """A repository with no files yet. Gives git with the user's ways to reach its `origin`."""
    if source.top:
        git = await local_copy.copy_history(source.git, tree, _REFS)
    else:
        options = ("--quiet", "--no-checkout", "--template=", "--origin=source")
        await source.git("clone", *options, "--", source.location, str(tree))
        git = Git(source.git.run, tree).sealed()
    stored = [*zip(("user.name", "user.email"), author or (), strict=False)]
    passed = [*await source.git.transport()]
    if holds_login(remote):
        passed += as_origin(remote)
    else:
        stored += as_origin(remote)
    for key, value in stored:
        await git("config", "--add", "--", key, value)
    return git.sealed(passed)


async def _check_out_submodules(git: Git, source: Source) -> None:
    """Those that the user has checked out. The rest may be ones that they cannot read."""
    top = source.top
    wanted = [p for p in await git.submodules() if top is None or (top / p / ".git").exists()]
    if wanted:
        update = ("submodule", "--quiet", "update", "--init", "--recursive", "--checkout")
        await git.having("--literal-pathspecs")(*update, "--", *wanted)
