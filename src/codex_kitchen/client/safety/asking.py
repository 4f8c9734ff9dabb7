"""From a caller's options to the policy that is asked of Codex, and the config that gives it."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from codex_contracts import protocol as p
from codex_kitchen.client.errors import invalid
from codex_kitchen.client.safety import profiles
from codex_kitchen.client.safety.policy import Policy, Sandbox

AttachParams: TypeAlias = "p.ThreadStartParams | p.ThreadResumeParams | p.ThreadForkParams"

SANDBOX_TYPES = {
    "read-only": "readOnly",
    "workspace-write": "workspaceWrite",
    "danger-full-access": "dangerFullAccess",
}
_BUILT_IN_PROFILES = {"readOnly": ":read-only", "workspaceWrite": ":workspace"}
_WRITING = "sandbox_workspace_write"
_TEMP_FOLDERS = {"exclude_slash_tmp": ":slash_tmp", "exclude_tmpdir_env_var": ":tmpdir"}


def policy_of(
    params: AttachParams, cwd: str, overrides: dict[str, Any], provider: str, reviewer: str
) -> Policy:
    policy = _sandbox_policy(params, cwd, overrides, provider, reviewer)
    # A model can set itself a goal. Codex then starts turn after turn, even on a resume.
    goals = set_default(overrides, "features.goals", False)
    return replace(policy, goals=goals, definition=overrides.get(f"permissions.{policy.profile}"))


def with_users_denials(
    policy: Policy, overrides: dict[str, Any], config: Mapping[str, Any], codex_home: Path
) -> Policy:
    """A plain sandbox would drop the user's `deny` entries, and let a saved rule out of it.

    Where either exists, the same sandbox is asked for as a profile. Elsewhere it stays plain,
    since under a profile with a `deny` entry even an approved command cannot leave the sandbox.
    """
    if policy.sandbox is None or policy.sandbox.type not in _BUILT_IN_PROFILES:
        return policy
    filesystem = profiles.denied_files(config)
    if not (filesystem or profiles.has_saved_rules(codex_home, Path(policy.roots[0]))):
        return policy
    writing = {**(config.get(_WRITING) or {}), **overrides.pop(_WRITING, {})}
    filesystem |= {folder: "read" for key, folder in _TEMP_FOLDERS.items() if writing.get(key)}
    profile = {
        "extends": _BUILT_IN_PROFILES[policy.sandbox.type],
        "filesystem": filesystem | profiles.KEEPS_RULES_INSIDE,
        "network": {"enabled": policy.sandbox.network},
    }
    name = profiles.name_of(profile)
    overrides |= {f"permissions.{name}": profile, "default_permissions": name}
    return replace(policy, profile=name)


def set_default(overrides: dict[str, Any], key: str, value: object) -> Any:
    """Inside the caller's table, if there is one: applied later, it would erase a dotted key."""
    name = next((name for name in overrides if key.startswith(f"{name}.")), None)
    if name is None or not isinstance(overrides[name], Mapping):
        return overrides.setdefault(key, value)
    *path, last = key.removeprefix(f"{name}.").split(".")
    table = overrides
    for step in (name, *path):
        table[step] = dict(table.get(step, {}))
        table = table[step]
    return table.setdefault(last, value)


def _sandbox_policy(
    params: AttachParams, cwd: str, overrides: dict[str, Any], provider: str, reviewer: str
) -> Policy:
    """Also overrides the config keys that would otherwise widen the sandbox unasked."""
    writing = dict(overrides.pop(_WRITING, None) or {})
    for key in [key for key in overrides if key.startswith(f"{_WRITING}.")]:
        writing[key.partition(".")[2]] = overrides.pop(key)
    network = writing.get("network_access", False)
    others = [*(params.runtime_workspace_roots or ()), *writing.get("writable_roots", ())]
    roots = tuple(dict.fromkeys([cwd, *map(os.path.realpath, others)]))
    policy = Policy(provider, params.approval_policy or "never", reviewer, None, None, roots)
    mode = params.sandbox or "read-only"
    if params.permissions and (params.sandbox or network):
        raise invalid("A permission profile decides the sandbox and the network. Give it alone.")
    if params.permissions:
        return replace(policy, profile=params.permissions)
    if mode not in SANDBOX_TYPES:
        raise invalid(f"There is no sandbox {mode!r}. Choose one of {', '.join(SANDBOX_TYPES)}.")
    if network and mode == "read-only":
        raise invalid("Codex's read-only sandbox has no network. Use workspace-write.")
    if mode != "workspace-write":
        return replace(policy, sandbox=Sandbox(SANDBOX_TYPES[mode]))
    overrides[_WRITING] = writing | {"network_access": network, "writable_roots": []}
    return replace(policy, sandbox=Sandbox(SANDBOX_TYPES[mode], network, frozenset(roots[1:])))


def check_allowed(policy: Policy, limits: p.ConfigRequirements | None) -> None:
    """Codex would put an allowed value in its place, and that would look like a mismatch."""
    if limits is None:
        return
    modes = {kind: mode for mode, kind in SANDBOX_TYPES.items()}
    profiles = limits.allowed_permission_profiles
    asked: Mapping[str, tuple[object, list[Any] | None]] = {
        "sandbox": (policy.sandbox and modes[policy.sandbox.type], limits.allowed_sandbox_modes),
        "approval policy": (policy.approval_policy, limits.allowed_approval_policies),
        "approvals reviewer": (policy.reviewer, limits.allowed_approvals_reviewers),
        "permission profile": (
            policy.profile or "(none)",
            None if profiles is None else [name for name in profiles if profiles[name]],
        ),
        "provider": (
            policy.provider,
            [limits.model_provider] if limits.model_provider else limits.allowed_model_providers,
        ),
    }
    for what, (value, allowed) in asked.items():
        if value and allowed is not None and value not in allowed:
            raise invalid(
                f"The requirements set for this Codex forbid the {what} {value!r}. "
                f"Choose one of {allowed}, or ask whoever manages them."
            )
