"""Where codex-kitchen keeps its files."""

import os
from collections.abc import Mapping
from pathlib import Path
lazy import shutil
lazy import tempfile

from platformdirs.unix import Unix

# The XDG layout on macOS too, as with git and gh.
_FOLDERS = Unix("codex-kitchen")

BUNDLED = Path(__file__).parent / "bundled"
PROJECT_FOLDER = Path(".codex", "kitchen")
# Inside a pipeline's own folder.
CLONE = "clone"
PROOF = "proof"


def user_config_file() -> Path:
    return _FOLDERS.user_config_path / "config.yaml"


def state_folder() -> Path:
    """The home of the journal, the clones and the quarantine. It may not exist yet."""
    return _FOLDERS.user_state_path


def codex_home(environment: Mapping[str, str]) -> Path:
    return Path(environment.get("CODEX_HOME") or Path.home() / ".codex")


def make_private(folder: Path) -> Path:
    """Create `folder` if need be, readable by its owner alone."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if folder.stat().st_mode & 0o077:
        folder.chmod(0o700)
    return folder


def replace_file(file: Path, text: str) -> None:
    """All or nothing, even across a power cut. It keeps its mode, and a new one is private."""
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, file.name)
        with draft.open("w", encoding="utf-8") as stream:
            stream.write(text)
            stream.flush()
            os.fsync(stream.fileno())
        draft.chmod(file.stat().st_mode if file.exists() else 0o600)
        draft.replace(file)


def delete(path: Path) -> None:
    """A file, a link or a whole folder, if it is there."""
    if path.is_symlink() or not path.is_dir():
        path.unlink(missing_ok=True)
        return
    try:
        shutil.rmtree(path)
    except PermissionError:  # Go's modules, and some tests, leave folders read-only.
        path.chmod(0o700)
        for folder, inner, _ in os.walk(path):
            for each in (Path(folder, name) for name in inner):
                if not each.is_symlink():
                    each.chmod(0o700)
        shutil.rmtree(path)
