"""A project's package caches. They live in the state folder, and stay warm between runs."""

import hashlib
import os
import re
from pathlib import Path

from codex_kitchen import paths
from codex_kitchen.git.command import Git
from codex_kitchen.redaction import without_logins
from codex_kitchen.workspace.site import Site

# These tools fail on a cache that they cannot write, even with nothing to fetch.
_ALWAYS = {"UV_CACHE_DIR": "uv", "npm_config_cache": "npm", "GOCACHE": "go-build"}
# These hold what was fetched. Where nothing is fetched, the user's own serve better, read-only.
_WITH_HOSTS = {
    "XDG_CACHE_HOME": "xdg",
    "PIP_CACHE_DIR": "pip",
    "POETRY_CACHE_DIR": "poetry",
    "COREPACK_HOME": "corepack",
    "npm_config_store_dir": "pnpm",
    "pnpm_config_store_dir": "pnpm",
    "YARN_GLOBAL_FOLDER": "yarn",
    "BUN_INSTALL_CACHE_DIR": "bun",
    "CARGO_HOME": "cargo",
    "GOPATH": "go",
    "GOMODCACHE": "go/pkg/mod",
}


async def folder_of(site: Site, *, for_proof: bool) -> Path:
    """Proofs have a cache of their own, so that nothing which an agent put in one takes part."""
    # By the remote, since a worker clones the project anew for each dispatch.
    remote = await Git(site.runner, site.project).ask("config", "--local", "remote.origin.url")
    identity = without_logins(remote) or str(site.project)
    name = re.sub(r"\W+", "-", Path(identity).stem, flags=re.ASCII)[:40]
    digest = hashlib.sha256(os.fsencode(identity)).hexdigest()[:12]
    project = paths.make_private(site.state_folder.resolve() / "caches" / f"{name}-{digest}")
    return paths.make_private(project / ("proof" if for_proof else "work"))


def variables(cache: Path, *, can_fetch: bool) -> dict[str, str]:
    folders = _ALWAYS | _WITH_HOSTS if can_fetch else _ALWAYS
    if can_fetch:
        _share_cargo_settings(cache / _WITH_HOSTS["CARGO_HOME"])
    # With links, an edit to an installed package would also spoil the cache for later runs.
    return {name: str(cache / folder) for name, folder in folders.items()} | {
        "UV_LINK_MODE": "copy"
    }


def _share_cargo_settings(cargo_home: Path) -> None:
    """Cargo keeps its settings, such as a mirror, in the same folder as its downloads."""
    theirs = Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo", "config.toml")
    if theirs.exists() and not os.path.lexists(cargo_home):
        cargo_home.mkdir(exist_ok=True)
        (cargo_home / theirs.name).symlink_to(theirs)
