"""The `codex-kitchen` command. Its imports are lazy, so that `--help` is quick."""

import gc
import io
import sys

lazy from codex_kitchen.cli.app import run


def main() -> None:
    # Most of a short command is imports, which make many objects and no garbage.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    status = run(sys.argv[1:])
    gc.freeze()  # Nor need they be collected on the way out.
    sys.exit(status)
