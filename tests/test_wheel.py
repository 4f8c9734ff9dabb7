"""The wheel is all that a user gets."""

import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tests import releases


def test_the_demo_runs_from_the_wheel_alone(tmp_path):
    (wheel,) = WheelBuilder(str(releases.ROOT)).build(directory=str(tmp_path))
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        shipped = set(archive.namelist())
    assert {"codex_kitchen/py.typed", "codex_contracts/py.typed"} <= shipped
    assert {name.split("/")[0].split("-")[0] for name in shipped} == {
        "codex_kitchen",
        "codex_contracts",
    }

    def python(*words):
        env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, *map(str, words)]
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True)

    assert str(tmp_path) in python("-c", "import codex_kitchen; print(codex_kitchen)")
    shown = python("-m", "codex_kitchen", "demo", "--codex", releases.binary(releases.NEWEST))
    assert "The pipeline went on by itself, and succeeded" in shown
