"""The runner that `control.detach` starts: `detached STATE_FOLDER PIPELINE_ID LEASE`."""

import gc
import os
import sys

from codex_kitchen.processes import leave_trees


def main(state_folder: str, pipeline_id: str, descriptor: str) -> None:
    from pathlib import Path

    from codex_kitchen.engine.journal.store import Journal
    from codex_kitchen.engine.lease import Lease
    from codex_kitchen.engine.runner import run_here

    with Lease(int(descriptor)), Journal(Path(state_folder)) as journal:
        run_here(journal, pipeline_id)


# The parent leaves at once, so that whoever ends the starter's children cannot reach the runner.
if __name__ == "__main__" and os.fork() == 0:
    leave_trees()
    gc.set_threshold(50_000)  # As in the command line: imports make many objects and no garbage.
    main(*sys.argv[1:])
    gc.freeze()
