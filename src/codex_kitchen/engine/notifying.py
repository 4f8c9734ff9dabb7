"""`notify.command`, which hears of every pause and ending. Nothing that it does harms a run."""

import json
import os
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from codex_contracts.results import Pipeline

TIMEOUT_SECONDS = 15


def notify(script: str, pipeline: Pipeline) -> str:
    """Gives what went wrong, or ""."""
    project = pipeline["project"] if Path(pipeline["project"]).is_dir() else "/"
    line = json.dumps(pipeline, default=str).encode() + b"\n"
    try:
        # Not a pipe, which something that it leaves running could keep open.
        with tempfile.TemporaryFile() as errors:
            status = _run(script, project, line, errors.fileno())
            errors.seek(max(errors.seek(0, os.SEEK_END) - 500, 0))
            said = errors.read().decode(errors="replace").strip()
    except subprocess.TimeoutExpired:
        return f"`notify.command` took more than {TIMEOUT_SECONDS} s, and was stopped."
    except (OSError, ValueError) as error:
        return f"`notify.command` could not be run: {error}."
    return f"`notify.command` exited with status {status}. {said}".strip() if status else ""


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
