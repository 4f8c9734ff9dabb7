"""YAML as text with lines: every scalar stays as typed, and every key knows where it is."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from codex_kitchen.documents.findings import Fault, Report

MAX_BYTES = 4 * 1024 * 1024
MAX_DEPTH = 32
# Both are counted with every alias written out.
MAX_NODES = 400_000
MAX_CHARACTERS = 2 * MAX_BYTES

_NULLS = ("", "~", "null", "Null", "NULL")
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Map(dict[str, Any]):
    __slots__ = ("lines",)
    lines: dict[str, int]


class Items(list[Any]):
    __slots__ = ("lines",)
    lines: list[int]


def read_text(path: Path, report: Report) -> str | None:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) <= MAX_BYTES:
            return data.decode("utf-8-sig")
        report.error(1, "too-large", f"The file is over {MAX_BYTES >> 20} MiB.", "Split it up.")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        report.error(line, "encoding", "The file is not UTF-8 text.", "Save it as UTF-8.")
    except OSError as error:
        report.error(0, "unreadable", f"{error.strerror}.", "Check the path and its permissions.")
    return None


def parse(text: str, report: Report) -> Map | None:
    """The file's top mapping, or None if it has none."""
    top = parse_any(text, report)
    if top is None or isinstance(top, Map):
        return top
    report.error(1, "yaml", "The file is not a mapping.", "Write `key: value` lines.")
    return None


def parse_any(text: str, report: Report) -> Map | Items | str | None:
    """The file's one document, or None if it cannot be read at all.

    Values are `Map`, `Items` and `str`, and None where a key has no value or `null`.
    """
    builder = _Builder(report)
    try:
        for event in yaml.parse(text, _Loader):
            builder.take(event)
    except Fault as fault:
        report.fault(builder.line, fault)
    except yaml.MarkedYAMLError as error:
        _report_syntax(error, text, report)
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        hint = "Remove it, and save the file as UTF-8."
        report.error(line, "encoding", "The file has a control character.", hint)
    else:
        documents = [each for each in builder.documents if each not in _NULLS] or [_new_map()]
        if len(documents) > 1:
            hint = "Remove the `---` between them."
            report.error(builder.documents.lines[1], "yaml", "There are two documents.", hint)
        else:
            top: Map | Items | str = documents[0]
            return top
    return None


def line_of(node: Any, path: Iterable[str | int], line: int = 1) -> int:
    """The line of the deepest part of `path` that exists."""
    for part in path:
        try:
            line, node = node.lines[part], node[part]
        except AttributeError, LookupError, TypeError:
            break
    return line


def _report_syntax(error: yaml.MarkedYAMLError, text: str, report: Report) -> None:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    source = "".join(text.split("\n")[line - 1 : line])
    hint = "Check the indentation, and quote a value that has `: `, ` #` or a leading symbol."
    if "\t" in source:
        hint = "Indent with spaces, not tabs."
    elif source.startswith("```"):
        hint = "Remove the Markdown fence."
    elif "\xa0" in text:
        number = text.count("\n", 0, text.index("\xa0")) + 1
        hint += f" Line {number} has a no-break space, which YAML does not take for a space."
    elif "${{" in source:
        hint = "Quote the whole value, or write it as a `|` block."
    message = f"This is not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        message += f" {error.context} from line {error.context_mark.line + 1}"
    report.error(line, "yaml", f"{message}.", hint)


def _new_map() -> Map:
    node = Map()
    node.lines = {}
    return node


def _new_items() -> Items:
    node = Items()
    node.lines = []
    return node


@dataclass(slots=True)
class _Open:
    """A collection whose end has not been read yet."""

    node: Map | Items
    anchor: str | None
    line: int
    nodes_before: int
    characters_before: int
    height: int = 1
    key: str | None = None
    key_line: int = 0
    # The keys that `<<` brought, which the mapping's own may replace.
    merged: set[str] | None = None


class _Builder:
    """Works from events, with no recursion, so that a limit is met before memory is spent."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.documents = _new_items()
        self.stack = [_Open(self.documents, None, 1, 0, 0)]
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}
        self.line = 1
        self.nodes = self.characters = 0

    def take(self, event: Any) -> None:
        self.line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            self._check_tag(event)
            self._count(1, len(event.value), 0)
            if event.anchor:
                self.anchors[event.anchor] = (event.value, 1, len(event.value), 0)
            self._add(event.value, self.line, 0, null=event.implicit[0] and event.value in _NULLS)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._check_tag(event)
            node = _new_map() if isinstance(event, yaml.MappingStartEvent) else _new_items()
            self.stack.append(_Open(node, event.anchor, self.line, self.nodes, self.characters))
            self._count(1, 0, 0)
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self.stack.pop()
            if done.anchor:
                size = self.nodes - done.nodes_before, self.characters - done.characters_before
                self.anchors[done.anchor] = (done.node, *size, done.height)
            self._add(done.node, done.line, done.height)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = f"No complete anchor `&{event.anchor}` comes before this alias."
                raise Fault("yaml", message, "Define it above, or quote the text.")
            value, nodes, characters, height = self.anchors[str(event.anchor)]
            self._count(nodes, characters, height)
            self._add(value, self.line, height)

    def _check_tag(self, event: Any) -> None:
        # Left alone, `cmd: ! grep x` would lose its `!` and mean the opposite.
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise Fault("yaml", "YAML reads a leading `!` as a tag.", "Quote the whole value.")

    def _count(self, nodes: int, characters: int, height: int) -> None:
        self.nodes += nodes
        self.characters += characters
        if len(self.stack) + height > MAX_DEPTH + 1:
            raise Fault("too-deep", f"Nesting is over {MAX_DEPTH} levels deep.", "Flatten it.")
        if self.nodes > MAX_NODES or self.characters > MAX_CHARACTERS:
            message = (
                f"With its aliases written out, the file is over {MAX_NODES:,} values "
                f"or {MAX_CHARACTERS:,} characters."
            )
            raise Fault("too-large", message, "Use fewer aliases, or split it up.")

    def _add(self, value: Any, line: int, height: int, null: bool = False) -> None:
        parent = self.stack[-1]
        parent.height = max(parent.height, height + 1)
        if isinstance(parent.node, Items):
            parent.node.append(value)
            parent.node.lines.append(line)
        elif parent.key is None:
            if not isinstance(value, str):
                raise Fault("yaml", "A key is not text.", "Quote a value that starts with `{`.")
            parent.key, parent.key_line = value, line
        else:
            key, parent.key = parent.key, None
            if key == "<<":
                self._merge(parent, parent.node, value)
                return
            if parent.merged and key in parent.merged:
                parent.merged.remove(key)
            elif key in parent.node:
                message = f"`{key}` is already given on line {parent.node.lines[key]}."
                self.report.error(parent.key_line, "duplicate-key", message, "Keep only one.")
            parent.node[key] = None if null else value
            parent.node.lines[key] = parent.key_line

    def _merge(self, parent: _Open, node: Map, value: Any) -> None:
        parent.merged = parent.merged or set()
        for source in value if isinstance(value, Items) else [value]:
            if not isinstance(source, Map):
                raise Fault("yaml", "`<<` merges mappings only.", "Write `<<: *anchor`.")
            for key in source:
                if key not in node:
                    node[key], node.lines[key] = source[key], source.lines[key]
                    parent.merged.add(key)
