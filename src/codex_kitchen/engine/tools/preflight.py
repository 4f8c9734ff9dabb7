"""The cheap checks that a run makes before it claims anything or spends a token."""

import os

from codex_contracts import protocol as p
from codex_kitchen.client.codex import AsyncCodex
from codex_kitchen.client.login import require_login
from codex_kitchen.engine.tools.interface import PipelineContext
from codex_kitchen.engine.tools.sites import site_of
from codex_kitchen.workspace.sandbox import commands


async def check_codex(call: PipelineContext, codex: AsyncCodex) -> None:
    """Raises `CodexError` or `Paused`, with the remedy."""
    require_login(await codex.api.account_read(p.GetAccountParams()), os.environ)
    await check_sandbox(call, codex)


async def check_sandbox(call: PipelineContext, codex: AsyncCodex) -> None:
    """Raises `Paused` with the remedy. Once it has passed, it costs this runner nothing more.

    An agent would otherwise see only that each of its commands exits with 1.
    """
    passed = call.scratch / "sandbox-checked"
    if not passed.exists():
        await commands.check(await site_of(call, codex, call.project))
        passed.touch()
