"""What tox's base environment installs and prepares. tox itself is not run."""

import re
import shlex
from dataclasses import dataclass

from codex_kitchen.onboarding.folder import Folder, Table, strings, table

_REFERENCE = re.compile(r"\{\[([^\]]+)\](\w+)\}")
_CONDITION = re.compile(r"[\w!{},.-]+\s*:\s")
_KNOWN_VALUES = {
    "{toxinidir}": ".",
    "{tox_root}": ".",
    "{envpython}": "python",
    "{env_python}": "python",
    "{/}": "/",
}


@dataclass(frozen=True)
class Tox:
    deps: list[str]
    extras: list[str]
    groups: list[str]
    preparation: list[str]


def read_tox(folder: Folder) -> Tox:
    sections = folder.ini("tox.ini")
    in_toml = folder.toml("tox.toml") or table(folder.toml("pyproject.toml"), "tool", "tox")
    base = table(in_toml, "env_run_base")

    def lines(key: str) -> list[str]:
        listed = base.get(key)
        # A table in the list is a condition or a reference.
        plain = [item for item in listed if isinstance(item, str)] if type(listed) is list else []
        return _unconditional(plain or _ini_lines(sections, key))

    def names(key: str) -> list[str]:
        return [name for line in lines(key) for name in re.findall(r"[\w.-]+", line)]

    commands = [shlex.join(strings(words)) for words in _lists(base.get("commands_pre"))]
    return Tox(
        deps=lines("deps"),
        extras=names("extras"),
        groups=names("dependency_groups"),
        preparation=_unconditional(commands or _ini_lines(sections, "commands_pre")),
    )


def _lists(value: object) -> list[object]:
    return [item for item in value if isinstance(item, list)] if isinstance(value, list) else []


def _ini_lines(sections: Table, key: str) -> list[str]:
    text = table(sections, "testenv").get(key, "")
    text = _REFERENCE.sub(lambda match: table(sections, match[1]).get(match[2], ""), text)
    return text.replace("\\\n", " ").splitlines()


def _unconditional(lines: list[str]) -> list[str]:
    """Those that mean the same in every environment, and outside tox."""
    kept = []
    for line in lines:
        line = re.sub(r"(^|\s)#.*", "", line).strip()
        for name, value in _KNOWN_VALUES.items():
            line = line.replace(name, value)
        if line and "{" not in line and not _CONDITION.match(line):
            kept.append(line)
    return kept
