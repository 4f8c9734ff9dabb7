"""The TASKS file: a YAML list of mappings or texts, or a list that `text_lists` reads."""

import re
from pathlib import Path

from codex_kitchen.documents import document
from codex_kitchen.documents.findings import Report
from codex_kitchen.fleet import text_lists
from codex_kitchen.fleet.entries import MAX_ENTRIES, Entry
from codex_kitchen.recipes.ingredients import authority, free_text
from codex_kitchen.recipes.model import Recipe

# As YAML counts lines.
_YAML_LINE_BREAK = re.compile("\r\n?|[\n\x85\u2028\u2029]")
_YAML_SUFFIXES = (".yaml", ".yml", ".json")
_EXAMPLE = "Write one `- task: What to do` for each dispatch."


def read_entries(path: Path, recipe: Recipe, report: Report) -> list[Entry]:
    """An entry that cannot be read is reported, and left out."""
    text = document.read_text(path, report)
    if text is None:
        return []
    is_yaml = path.suffix.lower() in _YAML_SUFFIXES
    if not is_yaml and text_lists.is_markdown(path, text):
        return _of_texts(text_lists.markdown_items(text, report), recipe, report)
    if is_yaml or _looks_like_a_list(text):
        top = document.parse_any(text, report)
        if isinstance(top, document.Items):
            reader = _Reader(recipe, text, report)
            return reader.of_list(top) if _is_short_enough(len(top), report) else []
        if not isinstance(top, str):
            if top is not None:
                report.error(1, "yaml", "The file is not a list.", _EXAMPLE)
            return []
    if not (lines := text_lists.plain_lines(text, report)):
        report.error(1, "bad-entry", "The file is empty.", "Write a task or an issue on each line.")
    return _of_texts(lines, recipe, report)


def _of_texts(texts: list[tuple[int, str]], recipe: Recipe, report: Report) -> list[Entry]:
    if not _is_short_enough(len(texts), report):
        return []
    return [Entry(line, free_text.values_of(recipe, text)) for line, text in texts]


def _looks_like_a_list(text: str) -> bool:
    """A task such as "[docs] Mend the links" only starts as one does."""
    if any(re.match(r"-(--|\s|$)", line) for _, line in text_lists.filled_lines(text)[:1]):
        return True
    return isinstance(document.parse_any(text, Report("")), document.Items)


def _is_short_enough(count: int, report: Report) -> bool:
    if count > MAX_ENTRIES:
        report.error(1, "too-large", f"There are over {MAX_ENTRIES:,} entries.", "Split it up.")
    return count <= MAX_ENTRIES


class _Reader:
    def __init__(self, recipe: Recipe, text: str, report: Report) -> None:
        self._known, self._report = authority.known_ingredients(recipe), report
        self._lines = _YAML_LINE_BREAK.split(text)
        self._recipe = recipe

    def of_list(self, items: document.Items) -> list[Entry]:
        entries = []
        for line, node in zip(items.lines, items, strict=True):
            faults = len(self._report.findings)
            entry = self._entry(line, node)
            if len(self._report.findings) == faults:
                entries.append(entry)
        return entries

    def _entry(self, line: int, node: object) -> Entry:
        if not isinstance(node, document.Map):
            if re.match(r"\w+:\xa0", str(node)):
                hint = "Replace its no-break space with a space."
                self._report.error(line, "bad-entry", "This is no mapping, as it seems.", hint)
            text = self._text("The entry", node or None, line, "- ")
            return Entry(line, free_text.values_of(self._recipe, text))
        values, name, after = {}, "", list[object]()
        for key, value in node.items():
            if key == "after" and key not in self._known:
                after = list(value) if isinstance(value, list) else [value]
            elif key == "id" and key not in self._known:
                name = self._text("`id`", value, node.lines[key])
            else:
                values[key] = self._text(f"`{key}`", value, node.lines[key])
        names = (self._text("`after`", each, node.lines["after"]) for each in after)
        return Entry(line, values, name, tuple(dict.fromkeys(names)))

    def _text(self, what: str, value: object, line: int, opening: str = ": ") -> str:
        if value is None:
            hint = 'Quote a value that starts with `#`, write "" for none, or remove it.'
            self._report.error(line, "bad-value", f"{what} has no value.", hint)
        elif not isinstance(value, str):
            hint = "Quote it, or write it as a `|` block."
            self._report.error(line, "bad-value", f"{what} is not text.", hint)
        elif _loses_a_number(f"{opening}{value} ", self._lines[line - 1]) and value:
            hint = "Quote the whole value or, if that is a comment, put a space after the `#`."
            subject = what.replace("The", "the", 1)
            self._report.error(line, "bad-value", f"YAML cuts {subject} off at its ` #`.", hint)
        return value if isinstance(value, str) else ""


def _loses_a_number(value: str, source: str) -> bool:
    """As `task: Fix #12` does, which would have an agent fix nothing in particular."""
    _, found, rest = source.partition(value)
    return bool(found and re.match(r" *#\S", rest))
