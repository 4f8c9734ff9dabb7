"""The entries of a list that is not YAML: its lines, or the items of a Markdown list."""

import re
from pathlib import Path
from textwrap import dedent

lazy from markdown_it import MarkdownIt

from codex_kitchen.documents.findings import Report

_LINE_BREAK = re.compile("\r\n?|\n")
# `#12` is an issue, so a comment has a space after its sign.
_BLANK_OR_COMMENT = re.compile(r"\s*(#+(\s.*)?)?")
_PERHAPS_A_COMMENT = re.compile(r"#(?![0-9])")
_MARKER = re.compile(r"\s*(?:[-*+]|[0-9]{1,9}[.)])(?:\s+|$)(?:\[(?P<box>[ xX])\](?:\s+|$))?")


def filled_lines(text: str) -> list[tuple[int, str]]:
    lines = enumerate(_LINE_BREAK.split(text), 1)
    return [(n, line.strip()) for n, line in lines if not _BLANK_OR_COMMENT.fullmatch(line)]


def plain_lines(text: str, report: Report) -> list[tuple[int, str]]:
    """Each is an entry. One that may have been commented out must not run."""
    lines = filled_lines(text)
    for number, line in lines:
        if _PERHAPS_A_COMMENT.match(line):
            hint = "Put a space after the `#` to leave it out, or start the task with a word."
            report.error(number, "bad-entry", "This could be a comment or a task.", hint)
    return lines


def is_markdown(path: Path, text: str) -> bool:
    """Dashes alone do not tell, since YAML has them too."""
    markers = [_MARKER.match(line) for _, line in filled_lines(text)]
    if path.suffix.lower() in (".md", ".markdown"):
        return any(markers)
    has_boxes = any(each and each["box"] for each in markers)
    return has_boxes or any(each and not each[0].startswith("-") for each in markers[:1])


def markdown_items(text: str, report: Report) -> list[tuple[int, str]]:
    """Those of the outermost lists, each with all that is under it. A ticked one is done."""
    lines, items = _LINE_BREAK.split(text), []
    for token in MarkdownIt().parse(text):
        start, end = token.map or (0, 0)
        if token.type == "list_item_open" and token.level == 1:
            marker = _MARKER.match(lines[start])
            if marker and marker["box"] not in ("x", "X"):
                below = dedent("\n".join(lines[start + 1 : end]))
                items.append((start + 1, f"{lines[start][marker.end() :]}\n{below}".strip()))
        elif token.level == 0 and token.type in ("paragraph_open", "fence", "code_block"):
            hint = "Make it an item, indent it under one, or start it with `# ` to leave it out."
            report.error(start + 1, "bad-entry", "This text is outside the Markdown list.", hint)
    return items
