"""Codex's permission profiles, as far as the client writes and reads them."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any
lazy import hashlib

Table = dict[str, Any]

# Codex runs a command that a saved rule allows outside the sandbox, unless the profile denies
# some path. This one is there to be denied, and does not exist. For an approved command Codex
# makes it as a mount point, which anybody may do in the sandbox's own /dev.
KEEPS_RULES_INSIDE = {"/dev/.codex-kitchen-keeps-saved-rules-inside": "deny"}
NO_PROXY = (
    "Codex's network proxy is not in force, so the sandbox would have the whole network, and "
    "nothing was run. Use a Codex for which `codex-kitchen check` says CONTINUE, and see that no "
    "managed requirement switches `features.network_proxy` off."
)
NO_SANDBOX = (
    "On Linux it needs bubblewrap and user namespaces. On Ubuntu 24.04 or later, install the "
    "packages bubblewrap and apparmor-profiles, and load the profile bwrap-userns-restrict. In a "
    "container, allow it to create user namespaces."
)
# Codex sets it for a command whose network goes through its proxy.
PROXY_ACTIVE = "CODEX_NETWORK_PROXY_ACTIVE"
_DENIALS = ("deny", "none")


def name_of(profile: Table) -> str:
    """It follows the content, so no profile in a user's config can be merged into ours."""
    digest = hashlib.sha256(json.dumps(profile, sort_keys=True).encode()).hexdigest()
    return f"codex-kitchen-{digest[:12]}"


def denied_files(config: Mapping[str, Any]) -> Table:
    """The `deny` entries of the user's default profile, as a profile's `filesystem` table."""
    entries = _inherited(config, "filesystem")
    denied = _denials_in(entries)
    if denied and (depth := entries.get("glob_scan_max_depth")):
        denied["glob_scan_max_depth"] = depth
    return denied


def denied_hosts(config: Mapping[str, Any]) -> Table:
    return _denials_in(_inherited(config, "network").get("domains") or {})


def has_saved_rules(codex_home: Path, cwd: Path) -> bool:
    """Whether any folder from which Codex reads rules has some."""
    projects = (folder / ".codex" for folder in (cwd, *cwd.parents))
    layers: Iterable[Path] = (codex_home, Path("/etc/codex"), *projects)
    return any(any(layer.glob("rules/*.rules")) for layer in layers)


def _inherited(config: Mapping[str, Any], section: str) -> Table:
    """That section of the default profile, laid over those of the profiles that it extends."""
    profiles, name = dict(config.get("permissions") or {}), config.get("default_permissions")
    merged: Table = {}
    while profile := profiles.pop(name, None):
        merged = _laid_over(profile.get(section) or {}, merged)
        name = profile.get("extends")
    return merged


def _laid_over(below: Table, above: Table) -> Table:
    merged = dict(below)
    for key, value in above.items():
        if isinstance(value, dict) and isinstance(merged.get(key), dict):
            merged[key] = _laid_over(merged[key], value)
        elif value is not None:
            merged[key] = value
    return merged


def _denials_in(entries: Table) -> Table:
    denied: Table = {}
    for key, access in entries.items():
        if access in _DENIALS:
            denied[key] = "deny"
        elif isinstance(access, dict) and (inner := _denials_in(access)):
            denied[key] = inner
    return denied
