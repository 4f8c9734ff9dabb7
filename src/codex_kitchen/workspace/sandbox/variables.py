"""The environment inside the sandbox: the user's, less its secrets, and aimed at the checkout."""

import json
import os
import pwd
import shlex
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from codex_kitchen import paths, redaction
from codex_kitchen.config.settings import Settings

_SEARCH_PATHS = ("PATH", "PYTHONPATH", "NODE_PATH", "VIRTUAL_ENV")


def withheld(
    environment: Mapping[str, str], settings: Settings, codex_config: Mapping[str, Any]
) -> list[str]:
    """The names of the variables that do not reach the sandbox."""
    keys = set[str]()
    for provider in (codex_config.get("model_providers") or {}).values():
        keys |= {provider.get("env_key"), *(provider.get("env_http_headers") or {}).values()}
    allowed = settings.names("workspace.env")
    return sorted(
        name
        for name, value in environment.items()
        if name not in allowed and (name in keys or redaction.is_secret_variable(name, value))
    )


def setting_temp(temp: Path) -> dict[str, str]:
    """Variables that make an agent's shell set TMPDIR as it starts.

    Set outright, it would also reach Codex's sandbox helper, which keeps its register of mount
    points there. Sandboxes with different registers delete each other's mount points in /tmp.
    """
    with suppress(KeyError):  # A container's user may have no entry.
        if Path(pwd.getpwuid(os.getuid()).pw_shell).name == "sh":  # It reads no file as it starts.
            return {"TMPDIR": str(temp)}
    lines = [f"export TMPDIR={shlex.quote(str(temp))}", "unset BASH_ENV ZDOTDIR"]
    start_up = temp.with_name(f"{temp.name}-shell") / ".zshenv"
    if not start_up.exists():
        paths.replace_file(paths.make_private(start_up.parent) / start_up.name, "\n".join(lines))
    return {"BASH_ENV": str(start_up), "ZDOTDIR": str(start_up.parent)}


def aimed_at(tree: Path, source: Path) -> dict[str, str]:
    """The search paths that lead into the user's tree, moved to the same places in the checkout.

    With an environment activated, a bare `pytest` would otherwise look for the user's code.
    """

    def counterpart(entry: str) -> Path | None:
        for path in (Path(entry), Path(os.path.realpath(entry))):
            if Path(entry).is_absolute() and path.is_relative_to(source):
                return tree / path.relative_to(source)
        return None

    searched = {name: os.environ[name].split(":") for name in _SEARCH_PATHS if os.environ.get(name)}
    moved = {
        name: [str(counterpart(e) or e) for e in entries] for name, entries in searched.items()
    }
    # An environment outside the project is not copied, so its editable installs are overruled.
    python = shutil.which("python3", path=":".join(moved.get("PATH", ())))
    for project in filter(None, map(counterpart, _editable_installs(python, tree))):
        root = project / "src" if (project / "src").is_dir() else project
        moved.setdefault("PYTHONPATH", []).append(str(root))
    return {
        name: ":".join(entries) for name, entries in moved.items() if entries != searched.get(name)
    }


def _editable_installs(python: str | None, tree: Path) -> Iterator[str]:
    """Their folders, from the records that installers keep (PEP 610)."""
    if python is None or Path(python).is_relative_to(tree):
        return
    for record in Path(python).parent.parent.glob("lib/*/site-packages/*/direct_url.json"):
        with suppress(OSError, ValueError, KeyError):
            origin = json.loads(record.read_bytes())
            if origin["dir_info"]["editable"]:
                yield unquote(urlsplit(origin["url"]).path)
