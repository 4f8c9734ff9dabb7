"""Starting a process that outlives its starter."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from codex_kitchen.processes.tree import unmarked


def start_apart(
    module: str,
    words: Sequence[str],
    *,
    folder: str,
    environment: Mapping[str, str],
    log: Path,
    descriptor: int,
) -> subprocess.Popen[bytes]:
    """Run a Python module in a session of its own. It inherits `descriptor`, and no other."""
    with log.open("ab") as output:
        return subprocess.Popen(
            [sys.executable, "-Pm", module, *words],
            cwd=folder,
            env=unmarked(environment),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            pass_fds=[descriptor],
            start_new_session=True,
        )
