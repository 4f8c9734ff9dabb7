"""Unattended coding pipelines on Codex, and the typed, fail-closed client that they run on."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.2.0"

if TYPE_CHECKING:
    from codex_kitchen.client.blocking import Codex as Codex
    from codex_kitchen.client.blocking import Thread as Thread
    from codex_kitchen.client.blocking import Turn as Turn
    from codex_kitchen.client.codex import AsyncCodex as AsyncCodex
    from codex_kitchen.client.errors import CodexError as CodexError
    from codex_kitchen.client.safety.checkpoints import Checkpoint as Checkpoint
    from codex_kitchen.client.threads.inputs import image as image
    from codex_kitchen.client.threads.inputs import skill as skill
    from codex_kitchen.client.threads.thread import AsyncThread as AsyncThread
    from codex_kitchen.client.threads.turn import AsyncTurn as AsyncTurn
    from codex_kitchen.client.threads.turn import TurnError as TurnError
    from codex_kitchen.client.threads.turn import TurnResult as TurnResult
    from codex_kitchen.client.usage import Usage as Usage
else:
    # On first use, so that the command line does not pay for the client.
    _MODULES = {
        "AsyncCodex": "codex",
        "AsyncThread": "threads.thread",
        "AsyncTurn": "threads.turn",
        "Checkpoint": "safety.checkpoints",
        "Codex": "blocking",
        "CodexError": "errors",
        "Thread": "blocking",
        "Turn": "blocking",
        "TurnError": "threads.turn",
        "TurnResult": "threads.turn",
        "Usage": "usage",
        "image": "threads.inputs",
        "skill": "threads.inputs",
    }
    __all__ = list(_MODULES)

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.client.{_MODULES[name]}"), name)
