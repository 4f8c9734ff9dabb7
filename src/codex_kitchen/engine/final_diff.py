"""What a pipeline has changed, kept in its journal so that it outlives the clone."""

from contextlib import suppress

from codex_kitchen.engine.tools.changes import diff_of
from codex_kitchen.engine.tools.interface import PipelineContext
from codex_kitchen.faults import Result, StepFailed
from codex_kitchen.git.command import Git
from codex_kitchen.workspace.clone import Clone

_MOST_NEW_FILES = 200


async def read(call: PipelineContext) -> Result:
    """Empty if git cannot tell, as outside a repository."""
    with suppress(StepFailed):
        if clone := Clone.find(call.folder, call.runner):
            git, base, of = (
                clone.git,
                await clone.base_commit(),
                "What the run changed in its clone.",
            )
        else:
            git, base = Git(call.runner, call.project).sealed(), "HEAD"
            of = "The project's uncommitted changes when the run ended, with any from before it."
        new = await git.entries("ls-files", "-z", "--others", "--exclude-standard")
        diff = await diff_of(git, "diff-index", base)
        return {"of": of, "diff": diff["diff"], "new_files": new[:_MOST_NEW_FILES]}
    return {}
