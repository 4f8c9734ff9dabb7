"""Git, which runs outside the sandbox and so must run nothing that an agent wrote or named."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from codex_kitchen.faults import PassingFault, StepFailed
from codex_kitchen.git.runners import Output, Runner

Config = Sequence[tuple[str, str]]

# The first that honours GIT_CONFIG_GLOBAL, on which `sealed` rests.
_OLDEST_GIT = (2, 32)
_INERT = ("core.hooksPath=/dev/null", "core.fsmonitor=", "gc.auto=0", "maintenance.auto=false")
_TRANSPORT_KEYS = r"^(credential|http|url|ssh|protocol|safe)\.|^core\.(sshcommand|gitproxy)$"
_PASSING_FAULT = re.compile(
    r"could not resolve host|failed to connect|connection (timed out|reset|refused)|early eof"
    r"|operation timed out|network is unreachable|returned error: (429|5\d\d)"
    r"|empty reply from server|connection closed by|recv failure|broken pipe|unexpected disconnect"
    r"|remote end hung up|non-properly terminated|ssl_error_syscall|unexpected eof"
    r"|error in the (pull|push) function|stream \d+ was not closed|temporary failure in name"
    # A local clone links the source's files one by one, and another git may be moving them.
    r"|(failed to (copy file|stat|create link)|hardlink different).*/objects/",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Git:
    """Git in one folder. Hooks and file monitors are always off."""

    run: Runner
    cwd: Path
    options: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)

    def sealed(self, config: Config = ()) -> Git:
        """With `config` in place of the user's and the system's.

        A `.gitattributes` can only name a filter or a driver. Here there is none to be named.
        """
        env = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        env["GIT_CONFIG_COUNT"] = str(len(config))
        for n, (key, value) in enumerate(config):
            env |= {f"GIT_CONFIG_KEY_{n}": key, f"GIT_CONFIG_VALUE_{n}": value}
        return replace(self, env=env)

    def having(self, *options: str) -> Git:
        return replace(self, options=(*self.options, *options))

    async def attempt(self, *words: str, stdin: bytes = b"") -> Output:
        inert = (word for setting in _INERT for word in ("-c", setting))
        argv = ["git", "-C", str(self.cwd), *inert, *self.options, *words]
        return await self.run(argv, self.env, stdin)

    async def output(self, *words: str, stdin: bytes = b"") -> Output:
        output = await self.attempt(*words, stdin=stdin)
        if output.exit_code:
            fault = PassingFault if _PASSING_FAULT.search(output.stderr) else StepFailed
            raise fault(f"`git {words[0]}` failed: {output.complaint}")
        return output

    async def __call__(self, *words: str, stdin: bytes = b"") -> str:
        return (await self.output(*words, stdin=stdin)).text

    async def ask(self, *words: str) -> str:
        """The answer to a question whose "no" is a failure: empty then."""
        output = await self.attempt(*words)
        return "" if output.exit_code else output.text

    async def entries(self, *words: str, stdin: bytes = b"") -> list[str]:
        """The output of a command that was given `-z`."""
        return os.fsdecode((await self.output(*words, stdin=stdin)).stdout).split("\0")[:-1]

    async def commit_at(self, ref: str) -> str:
        return await self.ask("rev-parse", "--verify", "--quiet", f"{ref}^{{commit}}")

    async def config(self, pattern: str) -> Config:
        found = await self.ask("config", "-z", "--get-regexp", pattern)
        entries = (entry.partition("\n") for entry in found.split("\0")[:-1])
        return [(key, value if has_value else "true") for key, has_value, value in entries]

    async def transport(self) -> Config:
        """The settings with which this repository reaches its remotes and logs in."""
        return await self.config(_TRANSPORT_KEYS)

    async def submodules(self) -> list[str]:
        entries = await self.entries("ls-files", "-z", "--stage")
        return [entry.partition("\t")[2] for entry in entries if entry.startswith("160000")]

    async def check_version(self) -> None:
        version = re.search(r"(\d+)\.(\d+)", await self.ask("version"))
        if not version or (int(version[1]), int(version[2])) < _OLDEST_GIT:
            wanted = ".".join(map(str, _OLDEST_GIT))
            raise StepFailed(f"This needs git {wanted} or later on PATH. Install it.")
