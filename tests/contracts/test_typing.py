"""What strict mypy makes of the generated code."""

import subprocess
import sys

from tests.releases import ROOT

# Strict mode reports an ignore that is not needed, so each one here asserts an error.
PROGRAM = """
from typing import Literal, assert_type

from codex_contracts import protocol as p
from codex_contracts.api import Api, AsyncApi, Handlers


def narrows_by_tag(item: p.ThreadItem, event: p.ServerNotification) -> None:
    if item.type == "agentMessage":
        assert_type(item, p.ThreadItemAgentMessage)
        assert_type(item.text, str)
        item.command  # type: ignore[attr-defined]
    item.text  # type: ignore[union-attr]
    if event.method == "item/completed":
        assert_type(event.params, p.ItemCompletedNotification)


def leaves_the_unknown_variant(action: p.PatchChangeKind) -> None:
    if action.type != "add" and action.type != "delete" and action.type != "update":
        assert_type(action, p.UnknownPatchChangeKind)


def catches_typos(turn: p.Turn, item: p.ThreadItem) -> None:
    if turn.status == "completed":
        assert_type(turn.status, Literal["completed"])
    turn.status == "complete"  # type: ignore[comparison-overlap]
    item.type == "agentMesage"  # type: ignore[comparison-overlap]
    p.ThreadStartParams(sandbox="read-only", approval_policy="never")
    p.ThreadStartParams(sandbox="readonly")  # type: ignore[arg-type]
    p.ThreadStartParams(sandbx="read-only")  # type: ignore[call-arg]
    p.TurnStartParams(thread_id="t", input=[p.UserInputText(text="Hi")])
    p.TurnStartParams(thread_id="t")  # type: ignore[call-arg]
    p.ThreadStartRespons  # type: ignore[attr-defined]


async def types_the_calls(api: Api, async_api: AsyncApi, params: p.ThreadReadParams) -> None:
    assert_type(api.thread_read(params, timeout=1), p.ThreadReadResponse)
    assert_type(await async_api.thread_read(params), p.ThreadReadResponse)
    assert_type(params.include_turns, bool | None)
    api.thread_start(params)  # type: ignore[arg-type]


async def approve(_: p.FileChangeRequestApprovalParams) -> p.FileChangeRequestApprovalResponse:
    return p.FileChangeRequestApprovalResponse(decision="accept")


right: Handlers = {"item_file_change_request_approval": approve}
wrong: Handlers = {"item_tool_call": approve}  # type: ignore[typeddict-item]
"""


def test_mypy_narrows_unions_and_catches_typos(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", tmp_path / "cache", program]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
