"""Bringing a checkout the files that the user has and no commit holds. They are true copies."""

import glob
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from codex_kitchen import paths
from codex_kitchen.config.settings import Settings
from codex_kitchen.faults import SetupFault
from codex_kitchen.tasks import in_thread
from codex_kitchen.values import brief
from codex_kitchen.workspace.checkout import Checkout

PACKAGE_FOLDERS = (".venv", "venv", "node_modules")
_MANIFESTS = ("*package.json", "*pyproject.toml", "*setup.py", "*requirements.txt")
# Where installers write the absolute path of the project, or of the folder itself.
_SCRIPT_FOLDERS = ("bin", ".bin", "site-packages")
_RECORDS = ("direct_url.json", "pyvenv.cfg", ".modules.yaml")
_LARGEST_SCRIPT = 1 << 20
# Both share the blocks where the file system can, and copy them where it cannot.
_COPY = ["cp", "-RpHc"] if sys.platform == "darwin" else ["cp", "-RpH", "--reflink=auto"]


async def bring_files(checkout: Checkout, settings: Settings) -> list[str]:
    """Copy what it still lacks. Gives the entries of `workspace.copy` that match nothing."""
    furnishings, source = checkout.furnishings, checkout.source
    if source is None:
        return settings.items("workspace.copy")
    matches = {
        entry: _matching(entry, source, furnishings.subfolder)
        for entry in settings.items("workspace.copy")
    }
    wanted = sorted({path for found in matches.values() for path in found})
    packages = [] if settings.config.workspace.setup.strip() else await _packages(checkout, source)
    for record, group in ((furnishings.packages, packages), (furnishings.copied, wanted)):
        lacking = [each for path in group for each in _lacking(path, source, checkout.tree)]
        for path in lacking:
            if not os.path.lexists(checkout.tree / path):  # Else it came with its folder.
                # Recorded first, so that after a crash it cannot pass for the agent's work.
                record.append(path)
                checkout.ignore([path])
                checkout.save(furnishings)
                await _copy(checkout, source, path)
    return [entry for entry, found in matches.items() if not found]


def remove_copies(checkout: Checkout) -> None:
    """So that they are brought afresh."""
    furnishings = checkout.furnishings
    for path in (*furnishings.copied, *furnishings.packages):
        if _lies_inside(checkout.tree / path, checkout.tree):
            paths.delete(checkout.tree / path)
    furnishings.copied, furnishings.packages = [], []
    checkout.save(furnishings)


def _matching(entry: str, source: Path, subfolder: str) -> list[str]:
    """Paths from the top."""
    project = source / subfolder
    pattern = os.path.relpath(project / entry, project)
    if not Path(os.path.normpath(project / pattern)).is_relative_to(source) or entry[0] == "~":
        raise SetupFault(
            f"`workspace.copy` has {brief(entry)}, which is outside the repository. The sandbox "
            "can read such a path where it is, or else `workspace.read` opens it."
        )
    if os.path.lexists(project / pattern):
        found = [pattern]
    else:
        found = glob.glob(pattern, root_dir=project, recursive=True, include_hidden=True)  # noqa: PTH207
    from_top = (os.path.normpath(Path(subfolder, path)) for path in found)
    return [
        path for path in from_top if ".git" not in Path(path).parts and (source / path).exists()
    ]


async def _packages(checkout: Checkout, source: Path) -> list[str]:
    manifests = await checkout.git.entries("ls-files", "-z", "--", *_MANIFESTS)
    project = Path(checkout.furnishings.subfolder)
    found = []
    for folder in sorted({project, *project.parents, *(Path(file).parent for file in manifests)}):
        for name in PACKAGE_FOLDERS:
            theirs = source / folder / name
            installed = theirs if name == "node_modules" else theirs / "bin"
            if installed.is_dir() and not os.path.lexists(checkout.tree / folder / name):
                found.append(str(folder / name))
    return found


def _lacking(path: str, source: Path, tree: Path) -> Iterator[str]:
    """The path, or if the commit has that folder too, what the commit lacks inside it."""
    ours = tree / path
    if not _lies_inside(ours, tree):
        return
    if not os.path.lexists(ours):
        yield path
    elif ours.is_dir() and not ours.is_symlink() and (source / path).is_dir():
        for entry in (source / path).iterdir():
            if entry.name != ".git" and entry.exists():
                yield from _lacking(os.path.normpath(Path(path, entry.name)), source, tree)


def _lies_inside(path: Path, tree: Path) -> bool:
    """A commit can hold a link that leads anywhere, and we write outside the sandbox."""
    return path.parent.resolve().is_relative_to(tree.resolve()) or path == tree


async def _copy(checkout: Checkout, source: Path, path: str) -> None:
    """By way of a draft, so that a copy which exists is whole."""
    theirs, ours, draft = source / path, checkout.tree / path, checkout.git_dir / "kitchen/draft"
    paths.delete(draft)
    copied = await checkout.run([*_COPY, "--", str(theirs), str(draft)], {}, b"")
    if copied.exit_code:
        raise SetupFault(f"Cannot copy {theirs} into the checkout: {copied.complaint}")
    # The folder may itself be a link, as to an environment that is kept elsewhere.
    moves = {theirs.resolve(): ours, source: checkout.tree}
    if draft.is_dir():
        await in_thread(lambda: _aim_at_checkout(draft, theirs.resolve(), moves))
    ours.parent.mkdir(parents=True, exist_ok=True)
    draft.rename(ours)


def _aim_at_checkout(copy: Path, original: Path, moves: dict[Path, Path]) -> None:
    """Editable installs, scripts and links name the user's files, and would test or change them."""
    replacements = {os.fsencode(old): os.fsencode(new) for old, new in moves.items()}
    mention = re.compile(b"(?:%s)(?![\\w.-])" % b"|".join(map(re.escape, replacements)))
    folders = [copy]
    for folder in folders:
        with os.scandir(folder) as entries:
            for entry in entries:
                if entry.is_symlink():
                    _aim_link(Path(entry), original / folder.relative_to(copy), original, moves)
                elif entry.is_dir():
                    folders.append(Path(entry))
                elif folder.name in _SCRIPT_FOLDERS or entry.name in _RECORDS:
                    _aim_text(Path(entry), mention, replacements)


def _aim_link(link: Path, old_folder: Path, original: Path, moves: dict[Path, Path]) -> None:
    written = link.readlink()
    target = Path(os.path.normpath(old_folder / written))
    if not written.is_absolute() and target.is_relative_to(original):
        return
    for old, new in moves.items():
        if target.is_relative_to(old):
            target = new / target.relative_to(old)
            break
    link.unlink()
    link.symlink_to(target)


def _aim_text(file: Path, mention: re.Pattern[bytes], replacements: dict[bytes, bytes]) -> None:
    if not file.is_file() or file.stat().st_size > _LARGEST_SCRIPT:
        return
    content = file.read_bytes()
    if b"\0" not in content and mention.search(content):
        mode = file.stat().st_mode
        file.unlink()  # It may be read-only.
        file.write_bytes(mention.sub(lambda found: replacements[found[0]], content))
        file.chmod(mode)
