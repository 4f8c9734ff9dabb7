"""`bootstrap_clone`: the checks that come before any token is spent, and the clone."""

import secrets
from pathlib import Path

from codex_contracts import tools as t
from codex_kitchen import paths
from codex_kitchen.engine.requirements import LOGIN_IN_SOURCE
from codex_kitchen.engine.tools import destinations
from codex_kitchen.engine.tools.branches import branch_name, push
from codex_kitchen.engine.tools.changes import commit_terms
from codex_kitchen.engine.tools.destinations import Destination
from codex_kitchen.engine.tools.interface import Holding, PipelineContext, ToolCall
from codex_kitchen.engine.tools.pull_notes import PullNotes
from codex_kitchen.faults import SetupFault, StepFailed
from codex_kitchen.git import signing
from codex_kitchen.git.command import Git
from codex_kitchen.git.remotes import aimed_at, find_on_github, is_url
from codex_kitchen.git.source import Source, check_branch_name
from codex_kitchen.redaction import has_login
from codex_kitchen.workspace import cloning
from codex_kitchen.workspace.clone import SAVED, START, Clone, Record

CLONE, FOLLOWED = "clone", "followed pull request"
_LONGEST_DESCRIPTION = 20_000


async def bootstrap_clone(
    call: ToolCall, arguments: t.BootstrapCloneArguments
) -> t.BootstrapCloneResult:
    tree = call.folder / paths.CLONE
    clone = Clone.find(call.folder, call.runner)
    record = clone.record if clone else await _make(call, tree, arguments)
    call.holdings.take(Holding(CLONE, str(tree), f"its work in {tree}", {}))
    if notes := PullNotes.find(call):
        follow(call, notes.url)
    on_github = record.github is not None
    return {
        "work_dir": str(tree / record.subfolder),
        "base_sha": record.start,
        "on_github": on_github,
        "publish": on_github and (arguments.open_pr or bool(arguments.pull_request.strip())),
        "pull_request": record.pull_request,
        "note": record.note,
    }


def follow(call: PipelineContext, url: str) -> None:
    """Two runs on one pull request would both repair it, and both answer its reviewers."""
    if other := call.holdings.take(Holding(FOLLOWED, url, f"the pull request {url}", {})):
        raise StepFailed(f"The run {other} follows {url}. `codex-kitchen cancel {other}` frees it.")


async def _make(call: ToolCall, tree: Path, arguments: t.BootstrapCloneArguments) -> Record:
    source = await _source(call)
    remote = [] if call.rehearsal and source.top else await source.remote()
    url = dict(remote).get("url", "")
    github = await find_on_github(source.git, url) if url and not call.rehearsal else None
    pull = "" if call.rehearsal else arguments.pull_request.strip()
    if pull and not github:
        raise StepFailed("The repository has no GitHub remote, and so no pull requests.")
    to = None
    if github and (arguments.open_pr or pull):
        to = await destinations.find(call, source, github, pull)

    below, base = arguments.start_from.strip(), call.inputs["base_branch"]
    start, upstream = below or base, to.upstream if to else None
    if to and to.pull:
        start, base, github = to.pull["head"]["ref"], to.pull["base"]["ref"], to.ours.repository
        remote = [(k, aimed_at(v, github) if k.endswith("url") else v) for k, v in remote]
    elif below and not upstream:  # A pull request from a fork cannot aim at the fork's own branch.
        base = below
    await check_branch_name(source.git, start)
    author = await _author(call, source)
    checkout = await cloning.make_clone(
        source,
        tree,
        start,
        call.settings,
        remote=remote or [("url", source.location)],
        author=author,
        # A pull request starts from the remote's branch, or it would publish unpushed commits.
        from_remote=bool(to) or source.top is None,
        upstream=upstream if start == base and not pull else None,
        offline=bool(call.rehearsal),
    )
    record = Record(
        source=source.top,
        subfolder=source.subfolder,
        has_remote=bool(url),
        remote_has_login=cloning.holds_login(remote),
        github=github,
        upstream=upstream,
        follows_parent=await source.follows_parent(),
        base_branch=base,
        stacked_on="" if below == call.inputs["base_branch"] else below,
        start=await checkout.git("rev-parse", START),
        started_from_remote=bool(to) or source.top is None,
        token=secrets.token_hex(8),
        rehearsal=bool(call.rehearsal),
        note=await _what_is_left_out(checkout.git, source, start),
    )
    clone = Clone(call.folder, record, call.runner)
    if to and to.pull:
        await _take_up(call, clone, to)
    await _check_that_work_would_be_taken(call, clone, to, author[1])
    record.save(call.folder)
    return record


async def _source(call: ToolCall) -> Source:
    source = await Source.of(call.runner, call.project, call.inputs["source_dir"])
    if call.rehearsal and is_url(source.location):
        raise StepFailed("A rehearsal stays offline. Give a folder as `source_dir`.")
    if has_login(source.location):
        raise SetupFault(LOGIN_IN_SOURCE)
    return source


async def _take_up(call: ToolCall, clone: Clone, to: Destination) -> None:
    """An existing pull request's branch becomes the run's."""
    pull, ref = to.pull, f"refs/heads/{to.pull['head']['ref']}"
    follow(call, pull["html_url"])
    for name in (ref, SAVED):
        await clone.git("update-ref", name, START)
    await clone.git("symbolic-ref", "HEAD", ref)
    await cloning.fetch_base(await clone.online(), to.upstream, pull["base"]["ref"])
    description = (pull["body"] or "")[:_LONGEST_DESCRIPTION]
    clone.record.pull_request = f"# Pull request {pull['number']}: {pull['title']}\n\n{description}"
    host, name = to.home.repository
    PullNotes(host, name, pull["number"], pull["html_url"], pull["base"]["ref"]).save(call)


async def _check_that_work_would_be_taken(
    call: ToolCall, clone: Clone, to: Destination | None, email: str
) -> None:
    terms = await commit_terms(call, clone)
    if terms.signing is not None:
        outside = clone.checkout.git_outside
        await signing.commit_tree(outside, terms.signing, f"{START}^{{tree}}", message="A trial")
    if to is None:
        return
    prefix = call.settings.config.github.branch_prefix
    branch = to.pull["head"]["ref"] if to.pull else branch_name(prefix, "task", clone.record.token)
    if not await clone.git.ask("check-ref-format", "--branch", branch):
        raise SetupFault(f"`{branch}` cannot be a branch's name. Correct `github.branch_prefix`.")
    signs = terms.signing is not None
    await destinations.check_rulesets(
        to, branch, clone.record.base_branch, signs=signs, email=email
    )
    # Git may log in as another than `gh` does.
    await push(await clone.online(), f"{START}:refs/heads/{branch}", "--dry-run")


async def _author(call: ToolCall, source: Source) -> tuple[str, str]:
    if author := await source.identity():
        return author
    if call.rehearsal:
        return "codex-kitchen", "rehearsal@localhost"
    raise SetupFault(
        "Git does not know whose name to put on the commits. "
        "Run `git config --global user.name NAME` and `git config --global user.email ADDRESS`."
    )


async def _what_is_left_out(git: Git, source: Source, base: str) -> str:
    notes = []
    ahead = await git.ask("rev-list", "--count", f"{START}..refs/remotes/source/{base}")
    if ahead not in ("", "0"):
        notes.append(f"The work does not include the {ahead} unpushed commit(s) on your `{base}`.")
    if await source.is_dirty():
        notes.append("The work does not include your uncommitted changes.")
    if await git("ls-files", "--", ":(attr:filter=lfs)"):
        notes.append("Files in Git LFS were only pointers while it was done.")
    return " ".join(notes)
