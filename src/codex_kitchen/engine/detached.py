"""A runner in the background: `detached STATE_FOLDER PIPELINE_ID --lease=N [--interrupted]`."""

import gc
import os
import sys
lazy from pathlib import Path

from codex_kitchen.processes import leave_trees
lazy from codex_kitchen.engine.pipelines import JournalError, Pipelines
lazy from codex_kitchen.lease import Lease


def main(state_folder: str, pipeline_id: str, lease_option: str, interrupted: str = "") -> None:
    with Pipelines(Path(state_folder)) as pipelines:
        had_ended, trouble = pipelines.get(pipeline_id).finished, None
        try:
            with Lease(int(lease_option.removeprefix("--lease="))) as lease:
                if interrupted:
                    pipelines.ask(pipeline_id, "pause")
                pipelines.run_here(pipeline_id)
                if pipelines.get(pipeline_id).status == "waiting":
                    command = [sys.executable, "-Pm", __spec__.name, state_folder, pipeline_id]
                    pipelines.sleep_away(pipeline_id, lease, command)
        except JournalError as error:
            trouble = error
        warning = "" if had_ended else pipelines.notify(pipeline_id, trouble)
        # Last, since the log may be on the disk that is full.
        for line in filter(None, (trouble, warning)):
            print(line, file=sys.stderr)


# The parent leaves at once, so that whoever ends the starter's children cannot reach the runner.
if __name__ == "__main__" and os.fork() == 0:
    leave_trees()
    gc.set_threshold(50_000)  # As in the command line: imports make many objects and no garbage.
    main(*sys.argv[1:])
    gc.freeze()
