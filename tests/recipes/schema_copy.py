"""A copy of the generators' inputs that a test may edit."""

import shutil
from pathlib import Path

import yaml

from codegen.frame import PACKAGE, ROOT
from codegen.ingredients import GUIDANCE, TOOLS


class SchemaCopy:
    def __init__(self, root):
        self.root = root
        shutil.copytree(ROOT / "schemas", root / "schemas", ignore=shutil.ignore_patterns("codex"))
        shutil.copytree(ROOT / "docs", root / "docs")
        for spliced in (GUIDANCE, TOOLS):
            (root / spliced).parent.mkdir(parents=True)
            shutil.copy(ROOT / spliced, root / spliced)

    def put(self, name, path, value):
        """Set the value at a dotted path in schemas/NAME.yaml."""
        file = self.root / "schemas" / f"{name}.yaml"
        node = content = yaml.safe_load(file.read_text())
        *parents, last = path.split(".")
        for key in parents:
            node = node[key]
        node[last] = value
        file.write_text(yaml.safe_dump(content, sort_keys=False))


def module(files, name):
    names = {}
    exec(files[PACKAGE / f"{name}.py"], names)
    return names


def page(files, name):
    return files[Path("docs", name)]
