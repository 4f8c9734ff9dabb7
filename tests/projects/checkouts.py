"""A project's own checkout, set up and tested as its developers do, with no sandbox."""

import os
import shutil
import subprocess
from dataclasses import dataclass

import yaml

from tests.projects.counting import count_passed
from tests.projects.sources import install_tool, make_repository


@dataclass(frozen=True)
class Project:
    name: str
    kind: str
    source: str
    setup: str
    tests: str
    counter: str
    edit: str
    tool: str = ""
    folder: str = ""


class Shortfall(Exception):
    """A project did not get as far as it should."""


def listed_projects(file):
    entries = yaml.safe_load(file.read_text())
    return [Project(name, **entry) for name, entry in entries.items()]


def environment_of(project, work):
    # Go names each test only when it is asked to.
    variables = os.environ | {"GOFLAGS": "-v"}
    if project.tool:
        variables["PATH"] = f"{install_tool(project.tool, work / 'tools')}:{variables['PATH']}"
    return variables


def own_checkout(project, work):
    """Its folder, and how many tests pass there. Both are kept for the next time."""
    repository = work / project.name / "checkout"
    folder = repository / project.folder
    log = work / project.name / "own-tests.log"
    if not log.exists():
        shutil.rmtree(repository.parent, ignore_errors=True)
        repository.parent.mkdir(parents=True)
        make_repository(project.source, repository, work / "downloads")
        variables = environment_of(project, work)
        _by_hand(project.setup, folder, variables)
        log.write_text(_by_hand(project.tests, folder, variables))
    passed = count_passed(project.counter, log.read_text())
    if not passed:
        raise Shortfall(f"no test passed in its own checkout: see {log}")
    return folder, passed


def _by_hand(script, folder, variables):
    done = subprocess.run(
        ["bash", "-ec", script],
        cwd=folder,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        timeout=900,
    )
    if done.returncode:
        raise Shortfall(f"`{script.strip()}` fails in its own checkout:\n{done.stdout[-2000:]}")
    return done.stdout
