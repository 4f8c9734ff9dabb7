"""`python -m codegen [NAME...]`: turn schemas/ into generated/ and the spliced blocks."""

import argparse
import importlib
import sys
from collections.abc import Sequence
from pathlib import Path

from codegen import frame

# Modules of this package, each with a `generate` function that is a `frame.Generator`.
GENERATORS = [
    "protocol",
    "ingredients",
    "config",
    "recipe",
    "rehearsal",
    "results",
    "diagram",
]


def render(root: Path, names: Sequence[str] = GENERATORS) -> frame.Files:
    return frame.render(root, [importlib.import_module(f"codegen.{n}").generate for n in names])


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m codegen", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"run only these of: {', '.join(GENERATORS)}")
    parser.add_argument("--root", type=Path, default=frame.ROOT, help="the repository to read")
    parser.add_argument("--out", type=Path, help="where to write, if not into the repository")
    args = parser.parse_args(argv)
    if unknown := [name for name in args.names if name not in GENERATORS]:
        parser.error(f"no generator is named {unknown[0]}")
    try:
        files = render(args.root, args.names or GENERATORS)
    except frame.BuildError as error:
        print(error, file=sys.stderr)
        return 1
    out = args.out or args.root
    written = frame.write(out, files)
    # Only a full run knows every file that should exist.
    removed = [] if args.names else frame.stale(out, files)
    for path in removed:
        (out / path).unlink()
    print(f"{len(files)} files: {len(written)} written, {len(removed)} removed.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
