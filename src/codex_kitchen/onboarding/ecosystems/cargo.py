"""Cargo."""

import os
import shutil
from pathlib import Path

from codex_kitchen.onboarding.folder import Folder, read_text, table
from codex_kitchen.onboarding.hosts import hosts_after
from codex_kitchen.onboarding.proposal import REPORT, Proposal

_NEXTEST_CONFIG = "$TMPDIR/nextest.toml"


def propose(folder: Folder) -> list[Proposal]:
    if not folder.has("Cargo.toml"):
        return []
    folders = (folder, *folder.parents())
    root = next((each for each in folders if "workspace" in each.toml("Cargo.toml")), folder)
    scope = " --workspace" if "workspace" in folder.toml("Cargo.toml") else ""
    setup = ("cargo fetch --locked" if root.commits("Cargo.lock") else "cargo fetch",)
    hosts = _hosts(root)
    proposals = [Proposal("Cargo", setup, hosts, (f"cargo test{scope} --no-fail-fast",))]

    if root.has(".config/nextest.toml") and shutil.which("cargo-nextest"):
        tests = [
            f'printf \'[profile.default.junit]\\npath = "%s"\\n\' "{REPORT}" >"{_NEXTEST_CONFIG}"',
            f'cargo nextest run{scope} --no-fail-fast --tool-config-file "junit:{_NEXTEST_CONFIG}"',
        ]
        # nextest leaves out the examples in docs, which only libraries have.
        if folder.has("src/lib.rs", "*/src/lib.rs", "*/*/src/lib.rs"):
            tests.insert(0, f"cargo test{scope} --doc")
        # The project's own choice of a file outranks ours.
        own = table(root.toml(".config/nextest.toml"), "profile", "default", "junit").get("path")
        in_target = root.path / "target/nextest/default" / str(own)
        report = os.path.relpath(in_target, folder.path) if own else REPORT
        proposals.insert(0, Proposal("Cargo", setup, hosts, tuple(tests), (report,)))
    return proposals


def _hosts(root: Folder) -> frozenset[str]:
    home = Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo")
    settings = f"{root.text('.cargo/config.toml')}\n{read_text(home / 'config.toml')}"
    # A source that starts with `registry+` is only a registry's name. The trial finds its hosts.
    locked = hosts_after(r'^source = "(git|sparse)\+', root.text("Cargo.lock"))
    return locked | hosts_after(r"^\s*(registry|index)\s*=", settings)
