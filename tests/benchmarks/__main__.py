"""`python -m tests.benchmarks [GROUP...]`: each side in turn, and the ratio of their medians."""

import compileall
import os
import platform
import sys
import tempfile
from pathlib import Path

from codex_kitchen.testing import ScriptedModel
from tests import releases
from tests.benchmarks import board, client, command_line, server, tasks, workspace
from tests.benchmarks.measuring import Bench

GROUPS = {
    "tasks": tasks.measure,
    "workspace": workspace.measure,
    "client": client.measure,
    "cli": command_line.measure_commands,
    "engine": command_line.measure_engine,
    "fleet": command_line.measure_fleet,
    "server": server.measure,
    "board": board.measure,
}


def main(names):
    for folder in ("src", "generated"):
        compileall.compile_dir(releases.ROOT / folder, quiet=1)
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, Codex {releases.NEWEST}\n")
    print("| Work | Ours | Against | Ratio | Goal |\n|---|---|---|---|---|")
    for name in names or GROUPS:
        with ScriptedModel() as model, tempfile.TemporaryDirectory() as folder:
            GROUPS[name](Bench(Path(folder), model))


if __name__ == "__main__":
    main(sys.argv[1:])
