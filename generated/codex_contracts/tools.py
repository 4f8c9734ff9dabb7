# Generated from schemas/tools.yaml. Do not edit: run `make generate`.
"""The tools that a recipe's step can name."""

from collections.abc import Mapping
from typing import Final, NamedTuple


class Tool(NamedTuple):
    parameters: tuple[str, ...]
    required: tuple[str, ...]
    other_parameters: bool
    results: tuple[str, ...]
    other_results: bool
    safe_to_repeat: bool
    after: str


TOOLS: Final[Mapping[str, Tool]] = {
    "run_skill": Tool(
        parameters=("skill_command", "prompt", "cwd"),
        required=(),
        other_parameters=True,
        results=("text",),
        other_results=True,
        safe_to_repeat=False,
        after="",
    ),
    "run_cmd": Tool(
        parameters=("cmd", "cwd", "timeout"),
        required=("cmd",),
        other_parameters=False,
        results=("exit_code", "stdout", "stderr"),
        other_results=False,
        safe_to_repeat=False,
        after="",
    ),
    "test_check": Tool(
        parameters=("worktree_path",),
        required=(),
        other_parameters=False,
        results=("exit_code", "stdout", "stderr", "passed", "ran"),
        other_results=False,
        safe_to_repeat=True,
        after="",
    ),
    "run_python": Tool(
        parameters=("callable",),
        required=("callable",),
        other_parameters=True,
        results=(),
        other_results=True,
        safe_to_repeat=False,
        after="",
    ),
    "read_journal": Tool(
        parameters=(),
        required=(),
        other_parameters=False,
        results=("text",),
        other_results=False,
        safe_to_repeat=True,
        after="",
    ),
    "bootstrap_clone": Tool(
        parameters=("open_pr",),
        required=(),
        other_parameters=False,
        results=("work_dir", "base_sha", "on_github", "publish", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="",
    ),
    "claim_and_resolve_issue": Tool(
        parameters=("issue_url", "task"),
        required=(),
        other_parameters=False,
        results=("request", "title", "issue_number", "claimed", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="",
    ),
    "release_issue": Tool(
        parameters=(),
        required=(),
        other_parameters=False,
        results=("released",),
        other_results=False,
        safe_to_repeat=True,
        after="",
    ),
    "create_and_publish_branch": Tool(
        parameters=("title", "publish"),
        required=(),
        other_parameters=False,
        results=("branch", "published", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
    ),
    "commit_changes": Tool(
        parameters=("message", "keep"),
        required=("message",),
        other_parameters=False,
        results=("commit", "empty"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
    ),
    "discard_test_artifacts": Tool(
        parameters=(),
        required=(),
        other_parameters=False,
        results=("count", "files"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
    ),
    "read_diff": Tool(
        parameters=(),
        required=(),
        other_parameters=False,
        results=("diff", "stat", "base_sha", "empty"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
    ),
    "read_local_diff": Tool(
        parameters=(),
        required=(),
        other_parameters=False,
        results=("diff", "stat", "base_sha", "empty", "new_files"),
        other_results=False,
        safe_to_repeat=True,
        after="",
    ),
    "push_to_remote": Tool(
        parameters=(),
        required=(),
        other_parameters=False,
        results=("branch", "published", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
    ),
    "open_pull_request": Tool(
        parameters=("title", "body", "closes"),
        required=("title",),
        other_parameters=False,
        results=("url", "number", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
    ),
    "deliver_branch": Tool(
        parameters=(),
        required=(),
        other_parameters=False,
        results=("branch", "note"),
        other_results=False,
        safe_to_repeat=True,
        after="bootstrap_clone",
    ),
}
