"""pytest, unittest or Django's runner."""

import shlex
from dataclasses import replace

from codex_kitchen.onboarding.folder import Folder, read_text
from codex_kitchen.onboarding.proposal import REPORT, Proposal

_SETTINGS = ("pyproject.toml", "setup.cfg", "setup.py", "tox.ini", "pytest.*", "*requirements*.txt")
_TEST_FILES = ("test*/**/test_*.py", "test*/**/*_test.py", "test_*.py", "*_test.py")
_TEST_FILES_IN_PACKAGES = ("src/**/test_*.py", "*/test_*.py", "*/test*/test_*.py", "*/*/tests/*.py")
# pytest collects these only when they are named.
_SINGLE_FILES = ("tests.py", "test.py", "test*/test*.py", "*/tests.py")


def uses_pytest(folder: Folder) -> bool:
    if "pytest" in folder.text(*_SETTINGS) or folder.has("conftest.py", "test*/conftest.py"):
        return True
    texts = [read_text(folder.path / name) for name in _test_files(folder)]
    has_classes = any("unittest" in text or "TestCase" in text for text in texts)
    return any("pytest" in text for text in texts) or (bool(texts) and not has_classes)


def with_tests(base: Proposal, folder: Folder, python: str) -> list[Proposal]:
    """`base` with each likely command, best first. Its own `tests` run before the command."""
    if uses_pytest(folder):
        commands = [f'{command} --junitxml="{REPORT}"' for command in _pytest(folder)]
        base = replace(base, reports=(REPORT,))
    else:
        commands = _unittest(folder)
    proposals = [replace(base, tests=(*base.tests, f"{python} {each}")) for each in commands]
    return proposals or [replace(base, tests=(), reports=())]


def _test_files(folder: Folder) -> list[str]:
    return folder.files(*_TEST_FILES, *_TEST_FILES_IN_PACKAGES, *_SINGLE_FILES)


def _pytest(folder: Folder) -> list[str]:
    files = _test_files(folder)
    if files and not folder.has(*_TEST_FILES, *_TEST_FILES_IN_PACKAGES):
        return ["-m pytest -q", f"-m pytest -q {shlex.join(files)}"]
    # From the top, pytest also collects examples and docs, which may not even import.
    narrower = [f"-m pytest -q {name}" for name in ("tests", "test") if folder.has(f"{name}/")]
    return ["-m pytest -q", *narrower]


def _unittest(folder: Folder) -> list[str]:
    files = _test_files(folder)
    if not files:
        return []
    if folder.has("manage.py"):
        return ["manage.py test"]
    top, _, rest = files[0].partition("/")
    if not rest or (folder.path / top / "__init__.py").exists():
        return ["-m unittest discover"]
    return [f"-m unittest discover -s {shlex.quote(top)}"]
