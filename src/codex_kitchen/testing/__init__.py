"""A scripted model that real Codex talks to, for testing recipes and programs for free."""

from codex_kitchen.testing.model import ScriptedModel
from codex_kitchen.testing.replies import (
    ModelRequest,
    Reply,
    call_tool,
    fail,
    hang,
    patch,
    run,
    say,
    spawn_agent,
)

__all__ = [
    "ModelRequest",
    "Reply",
    "ScriptedModel",
    "call_tool",
    "fail",
    "hang",
    "patch",
    "run",
    "say",
    "spawn_agent",
]
