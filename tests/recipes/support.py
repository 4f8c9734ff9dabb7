"""A scratch project that no file or variable of the real user reaches."""

import os
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st

from codex_kitchen.recipes.reading.loading import load_recipe, validate_recipe

ROOT = Path(__file__).parents[2]

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)

_AWKWARD = [
    *"'\"`\\$!#&|;<>(){}[]*?~%= \t\r\n\x01\x7f-é漢😀",
    *("$(touch ran)", "`touch ran`", "a[$(touch ran)]", "'; touch ran; '", '"; touch ran; "'),
    *("${{ inputs.other }}", "{{AUTOSKILLIT_TEMP}}", "$HOME", "${IFS}", "\nEOF\n", "\\\n", "-n"),
    *(" or ", " == ", "not ", "true", "%s"),
]
texts = st.lists(
    st.sampled_from(_AWKWARD) | st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=4),
    max_size=10,
).map("".join)


@dataclass
class Project:
    root: Path

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if type(content) is bytes else textwrap.dedent(content).encode())
        return file

    def recipe(self, content, name="sample"):
        return self.write(f".codex/kitchen/recipes/{name}.yaml", content)

    def config(self, content):
        return self.write(".codex/kitchen/config.yaml", content)

    def user_config(self, content):
        return self.write("../home/.config/codex-kitchen/config.yaml", content).resolve()

    def skill(self, name, folder=".agents/skills"):
        return self.write(f"{folder}/{name}/SKILL.md", f"---\nname: {name}\n---\nDo it.\n")

    def load(self, content):
        return load_recipe(self.recipe(content), self.root)

    def validate(self, content):
        return validate_recipe(self.recipe(content), self.root)


@pytest.fixture
def project(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("CODEX_", "XDG_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    root = tmp_path / "project"
    (root / ".git").mkdir(parents=True)
    monkeypatch.chdir(root)
    return Project(root)
