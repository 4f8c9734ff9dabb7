"""A patch, as files and lines to colour. No I/O."""

from typing import Literal, NamedTuple

Kind = Literal["hunk", "added", "removed", "same"]
Line = tuple[Kind, str]

_KINDS: dict[str, Kind] = {"@": "hunk", "+": "added", "-": "removed"}
# What git puts above a file's first hunk, and its name already says.
_NEEDLESS = ("index ", "--- ", "+++ ")


class File(NamedTuple):
    name: str
    lines: list[Line]

    def total(self, kind: Kind) -> int:
        return sum(each == kind for each, _ in self.lines)


def lines_of(hunks: str) -> list[Line]:
    return [(_KINDS.get(line[:1], "same"), line) for line in hunks.removesuffix("\n").split("\n")]


def files_of(patch: str) -> list[File]:
    files: list[File] = []
    is_in_a_hunk = False
    for kind, line in lines_of(patch) if patch.strip() else ():
        if line.startswith("diff --git "):
            files.append(File(_name(line.removeprefix("diff --git ")), []))
            is_in_a_hunk = False
            continue
        if not files:
            files.append(File("", []))
        is_in_a_hunk = is_in_a_hunk or kind == "hunk"
        if is_in_a_hunk:
            files[-1].lines.append((kind, line))
        elif not line.startswith(_NEEDLESS):
            files[-1].lines.append(("hunk", line))
    return files


def _name(pair: str) -> str:
    """From `a/NAME b/NAME`. A renamed or quoted one stays as git wrote it."""
    name = pair[2 : len(pair) // 2]
    return name if pair == f"a/{name} b/{name}" else pair
