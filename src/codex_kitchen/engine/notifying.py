"""`notify.command`, which hears of every pause and ending. Nothing that it does harms a run."""

import json
import os
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO

from codex_contracts.results import Pipeline
from codex_kitchen import redaction

TIMEOUT_SECONDS = 15
_BYTES_READ, _CHARACTERS_KEPT = 64 * 1024, 500


def notify(script: str, pipeline: Pipeline) -> str:
    """Gives what went wrong, or ""."""
    project = pipeline["project"] if Path(pipeline["project"]).is_dir() else "/"
    line = json.dumps(pipeline, default=str).encode() + b"\n"
    try:
        # Not a pipe, which something that it leaves running could keep open.
        with tempfile.TemporaryFile() as errors:
            status = _run(script, project, line, errors.fileno())
            said = _last_words(errors)
    except subprocess.TimeoutExpired:
        return f"`notify.command` took more than {TIMEOUT_SECONDS} s, and was stopped."
    except (OSError, ValueError) as error:
        return f"`notify.command` could not be run: {error}."
    return f"`notify.command` exited with status {status}. {said}".strip() if status else ""


def _last_words(errors: IO[bytes]) -> str:
    """They go in the log. More is read than is kept, so that no secret is cut in two."""
    size = errors.seek(0, os.SEEK_END)
    errors.seek(max(size - _BYTES_READ, 0))
    text = errors.read(_BYTES_READ).decode(errors="replace")
    return redaction.redacted(text, redaction.secrets_in(os.environ))[-_CHARACTERS_KEPT:].strip()


def _run(script: str, folder: str, line: bytes, errors: int) -> int:
    with subprocess.Popen(
        ["bash", "-c", script],
        cwd=folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=errors,
        start_new_session=True,
    ) as process:
        try:
            process.communicate(line, timeout=TIMEOUT_SECONDS)
        except BaseException:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            raise
    return process.returncode
