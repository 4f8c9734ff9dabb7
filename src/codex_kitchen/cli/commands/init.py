"""`codex-kitchen init`: a first config for a project."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from codex_kitchen.errors import KitchenError

_CONFIG = """\
# yaml-language-server: $schema=schemas/config.schema.json
test_check:
  # It runs in Codex's sandbox: no network, and no writing outside the project or the temp folder.
  command: {command}
branching:
  default_base_branch: {branch}
"""
_LOCK_FILES = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun"}
_PYTHON_FILES = ("pyproject.toml", "setup.cfg", "setup.py", "tox.ini", "requirements*.txt")
_BY_MANIFEST = {
    "Cargo.toml": "cargo test --offline",
    "go.mod": 'GOCACHE="${TMPDIR:-/tmp}/go-build" go test ./...',
    "pom.xml": "mvn --offline test",
}


def init(
    test_command: Annotated[str, typer.Option(help="Use this, not the proposed command.")] = "",
    base_branch: Annotated[str, typer.Option(help="Use this, not the proposed branch.")] = "",
) -> None:
    """Write a config for this project, with its test command and base branch."""
    from importlib.resources import files

    from codex_kitchen.config.project import find_project
    from codex_kitchen.config.settings import project_config_file

    project = find_project()
    file = project_config_file(project)
    command = test_command or propose_test_command(project)
    branch = base_branch or propose_base_branch(project)
    config = _CONFIG.format(command=_scalar(command), branch=_scalar(branch))
    try:
        (file.parent / "schemas").mkdir(parents=True, exist_ok=True)
        names = ("config.schema.json", "recipe.schema.json")
        contents = {name: files("codex_contracts").joinpath(name).read_bytes() for name in names}
        for name, content in (contents | {".gitignore": b"*\n"}).items():
            copy = file.parent / "schemas" / name
            # Replaced, so that a link in a stranger's repository is not written through.
            copy.unlink(missing_ok=True)
            copy.write_bytes(content)
        written = _create(file, config)
    except OSError as error:
        raise KitchenError(f"Cannot write {error.filename}: {error.strerror}.") from None

    print(f"Wrote {file}:" if written else f"{file} exists, and is unchanged. A new one would be:")
    print(f"\n{config}")
    print(f"For completion in an editor, start each recipe in {file.parent / 'recipes'} with:")
    print("# yaml-language-server: $schema=../schemas/recipe.schema.json")
    if not any((folder / ".git").exists() for folder in (project, *project.parents)):
        print("\nThis is not a git repository. `implementation` and `review` need one.")
    if written and command:
        print("\nCheck both values and commit the file. Then try:")
        print('codex-kitchen run implementation "A small task"')
    elif written:
        print("\nNo tests were found. Fill in `command` before you run a recipe.")


def propose_test_command(project: Path) -> str:
    """Empty if the project gives no sign of one."""
    if re.search(r"^test\s*:(?!=)", _read(project, "[Mm]akefile", "GNUmakefile"), re.MULTILINE):
        return "make test"
    # What `npm init` writes only prints an error.
    if re.search(r'"test"\s*:\s*"(?!echo \\"Error: no test)', _read(project, "package.json")):
        found = (tool for file, tool in _LOCK_FILES.items() if (project / file).exists())
        return f"{next(found, 'npm')} run test"
    found = (command for file, command in _BY_MANIFEST.items() if (project / file).exists())
    return next(found, "") or _python_tests(project)


def _python_tests(project: Path) -> str:
    tests = ("test_*.py", "*_test.py", "test*/**/test_*.py", "src/**/test_*.py")
    test = next((path for pattern in tests for path in project.glob(pattern)), None)
    names_pytest = "pytest" in _read(project, *_PYTHON_FILES, "pytest.ini")
    if test is None and not names_pytest:
        return ""
    venv = next((name for name in (".venv", "venv") if (project / name / "bin").is_dir()), "")
    python = f"{venv}/bin/python" if venv else "python3"
    if not venv and (project / "src").is_dir():
        # Else an editable install elsewhere would be tested, in place of the clone's code.
        python = f"PYTHONPATH=src {python}"
    if test and not names_pytest and b"unittest" in test.read_bytes():
        folder = test.parent.relative_to(project)
        start = f" -s {folder.parts[0]}" if folder.parts else ""
        return f"{python} -m unittest discover{start}"
    return f"{python} -m pytest -q"


def propose_base_branch(project: Path) -> str:
    """The remote's default branch, else one with a usual name, else the current one."""
    import subprocess

    def git(*words: str) -> str:
        try:
            return subprocess.run(
                ["git", *words], cwd=project, capture_output=True, text=True, errors="replace"
            ).stdout.strip()
        except FileNotFoundError:
            return ""

    remote = git("symbolic-ref", "refs/remotes/origin/HEAD").removeprefix("refs/remotes/origin/")
    local = git("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads").split()
    usual = (name for name in ("main", "master", "trunk", "develop") if name in local)
    return remote or next(usual, "") or git("branch", "--show-current") or "main"


def _read(project: Path, *patterns: str) -> str:
    found = (path for pattern in patterns for path in project.glob(pattern) if path.is_file())
    return "\n".join(path.read_text("utf-8-sig", "replace") for path in found)


def _scalar(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _create(file: Path, text: str) -> bool:
    try:
        with file.open("x", encoding="utf-8") as new:
            new.write(text)
    except FileExistsError:
        return False
    return True
