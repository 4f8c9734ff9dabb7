"""The `codex-kitchen` command. Each command imports what it needs, so that `--help` is quick."""

import sys


def main() -> None:
    import io

    from codex_kitchen.cli.app import run

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))
