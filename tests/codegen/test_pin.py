import pytest

from codegen import frame, pin, protocol
from tests.bundles import STRING, bundle, codex, record

NEWER = bundle(RunParams=record("name", name=STRING))


def run(root, version, binary):
    return pin.main([version, str(binary), "--root", str(root)])


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_pinning_records_regenerates_and_reports(pinning, tmp_path, capsys):
    root, binary = pinning(bundle()), codex(tmp_path / "codex", "1.10.0", NEWER)
    others = frame.PACKAGE / "config.py"
    frame.write(root, {others: "", frame.PACKAGE / "protocol/_gone.py": ""})

    assert run(root, "1.10.0", binary) == 0

    assert "Breaking\n  RunParams.name was added, and is required" in capsys.readouterr().out
    assert (root / "schemas/codex/1.10.0.json").read_bytes() == NEWER
    assert (root / "schemas/codex/manifest.yaml").read_text().startswith("# A comment.\n")
    files = frame.render(root, [protocol.generate])
    assert (frame.changed(root, files), frame.stale(root, files)) == ([], [others])
    assert '("1.0.0", "1.10.0")' in files[frame.PACKAGE / "methods.py"]


def test_pinning_again_restores_a_damaged_bundle(pinning, tmp_path):
    root = pinning(bundle())
    (root / "schemas/codex/1.0.0.json").write_text("damaged")
    assert run(root, "1.0.0", codex(tmp_path / "codex", "1.0.0", bundle())) == 0
    assert (root / "schemas/codex/1.0.0.json").read_bytes() == bundle()


@pytest.mark.parametrize(
    ("version", "installed", "data", "cause"),
    [
        ("latest", "2.0.0", NEWER, "no stable release"),
        ("2.0.0", "2.0.01", NEWER, "not 2.0.0"),
        ("1.0.0", "1.0.0", NEWER, "another hash"),
        ("2.0.0", "2.0.0", b"{}", "not a whole Codex protocol bundle"),
        ("2.0.0", "2.0.0", bundle(RunResponse=None), "no response type for job/run"),
    ],
    ids=["version", "binary", "hash", "bundle", "response"],
)
def test_a_failed_pin_changes_nothing(version, installed, data, cause, pinning, tmp_path, capsys):
    root = pinning(bundle())
    before = contents(root)
    assert run(root, version, codex(tmp_path / "codex", installed, data)) == 1
    assert cause in capsys.readouterr().err
    assert contents(root) == before
