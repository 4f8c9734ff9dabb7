"""Calling a tool by its name. Each module is imported when a step first needs it."""

from collections.abc import Mapping
from importlib import import_module

from codex_contracts.tools import TOOLS
from codex_kitchen import redaction
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.known_secrets import known_secrets
from codex_kitchen.faults import Paused, Result, StepFailed
from codex_kitchen.values import is_false

# The module of this package that has a function of the tool's name.
MODULES = {
    "run_skill": "agent",
    "run_cmd": "commands",
    "run_python": "commands",
    "read_journal": "commands",
    "set_up_workspace": "verification",
    "test_check": "verification",
    "judge_base": "verification",
    "prove_commit": "verification",
    "write_evidence": "verification",
    "bootstrap_clone": "bootstrap",
    "claim_and_resolve_issue": "issues",
    "ask_on_issue": "issues",
    "release_issue": "issues",
    "create_and_publish_branch": "branches",
    "push_to_remote": "branches",
    "open_pull_request": "opening",
    "bring_in_changes": "updating",
    "watch_pull_request": "following",
    "answer_reviews": "merge_requests",
    "merge_pull_request": "merge_requests",
    "deliver_branch": "branches",
    "commit_changes": "changes",
    "discard_test_artifacts": "changes",
    "read_diff": "changes",
    "read_local_diff": "changes",
}


async def use_tool(name: str, call: ToolCall, given: Mapping[str, str]) -> Result:
    """`given` is the step's `with`, rendered. No known secret leaves a tool, even in a fault."""
    function = getattr(import_module(f"{__package__}.{MODULES[name]}"), name)
    try:
        result = await function(call, _typed_arguments(name, given))
    except (StepFailed, Paused) as fault:
        secrets = known_secrets(call)
        fault.args = (redaction.redacted(str(fault), secrets),)
        if isinstance(fault, StepFailed):
            fault.result = redaction.redacted_data(fault.result, secrets)
        raise
    redacted: Result = redaction.redacted_data(result, known_secrets(call))
    return redacted


def _typed_arguments(name: str, given: Mapping[str, str]) -> object:
    tool = TOOLS[name]
    fields: dict[str, object] = {
        key: not is_false(text) if key in tool.flags else text
        for key, text in given.items()
        if key in tool.parameters
    }
    if tool.other_parameters:
        fields["others"] = {key: text for key, text in given.items() if key not in fields}
    return tool.arguments(**fields)
