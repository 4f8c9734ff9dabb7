"""From a pipeline's context to what the workspace needs of it."""

import os
from functools import partial
from pathlib import Path

from codex_contracts import protocol as p
from codex_kitchen.client.codex import AsyncCodex
from codex_kitchen.client.rpc.transport import find_binary
from codex_kitchen.engine.tools.interface import PipelineContext, ToolCall
from codex_kitchen.engine.tools.printout import following
from codex_kitchen.workspace import setup_script
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.clone import Clone
from codex_kitchen.workspace.site import Site, unfollowed


async def site_of(call: PipelineContext, codex: AsyncCodex, cwd: Path) -> Site:
    theirs = await codex.api.config_read(p.ConfigReadParams(cwd=str(cwd)))
    originals = call.rehearsal.originals if call.rehearsal else ()
    return Site(
        settings=call.settings,
        project=call.rehearsal.real_project if call.rehearsal else call.project,
        state_folder=call.state_folder,
        folder=call.folder,
        programs=call.programs,
        runner=call.runner,
        codex_binary=find_binary(call.codex_binary, os.environ),
        codex_variables=call.codex_variables,
        codex_config=theirs.config.to_wire(),
        originals=originals,
        timeout=call.limits.timeout,
        stall_timeout=call.limits.stall_timeout,
        follow=partial(following, call.step) if isinstance(call, ToolCall) else unfollowed,
    )


async def ready_site(call: ToolCall, cwd: Path) -> Site:
    """If `cwd` is in a checkout of ours, that is set up too, should no step have done so."""
    site = await site_of(call, call.step.codex, cwd)
    if clone := Clone.find(call.folder, call.runner):
        await clone.replace_links(call.settings)
    checkout = Checkout.around(cwd, call.state_folder, call.runner)
    if checkout and setup_script.is_pending(site, checkout):
        call.step.activity("Setting up the workspace")
        await setup_script.set_up(site, checkout)
    return site
