"""Fetching a project's source with its registry's own client, and making a repository of it."""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

# Its versions no longer change, whichever release the machine itself runs.
DEBIAN_SUITE = "trixie"
_IDENTITY = ("config user.name Tester", "config user.email tester@example.com")


def make_repository(source, folder, downloads):
    """`source` is "REGISTRY NAME VERSION" or "github OWNER/NAME COMMIT". Gives a fresh clone."""
    registry, name, version = source.split()
    kept = downloads / f"{registry}-{name}-{version}".replace("/", "-")
    if registry == "github":
        _clone(f"https://github.com/{name}", version, kept, folder)
    else:
        _unpack(registry, name, version, kept, folder)


def _clone(url, commit, kept, folder):
    """Its remote is the kept copy, so that no run can fetch a later commit, or push to theirs."""
    if not kept.exists():
        _run("git", "clone", "--quiet", "--bare", url, kept)
    _run("git", "update-ref", "HEAD", commit, cwd=kept)
    _run("git", "clone", "--quiet", kept, folder)
    for words in _IDENTITY:
        _run("git", *words.split(), cwd=folder)


def _unpack(registry, name, version, kept, folder):
    if not any(kept.glob("*.t*z")):
        kept.mkdir(parents=True, exist_ok=True)
        _FETCHERS[registry](name, version, kept)
    (archive,) = kept.glob("*.orig.tar.?z" if registry == "debian" else "*.t*z")
    with tempfile.TemporaryDirectory(dir=kept.parent) as unpacked, tarfile.open(archive) as tar:
        tar.extractall(unpacked, filter="data")
        (top,) = Path(unpacked).iterdir()
        shutil.move(top, folder)
    # Packaging made these. With them, a build would take its version from them and not from git.
    (folder / "PKG-INFO").unlink(missing_ok=True)
    for metadata in list(folder.rglob("*.egg-info")):
        shutil.rmtree(metadata)
    for words in (
        "init -q -b main",
        *_IDENTITY,
        # Debian's archives are exports from git. In the others, what is ignored was built.
        "add --force ." if registry == "debian" else "add .",
        "commit -q -m Start",
        f"tag {version}",
        "clean -q -d -X --force",
    ):
        _run("git", *words.split(), cwd=folder)


def install_tool(tool, tools):
    """`tool` is "REGISTRY NAME VERSION". Gives a folder for PATH that has only its programs."""
    registry, name, version = tool.split()
    home = tools / f"{name}-{version}"
    link = home / "path" / name
    if not link.exists():
        if registry == "npm":
            _run("npm", "install", "--ignore-scripts", "--prefix", home, f"{name}@{version}")
            program = home / "node_modules/.bin" / name
        else:
            _run(sys.executable, "-m", "venv", home)
            _run(home / "bin/pip", "install", f"{name}=={version}")
            program = home / "bin" / name
        link.parent.mkdir(exist_ok=True)
        link.symlink_to(program)
        if name == "corepack":
            _run(link, "enable", "--install-directory", link.parent)
    return link.parent


def _from_pypi(name, version, folder):
    pip = Path(__file__).parents[2] / ".tools/uv/bin/pip"
    _run(pip, "download", "--no-deps", "--no-binary", name, f"{name}=={version}", cwd=folder)


def _from_npm(name, version, folder):
    _run("npm", "pack", "--ignore-scripts", f"{name}@{version}", cwd=folder)


def _from_debian(name, version, folder):
    """With lists of its own, so that it needs no root and changes nothing on the machine."""
    state = folder.parent / "apt"
    options = [
        f"-oDir::Etc::SourceList={state}/sources.list",
        "-oDir::Etc::SourceParts=-",
        f"-oDir::State::Lists={state}/lists",
        f"-oDir::Cache={state}",
    ]
    if not any(state.glob("lists/*Sources*")):
        mirrors = _run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
        if not mirrors:
            sys.exit("apt knows no Debian mirror. On Debian, run `apt-get update` first.")
        (state / "lists/partial").mkdir(parents=True, exist_ok=True)
        (state / "sources.list").write_text(f"deb-src {mirrors.split()[0]} {DEBIAN_SUITE} main\n")
        _run("apt-get", *options, "update")
    _run("apt-get", *options, "source", "--only-source", "--download-only", name, cwd=folder)
    if not any(folder.glob(f"{name}_{version}*.orig.tar.?z")):
        shutil.rmtree(folder)
        sys.exit(f"Debian {DEBIAN_SUITE} no longer has version {version} of {name}.")


def _run(*words, cwd=None):
    done = subprocess.run(words, cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, words))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


_FETCHERS = {"pypi": _from_pypi, "npm": _from_npm, "debian": _from_debian}
