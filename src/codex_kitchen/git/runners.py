"""Running `git` and `gh` so that they never ask a question and their output arrives whole."""

import asyncio
import os
import re
import signal
import subprocess
import tempfile
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from codex_kitchen import paths
from codex_kitchen.programs import Finished
from codex_kitchen.redaction import without_logins

NOT_INSTALLED = 127

_UNATTENDED = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
    "GH_PROMPT_DISABLED": "1",
    "GH_NO_UPDATE_NOTIFIER": "1",
    "GIT_OPTIONAL_LOCKS": "0",
    # Faults are told apart by their English wording.
    "LC_ALL": "C",
}
# Under a git hook or alias, some of these would aim every command at the user's own index.
_NOT_INHERITED = re.compile(
    r"GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES"
    r"|NAMESPACE|PREFIX|CONFIG|CONFIG_PARAMETERS|\w+_PATHSPECS)|GH_(FORCE_TTY|DEBUG)|CLICOLOR_FORCE"
)


class Output(NamedTuple):
    exit_code: int
    stdout: bytes
    stderr: str

    @property
    def text(self) -> str:
        return self.stdout.decode(errors="replace").removesuffix("\n")

    @property
    def complaint(self) -> str:
        return without_logins(self.stderr.strip())[-2000:]


# Takes the words of a command, variables to add, and its standard input.
Runner = Callable[[Sequence[str], Mapping[str, str], bytes], Awaitable[Output]]


def supervised(run_program: Callable[..., Awaitable[Finished]], folder: Path) -> Runner:
    """The `Runner` for work inside a step. `folder` is the pipeline's own."""

    async def run(argv: Sequence[str], env: Mapping[str, str], stdin: bytes) -> Output:
        # Never the clone, where a relative entry of PATH could find a `git` that an agent wrote.
        cwd = paths.make_private(folder)
        # The engine keeps only the ends of a long output, and a list of files must be complete.
        with tempfile.NamedTemporaryFile(dir=cwd) as file:
            redirected = ["sh", "-c", 'exec "$@" >"$0"', file.name, *_isolated(argv)]
            finished = await run_program(
                redirected, cwd=cwd, env={**_UNATTENDED, **env}, stdin=stdin
            )
            return Output(finished.exit_code, file.read(), finished.stderr)

    return run


async def directly(argv: Sequence[str], env: Mapping[str, str], stdin: bytes) -> Output:
    """The `Runner` for work outside any step. With no terminal, nothing can prompt."""
    process = await asyncio.create_subprocess_exec(
        *_isolated(argv),
        cwd="/",
        env={**os.environ, **_UNATTENDED, **env},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    try:
        stdout, stderr = await process.communicate(stdin)
    except asyncio.CancelledError:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()
        raise
    return Output(await process.wait(), stdout, stderr.decode(errors="replace"))


def _isolated(argv: Sequence[str]) -> list[str]:
    unset = (word for name in os.environ if _NOT_INHERITED.fullmatch(name) for word in ("-u", name))
    return ["env", *unset, *argv]
