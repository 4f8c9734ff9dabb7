# Generated from schemas/tools.yaml. Do not edit: run `make generate`.
"""The tools that a recipe's step can name."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple, TypedDict


class Tool(NamedTuple):
    parameters: tuple[str, ...]
    required: tuple[str, ...]
    # The parameters that are true or false.
    flags: tuple[str, ...]
    other_parameters: bool
    folder_parameter: str
    arguments: type[Any]
    results: tuple[str, ...]
    other_results: bool
    safe_to_repeat: bool
    after: str
    spends_tokens: bool = False
    needs_codex: bool = False
    runs_tests: bool = False
    runs_as_user: bool = False
    uses_git: bool = False
    writes_folder: bool = False
    writes_clone: bool = False
    takes_holdings: bool = False
    writes_remotely: bool = False
    routine: bool = False


class RunSkillArguments(NamedTuple):
    cwd: str = ""
    others: Mapping[str, str] = {}


RunSkillResult = Mapping[str, object]


class RunCmdArguments(NamedTuple):
    cwd: str = ""


class RunCmdResult(TypedDict):
    exit_code: int
    stdout: str
    stderr: str


class TestCheckArguments(NamedTuple):
    worktree_path: str = ""
    reuse_base: bool = False


class TestCheckResult(TypedDict):
    exit_code: int
    stdout: str
    stderr: str
    passed: bool
    ran: bool
    summary: str
    lost_tests: list[str]
    flaky: list[str]
    repeated: bool


class RunPythonArguments(NamedTuple):
    others: Mapping[str, str] = {}


RunPythonResult = Mapping[str, object]


class ReadJournalArguments(NamedTuple):
    pass


class ReadJournalResult(TypedDict):
    text: str


class BootstrapCloneArguments(NamedTuple):
    open_pr: bool = False
    start_from: str = ""
    pull_request: str = ""


class BootstrapCloneResult(TypedDict):
    work_dir: str
    base_sha: str
    on_github: bool
    publish: bool
    pull_request: str
    note: str


class SetUpWorkspaceArguments(NamedTuple):
    pass


class SetUpWorkspaceResult(TypedDict):
    stdout: str
    stderr: str
    note: str


class JudgeBaseArguments(NamedTuple):
    verdict: str = ""
    unrelated_tests: str = ""
    reason: str = ""


class JudgeBaseResult(TypedDict):
    excused: list[str]
    start_over: bool


class ProveCommitArguments(NamedTuple):
    pass


class ProveCommitResult(TypedDict):
    commit: str
    passed: bool
    stdout: str
    stderr: str
    only_in_clone: list[str]
    repeated: bool


class WriteEvidenceArguments(NamedTuple):
    remarks: str = ""


class WriteEvidenceResult(TypedDict):
    text: str


class ClaimAndResolveIssueArguments(NamedTuple):
    issue_url: str = ""
    task: str = ""


class ClaimAndResolveIssueResult(TypedDict):
    request: str
    title: str
    issue_number: str
    claimed: bool
    note: str


class AskOnIssueArguments(NamedTuple):
    question: str = ""


class AskOnIssueResult(TypedDict):
    url: str
    note: str


class ReleaseIssueArguments(NamedTuple):
    pass


class ReleaseIssueResult(TypedDict):
    released: bool


class CreateAndPublishBranchArguments(NamedTuple):
    title: str = ""
    publish: bool = True


class CreateAndPublishBranchResult(TypedDict):
    branch: str
    published: bool
    note: str


class CommitChangesArguments(NamedTuple):
    message: str = ""
    keep: str = ""


class CommitChangesResult(TypedDict):
    commit: str
    left_out: list[str]
    changed: bool
    empty: bool


class DiscardTestArtifactsArguments(NamedTuple):
    pass


class DiscardTestArtifactsResult(TypedDict):
    count: int
    files: str


class ReadDiffArguments(NamedTuple):
    pass


class ReadDiffResult(TypedDict):
    diff: str
    stat: str
    base_sha: str
    empty: bool


class ReadLocalDiffArguments(NamedTuple):
    pass


class ReadLocalDiffResult(TypedDict):
    diff: str
    stat: str
    base_sha: str
    empty: bool
    new_files: str


class PushToRemoteArguments(NamedTuple):
    unless_behind: bool = False


class PushToRemoteResult(TypedDict):
    branch: str
    published: bool
    note: str


class OpenPullRequestArguments(NamedTuple):
    title: str = ""
    body: str = ""
    evidence: str = ""
    closes: str = ""


class OpenPullRequestResult(TypedDict):
    url: str
    number: str
    note: str


class BringInChangesArguments(NamedTuple):
    even_if_clean: bool = False


class BringInChangesResult(TypedDict):
    state: str
    conflicts: list[str]
    their_commit: str
    commit: str


class WatchPullRequestArguments(NamedTuple):
    until: str = ""


class WatchPullRequestResult(TypedDict):
    state: str
    note: str
    details: str


class AnswerReviewsArguments(NamedTuple):
    replies: str = ""
    otherwise: str = ""


class AnswerReviewsResult(TypedDict):
    count: int


class MergePullRequestArguments(NamedTuple):
    pass


class MergePullRequestResult(TypedDict):
    note: str


class DeliverBranchArguments(NamedTuple):
    pass


class DeliverBranchResult(TypedDict):
    branch: str
    note: str


TOOLS: Final[Mapping[str, Tool]] = {
    "run_skill": Tool(
        parameters=("skill_command", "prompt", "cwd"),
        required=(),
        flags=(),
        other_parameters=True,
        folder_parameter="cwd",
        arguments=RunSkillArguments,
        results=("text",),
        other_results=True,
        safe_to_repeat=False,
        after="",
        spends_tokens=True,
        needs_codex=True,
        writes_folder=True,
    ),
    "run_cmd": Tool(
        parameters=("cmd", "cwd", "timeout"),
        required=("cmd",),
        flags=(),
        other_parameters=False,
        folder_parameter="cwd",
        arguments=RunCmdArguments,
        results=("exit_code", "stdout", "stderr"),
        other_results=False,
        safe_to_repeat=False,
        after="",
        runs_as_user=True,
        writes_folder=True,
    ),
    "test_check": Tool(
        parameters=("worktree_path", "reuse_base"),
        required=(),
        flags=("reuse_base",),
        other_parameters=False,
        folder_parameter="worktree_path",
        arguments=TestCheckArguments,
        results=(
            "exit_code",
            "stdout",
            "stderr",
            "passed",
            "ran",
            "summary",
            "lost_tests",
            "flaky",
            "repeated",
        ),
        other_results=False,
        safe_to_repeat=True,
        after="",
        runs_tests=True,
        needs_codex=True,
        writes_folder=True,
    ),
    "run_python": Tool(
        parameters=("callable",),
        required=("callable",),
        flags=(),
        other_parameters=True,
        folder_parameter="",
        arguments=RunPythonArguments,
        results=(),
        other_results=True,
        safe_to_repeat=False,
        after="",
        runs_as_user=True,
        writes_folder=True,
    ),
    "read_journal": Tool(
        parameters=(),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=ReadJournalArguments,
        results=("text",),
        other_results=False,
        safe_to_repeat=True,
        after="",
        routine=True,
    ),
    "bootstrap_clone": Tool(
        parameters=("open_pr", "start_from", "pull_request"),
        required=(),
        flags=("open_pr",),
        other_parameters=False,
        folder_parameter="",
        arguments=BootstrapCloneArguments,
        results=("work_dir", "base_sha", "on_github", "publish", "pull_request", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="",
        uses_git=True,
        writes_clone=True,
        takes_holdings=True,
        routine=True,
    ),
    "set_up_workspace": Tool(
        parameters=(),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=SetUpWorkspaceArguments,
        results=("stdout", "stderr", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        needs_codex=True,
        writes_clone=True,
    ),
    "judge_base": Tool(
        parameters=("verdict", "unrelated_tests", "reason"),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=JudgeBaseArguments,
        results=("excused", "start_over"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        runs_tests=True,
        needs_codex=True,
        writes_clone=True,
        routine=True,
    ),
    "prove_commit": Tool(
        parameters=(),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=ProveCommitArguments,
        results=("commit", "passed", "stdout", "stderr", "only_in_clone", "repeated"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        runs_tests=True,
        needs_codex=True,
    ),
    "write_evidence": Tool(
        parameters=("remarks",),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=WriteEvidenceArguments,
        results=("text",),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        runs_tests=True,
        needs_codex=True,
        routine=True,
    ),
    "claim_and_resolve_issue": Tool(
        parameters=("issue_url", "task"),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=ClaimAndResolveIssueArguments,
        results=("request", "title", "issue_number", "claimed", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="",
        uses_git=True,
        takes_holdings=True,
        writes_remotely=True,
        routine=True,
    ),
    "ask_on_issue": Tool(
        parameters=("question",),
        required=("question",),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=AskOnIssueArguments,
        results=("url", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="",
        uses_git=True,
        writes_remotely=True,
    ),
    "release_issue": Tool(
        parameters=(),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=ReleaseIssueArguments,
        results=("released",),
        other_results=False,
        safe_to_repeat=True,
        after="",
        uses_git=True,
        writes_remotely=True,
        routine=True,
    ),
    "create_and_publish_branch": Tool(
        parameters=("title", "publish"),
        required=(),
        flags=("publish",),
        other_parameters=False,
        folder_parameter="",
        arguments=CreateAndPublishBranchArguments,
        results=("branch", "published", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        uses_git=True,
        writes_clone=True,
        writes_remotely=True,
        routine=True,
    ),
    "commit_changes": Tool(
        parameters=("message", "keep"),
        required=("message",),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=CommitChangesArguments,
        results=("commit", "left_out", "changed", "empty"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        uses_git=True,
        writes_clone=True,
        routine=True,
    ),
    "discard_test_artifacts": Tool(
        parameters=(),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=DiscardTestArtifactsArguments,
        results=("count", "files"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        uses_git=True,
        writes_clone=True,
        routine=True,
    ),
    "read_diff": Tool(
        parameters=(),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=ReadDiffArguments,
        results=("diff", "stat", "base_sha", "empty"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        uses_git=True,
        routine=True,
    ),
    "read_local_diff": Tool(
        parameters=(),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=ReadLocalDiffArguments,
        results=("diff", "stat", "base_sha", "empty", "new_files"),
        other_results=False,
        safe_to_repeat=True,
        after="",
        uses_git=True,
        routine=True,
    ),
    "push_to_remote": Tool(
        parameters=("unless_behind",),
        required=(),
        flags=("unless_behind",),
        other_parameters=False,
        folder_parameter="",
        arguments=PushToRemoteArguments,
        results=("branch", "published", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        uses_git=True,
        writes_clone=True,
        writes_remotely=True,
        routine=True,
    ),
    "open_pull_request": Tool(
        parameters=("title", "body", "evidence", "closes"),
        required=("title",),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=OpenPullRequestArguments,
        results=("url", "number", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        uses_git=True,
        writes_remotely=True,
    ),
    "bring_in_changes": Tool(
        parameters=("even_if_clean",),
        required=(),
        flags=("even_if_clean",),
        other_parameters=False,
        folder_parameter="",
        arguments=BringInChangesArguments,
        results=("state", "conflicts", "their_commit", "commit"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        uses_git=True,
        writes_clone=True,
        routine=True,
    ),
    "watch_pull_request": Tool(
        parameters=("until",),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=WatchPullRequestArguments,
        results=("state", "note", "details"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        uses_git=True,
    ),
    "answer_reviews": Tool(
        parameters=("replies", "otherwise"),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=AnswerReviewsArguments,
        results=("count",),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        uses_git=True,
        writes_remotely=True,
        routine=True,
    ),
    "merge_pull_request": Tool(
        parameters=(),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=MergePullRequestArguments,
        results=("note",),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        uses_git=True,
        writes_remotely=True,
        runs_tests=True,
        needs_codex=True,
    ),
    "deliver_branch": Tool(
        parameters=(),
        required=(),
        flags=(),
        other_parameters=False,
        folder_parameter="",
        arguments=DeliverBranchArguments,
        results=("branch", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
        uses_git=True,
        writes_clone=True,
        writes_remotely=True,
    ),
}
