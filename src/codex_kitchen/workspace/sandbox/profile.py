"""A sandbox, and the overrides of Codex's config that make it."""

import hashlib
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from codex_kitchen import paths
from codex_kitchen.client.safety import profiles
from codex_kitchen.config.settings import Settings
from codex_kitchen.faults import Paused
from codex_kitchen.values import brief
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.sandbox import caches, denials, variables
from codex_kitchen.workspace.site import Site

# Codex takes a path with one of these for a pattern.
_PATTERN = re.compile(r"[*?\[\]]")
_HOST = re.compile(r"\*|(\*\*?\.)?[\w-]+(\.[\w-]+)*|[0-9a-f:]+")


@dataclass(frozen=True)
class Sandbox:
    cwd: Path
    # Its TMPDIR, which even a read-only sandbox can write.
    temp: Path
    # A permission profile, as in Codex's config.
    profile: profiles.Table
    # Codex's `features.network_proxy`. False if it was given the whole network.
    proxy: profiles.Table | bool
    # Codex's `shell_environment_policy`.
    environment: profiles.Table

    @classmethod
    async def of(
        cls,
        site: Site,
        cwd: Path,
        *,
        writable: bool = True,
        whole_network: bool = False,
        offline: bool = False,
        also_write: Sequence[Path] = (),
        also_read: Sequence[Path] = (),
    ) -> Self:
        """`offline` takes even `workspace.hosts` away. A rehearsal never has the whole network."""
        cwd, folder = cwd.resolve(), site.folder.resolve()
        checkout = Checkout.around(cwd, site.state_folder, site.runner)
        is_proof = cwd.is_relative_to(folder / paths.PROOF)
        temp = paths.make_private(temp_folder(folder, for_proof=is_proof))
        cache = site.caches or await caches.folder_of(site, for_proof=is_proof)
        hosts = [] if offline else allowed_hosts(site.settings)
        is_proxied = not whole_network or bool(site.originals)
        outer = {**os.environ, **site.codex_variables}
        withheld = variables.withheld(outer, site.settings, site.codex_config)

        # A monorepo's tools write at its top, also for a project in one of its folders.
        work = checkout.tree if checkout else cwd
        writes = [temp, cache, *also_write]
        if writable and work != cwd:
            writes.append(work)
        denied = [*_private_places(site, checkout), *denials.files_named_by(withheld, outer)]
        if is_proof:
            denied += [folder / paths.CLONE, temp_folder(folder), cache.with_name("work")]
        filesystem = _filesystem(site, denied, [work, *writes, *also_read])
        if writable:
            filesystem = _shielded(site, [work, *writes]) | filesystem
        filesystem |= {_spelt(path, folder): "write" for path in writes}

        has_setup = bool(site.settings.config.workspace.setup.strip())
        added = caches.variables(cache, can_fetch=has_setup or bool(hosts))
        added |= variables.setting_temp(temp)
        if checkout and checkout.source:
            for original in (checkout.source, *site.originals[:1]):
                added |= variables.aimed_at(checkout.tree, original)
        if checkout and has_setup:
            # An installer would take the user's activated environment for the place to install.
            withheld += ["VIRTUAL_ENV", "CONDA_PREFIX"]

        network: profiles.Table = {"enabled": True}
        if is_proxied:
            domains = dict.fromkeys(hosts, "allow") | profiles.denied_hosts(site.codex_config)
            network |= {"allow_local_binding": True, "domains": domains}
        extends = ":workspace" if writable else ":read-only"
        profile = {"extends": extends, "filesystem": filesystem, "network": network}
        environment = _environment_policy(
            site.codex_config, [*withheld, profiles.PROXY_ACTIVE], added
        )
        return cls(cwd, temp, profile, is_proxied and _proxy(site, hosts), environment)

    @property
    def name(self) -> str:
        return profiles.name_of(self.profile)

    @property
    def overrides(self) -> dict[str, Any]:
        """For a thread's `config`, or for `codex sandbox`."""
        return {
            "default_permissions": self.name,
            f"permissions.{self.name}": self.profile,
            "features.network_proxy": self.proxy,
            "shell_environment_policy": self.environment,
        }


def temp_folder(run_folder: Path, *, for_proof: bool = False) -> Path:
    return run_folder / "tmp" / (paths.PROOF if for_proof else "work")


def allowed_hosts(settings: Settings) -> list[str]:
    """`workspace.hosts`. An address that was pasted whole stands for its host."""
    hosts = []
    for entry in settings.names("workspace.hosts"):
        try:
            host = urlsplit(entry if "://" in entry else f"//{entry}").hostname or ""
        except ValueError:
            host = ""
        if not _HOST.fullmatch(host):
            message = f"`workspace.hosts` has {brief(entry)}, which is no host."
            raise Paused("setup", f"{message} Write one as `example.com` or `*.example.com`.")
        hosts.append(host)
    return hosts


def _proxy(site: Site, hosts: list[str]) -> profiles.Table | bool:
    """Codex adds the user's own settings of the proxy to every profile, so they are taken back."""
    theirs = (site.codex_config.get("features") or {}).get("network_proxy")
    if not isinstance(theirs, dict):
        return True
    domains = theirs.get("domains") or {}
    further = [host for host in domains if domains[host] == "allow" and host not in hosts]
    for pattern in further:
        # A denial wins over any allowance, and Codex takes none for every host.
        if pattern == "*" or any(fnmatch(host, pattern.replace("**.", "*")) for host in hosts):
            raise Paused(
                "setup",
                f"Your Codex config opens `{pattern}` to every sandbox, in "
                "`features.network_proxy`. Move that into a permission profile there, or add it "
                "to `workspace.hosts`.",
            )
    return {
        "enabled": True,
        "domains": dict.fromkeys(further, "deny"),
        "unix_sockets": dict.fromkeys(theirs.get("unix_sockets") or (), "deny"),
        "dangerously_allow_all_unix_sockets": False,
    }


def _private_places(site: Site, checkout: Checkout | None) -> list[Path]:
    trees = [*site.originals]
    if checkout and checkout.source:
        trees.append(checkout.source)
    # A repository of dotfiles is the whole home, with the user's tools in it.
    trees = [tree for tree in trees if not Path.home().resolve().is_relative_to(tree)]
    credentials = denials.credential_files(os.environ)
    if site.codex_variables:
        credentials += denials.credential_files({**os.environ, **site.codex_variables})
    return [*trees, *credentials, *denials.journal_files(site.state_folder)]


def _filesystem(site: Site, denied: list[Path], needed: list[Path]) -> profiles.Table:
    """All of the profile's `filesystem` but what may be written."""
    folder = site.folder.resolve()
    table = profiles.denied_files(site.codex_config) | profiles.KEEPS_RULES_INSIDE
    # The user's plain paths join ours, so that what is opened again is opened in them too.
    for key in [key for key in table if key[0] in "/~" and not _PATTERN.search(key)]:
        if table[key] == "deny" and (path := Path(key).expanduser()).exists():
            del table[key]
            denied = [*denied, path]
    asked = [site.project / os.path.expanduser(p) for p in site.settings.items("workspace.read")]  # noqa: PTH111
    skills = [site.project / ".agents", site.project / ".codex/skills"]
    # Codex runs its own program again inside the sandbox.
    codex = _installation_of(Path(site.codex_binary))
    opened = [*needed, *asked, codex, *(path for path in skills if path.exists())]
    uncovered = [Path(os.path.realpath(path)) for path in asked]
    denied = [path for path in denied if not any(map(path.resolve().is_relative_to, uncovered))]
    return table | {_spelt(path, folder): "deny" for path in denials.sparing(denied, opened)}


def _shielded(site: Site, writes: list[Path]) -> profiles.Table:
    """The temporary folders stay writable, and a trial's state or Codex home may lie in one."""
    temps = [Path(temp).resolve() for temp in ("/tmp", os.environ.get("TMPDIR")) if temp]
    ours = (site.folder, paths.codex_home({**os.environ, **site.codex_variables}))
    exposed = [each for each in ours if any(map(each.resolve().is_relative_to, temps))]
    kept = denials.sparing(exposed, [*writes, site.folder / "tmp"])
    return {_spelt(path, site.folder): "read" for path in kept}


def _installation_of(binary: Path) -> Path:
    real = binary.resolve()
    packages = (folder for folder in reversed(real.parents) if folder.name == "@openai")
    return next(packages, real)


def _spelt(path: Path, run_folder: Path) -> str:
    """Codex has no way to escape a pattern's characters, so such a path is named by a link."""
    if not _PATTERN.search(str(path)):
        return str(path)
    links = paths.make_private(run_folder / "tmp" / "links")
    link = links / hashlib.sha256(os.fsencode(path)).hexdigest()[:16]
    if _PATTERN.search(str(link)):
        raise Paused(
            "setup",
            f"Codex's sandbox cannot name {run_folder}, which has one of *?[] in its path. "
            "Point XDG_STATE_HOME at another folder.",
        )
    if not link.is_symlink():
        link.symlink_to(os.path.relpath(path, links))
    return str(link)


def _environment_policy(
    codex_config: Mapping[str, Any], withheld: list[str], added: Mapping[str, str]
) -> profiles.Table:
    """On top of the user's own policy, which later releases also let them write as `filters`."""
    theirs = codex_config.get("shell_environment_policy") or {}
    names = [name for name in withheld if name.isascii()]
    values = {name: value for name, value in added.items() if name not in withheld}
    if theirs.get("filters"):
        return {"filters": dict.fromkeys(names, "exclude"), "set": values}
    return {"exclude": [*(theirs.get("exclude") or ()), *names], "set": values}
