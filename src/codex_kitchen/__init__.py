"""Unattended coding pipelines on Codex, and the typed, fail-closed client that they run on."""

# On first use, so that the command line does not pay for the client.
lazy from codex_kitchen.client.blocking import Codex, Thread, Turn
lazy from codex_kitchen.client.codex import AsyncCodex
lazy from codex_kitchen.client.errors import CodexError
lazy from codex_kitchen.client.safety.checkpoints import Checkpoint
lazy from codex_kitchen.client.threads.inputs import image, skill
lazy from codex_kitchen.client.threads.thread import AsyncThread
lazy from codex_kitchen.client.threads.turn import AsyncTurn, TurnError, TurnResult
lazy from codex_kitchen.client.usage import Usage

__version__ = "0.2.0"
__all__ = [
    "AsyncCodex",
    "AsyncThread",
    "AsyncTurn",
    "Checkpoint",
    "Codex",
    "CodexError",
    "Thread",
    "Turn",
    "TurnError",
    "TurnResult",
    "Usage",
    "image",
    "skill",
]
