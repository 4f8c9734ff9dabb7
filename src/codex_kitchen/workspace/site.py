"""What work in a checkout needs to know of the run that it belongs to."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from codex_kitchen.config.settings import Settings
from codex_kitchen.git.runners import Runner
from codex_kitchen.programs import Output, Programs

# Given a script and its output, it shows both to whoever is watching, for as long as it is entered.
Follow = Callable[[str, Output], AbstractContextManager[None]]


def unfollowed(script: str, output: Output) -> AbstractContextManager[None]:
    return nullcontext()


@dataclass(frozen=True)
class Site:
    settings: Settings
    # The user's own project. The package caches belong to it.
    project: Path
    state_folder: Path
    # The run's private folder.
    folder: Path
    programs: Programs
    # For git.
    runner: Runner
    codex_binary: str
    # What Codex gets on top of this process's environment, such as its home.
    codex_variables: Mapping[str, str]
    # The user's Codex config, as `config/read` gives it.
    codex_config: Mapping[str, Any]
    # In a rehearsal, the real folders that its scratch copies stand for.
    originals: tuple[Path, ...] = ()
    # A step's own limits, in seconds, in place of the config's.
    timeout: float | None = None
    stall_timeout: float | None = None
    # A program that each command in the sandbox is handed to, with its first arguments.
    wrapper: tuple[str, ...] = ()
    # In place of the project's own package caches.
    caches: Path | None = None
    follow: Follow = unfollowed
