"""Whether a Codex's sandbox holds on this host, judged by what commands do in it."""

import shlex
import sys
from dataclasses import asdict, dataclass
from pathlib import Path
from urllib.parse import urlsplit

from codex_kitchen.client.codex import AsyncCodex
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.safety import profiles
from codex_kitchen.testing import ScriptedModel, run

_RULE = 'prefix_rule(pattern=["touch"], decision="allow")\n'
# The output differs from the command, which an error message might quote.
_SAY_STARTED, _STARTED = "echo sandbox-$((1+1))", "sandbox-2"
_TRY_THE_NETWORK = """\
import os, socket
try:
    socket.create_connection(("127.0.0.1", {port}), 2)
except OSError:
    print("proxy", os.environ.get("{variable}"), sep="=")
"""


@dataclass(frozen=True)
class SandboxEvidence:
    """The last two are None if the sandbox does not start."""

    # A command runs, and cannot write where it may not.
    starts: bool
    # So does a command that a saved rule allows.
    keeps_rules_inside: bool | None = None
    # A command that is given the network has only Codex's proxy.
    proxy_in_force: bool | None = None

    @property
    def passed(self) -> bool:
        return all(asdict(self).values())

    @property
    def remedy(self) -> str | None:
        if not self.starts:
            return f"Codex's sandbox does not start, or does not hold. {profiles.NO_SANDBOX}"
        if not self.keeps_rules_inside:
            return (
                "A command that a saved rule allows runs outside the sandbox. Use a pinned Codex."
            )
        if not self.proxy_in_force:
            return (
                "Codex's network proxy is not in force. Use a pinned Codex, and see that no "
                "managed requirement switches `features.network_proxy` off."
            )
        return None


def save_rule(codex_home: Path) -> None:
    """As "always allow" does in Codex's terminal."""
    (codex_home / "rules").mkdir()
    (codex_home / "rules/default.rules").write_text(_RULE)


async def probe(
    codex: AsyncCodex, model: ScriptedModel, folder: Path, timeout: float
) -> SandboxEvidence:
    """`codex` talks to `model`, and its home has had `save_rule`."""

    async def output_of(*commands: str, proxied: bool) -> str:
        profile = {
            "extends": ":read-only",
            "filesystem": profiles.KEEPS_RULES_INSIDE,
            "network": {"enabled": proxied},
        }
        name = profiles.name_of(profile)
        config = {f"permissions.{name}": profile, "features.network_proxy": proxied}
        model.replies.clear()
        model.queue(*map(run, commands))
        try:
            thread = await codex.start_thread(cwd=folder, permissions=name, config=config)
            await thread.run("Try the sandbox.", timeout=timeout)
        except CodexError:
            return ""
        return "\n".join(model.requests[-1].tool_outputs)

    said = await output_of(f"{_SAY_STARTED}; mkdir unruled", "touch ruled", proxied=False)
    if _STARTED not in said or (folder / "unruled").exists():
        return SandboxEvidence(starts=False)
    # The scripted model's own port stands for a host that the profile does not list.
    script = _TRY_THE_NETWORK.format(port=urlsplit(model.url).port, variable=profiles.PROXY_ACTIVE)
    said = await output_of(shlex.join([sys.executable, "-ISc", script]), proxied=True)
    return SandboxEvidence(True, not (folder / "ruled").exists(), "proxy=1" in said)
