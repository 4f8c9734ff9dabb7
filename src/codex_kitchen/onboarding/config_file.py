"""The config that `init` writes."""

import math
from importlib.resources import files
from pathlib import Path
from textwrap import indent

import yaml

from codex_kitchen import paths
from codex_kitchen.config.settings import project_config_file
from codex_kitchen.errors import KitchenError
from codex_kitchen.onboarding.folder import read_text
from codex_kitchen.onboarding.proposal import Proposal

_SCHEMAS = ("config.schema.json", "recipe.schema.json")


class ConfigFile:
    def __init__(self, project: Path, base_branch: str) -> None:
        self.path = project_config_file(project)
        self._base_branch = base_branch
        self._written: str | None = None

    def text(self, proposal: Proposal) -> str:
        lines = ["# yaml-language-server: $schema=schemas/config.schema.json\n"]
        if proposal.setup or proposal.hosts:
            lines.append("workspace:\n")
        if proposal.setup:
            comment = "It runs in each fresh checkout, in the sandbox."
            lines.append(_entry("setup", _script(proposal.setup), comment))
        if proposal.hosts:
            comment = "All that the set-up, the tests and the agents can reach."
            lines.append(_entry("hosts", sorted(proposal.hosts), comment))
        comment = "It runs in the same sandbox, and fails if any of its commands does."
        lines += ["test_check:\n", _entry("command", _script(proposal.tests), comment)]
        if proposal.reports:
            lines.append(_entry("report", list(proposal.reports)))
        lines += ["branching:\n", _entry("default_base_branch", self._base_branch)]
        return "".join(lines)

    def create(self, proposal: Proposal) -> bool:
        """False if there is a config already. The schemas for editors are refreshed either way."""
        try:
            self._copy_schemas()
            return self._create(self.text(proposal))
        except OSError as error:
            raise KitchenError(f"Cannot write {error.filename}: {error.strerror}.") from None

    def replace(self, proposal: Proposal) -> None:
        """Only while it is as we wrote it. The user may have begun to edit it during the trial."""
        text = self.text(proposal)
        if text != self._written and read_text(self.path) == self._written:
            paths.replace_file(self.path, text)
            self._written = text

    def _create(self, text: str) -> bool:
        try:
            with self.path.open("x", encoding="utf-8") as new:
                new.write(text)
        except FileExistsError:
            return False
        self._written = text
        return True

    def _copy_schemas(self) -> None:
        folder = self.path.parent / "schemas"
        folder.mkdir(parents=True, exist_ok=True)
        contents = {name: files("codex_contracts").joinpath(name).read_bytes() for name in _SCHEMAS}
        for name, content in (contents | {".gitignore": b"*\n"}).items():
            # Replaced, so that a link in a stranger's repository is not written through.
            (folder / name).unlink(missing_ok=True)
            (folder / name).write_bytes(content)


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        """A script of several lines keeps them."""
        style = "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def _script(lines: tuple[str, ...]) -> str:
    return lines[0] if len(lines) == 1 else "".join(f"{line}\n" for line in lines)


def _entry(key: str, value: str | list[str], comment: str = "") -> str:
    text = yaml.dump({key: value}, Dumper=_Dumper, allow_unicode=True, width=math.inf)
    return indent(f"# {comment}\n{text}" if comment else text, "  ")
