"""Adding the server to a client's config, and taking it out again."""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from codex_contracts import protocol as p
from codex_contracts.ingredients import REGISTRY
from codex_kitchen import paths
from codex_kitchen.client.blocking import Codex
from codex_kitchen.client.rpc.transport import find_binary
from codex_kitchen.config import settings
from codex_kitchen.engine.pipelines import is_kitchen
from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.server.tools import TOOLS

NAME = "codex-kitchen"

# Codex gives a server HOME, PATH and the locale. A pipeline's Codex, git and gh need more.
_FORWARDED = """
    CODEX_HOME CODEX_KITCHEN_CODEX CODEX_API_KEY CODEX_CA_CERTIFICATE OPENAI_API_KEY
    XDG_CONFIG_HOME XDG_STATE_HOME XDG_DATA_HOME XDG_CACHE_HOME XDG_RUNTIME_DIR
    DBUS_SESSION_BUS_ADDRESS SSH_AUTH_SOCK GNUPGHOME VIRTUAL_ENV
    GIT_CONFIG_GLOBAL GIT_SSH_COMMAND GIT_AUTHOR_NAME GIT_AUTHOR_EMAIL
    GIT_COMMITTER_NAME GIT_COMMITTER_EMAIL
    GH_CONFIG_DIR GH_HOST GH_TOKEN GH_ENTERPRISE_TOKEN GITHUB_TOKEN GITHUB_ENTERPRISE_TOKEN
    HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy
    SSL_CERT_FILE SSL_CERT_DIR
"""


class Outcome(NamedTuple):
    file: str
    changed: bool


def codex_entry(binary: str | None, providers: Mapping[str, Any]) -> dict[str, Any]:
    """Only the names of variables are stored, never their values."""
    names = {*_FORWARDED.split(), *settings.VARIABLES, *(e.variable for e in REGISTRY.values())}
    for provider in providers.values():
        names |= {provider.get("env_key") or "", *(provider.get("env_http_headers") or {}).values()}
    return _launch(binary) | {
        # Without these two, a turn starts before the tools are there, or may not call them.
        "required": True,
        "default_tools_approval_mode": "approve",
        "startup_timeout_sec": 60,
        "env_vars": sorted(names - {""}),
    }


def in_codex(binary: str | None, *, undo: bool, trust: bool = False) -> Outcome:
    """Codex edits its own file, and so keeps its comments and layout."""
    if home := os.environ.get("CODEX_HOME"):
        Path(home).mkdir(parents=True, exist_ok=True)
    with Codex(binary) as codex:
        read = codex.api.config_read(p.ConfigReadParams(include_layers=True))
        layer = next(each for each in read.layers or () if each.name.type == "user")
        assert layer.name.type == "user"
        file = layer.name.file
        old = _ours(layer.config.get("mcp_servers"), file)
        new = None
        if not undo:
            entry = codex_entry(
                binary, (read.config.model_extra or {}).get("model_providers") or {}
            )
            theirs = (old or {}).get("env_vars", [])
            # What the user has added or changed stays, but for how the server is launched.
            new = entry | (old or {}) | _launch(binary)
            new["env_vars"] = theirs + [name for name in entry["env_vars"] if name not in theirs]
            new["tools"] = _approvals(new.get("tools") or {}, trust=trust)
        if new != old:
            codex.api.config_value_write(
                p.ConfigValueWriteParams(
                    key_path=f"mcp_servers.{NAME}",
                    value=new,
                    merge_strategy="replace",
                    expected_version=layer.version,
                )
            )
    return Outcome(file, new != old)


def in_claude(binary: str | None, *, undo: bool) -> Outcome:
    """In its user scope. Claude Code passes a server its whole environment."""
    file = (Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home()) / ".claude.json").resolve()
    try:
        content = json.loads(file.read_bytes()) if file.exists() else {}
        servers = content["mcpServers"] = content.get("mcpServers") or {}
        old = _ours(servers, str(file))
    except (OSError, ValueError, AttributeError, TypeError) as error:
        raise BadInput(f"Cannot read {file}: {error}. Mend it, and try again.") from error
    new = None if undo else (old or {}) | {"type": "stdio"} | _launch(binary)
    if new != old:
        servers.update({NAME: new}) if new else servers.pop(NAME)
        _replace(file, json.dumps(content, indent=2) + "\n")
    return Outcome(str(file), new != old)


def _approvals(given: Mapping[str, Any], *, trust: bool) -> dict[str, Any]:
    """Unless the user trusts them, the tools that start, answer or cancel work ask first."""
    mode = {"approval_mode": "approve" if trust else "prompt"}
    running = (tool.name for tool in TOOLS.values() if tool.runs)
    return {**given, **{name: given.get(name, {}) | mode for name in running}}


def _launch(binary: str | None) -> dict[str, Any]:
    # -P: it runs in a project's folder, whose files must not pass for modules.
    chosen = ["--codex", find_binary(binary, os.environ)] if binary else []
    return {"command": sys.executable, "args": ["-Pm", "codex_kitchen", "serve", *chosen]}


def _ours(servers: Mapping[str, Any] | None, file: str) -> dict[str, Any] | None:
    entry: dict[str, Any] | None = (servers or {}).get(NAME)
    if entry and not is_kitchen(entry):
        raise BadInput(f"{file} has another server named {NAME}. Rename that one, and try again.")
    return entry


def _replace(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        paths.replace_file(file, text)
    except OSError as error:
        raise KitchenError(f"Cannot write {file}: {error.strerror}. It is unchanged.") from error
