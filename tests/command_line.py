"""Running `codex-kitchen` as a user does."""

import json
import subprocess
import sys
import time
from pathlib import Path
from textwrap import dedent

import psutil

PROGRAM = str(Path(sys.executable).with_name("codex-kitchen"))


def kitchen(*arguments, status=None, **options):
    done = subprocess.run(
        [PROGRAM, *map(str, arguments)], capture_output=True, text=True, timeout=150, **options
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert status in (None, done.returncode), (done.returncode, done.stdout, done.stderr)
    return done


def as_json(*arguments, status=0, **options):
    return json.loads(kitchen(*arguments, "--json", status=status, **options).stdout)


def start(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([PROGRAM, *map(str, arguments)], **pipes | options)


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text))
    return path


def recipe(text, name="sample"):
    """Save it in the current project, and give its name."""
    write(f".codex/kitchen/recipes/{name}.yaml", text)
    return name


def config(text):
    write(".codex/kitchen/config.yaml", text)


def path_of(pipeline):
    return [(step["name"], step["status"]) for step in pipeline["steps"]]


def wait_for(condition, seconds=60):
    """It looks less often as time passes, since some conditions start a program."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, "It never happened."
        time.sleep(min(0.01 + waited / 20, 0.2))
    return value


def processes_in(folder):
    """Those whose current folder is inside it, but for this one."""
    return [
        process.info["cmdline"]
        for process in psutil.process_iter(["cwd", "cmdline", "status"])
        if Path(process.info["cwd"] or "/").is_relative_to(folder)
        and process != psutil.Process()
        and process.info["status"] != psutil.STATUS_ZOMBIE
    ]
