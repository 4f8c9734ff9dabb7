"""`make pin VERSION=x`: record a Codex release's bundle, regenerate, and say what changed."""

import argparse
import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from codegen import frame, protocol
from codegen.protocol import manifest, methods
from codex_kitchen.client.schema.diff import diff
from codex_kitchen.client.schema.sources import export
from codex_kitchen.errors import BadInput


def pin(root: Path, version: str, binary: Path) -> str:
    """Pin the release and return the report. If anything fails, nothing below `root` changes."""
    if not re.fullmatch(manifest.VERSION, version):
        raise frame.BuildError(f"{version!r} is no stable release. Name one such as 0.177.4.")
    data = export(binary)
    said = subprocess.run([binary, "--version"], capture_output=True, text=True, timeout=30).stdout
    if version not in said.split():
        raise frame.BuildError(f"{binary} is {said.strip()!r}, not {version}. Install it again.")
    sha256 = hashlib.sha256(data).hexdigest()
    inputs = {
        manifest.FOLDER / f"{version}.json": data.decode(),
        manifest.MANIFEST: _with_pin(root, version, sha256),
    }
    with tempfile.TemporaryDirectory() as name:
        staged = Path(name)
        shutil.copytree(root / manifest.FOLDER, staged / manifest.FOLDER)
        frame.write(staged, inputs)
        try:
            outputs = frame.render(staged, [protocol.generate])
        except frame.BuildError as error:
            raise frame.BuildError(str(error).replace(name, str(root))) from error
        pinned = manifest.read(staged)
    frame.write(root, inputs | outputs)
    own_folders = {path.parent for path in outputs} - {frame.PACKAGE}
    for path in frame.stale(root, outputs):
        if path.parent in own_folders:
            (root / path).unlink()
    return f"{_changes(pinned, version)}Pinned Codex {version} (SHA-256 {sha256})."


def _with_pin(root: Path, version: str, sha256: str) -> str:
    """The manifest's text with this pin in it. Edited as text, so that its comments stay."""
    pins = manifest.hashes(root)
    if pins.setdefault(version, sha256) != sha256:
        raise frame.BuildError(
            f"Codex {version} writes a bundle with another hash than {manifest.MANIFEST} records. "
            "To accept it, remove that line and pin again."
        )
    lines = "".join(f'  "{v}": {pins[v]}\n' for v in sorted(pins, key=manifest.release_order))
    text = (root / manifest.MANIFEST).read_text("utf-8")
    return re.sub(r"(?m)^pins:.*\n(?:[ \t].*\n)*", f"pins:\n{lines}", text)


def _changes(pinned: manifest.Manifest, version: str) -> str:
    """The diff from the pin before this one or, for the oldest, to the one after it."""
    first = max(list(pinned.bundles).index(version) - 1, 0)
    match list(pinned.bundles.values())[first : first + 2]:
        case [old, new]:
            return diff(old, new, methods.newest(methods.responses(pinned))).to_text() + "\n"
    return ""


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m codegen.pin", description=__doc__)
    parser.add_argument("version")
    parser.add_argument("binary", type=Path)
    parser.add_argument("--root", type=Path, default=frame.ROOT, help="the repository to change")
    args = parser.parse_args(argv)
    try:
        print(pin(args.root, args.version, args.binary))
    except (frame.BuildError, BadInput) as error:
        print(f"{error}\nNothing was changed.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
