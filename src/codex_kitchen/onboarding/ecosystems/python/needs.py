"""Which of the things that a Python project declares its tests need."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from codex_kitchen.onboarding.ecosystems.python.tox import read_tox
from codex_kitchen.onboarding.folder import Folder, read_text, strings, table

_FOR_TESTS = re.compile(r"(unit-?)?test(s|ing)?")
_FOR_DEVELOPERS = re.compile(r"dev(el|elop|elopment)?")
_REQUIREMENTS = ("*requirements*.txt", "requirements/*.txt", "test*/*requirements*.txt")
_COMPILES = r"ext[_-]modules|rust_extensions|cffi_modules|maturin|scikit[_-]build|mesonpy"


@dataclass(frozen=True)
class Needs:
    extras: list[str]
    groups: list[str]
    files: list[str]
    packages: list[str]
    # Commands that make what the tests read, such as compiled translations.
    preparation: list[str]
    brings_pytest: bool


def find_needs(folder: Folder, *, locked: bool) -> Needs:
    """With `locked`, only extras and groups count, since the lock file pins nothing else."""
    tox = read_tox(folder)
    extras, groups = _extras(folder), _groups(folder)
    files = {} if locked else _requirement_files(folder)
    lists = {} if locked else _lists_of_other_tools(folder)

    hatch_extras = strings([environment.get("features") for environment in _hatch(folder)])
    tox_files = [match[1] for line in tox.deps if (match := re.match(r"-r\s*(?:\./)?(.+)", line))]
    packages = [] if locked else [line for line in tox.deps if not line.startswith("-")]
    named = {
        "extra": tox.extras + hatch_extras,
        "group": tox.groups,
        "file": [] if locked else [name for name in tox_files if (folder.path / name).is_file()],
    }
    files |= {name: [read_text(folder.path / name)] for name in named["file"]}
    declared = {
        (kind, name): requirements
        for kind, each in {"group": groups, "extra": extras, "file": files, "list": lists}.items()
        for name, requirements in each.items()
    }

    def purpose_is(pattern: re.Pattern[str]) -> list[tuple[str, str]]:
        return [key for key in declared if pattern.fullmatch(_purpose(key[1]))]

    def has_pytest(keys: list[tuple[str, str]]) -> bool:
        return any("pytest" in text for key in keys for text in declared[key])

    chosen = [key for key in declared if key[1] in named.get(key[0], ())] + purpose_is(_FOR_TESTS)
    if not chosen and not packages:
        chosen = purpose_is(_FOR_DEVELOPERS)
    tox_has_pytest = any("pytest" in package for package in packages)
    if not has_pytest(chosen) and not tox_has_pytest:
        others = purpose_is(_FOR_DEVELOPERS) + list(declared)
        chosen += [key for key in others if has_pytest([key])][:1]

    def names_of(kind: str) -> list[str]:
        return [name for its_kind, name in dict.fromkeys(chosen) if its_kind == kind]

    return Needs(
        extras=names_of("extra"),
        groups=names_of("group"),
        files=names_of("file"),
        packages=packages + [package for name in names_of("list") for package in lists[name]],
        preparation=tox.preparation,
        brings_pytest=tox_has_pytest or has_pytest(chosen),
    )


def compiles_extensions(folder: Folder) -> bool:
    """If so, an edit takes effect only once the project is built again."""
    pyproject = folder.toml("pyproject.toml")
    building = [
        folder.text("setup.py"),
        *strings(pyproject.get("build-system")),
        *table(pyproject, "tool", "setuptools"),
    ]
    has_build_script = "build" in table(pyproject, "tool", "poetry")
    return has_build_script or any(re.search(_COMPILES, text) for text in building)


def tests_with_all_extras(folder: Folder) -> bool:
    """Whether the project's own automation installs them all."""
    automation = folder.text("[Mm]akefile", "[Jj]ustfile", ".github/workflows/*.y*ml")
    return bool(re.search(r"(uv (sync|run)|poetry (install|sync)) .*--all-extras", automation))


def _purpose(name: str) -> str:
    """`test`, for an extra of that name as for `requirements/test.txt`."""
    return re.sub(r"requirements|\.txt$", "", name).strip("-_./").lower()


def _extras(folder: Folder) -> dict[str, list[str]]:
    pyproject = folder.toml("pyproject.toml")
    declared = {
        **_extras_of_setup_script(folder.text("setup.py")),
        **table(folder.ini("setup.cfg"), "options.extras_require"),
        **table(pyproject, "tool", "setuptools", "dynamic", "optional-dependencies"),
        **table(pyproject, "tool", "poetry", "extras"),
        **table(pyproject, "project", "optional-dependencies"),
    }
    return {name: strings(requirements) for name, requirements in declared.items()}


def _extras_of_setup_script(script: str) -> Mapping[str, str]:
    """Read as text, since nothing of the project may run outside the sandbox."""
    if "extras_require" not in script:
        return {}
    return dict(re.findall(r"""["']([\w-]+)["']\s*:\s*(\[[^\]]*|\w+)""", script))


def _groups(folder: Folder) -> dict[str, list[str]]:
    pyproject = folder.toml("pyproject.toml")
    poetry = table(pyproject, "tool", "poetry")
    old_style = [
        *table(poetry, "dev-dependencies"),
        *strings(table(pyproject, "tool", "uv").get("dev-dependencies")),
    ]
    groups = {"dev": old_style} if old_style else {}
    for name, group in table(poetry, "group").items():
        groups.setdefault(name, []).extend(table(group, "dependencies"))
    for name, requirements in table(pyproject, "dependency-groups").items():
        groups.setdefault(name, []).extend(strings(requirements))
    return groups


def _requirement_files(folder: Folder) -> dict[str, list[str]]:
    return {name: [read_text(folder.path / name)] for name in folder.files(*_REQUIREMENTS)}


def _hatch(folder: Folder) -> list[dict[str, object]]:
    environments = table(folder.toml("pyproject.toml"), "tool", "hatch", "envs")
    environments = environments or table(folder.toml("hatch.toml"), "envs")
    return [table(environments, name) for name in ("hatch-test", "test", "tests", "default")]


def _lists_of_other_tools(folder: Folder) -> dict[str, list[str]]:
    """Those of PDM and Hatch, which pip can be given only package by package."""
    pdm = table(folder.toml("pyproject.toml"), "tool", "pdm", "dev-dependencies")
    lists = {name: strings(packages) for name, packages in pdm.items()}
    for environment in _hatch(folder):
        packages = strings([environment.get("dependencies"), environment.get("extra-dependencies")])
        if packages:
            lists.setdefault("test", packages)
    return lists
