import hashlib
import shutil

import pytest
import yaml

from codegen.protocol.manifest import FOLDER, MANIFEST
from tests.releases import ROOT


@pytest.fixture
def pinning(tmp_path):
    """Makes a repository that pins small bundles, as 1.0.0, 2.0.0 and so on."""

    def make(*bundles, **manifest):
        root = tmp_path / "repository"
        shutil.copytree(ROOT / FOLDER, root / FOLDER, ignore=shutil.ignore_patterns("*.json"))
        pins = {}
        for number, data in enumerate(bundles, start=1):
            (root / FOLDER / f"{number}.0.0.json").write_bytes(data)
            pins[f"{number}.0.0"] = hashlib.sha256(data).hexdigest()
        content = {"version": 1, "pins": pins, "responses": {}, "state_changing": []} | manifest
        (root / MANIFEST).write_text(f"# A comment.\n{yaml.safe_dump(content)}")
        return root

    return make
