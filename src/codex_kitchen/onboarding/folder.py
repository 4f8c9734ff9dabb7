"""A project's files, as `init` reads them."""

import configparser
import json
import os
import re
import subprocess
import tomllib
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, Self

import yaml

Table = dict[str, Any]


class Folder:
    """A file that is missing or malformed reads as empty. `malformed` then says why."""

    def __init__(
        self, path: Path, root: Path, tracked: frozenset[str], malformed: dict[Path, str]
    ) -> None:
        self.path = path
        self.malformed = malformed
        self._root = root
        self._tracked = tracked

    @classmethod
    def at(cls, path: Path) -> Self:
        root = next((up for up in (path, *path.parents) if (up / ".git").exists()), path)
        tracked = output_of("git", "ls-files", "-z", cwd=root).split("\0")[:-1]
        return cls(path, root, frozenset(tracked), {})

    def moved_to(self, path: Path) -> Self:
        return type(self)(path, self._root, self._tracked, self.malformed)

    def parents(self) -> Iterator[Self]:
        """Up to the repository's root, nearest first."""
        return (self.moved_to(up) for up in self.path.parents if up.is_relative_to(self._root))

    def is_member_of(self, workspace: Self, patterns: Iterable[str]) -> bool:
        relative = self.path.relative_to(workspace.path).as_posix()
        return any(fnmatchcase(relative, os.path.normpath(pattern)) for pattern in patterns)

    def members(self, patterns: Iterable[str], manifest: str) -> list[Self]:
        """The folders below that a workspace's patterns name, and that have this file."""
        inside = (os.path.normpath(each) for each in patterns if not each.startswith("/"))
        # pathlib takes `**` only as a whole name.
        usable = (re.sub(r"[^/]\*\*+|\*\*+[^/]", "*", each) for each in inside if each != ".")
        found = self.files(*(f"{pattern}/{manifest}" for pattern in usable))
        own = (name for name in found if not {"node_modules", ".venv"} & set(name.split("/")))
        return [self.moved_to((self.path / name).parent) for name in own]

    def has(self, *patterns: str) -> bool:
        return any(any(self.path.glob(pattern)) for pattern in patterns)

    def commits(self, name: str) -> bool:
        """Whether a fresh checkout has this file. Before the first commit, any file counts."""
        if not self._tracked:
            return (self.path / name).is_file()
        return os.path.relpath(self.path / name, self._root) in self._tracked

    def files(self, *patterns: str) -> list[str]:
        found = (path for pattern in patterns for path in sorted(self.path.glob(pattern)))
        names = (path.relative_to(self.path).as_posix() for path in found if path.is_file())
        return list(dict.fromkeys(names))

    def text(self, *patterns: str) -> str:
        return "\n".join(read_text(self.path / name) for name in self.files(*patterns))

    def toml(self, name: str) -> Table:
        return self._parsed(name, tomllib.loads)

    def json(self, name: str) -> Table:
        return self._parsed(name, json.loads)

    def yaml(self, name: str) -> Table:
        return self._parsed(name, yaml.safe_load)

    def ini(self, name: str) -> Table:
        return self._parsed(name, _parse_ini)

    def _parsed(self, name: str, parse: Callable[[str], object]) -> Table:
        text = read_text(self.path / name)
        try:
            return table(parse(text)) if text.strip() else {}
        except (ValueError, RecursionError, yaml.YAMLError, configparser.Error) as error:
            self.malformed[self.path / name] = str(error).splitlines()[0]
            return {}


def read_text(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig", "replace") if file.is_file() else ""
    except OSError:
        return ""


def table(data: object, *keys: str) -> Table:
    """The mapping under these keys, or an empty one."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, dict) else {}


def strings(data: object) -> list[str]:
    """Every text in it, however deep. The keys of mappings are left out."""
    if isinstance(data, dict):
        data = list(data.values())
    if isinstance(data, list):
        return [text for item in data for text in strings(item)]
    return [data] if isinstance(data, str) else []


def output_of(*words: str, cwd: Path, **variables: str) -> str:
    """Empty if the program is missing or fails. It has no sandbox, so it must only read."""
    try:
        done = subprocess.run(
            words,
            cwd=cwd,
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=60,
            check=True,
        )
    except OSError, subprocess.SubprocessError:
        return ""
    return os.fsdecode(done.stdout)


def _parse_ini(text: str) -> Table:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    parser.read_string(text)
    return {name: dict(section) for name, section in parser.items()}
