"""The thread that an agent step gets: its model, its sandbox, and what is switched off."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from codex_kitchen.client.codex import ThreadOptions
from codex_kitchen.engine.tools import briefing
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.faults import Paused
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.sandbox.profile import Sandbox
from codex_kitchen.workspace.site import Site

_EVERY_STEP = {
    # A login shell, or a snapshot of one, would undo our PATH and bring the user's secrets back.
    "allow_login_shell": False,
    "features.shell_snapshot": False,
    # Plugins bring MCP servers that no config names.
    "features.plugins": False,
}
_OFFLINE_STEP = {"web_search": "disabled", "features.apps": False}


async def thread_options(call: ToolCall, site: Site, cwd: Path) -> ThreadOptions:
    step = call.step.definition
    model, effort = _selection(call)
    is_unconfined = step.sandbox == "danger-full-access" and not call.rehearsal
    is_online = _is_online(call)
    writable = step.sandbox != "read-only"
    sandbox = await Sandbox.of(site, cwd, writable=writable, whole_network=is_online)

    overrides: dict[str, Any] = _EVERY_STEP | ({} if is_online else _OFFLINE_STEP)
    if unwanted := _unwanted_servers(site, is_rehearsal=bool(call.rehearsal)):
        overrides["mcp_servers"] = {name: {"enabled": False} for name in unwanted}
    instructions = [site.codex_config.get("developer_instructions")]
    if step.thread:
        instructions.append(briefing.FOR_A_NAMED_THREAD)
    else:
        instructions += [briefing.instructions(step, call.step.visit), surroundings(call, cwd)]
    options: ThreadOptions = {
        "cwd": cwd,
        "model": model or None,
        "effort": effort or None,
        "developer_instructions": "\n\n".join(filter(None, instructions)),
    }
    if is_unconfined:
        overrides["shell_environment_policy"] = sandbox.environment
        return options | {"sandbox": "danger-full-access", "config": overrides}
    return options | {"permissions": sandbox.name, "config": overrides | sandbox.overrides}


def surroundings(call: ToolCall, cwd: Path) -> str:
    in_checkout = Checkout.around(cwd, call.state_folder, call.runner) is not None
    return briefing.surroundings(call.settings, is_online=_is_online(call), in_checkout=in_checkout)


def _is_online(call: ToolCall) -> bool:
    step = call.step.definition
    return (step.network or step.sandbox == "danger-full-access") and not call.rehearsal


def keep_selection(call: ToolCall, model: str, effort: str) -> None:
    """What the step left to the defaults is the run's from now on, even if those change."""
    own_model, own_effort = _own_selection(call)
    if not own_model:
        call.step.keep_selection(model, "" if own_effort else effort)


def _selection(call: ToolCall) -> tuple[str, str]:
    own_model, own_effort = _own_selection(call)
    if own_model:  # The run's effort was chosen for another model, which may not have it.
        return own_model, own_effort or call.settings.config.codex.effort
    model, effort = call.step.selection
    return model, own_effort or effort


def _own_selection(call: ToolCall) -> tuple[str, str]:
    step, scope = call.step.definition, call.step.scope
    return step.model.render(scope).strip(), step.effort.render(scope).strip()


def _unwanted_servers(site: Site, *, is_rehearsal: bool) -> list[str]:
    """All that `codex.mcp_servers` does not name, and ours, which would let an agent steer."""
    servers = site.codex_config.get("mcp_servers") or {}
    wanted = [] if is_rehearsal else site.settings.names("codex.mcp_servers")
    if unknown := [name for name in wanted if name not in servers]:
        raise Paused(
            "setup",
            f"`codex.mcp_servers` names `{unknown[0]}`, which your Codex config does not have. "
            "`codex mcp list` shows those that it has.",
        )
    return [name for name, server in servers.items() if name not in wanted or is_kitchen(server)]


def is_kitchen(server: Mapping[str, Any]) -> bool:
    """Whether an MCP server's entry in a config launches this program."""
    command = [server.get("command") or "", *(server.get("args") or ())]
    return "serve" in command and any("codex-kitchen" in w.replace("_", "-") for w in command)
