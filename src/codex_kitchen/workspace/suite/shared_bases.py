"""A base's test results, kept for later runs with the same commit, config and environment.

Only a green one is kept, so that no failure is ever excused on another run's word.
"""

import hashlib
import json
import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from codex_kitchen.faults import StepFailed
from codex_kitchen.workspace import records
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.sandbox import caches
from codex_kitchen.workspace.site import Site
from codex_kitchen.workspace.suite.history import stored
from codex_kitchen.workspace.suite.outcomes import Outcome

# The machine's own programs and unlocked packages change too, and nothing here shows that.
_KEPT_SECONDS = 12 * 3600
# These tell one shell or one dispatch from another, and say nothing of the project.
_PASSING_VARIABLE = re.compile(
    r"_|SHLVL|(OLD)?PWD|CODEX_KITCHEN_DISPATCH_ID|(KITCHEN_PROCESS_TREE|SSH|TERM|TMUX|XDG_SESSION).*"
)
# Installing or removing a package changes the time of one of these.
_PACKAGE_LISTS = ("lib/*/site-packages", ".package-lock.json", ".modules.yaml", ".yarn-*")


@dataclass
class _Kept:
    outcome: dict[str, Any] = field(default_factory=dict)
    version: Literal[1] = 1


async def find(site: Site, clone: Checkout, commit: str) -> Outcome | None:
    file = await _file(site, clone, commit)
    with suppress(FileNotFoundError, StepFailed):
        if _is_fresh(file) and (kept := records.read(file, _Kept)).outcome:
            return Outcome(**kept.outcome)
    return None


async def keep(site: Site, clone: Checkout, commit: str, outcome: Outcome) -> None:
    if outcome.is_green:
        file = await _file(site, clone, commit)
        records.write(file, _Kept(stored(outcome)))
        for other in file.parent.glob("*.json"):
            with suppress(FileNotFoundError):
                if not _is_fresh(other):
                    other.unlink()


def _is_fresh(file: Path) -> bool:
    return time.time() - file.stat().st_mtime < _KEPT_SECONDS


async def _file(site: Site, clone: Checkout, commit: str) -> Path:
    """Beside the project's caches, where no sandbox can write."""
    config, furnishings = site.settings.config, clone.furnishings
    variables = sorted(
        item for item in os.environ.items() if not _PASSING_VARIABLE.fullmatch(item[0])
    )
    source = clone.source or clone.tree
    brought = [source / path for path in (*furnishings.copied, *furnishings.packages)]
    brought += [found for path in brought for inner in _PACKAGE_LISTS for found in path.glob(inner)]
    times = [
        (str(path.relative_to(source)), path.stat().st_mtime_ns)
        for path in brought
        if path.exists()
    ]
    terms = [commit, furnishings.subfolder, config.workspace, config.test_check, variables, times]
    digest = hashlib.sha256(json.dumps([*terms, bool(site.originals)]).encode()).hexdigest()
    return (await caches.folder_of(site, for_proof=True)).with_name("bases") / f"{digest}.json"
