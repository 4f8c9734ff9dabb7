"""Usage: python -m tests.projects LIST WORK_FOLDER [NAME...]

It prints a row for each project, and fails if more than one in twenty falls short.
"""

import sys
import time
from pathlib import Path

from codex_kitchen.testing import ScriptedModel
from tests.projects.checkouts import Shortfall, listed_projects, own_checkout
from tests.projects.runs import Visit


def try_project(project, work):
    """Gives how many tests pass, in its own checkout and after `init` alike."""
    checkout, expected = own_checkout(project, work)
    with ScriptedModel() as model:
        visit = Visit(project, checkout, work, model)
        if (passed := visit.init()) != expected:
            raise Shortfall(f"{passed} tests passed, and {expected} do in its own checkout")
        visit.run_broken()
        visit.run_harmless()
    return passed


def main(file, work, *names):
    projects = [each for each in listed_projects(Path(file)) if not names or each.name in names]
    if unknown := set(names) - {each.name for each in projects}:
        sys.exit(f"{file} has no {', '.join(sorted(unknown))}.")
    failures = 0
    for project in projects:
        began = time.monotonic()
        try:
            result = f"ok, {try_project(project, Path(work).resolve())} tests"
        except Shortfall as shortfall:
            failures += 1
            result = f"FAILED: {shortfall}"
        seconds = time.monotonic() - began
        print(f"{project.name:20} {project.kind:40} {seconds:4.0f} s  {result}", flush=True)
    print(f"{len(projects) - failures} passed, {failures} failed")
    return failures * 20 > len(projects)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
