"""The paths that the sandbox may not read."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from codex_kitchen import paths, redaction

# From the user's home.
_CREDENTIALS = """
    .ssh .gnupg .netrc .git-credentials .password-store .pgpass .my.cnf .pypirc .vault-token
    .aws .azure .kube .docker/config.json .terraform.d/credentials.tfrc.json
    .cargo/credentials .cargo/credentials.toml .gem/credentials .cache/huggingface/token
    .local/share/keyrings .local/share/uv/credentials Library/Keychains
    .claude.json .claude/.credentials.json .bash_history .zsh_history
"""
# From the user's folder of configs.
_CONFIG_CREDENTIALS = "gh hub glab-cli gcloud op temporalio git/credentials pypoetry/auth.toml"
# Tools need these for their mirrors and other settings, so each is denied only if it has a login.
_SETTINGS = """
    .npmrc .yarnrc .yarnrc.yml .gitconfig .pip/pip.conf .cargo/config.toml .m2/settings.xml
    .gradle/gradle.properties
"""
_CONFIG_SETTINGS = "git/config pip/pip.conf uv/uv.toml pnpm/rc"
_LOGIN_SETTING = re.compile(
    r"(?im)^[^#;\n]*(_auth\w*|auth-?(token|ident)|token|password)[\"']?\s*[=:>]\s*[\"']?[^\s$\"']"
)
# Its login, the secrets in its config, and other threads' words.
_CODEX = """
    auth.json .credentials.json .env secrets config.toml
    sessions archived_sessions history.jsonl shell_snapshots
"""
# The rest of the state folder is the journal, and what is made from it.
_WORKING_STATE = ("pipelines", "caches")


def credential_files(environment: Mapping[str, str]) -> list[Path]:
    """The usual places of logins, and the files that secret variables point to."""
    home = Path.home()
    configs = Path(environment.get("XDG_CONFIG_HOME") or home / ".config")
    found = [home / name for name in _CREDENTIALS.split()]
    found += [configs / name for name in _CONFIG_CREDENTIALS.split()]
    if gh_folder := environment.get("GH_CONFIG_DIR"):
        found.append(Path(gh_folder, "hosts.yml"))
    for codex_home in {paths.codex_home(environment), home / ".codex"}:
        found += [codex_home / name for name in _CODEX.split()]
    return sorted([*found, *settings_with_logins(environment)])


def settings_with_logins(environment: Mapping[str, str]) -> list[Path]:
    home = Path.home()
    configs = Path(environment.get("XDG_CONFIG_HOME") or home / ".config")
    files = [home / name for name in _SETTINGS.split()]
    files += [configs / name for name in _CONFIG_SETTINGS.split()]
    return [file for file in files if _has_login(file)]


def files_named_by(variables: Iterable[str], environment: Mapping[str, str]) -> list[Path]:
    """Such as the key file in GOOGLE_APPLICATION_CREDENTIALS."""
    values = (environment[name] for name in variables)
    return [Path(value) for value in values if value[:1] == "/" and os.path.isfile(value)]  # noqa: PTH113


def journal_files(state_folder: Path) -> list[Path]:
    entries = state_folder.iterdir() if state_folder.is_dir() else ()
    return sorted(entry for entry in entries if entry.name not in _WORKING_STATE)


def sparing(denied: Iterable[Path], opened: Iterable[Path]) -> list[Path]:
    """Real paths that exist, and that together cover all that is denied and not opened again.

    Codex 0.145.0 cannot open a path for reading inside a denied folder. So such a folder is
    denied entry by entry, around what is opened.
    """
    spared = {Path(os.path.realpath(path)) for path in opened}
    real = {Path(os.path.realpath(path)) for path in denied}
    # What is opened inside a denied folder wins. An opened folder does not uncover a denial in it.
    found = {each for path in real if os.path.lexists(path) for each in _around(path, spared)}
    return sorted(path for path in found if found.isdisjoint(path.parents))


def _around(path: Path, spared: set[Path]) -> Iterator[Path]:
    if path in spared or path.is_symlink():
        return
    if any(path in each.parents for each in spared):
        with suppress(OSError):
            for entry in path.iterdir():
                yield from _around(entry, spared)
    else:
        yield path


def _has_login(file: Path) -> bool:
    try:
        text = file.read_text("utf-8", "replace")
    except OSError:
        return False
    return bool(_LOGIN_SETTING.search(text)) or redaction.has_login(text)
