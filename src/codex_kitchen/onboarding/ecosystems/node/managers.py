"""What differs between npm, pnpm, Yarn and Bun."""

import re
from dataclasses import dataclass

from codex_kitchen.onboarding.folder import Folder, output_of
from codex_kitchen.onboarding.hosts import hosts_after


@dataclass(frozen=True)
class Manager:
    program: str
    lock_files: tuple[str, ...]
    locked_install: str
    unlocked_install: str
    # Runs the script `{}` in each package of a workspace that has it.
    in_each_package: str
    # Matches the lines of its lock file that say where a package is downloaded.
    download_line: str
    without_scripts: str = "--ignore-scripts"


NPM = Manager(
    "npm",
    ("package-lock.json", "npm-shrinkwrap.json"),
    "npm ci",
    "npm install --no-package-lock",
    "npm run {} --workspaces --if-present",
    r'"resolved":',
)
PNPM = Manager(
    "pnpm",
    ("pnpm-lock.yaml",),
    "pnpm install --frozen-lockfile",
    "pnpm install --no-lockfile",
    "pnpm --recursive --no-bail --if-present run {}",
    r"\b(tarball|repo):",
)
YARN_CLASSIC = Manager(
    "yarn",
    ("yarn.lock",),
    "yarn install --frozen-lockfile",
    "yarn install --no-lockfile",
    NPM.in_each_package,  # Its own command fails at a package that lacks the script.
    r"^\s+resolved ",
)
YARN = Manager(
    "yarn",
    ("yarn.lock",),
    "yarn install --immutable",
    "yarn install",
    "yarn workspaces foreach --all --topological-dev run {}",
    r"^\s+resolution:",
    without_scripts="--mode=skip-build",
)
BUN = Manager(
    "bun",
    ("bun.lock", "bun.lockb"),
    "bun install --frozen-lockfile",
    "bun install --no-save",
    "bun run --filter '*' {}",
    "",
)


def find_manager(root: Folder) -> Manager:
    """The one that package.json names, or else the one whose lock file is there."""
    named, _, version = str(root.json("package.json").get("packageManager", "")).partition("@")
    is_modern = re.match(r"[2-9]", version) or "__metadata:" in root.text("yarn.lock")
    managers = (PNPM, YARN if is_modern else YARN_CLASSIC, BUN, NPM)
    likely = [
        *(each for each in managers if each.program == named),
        *(each for each in managers if any(map(root.commits, each.lock_files))),
        *(each for each in managers if root.has(*each.lock_files)),
    ]
    if likely:
        return likely[0]
    return PNPM if root.has("pnpm-workspace.yaml") else NPM


def install_command(manager: Manager, root: Folder) -> str:
    is_locked = any(map(root.commits, manager.lock_files))
    return manager.locked_install if is_locked else manager.unlocked_install


def registry_hosts(manager: Manager, root: Folder) -> frozenset[str]:
    hosts = hosts_after(manager.download_line, root.text(*manager.lock_files))
    if manager is YARN:
        return hosts | hosts_after(r"npmRegistryServer:", root.text(".yarnrc.yml"))
    # All the others read npm's settings. Asking Yarn or pnpm could run the project's own code.
    settings = output_of("npm", "config", "list", "--json", cwd=root.path)
    return (
        hosts
        | hosts_after(r'"(@[^"]+:)?registry":', settings)
        | hosts_after(r'^"?(@\S+:)?registry\b', root.text(".yarnrc"))
    )
