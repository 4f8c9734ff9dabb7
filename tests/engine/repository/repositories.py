"""Real repositories for tests, and a pipeline's view of them without the engine."""

import asyncio
import json
import os
import subprocess
from itertools import count
from pathlib import Path
from types import SimpleNamespace

from codex_contracts.tools import TOOLS as DECLARED
from codex_kitchen.config.settings import load_settings
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.registry import use_tool
from codex_kitchen.engine.tools.releases import release
from codex_kitchen.programs import Programs
from codex_kitchen.recipes.model import Limits
from tests.github import URL

IDENTITY = "[user]\nname = Test User\nemail = user@example.invalid\n"


def git(folder, *words):
    done = subprocess.run(["git", *map(str, words)], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
        if text.startswith("#!"):
            (folder / name).chmod(0o755)


def commit(folder, files):
    write(folder, files)
    git(folder, "add", "--all")
    git(folder, "commit", "-qm", f"Write {', '.join(files)}")
    return git(folder, "rev-parse", "HEAD")


def new_repository(folder, files):
    folder.mkdir(exist_ok=True)
    git(folder, "init", "-q", "--template=", "-b", "main")
    commit(folder, files)
    return folder


def put_on_github(project, remote):
    """The remote's address is the stand-in's, and git reaches a bare repository in its place."""
    git(project, "clone", "-q", "--bare", "--template=", ".", remote)
    git(project, "remote", "add", "origin", f"{URL}.git")
    git(project, "config", f"url.{remote}.insteadOf", f"{URL}.git")


def branches(repository):
    return git(repository, "branch", "--format=%(refname:short)").split()


def untouchable(project):
    """The user's working tree, index and current branch."""
    files = [p for p in project.rglob("*") if p.is_file() and ".git" not in p.parts]
    files += [project / ".git/index", project / ".git/HEAD"]
    return {path: path.read_bytes() for path in files}, git(project, "rev-parse", "HEAD")


class Holdings:
    def __init__(self, pipeline_id, machine):
        self.id, self.machine = pipeline_id, machine

    def take(self, holding):
        owner, _ = self.machine.setdefault((holding.kind, holding.key), (self.id, holding))
        return None if owner == self.id else owner

    def drop(self, holding):
        if self.machine.get((holding.kind, holding.key), [None])[0] == self.id:
            del self.machine[holding.kind, holding.key]

    def all(self):
        return [holding for owner, holding in self.machine.values() if owner == self.id]


class Notes(dict):
    def set(self, key, value):
        self[key] = json.loads(json.dumps(value))


class Pipeline:
    """Calls tools as the engine would: `pipeline.commit_changes(message="...")`."""

    def __init__(self, project, folder, machine=None, rehearsal=False, **inputs):
        self.project, self.folder, self.rehearsal = project, folder, rehearsal
        self.inputs = {"source_dir": str(project), "base_branch": "main", **inputs}
        self.notes, self.numbers = Notes(), count(1)
        self.holdings = Holdings(folder.name, {} if machine is None else machine)

    def call(self, step=None, state_folder=None):
        return ToolCall(
            inputs=self.inputs,
            settings=load_settings(self.project),
            pipeline_id=self.folder.name,
            project=self.project,
            folder=self.folder,
            rehearsal=SimpleNamespace(real_project=self.project) if self.rehearsal else None,
            state_folder=state_folder or self.folder.parent,
            codex_binary=None,
            codex_variables={},
            holdings=self.holdings,
            notes=self.notes,
            programs=Programs(os.environ),
            limits=Limits(0, 0, 60, None),
            step=step,
        )

    def __getattr__(self, name):
        def step(**arguments):
            assert set(arguments) <= set(DECLARED[name].parameters)
            result = asyncio.run(use_tool(name, self.call(), arguments))
            assert set(result) == set(DECLARED[name].results)
            return result

        return step

    def begin(self, open_pr="false"):
        """A clone, on its branch."""
        cloned = self.bootstrap_clone(open_pr=open_pr)
        made = self.create_and_publish_branch(title="Greet", publish=str(cloned["publish"]))
        self.tree, self.branch = Path(cloned["work_dir"]), made["branch"]
        return self

    def edit(self, files):
        write(self.tree, files)
        return self.commit_changes(message="Edit")

    def end(self, succeeded=False):
        held = reversed(self.holdings.all())
        return " ".join(asyncio.run(release(h, self.call(), succeeded)) for h in held).strip()
