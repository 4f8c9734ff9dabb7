import sys

import pytest

from codex_kitchen.errors import BadInput
from codex_kitchen.recipes.reading.callables import find_callable


def test_a_projects_function_is_found_without_running_it(project, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    project.write(".codex/kitchen/own_steps/__init__.py", "open('ran', 'w').close()")
    project.write(".codex/kitchen/own_steps/sums.py", "def answer(): return {'n': 42}")
    function = find_callable("own_steps.sums.answer", project.root)
    assert function == find_callable("own_steps.sums:answer", project.root)
    assert not (project.root / "ran").exists()
    assert function.folder == project.root / ".codex/kitchen"


def test_a_project_shadows_no_installed_module(project, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    project.write(".codex/kitchen/json.py", "def loads(): ...")
    assert find_callable("json.loads", project.root)[:2] == ("json", "loads")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("answer", "not of the form"),
        ("../x.run", "not of the form"),
        ("absent.run", "no module `absent`"),
        ("own.anwser", "Did you mean `answer`"),
        ("own.inner", "defines no `inner`"),
        ("broken.run", "cannot be read"),
        ("sys.absent", "has no `absent`"),
    ],
)
def test_what_is_amiss_is_named(project, text, why):
    project.write(".codex/kitchen/own.py", "def answer():\n    def inner(): ...")
    project.write(".codex/kitchen/broken.py", "def (")
    with pytest.raises(BadInput, match=why):
        find_callable(text, project.root)
