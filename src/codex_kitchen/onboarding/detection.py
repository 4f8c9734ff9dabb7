"""Which folder is the project, and which of its ecosystems is to judge a change."""

from dataclasses import dataclass
from pathlib import Path

from codex_kitchen.config.project import find_project
from codex_kitchen.onboarding.ecosystems import cargo, cmake, go, make, maven
from codex_kitchen.onboarding.ecosystems.node import packages
from codex_kitchen.onboarding.ecosystems.python import pip, poetry, uv
from codex_kitchen.onboarding.folder import Folder, output_of
from codex_kitchen.onboarding.proposal import Proposal

# These have manifests of their own in many projects, and are still only parts of them.
_PARTS = {"test", "tests", "doc", "docs"}


@dataclass(frozen=True)
class Detected:
    # Best first. There is at least one, which may be empty.
    proposals: list[Proposal]
    # The tests of the project's other languages, which no proposal runs.
    left_out: list[Proposal]
    malformed: dict[Path, str]


def choose_project(start: Path | None = None) -> Path:
    """In a monorepo, the nearest folder up from `start` that can be set up by itself."""
    outermost = find_project(start)
    start = (start or Path.cwd()).resolve()
    for path in (start, *start.parents):
        if path == outermost:
            break
        folder = Folder.at(path)
        is_part = _PARTS.intersection(path.relative_to(outermost).parts)
        if not is_part and (_languages(folder) or cmake.propose(folder) or make.propose(folder)):
            return path
    return outermost


def detect(project: Path) -> Detected:
    folder = Folder.at(project)
    languages = _languages(folder)
    # Those with tests come first, and otherwise keep their order.
    languages.sort(key=lambda proposals: not proposals[0].tests)
    by_cmake = [proposal for proposal in cmake.propose(folder) if proposal.tests]

    left_out: list[Proposal] = []
    if languages and (languages[0][0].tests or not by_cmake):
        others = [proposals[0] for proposals in languages[1:]]
        proposals = make.with_make_test(folder, languages[0], others)
        if proposals is languages[0]:
            left_out = [proposal for proposal in others if proposal.tests]
        if not proposals[0].tests:
            proposals = make.propose(folder) or proposals
    elif by_cmake:
        proposals = by_cmake + make.propose(folder)
    elif undeclared := pip.propose_undeclared(folder):
        proposals = make.with_make_test(folder, undeclared, [])
        if proposals is undeclared:
            proposals = make.propose(folder) + undeclared
    else:
        proposals = make.propose(folder) or [Proposal("")]
    return Detected(proposals, left_out, folder.malformed)


def propose_base_branch(project: Path) -> str:
    """The remote's default branch, else one with a usual name, else the current one."""

    def git(*words: str) -> str:
        return output_of("git", *words, cwd=project).strip()

    remote = git("symbolic-ref", "refs/remotes/origin/HEAD").removeprefix("refs/remotes/origin/")
    local = git("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads").split()
    usual = (name for name in ("main", "master", "trunk", "develop") if name in local)
    return remote or next(usual, "") or git("branch", "--show-current") or "main"


def _languages(folder: Folder) -> list[list[Proposal]]:
    """The proposals of each language whose manifest is there."""
    python = uv.propose(folder) or poetry.propose(folder) or pip.propose(folder)
    others = (ecosystem.propose(folder) for ecosystem in (packages, cargo, go, maven))
    return [proposals for proposals in (python, *others) if proposals]
