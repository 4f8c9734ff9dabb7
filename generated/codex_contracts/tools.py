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


TOOLS: Final[Mapping[str, Tool]] = {
    "run_skill": Tool(
        parameters=("skill_command", "prompt", "cwd"),
        required=(),
        other_parameters=True,
        results=("text",),
        other_results=True,
        safe_to_repeat=False,
    ),
    "run_cmd": Tool(
        parameters=("cmd", "cwd", "timeout"),
        required=("cmd",),
        other_parameters=False,
        results=("exit_code", "stdout", "stderr"),
        other_results=False,
        safe_to_repeat=False,
    ),
    "test_check": Tool(
        parameters=("worktree_path",),
        required=(),
        other_parameters=False,
        results=("exit_code", "stdout", "stderr", "passed"),
        other_results=False,
        safe_to_repeat=True,
    ),
    "run_python": Tool(
        parameters=("callable",),
        required=("callable",),
        other_parameters=True,
        results=(),
        other_results=True,
        safe_to_repeat=False,
    ),
}
