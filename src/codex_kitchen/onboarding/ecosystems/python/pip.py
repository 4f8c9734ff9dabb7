"""pip and venv, and Python projects that declare nothing."""

import re
import shlex

from codex_kitchen.onboarding.ecosystems.python import needs, runners
from codex_kitchen.onboarding.folder import Folder, output_of, read_text, strings, table
from codex_kitchen.onboarding.hosts import hosts_after
from codex_kitchen.onboarding.proposal import Proposal

_PYTHON = ".venv/bin/python"
_INSTALL = f"{_PYTHON} -m pip install --quiet"
_IN_VENV = 'PATH="$PWD/.venv/bin:$PATH" '


def propose(folder: Folder) -> list[Proposal]:
    project = table(folder.toml("pyproject.toml"), "project")
    is_package = _is_package(folder)
    wanted = needs.find_needs(folder, locked=False)
    files = list(dict.fromkeys(folder.files("requirements.txt") + wanted.files))
    if not (is_package or project or files or wanted.groups):
        return []

    if is_package:
        extras = f"[{','.join(wanted.extras)}]" if wanted.extras else ""
        packages = [*_editable(folder), f".{extras}"]
    else:
        of_extras = [table(project, "optional-dependencies").get(name) for name in wanted.extras]
        packages = strings([project.get("dependencies"), of_extras])
    packages += [f"--group={name}" for name in wanted.groups] + wanted.packages
    if runners.uses_pytest(folder) and not wanted.brings_pytest:
        packages.append("pytest")

    setup = [f"{_interpreter(folder)} -m venv .venv"]
    if wanted.groups:
        setup.append(f"{_INSTALL} 'pip>=25.1'")  # The first that knows `--group`.
    # Files go by themselves, since one with hashes allows nothing unhashed beside it.
    setup += [f"{_INSTALL} -r {shlex.quote(name)}" for name in files]
    if packages:
        setup.append(f"{_INSTALL} {shlex.join(packages)}")
    setup += [_IN_VENV + command for command in wanted.preparation]

    rebuild = f"{_INSTALL} --no-deps {shlex.join([*_editable(folder), '.'])}"
    base = Proposal(
        "pip",
        setup=tuple(setup),
        hosts=_hosts(folder, files),
        tests=(rebuild,) if needs.compiles_extensions(folder) else (),
        prefix=_IN_VENV,
    )
    # On PATH, so that tests find the project's own programs too.
    return runners.with_tests(base, folder, f"{'' if is_package else _src(folder)}{_IN_VENV}python")


def propose_undeclared(folder: Folder) -> list[Proposal]:
    """With no set-up, the tests use a copy of the user's .venv, or else the machine's Python."""
    python = _PYTHON if folder.has(".venv/bin") else f"{_src(folder)}python3"
    proposals = runners.with_tests(Proposal("Python"), folder, python)
    if not proposals[0].tests:
        return []
    if runners.uses_pytest(folder):
        # In case that Python lacks pytest.
        setup = ("python3 -m venv --system-site-packages .venv", f"{_INSTALL} pytest")
        base = Proposal("Python", setup, _hosts(folder, []))
        proposals += runners.with_tests(base, folder, f"{_src(folder)}{_PYTHON}")
    return proposals


def _is_package(folder: Folder) -> bool:
    pyproject = folder.toml("pyproject.toml")
    if "build-system" in pyproject or folder.has("setup.py"):
        return True
    return "project" in pyproject and folder.has("src/*/__init__.py")


def _editable(folder: Folder) -> list[str]:
    # Meson's editable installs need the build environment, which pip deletes.
    backend = table(folder.toml("pyproject.toml"), "build-system").get("build-backend")
    return [] if backend == "mesonpy" else ["-e"]


def _src(folder: Folder) -> str:
    return "PYTHONPATH=src " if folder.has("src/") else ""


def _interpreter(folder: Folder) -> str:
    """That of the user's own environment, where it is not the default one."""
    settings = folder.text(".venv/pyvenv.cfg", "venv/pyvenv.cfg")
    if match := re.search(r"^version(?:_info)? = (3\.\d+)", settings, re.MULTILINE):
        is_default = f" {match[1]}." in output_of("python3", "--version", cwd=folder.path)
        if not is_default and output_of(f"python{match[1]}", "--version", cwd=folder.path):
            return f"python{match[1]}"
    return "python3"


def _hosts(folder: Folder, files: list[str]) -> frozenset[str]:
    # With -I, a pip.py of the project's is not what runs.
    settings = output_of("python3", "-I", "-m", "pip", "config", "list", cwd=folder.path)
    # Only its help tells the index that no setting names.
    usage = output_of("python3", "-I", "-m", "pip", "index", "-h", cwd=folder.path, COLUMNS="999")
    requirements = "\n".join(read_text(folder.path / name) for name in files)
    return (
        hosts_after(r"(index-url|find-links)=", settings)
        | hosts_after("--index-url <url>", usage)
        | hosts_after("", requirements)
    )
