"""Where bundles come from: a Codex binary, a file or folder, or a pinned version."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from codex_contracts.methods import PIN_HASHES, PINS
from codex_kitchen.client.schema.bundle import BUNDLE_FILE, Bundle, parse
from codex_kitchen.errors import BadInput

# Real bundles have about 1 MiB.
MAX_BYTES = 32 << 20


def load(source: str) -> Bundle:
    """The bundle of a pinned version, a bundle file or its folder, or a Codex binary."""
    if source in PINS:
        return pinned(source)
    if not source.lower().endswith(".json") and (binary := shutil.which(source)):
        return from_binary(binary)
    if os.path.exists(source):  # noqa: PTH110 (`Path` reads "" as ".", and raises on long names)
        return from_path(Path(source))
    raise BadInput(
        f"{source!r} is no file, folder or program, and no pinned version. "
        f"Name a Codex binary, a {BUNDLE_FILE} or one of {', '.join(PINS)}."
    )


def pinned(version: str) -> Bundle:
    if version not in PINS:
        raise BadInput(f"Codex {version} is not pinned. Name one of {', '.join(PINS)}.")
    data = (files("codex_contracts") / "pins" / f"{version}.json").read_bytes()
    # The shipped copy is compact, and its hash is that of the file as Codex writes it.
    return replace(parse(data, version), sha256=PIN_HASHES[version])


def from_path(path: Path) -> Bundle:
    file = path / BUNDLE_FILE if path.is_dir() else path
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {file}: {error.strerror}. Check the path.") from error
    if len(data) > MAX_BYTES:
        raise BadInput(
            f"{file} is over {MAX_BYTES >> 20} MiB, too large for a bundle. "
            "If it is a Codex binary, make it executable."
        )
    return parse(data, str(path))


def from_binary(binary: str | os.PathLike[str], *, timeout: float = 30) -> Bundle:
    return parse(export(binary, timeout=timeout), os.fspath(binary))


def export(binary: str | os.PathLike[str], *, timeout: float = 30) -> bytes:
    """The bundle's bytes, as this binary writes them. The user's Codex home is not touched."""
    advice = "Check that it is a working Codex binary."
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as log:
        out = Path(home, "schemas")
        try:
            process = subprocess.Popen(
                [binary, "app-server", "generate-json-schema", "--experimental", "--out", out],
                env={**os.environ, "CODEX_HOME": home},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        except OSError as error:
            raise BadInput(f"Cannot run {binary}: {error.strerror}. {advice}") from error
        try:
            status = process.wait(timeout)
        except subprocess.TimeoutExpired:
            raise BadInput(f"{binary} wrote no schemas in {timeout:g} s. {advice}") from None
        finally:
            if process.returncode is None:
                # The whole group, because npm's launcher runs the real binary as its child.
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        if status or not (out / BUNDLE_FILE).is_file():
            log.seek(0)
            said = log.read()[-500:].decode(errors="replace").strip()
            raise BadInput(f"{binary} wrote no schemas (exit {status}). {advice}\n{said}".strip())
        return (out / BUNDLE_FILE).read_bytes()
