"""Running a program in the sandbox, with `codex sandbox`."""

import json
import os
from collections.abc import Mapping, Sequence

from codex_kitchen.client.rpc.transport import utf8_only
from codex_kitchen.client.safety import profiles
from codex_kitchen.client.safety.profiles import PROXY_ACTIVE
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.faults import PassingFault, Paused
from codex_kitchen.programs import Finished, Output, supervise
from codex_kitchen.workspace.sandbox.profile import Sandbox
from codex_kitchen.workspace.site import Site

_READY, _OPEN = b"<sandbox ready>\n", b"<sandbox open>\n"
# It runs inside, before the program. Without the proxy, the profile would be the whole network.
_GUARD = f"""\
if [ "$0" = proxied ] && [ "${PROXY_ACTIVE}" != 1 ]; then printf '{_OPEN.decode()}' >&2; exit 1; fi
export TMPDIR="$1"; unset BASH_ENV ZDOTDIR; shift
printf '{_READY.decode()}' >&2; exec "$@"
"""
_CHECK_SECONDS = 60
# Another sandbox that is ending can delete a mount point under this one, before any program runs.
_TRIES_TO_START = 3
# By SIGKILL or SIGTERM, to the program or to Codex. That says nothing of the work.
_KILLED = (137, 143)


class _Gate(Output):
    """Holds back Codex's own words, which come before the guard's.

    So a sandbox that could not start is never taken for a program that failed.
    """

    def __init__(self, output: Output) -> None:
        super().__init__()
        self._output = output
        self.held, self.is_passed = b"", False

    def add(self, stream: str, data: bytes) -> None:
        if stream == "stderr" and not self.is_passed:
            self.held, ready, data = (self.held + data).partition(_READY)
            self.is_passed = bool(ready)
        if data:
            self._output.add(stream, data)


async def run(
    site: Site, sandbox: Sandbox, argv: Sequence[str], output: Output, timeout: float
) -> Finished:
    """Raises `Paused` if the sandbox does not start, and `TimedOut`."""
    Quarantine(site.state_folder).check()
    network = "proxied" if sandbox.proxy else "whole"
    settings = (f"--config={key}={_toml(value)}" for key, value in sandbox.overrides.items())
    command = [
        *_without_undecodable_variables(),
        *(site.codex_binary, "sandbox", *settings, "--include-managed-config"),
        *(f"--permission-profile={sandbox.name}", f"--cd={sandbox.cwd}", "--"),
        *("/bin/sh", "-c", _GUARD, network, str(sandbox.temp), *site.wrapper, *argv),
    ]
    # Codex starts in our own folder, where a relative entry of PATH finds no program of an agent's.
    for _ in range(_TRIES_TO_START):
        gate = _Gate(output)
        program = site.programs.run(command, site.folder, site.codex_variables, b"", gate)
        finished = await supervise(program, output, timeout, site.stall_timeout)
        if finished.exit_code in _KILLED:
            message = f"It was killed (status {finished.exit_code}), as when memory runs out."
            raise PassingFault(message, if_it_lasts="fail")
        if gate.held.endswith(_OPEN):
            raise Paused("setup", profiles.NO_PROXY)
        if gate.is_passed:
            return finished
    cause = gate.held.decode(errors="replace").strip()[-600:]
    remedy = (
        profiles.NO_SANDBOX if "bwrap" in cause else "Run `codex-kitchen doctor` once it is mended."
    )
    raise Paused("setup", f"Codex's sandbox does not start: {cause}\n{remedy}")


async def check(site: Site) -> None:
    """Raises `Paused`, with the remedy, unless the sandbox starts and its proxy is in force."""
    sandbox = await Sandbox.of(site, site.folder, writable=False)
    await run(site, sandbox, ["true"], Output(), _CHECK_SECONDS)


def _without_undecodable_variables() -> list[str]:
    """Codex panics on one."""
    names = os.environ.keys() - utf8_only(os.environ).keys()
    return ["env", *(word for name in names for word in ("-u", name))]


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{{','.join(f'{_toml(key)}={_toml(each)}' for key, each in value.items())}}}"
    return json.dumps(value, ensure_ascii=False)
