"""Where a pipeline's secrets come from. They are read again only when a file has changed."""

import glob
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from codex_kitchen import paths, redaction

_LARGEST_FILE = 1 << 20
# A folder or a pattern can bring thousands of files, of which only such hold settings.
_SETTINGS_NAME = re.compile(r"\benv|secret|credential|\.(ini|cfg|toml|properties|vars)$", re.I)


class Places(NamedTuple):
    project: Path
    source_dir: str
    # Those of `workspace.copy`.
    copied: tuple[str, ...]
    # What Codex gets on top of this process's environment.
    variables: tuple[tuple[str, str], ...]


class SecretSources:
    """Every step asks, and reading them all costs more than a short step does."""

    def __init__(self) -> None:
        self._files: dict[Places, list[Path]] = {}
        self._read_for: object = None
        self._secrets: redaction.Secrets = {}

    def secrets(self, places: Places) -> redaction.Secrets:
        if places not in self._files:
            self._files[places] = _files_in(places)
        state = places, [_stamp(file) for file in self._files[places]]
        if state != self._read_for:
            self._secrets, self._read_for = _read(places), state
        return self._secrets


def _files_in(places: Places) -> list[Path]:
    """All that `_read` could open. Codex renews its login, and a step may write a `.env`."""
    files = [paths.codex_home(_environment(places)) / "auth.json"]
    for folder in _folders(places):
        files += [*_value_files(folder, places.copied), *_git_configs(folder)]
    return files


def _stamp(file: Path) -> tuple[int, ...]:
    try:
        status = file.stat()
    except OSError, ValueError:
        return ()
    return status.st_ino, status.st_size, status.st_ctime_ns


def _read(places: Places) -> redaction.Secrets:
    found = [redaction.secrets_in(_environment(places))]
    for folder in _folders(places):
        with suppress(OSError, ValueError):
            found += _in_repository(folder, places.copied)
    return redaction.joined(*found)


def _in_repository(project: Path, copied: Sequence[str]) -> list[redaction.Secrets]:
    """The logins in the addresses of its remotes, and the secrets in files such as `.env`."""
    found: list[redaction.Secrets] = []
    for file in _value_files(project, copied):
        if file.is_file() and file.stat().st_size <= _LARGEST_FILE:
            found.append(redaction.values_in_file(file))
    if config := next((file for file in _git_configs(project) if file.is_file()), None):
        text = config.read_text("utf-8", "replace")
        found.append(redaction.values_of({"the repository's git config": text}))
    return found


def _environment(places: Places) -> Mapping[str, str]:
    return {**os.environ, **dict(places.variables)}


def _folders(places: Places) -> set[Path]:
    return {places.project, places.project / places.source_dir}


def _value_files(project: Path, copied: Sequence[str]) -> list[Path]:
    files = [project / entry for entry in (".env", *copied)]
    for pattern in (*copied, *(f"{entry}/**" for entry in copied)):
        found = glob.iglob(pattern, root_dir=project, recursive=True, include_hidden=True)  # noqa: PTH207
        files += [project / path for path in found if _SETTINGS_NAME.search(Path(path).name)]
    return list(dict.fromkeys(files))


def _git_configs(project: Path) -> list[Path]:
    return [folder / ".git/config" for folder in (project, *project.parents)]
