"""From a caller's options to the policy that is asked of Codex, and the config that gives it."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from codex_contracts import protocol as p
from codex_kitchen.client.errors import invalid
from codex_kitchen.client.safety import profiles
from codex_kitchen.client.safety.managed import Approvals, Requirements
from codex_kitchen.client.safety.policy import Policy, Sandbox

type AttachParams = p.ThreadStartParams | p.ThreadResumeParams | p.ThreadForkParams

SANDBOX_TYPES = {
    "read-only": "readOnly",
    "workspace-write": "workspaceWrite",
    "danger-full-access": "dangerFullAccess",
}
_BUILT_IN_PROFILES = {"readOnly": ":read-only", "workspaceWrite": ":workspace"}
_MODES_OF_PROFILES: Mapping[object, str] = {
    ":read-only": "read-only",
    ":workspace": "workspace-write",
    ":danger-full-access": "danger-full-access",
}
_WRITING = "sandbox_workspace_write"
_TEMP_FOLDERS = {"exclude_slash_tmp": ":slash_tmp", "exclude_tmpdir_env_var": ":tmpdir"}


def policy_of(
    params: AttachParams, cwd: str, overrides: dict[str, Any], provider: str, approvals: Approvals
) -> Policy:
    policy = _sandbox_policy(params, cwd, overrides, provider, approvals)
    # A model can set itself a goal. Codex then starts turn after turn, even on a resume.
    goals = set_default(overrides, "features.goals", False)
    return replace(policy, goals=goals, definition=overrides.get(f"permissions.{policy.profile}"))


def with_users_denials(
    policy: Policy, overrides: dict[str, Any], config: Mapping[str, Any], codex_home: Path
) -> Policy:
    """A plain sandbox would drop the user's `deny` entries, and let a saved rule out of it.

    Where either exists, the same sandbox is asked for as a profile. Elsewhere it stays plain,
    since a `deny` entry makes Codex 0.145.0 keep even an approved command inside.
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
    params: AttachParams, cwd: str, overrides: dict[str, Any], provider: str, approvals: Approvals
) -> Policy:
    """Also overrides the config keys that would otherwise widen the sandbox unasked."""
    writing = dict(overrides.pop(_WRITING, None) or {})
    for key in [key for key in overrides if key.startswith(f"{_WRITING}.")]:
        writing[key.partition(".")[2]] = overrides.pop(key)
    network = writing.get("network_access", False)
    others = [*(params.runtime_workspace_roots or ()), *writing.get("writable_roots", ())]
    roots = tuple(dict.fromkeys([cwd, *map(os.path.realpath, others)]))
    policy = Policy(provider, approvals.policy, approvals.reviewer, None, None, roots)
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


def within(requirements: Requirements, policy: Policy, model: str) -> Policy:
    """Refuses what they forbid. If they allow only profiles, a sandbox is asked for as one."""
    sandbox = policy.sandbox
    if sandbox and not (policy.profile or sandbox.network) and requirements.allow_only_profiles:
        policy = replace(policy, profile=_BUILT_IN_PROFILES.get(sandbox.type))
    requirements.check(model, policy.provider, _mode_of(policy), policy.profile)
    return policy


def _mode_of(policy: Policy) -> str | None:
    """The sandbox mode that Codex takes it for. None if only the user's config could tell."""
    if policy.sandbox:
        return next(mode for mode, kind in SANDBOX_TYPES.items() if kind == policy.sandbox.type)
    definition = policy.definition or {"extends": policy.profile}
    mode = _MODES_OF_PROFILES.get(definition.get("extends"))
    writes = "write" in (definition.get("filesystem") or {}).values()
    return "workspace-write" if writes and mode == "read-only" else mode
