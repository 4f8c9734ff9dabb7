"""The secrets that a pipeline could come across."""

import os
from contextlib import suppress
from pathlib import Path

from codex_kitchen import redaction
from codex_kitchen.engine.tools.interface import PipelineContext

_LARGEST_FILE = 1 << 20


def known_secrets(call: PipelineContext) -> redaction.Secrets:
    """Read afresh each time, since Codex renews its login."""
    found = [redaction.secrets_in({**os.environ, **call.codex_variables})]
    project = call.rehearsal.real_project if call.rehearsal else call.project
    for folder in {project, project / call.inputs.get("source_dir", "")}:
        with suppress(OSError, ValueError):
            found += _in_repository(folder, call.settings.items("workspace.copy"))
    return redaction.joined(*found)


def _in_repository(project: Path, copied: list[str]) -> list[redaction.Secrets]:
    """The logins in the addresses of its remotes, and the secrets in files such as `.env`."""
    found: list[redaction.Secrets] = []
    for file in (project / entry for entry in (".env", *copied)):
        if file.is_file() and file.stat().st_size <= _LARGEST_FILE:
            found.append(redaction.values_in_file(file))
    configs = (folder / ".git/config" for folder in (project, *project.parents))
    if config := next((file for file in configs if file.is_file()), None):
        text = config.read_text("utf-8", "replace")
        found.append(redaction.values_of({"the repository's git config": text}))
    return found
