"""Generated notes in hand-written docstrings.

A comment `# last paragraph generated: NAME` above a function marks the place, since a mark
inside the docstring would be served to models with it.
"""

import re
import textwrap
from collections.abc import Mapping
from pathlib import Path

import libcst as cst

from codegen import frame

_MARK = re.compile(r"# last paragraph generated: (\w+)")
_WIDTH = 100


def spliced(root: Path, file: Path, notes: Mapping[str, str]) -> frame.Files:
    splicer = _Splicer(notes)
    code = cst.parse_module((root / file).read_text("utf-8")).visit(splicer).code
    if unplaced := notes.keys() - splicer.placed:
        raise frame.BuildError(f"{file}: no function is marked for the note `{min(unplaced)}`.")
    return {file: code}


class _Splicer(cst.CSTTransformer):
    def __init__(self, notes: Mapping[str, str]) -> None:
        self.notes, self.placed = notes, set[str]()

    def leave_FunctionDef(self, _: cst.FunctionDef, node: cst.FunctionDef) -> cst.FunctionDef:
        comments = (line.comment.value for line in node.leading_lines if line.comment)
        if not (mark := next(filter(None, map(_MARK.fullmatch, comments)), None)):
            return node
        match node.body.body[0]:
            case cst.SimpleStatementLine(body=[cst.Expr(value=cst.SimpleString() as docstring)]):
                kept, gap, last = docstring.value.rpartition("\n\n")
            case _:
                gap = ""
        if not gap or mark[1] not in self.notes:
            raise frame.BuildError(
                f"`{node.name.value}` needs a docstring of two paragraphs, and a known note."
            )
        self.placed.add(mark[1])
        indent = last[: -len(last.lstrip())]
        note = textwrap.fill(
            self.notes[mark[1]],
            _WIDTH,
            initial_indent=indent,
            subsequent_indent=indent,
            break_on_hyphens=False,
        )
        return node.with_deep_changes(docstring, value=f'{kept}\n\n{note}\n{indent}"""')
