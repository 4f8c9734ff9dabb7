"""Unattended coding pipelines on Codex, and the typed, fail-closed client that they run on."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from codex_kitchen.client.blocking import Codex as Codex
    from codex_kitchen.client.blocking import Thread as Thread
    from codex_kitchen.client.blocking import Turn as Turn
    from codex_kitchen.client.checkpoints import Checkpoint as Checkpoint
    from codex_kitchen.client.codex import AsyncCodex as AsyncCodex
    from codex_kitchen.client.errors import CodexError as CodexError
    from codex_kitchen.client.inputs import image as image
    from codex_kitchen.client.inputs import skill as skill
    from codex_kitchen.client.thread import AsyncThread as AsyncThread
    from codex_kitchen.client.turn import AsyncTurn as AsyncTurn
    from codex_kitchen.client.turn import TurnError as TurnError
    from codex_kitchen.client.turn import TurnResult as TurnResult
    from codex_kitchen.client.usage import Usage as Usage
else:
    # On first use, so that the command line does not pay for the client.
    _MODULES = {
        "AsyncCodex": "codex",
        "AsyncThread": "thread",
        "AsyncTurn": "turn",
        "Checkpoint": "checkpoints",
        "Codex": "blocking",
        "CodexError": "errors",
        "Thread": "blocking",
        "Turn": "blocking",
        "TurnError": "turn",
        "TurnResult": "turn",
        "Usage": "usage",
        "image": "inputs",
        "skill": "inputs",
    }
    __all__ = list(_MODULES)

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.client.{_MODULES[name]}"), name)
