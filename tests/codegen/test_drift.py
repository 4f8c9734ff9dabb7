"""What is committed is what the generators write, and these checks notice when it is not."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from codegen import frame
from codegen.__main__ import GENERATORS, main, render
from tests.bundles import bundle
from tests.releases import ROOT

# The protocol takes seconds to generate, so its edits are tried on a small bundle.
QUICK = [name for name in GENERATORS if name != "protocol"]
INPUTS = sorted(path.name for path in (ROOT / "schemas").glob("*.yaml"))


def drift(root, files):
    return frame.changed(root, files) + frame.stale(root, files)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_nothing_has_drifted(hash_seed, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "codegen", "--out", tmp_path],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        check=True,
    )
    written = (path for path in tmp_path.rglob("*") if path.is_file())
    files = {path.relative_to(tmp_path): path.read_bytes().decode() for path in written}
    assert drift(ROOT, files) == [], "Run `make generate`."


def test_every_generator_is_registered():
    sources = [*(ROOT / "codegen").glob("*.py"), *(ROOT / "codegen").glob("*/__init__.py")]
    found = [path for path in sources if "\ndef generate(" in path.read_text()]
    assert {p.parent.name if p.stem == "__init__" else p.stem for p in found} == set(GENERATORS)


@pytest.fixture
def copy(tmp_path):
    for folder in ("schemas", "docs", "src"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for page in ROOT.glob("*.md"):
        shutil.copy(page, tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def outputs():
    return render(ROOT, QUICK)


@pytest.mark.parametrize("name", INPUTS)
def test_an_edited_input_is_drift(name, copy, outputs):
    frame.write(copy, outputs)
    source = copy / "schemas" / name
    source.write_text(re.sub(r"(description: )(?=[A-Z])", r"\1Edited. ", source.read_text()))
    assert drift(copy, render(copy, QUICK)) != []


def test_an_edited_or_deleted_output_is_drift(copy, outputs):
    frame.write(copy, outputs)
    assert drift(copy, outputs) == []
    for path, text in outputs.items():
        (copy / path).write_text(f"{text} ")
        assert drift(copy, outputs) == [path]
        (copy / path).unlink()
        assert drift(copy, outputs) == [path]
        frame.write(copy, outputs)


def test_an_edit_to_a_spliced_block_is_drift_and_one_beside_it_is_not(copy, outputs):
    frame.write(copy, outputs)
    pages = sorted(path for path in outputs if path.suffix == ".md")
    inside, beside = pages[0], pages[1:]
    marker = "<!-- end generated"
    (copy / inside).write_text(outputs[inside].replace(marker, f"Edited.\n{marker}"))
    for page in beside:
        (copy / page).write_text(f"{outputs[page]}\nA new paragraph.\n")
    assert beside
    assert drift(copy, render(copy, QUICK)) == [inside]


def test_an_edited_manifest_is_drift(pinning):
    root = pinning(bundle())
    frame.write(root, render(root, ["protocol"]))
    manifest = root / "schemas/codex/manifest.yaml"
    manifest.write_text(manifest.read_text().replace("changing: []", "changing: [job/run]"))
    assert drift(root, render(root, ["protocol"])) == [frame.PACKAGE / "methods.py"]


def test_a_stale_file_is_drift_until_a_full_run_removes_it(pinning, monkeypatch):
    root, leftover = pinning(bundle()), Path("generated/codex_contracts/protocol/_gone.py")
    files = render(root, ["protocol"])
    frame.write(root, files | {leftover: ""})
    assert drift(root, files) == [leftover]
    assert main(["--root", str(root), "protocol"]) == 0
    assert drift(root, files) == [leftover]
    monkeypatch.setattr("codegen.__main__.GENERATORS", ["protocol"])
    assert main(["--root", str(root)]) == 0
    assert drift(root, files) == []
