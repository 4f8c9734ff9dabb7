"""What `init` proposes, run with the real tools: it must write the report, and fail when due."""

import os
import subprocess
from xml.etree import ElementTree

import pytest

from codex_kitchen.onboarding.detection import detect
from tests.onboarding.test_detection import save
from tests.programs import needed

PROJECTS = {
    "node": {
        "package.json": {"scripts": {"test": "node --test a.test.js && echo done"}},
        "a.test.js": "const test = require('node:test')\n"
        "test('good', () => {})\ntest('bad', () => { throw new Error('no') })\n",
    },
    "cmake": {
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.21)\nproject(a NONE)\n"
        'option(A_BUILD_TESTS "" OFF)\nif(A_BUILD_TESTS)\nenable_testing()\n'
        "add_test(good true)\nadd_test(bad false)\nendif()\n"
    },
}


@pytest.mark.parametrize("program", PROJECTS)
def test_the_report_is_written_outside_the_tree(program, tmp_path):
    needed(program)
    project, temp = save(tmp_path / "project", PROJECTS[program]), tmp_path / "a temp folder"
    temp.mkdir()
    proposal = detect(project).proposals[0]

    def status_of(lines):
        variables = os.environ | {"TMPDIR": str(temp), "npm_config_offline": "true"}
        return subprocess.call(["bash", "-ec", "\n".join(lines)], cwd=project, env=variables)

    assert status_of(proposal.setup) == 0
    assert status_of(proposal.tests) != 0
    cases = ElementTree.parse(temp / "junit.xml").iter("testcase")
    failed = {case.get("name"): case.find("failure") is not None for case in cases}
    assert failed == {"good": False, "bad": True}


def test_hosts_come_from_the_settings_of_pip_and_npm(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", "https://me:made-up@wheels.example/simple")
    monkeypatch.setenv("npm_config_registry", "https://packages.example")
    python = save(tmp_path / "python", {"setup.py": "", "pip.py": "open('ran', 'w')"})
    node = save(tmp_path / "node", {"package.json": {}, ".npmrc": "@a:registry=https://a.example"})
    assert "wheels.example" in detect(python).proposals[0].hosts
    assert not (python / "ran").exists()
    assert detect(node).proposals[0].hosts == {"packages.example", "a.example"}


def test_pips_own_index_is_known_with_no_setting(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    for name in ("PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "PIP_FIND_LINKS"):
        monkeypatch.delenv(name, raising=False)
    assert len(detect(save(tmp_path, {"setup.py": ""})).proposals[0].hosts) == 1
