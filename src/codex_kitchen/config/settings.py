"""The config, read from its layers.

`load_settings(project)` gives `Settings`: `.config` is the generated model, as in
`settings.config.budget.tokens`, and `.source("budget.tokens")` says who set a value.
"""

import os
import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from codex_contracts.config import SHAPE, Config
from codex_kitchen import paths
from codex_kitchen.documents import document, shapes
from codex_kitchen.documents.document import Map
from codex_kitchen.documents.findings import Invalid, Report

_PREFIX = "CODEX_KITCHEN_"
VARIABLES = {
    f"{_PREFIX}{section}__{key}".upper(): (section, key)
    for section, keys in Config()._asdict().items()
    for key in keys._fields
}
_MISSPELT_VARIABLES = {name.replace("__", "_") for name in VARIABLES}
NO_TEST_COMMAND = (
    "No test command is set. Set `test_check.command` in .codex/kitchen/config.yaml, "
    "which `codex-kitchen init` proposes."
)

# The value and the source of each key that somebody set, as the journal keeps them.
Entries = Mapping[str, Sequence[Any]]


@dataclass(frozen=True)
class Settings:
    config: Config
    sources: Mapping[str, str]

    def value(self, path: str) -> object:
        section, key = path.split(".")
        return getattr(getattr(self.config, section), key)

    def items(self, path: str) -> list[str]:
        """A list of the config. One that is given as text has an item on each line."""
        value = self.value(path)
        given = value if isinstance(value, list) else str(value).splitlines()
        return [item.strip() for item in given if item.strip()]

    def names(self, path: str) -> list[str]:
        """A list whose items hold no space or comma, so that people may part them with either."""
        return " ".join(self.items(path)).replace(",", " ").split()

    def source(self, path: str) -> str:
        """`FILE:LINE`, the name of a variable, or "the default"."""
        return self.sources.get(path, "the default")

    def set_by_variable(self, path: str) -> bool:
        return self.source(path) in VARIABLES

    @classmethod
    def of(cls, entries: Entries) -> Self:
        sections = Config()._asdict()
        for path, (value, _) in entries.items():
            section, key = path.split(".")
            sections[section] = sections[section]._replace(**{key: value})
        return cls(Config(**sections), {path: source for path, (_, source) in entries.items()})

    @property
    def entries(self) -> dict[str, list[Any]]:
        return {path: [self.value(path), source] for path, source in self.sources.items()}

    def succeeding(self, earlier: Settings) -> Settings:
        """These, with what variables set for `earlier`, since another process lacks them."""
        kept = {
            path: entry
            for path, entry in earlier.entries.items()
            if earlier.set_by_variable(path) and not self.set_by_variable(path)
        }
        return Settings.of(self.entries | kept)

    @property
    def test_command(self) -> str:
        """`test_check.command` as a bash script. It is empty if nobody set it."""
        command = self.config.test_check.command
        return command if isinstance(command, str) else shlex.join(command)

    @property
    def notify_command(self) -> str:
        command = self.config.notify.command
        return command if isinstance(command, str) else shlex.join(command)


def project_config_file(project: Path) -> Path:
    return project / paths.PROJECT_FOLDER / "config.yaml"


def load_settings(project: Path, environ: Mapping[str, str] = os.environ) -> Settings:
    """Read every layer afresh. A fault in any of them raises `Invalid`, with all faults."""
    entries = {}
    findings = []
    for report, layer in (*_file_layers(project), *_variable_layers(environ)):
        config = layer and shapes.fit(SHAPE, layer, report)
        findings += sorted(report.findings)
        for section, key, line in _given(layer) if layer and not findings else ():
            source = f"{report.file}:{line}" if line else report.file
            entries[f"{section}.{key}"] = getattr(getattr(config, section), key), source
    if findings:
        raise Invalid("The config", findings)
    return Settings.of(entries)


def _given(layer: Map) -> Iterator[tuple[str, str, int]]:
    for section, keys in layer.items():
        yield from ((section, key, keys.lines[key]) for key in keys or () if keys[key] is not None)


def _file_layers(project: Path) -> Iterator[tuple[Report, Map | None]]:
    for path in (paths.user_config_file(), project_config_file(project)):
        # A link to nowhere is a broken config, not an absent one.
        if os.path.lexists(path):
            report = Report(str(path))
            text = document.read_text(path, report)
            yield report, None if text is None else document.parse(text, report)


def _variable_layers(environ: Mapping[str, str]) -> Iterator[tuple[Report, Map | None]]:
    for name in sorted(name for name in environ if name.startswith(_PREFIX)):
        report = Report(name)
        if name in VARIABLES:
            section, key = VARIABLES[name]
            layer = Map({section: Map({key: environ[name]})})
            layer.lines, layer[section].lines = {section: 0}, {key: 0}
            yield report, layer
        elif "__" in name or name in _MISSPELT_VARIABLES:
            hint = report.nearest(name, VARIABLES, "Unset it.")
            report.error(0, "unknown-key", "This variable names no config key.", hint)
            yield report, None
