"""The `codex-kitchen` command. Each command imports what it needs, so that `--help` is quick."""

import sys


def main() -> None:
    import gc
    import io

    # Most of a short command is imports, which make many objects and no garbage.
    gc.set_threshold(50_000)
    from codex_kitchen.cli.app import run

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    status = run(sys.argv[1:])
    gc.freeze()  # Nor need they be collected on the way out.
    sys.exit(status)
