"""The real Codex releases that `make test` installs."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
PINS = sorted(path.stem for path in (ROOT / "schemas/codex").glob("*.json"))
OLDEST, NEWEST = PINS[0], PINS[-1]
UNPINNED = "0.160.1"


def binary(version):
    found = list(ROOT.glob(f".tools/codex-{version}/node_modules/@openai/*/vendor/*/bin/codex"))
    assert found, f"Codex {version} is not installed: run `make test`"
    return found[0]
