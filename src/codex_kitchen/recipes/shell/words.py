"""The commands and words of a script, as `shell_syntax` reads them."""

from dataclasses import dataclass, field
from typing import NamedTuple

SLOT = "\0"


class Expansion(NamedTuple):
    """A variable, or with no name the output of the commands from `start` to `end`."""

    name: str
    quoted: bool
    start: int
    end: int


# Literal text with its quotes removed, a slot, or an expansion.
Piece = str | int | Expansion


@dataclass
class Word:
    start: int
    end: int = 0
    pieces: list[Piece] = field(default_factory=list)
    elements: list[Word] = field(default_factory=list)

    @property
    def text(self) -> str:
        """The literal text, with a NUL for each part that is not known before the run."""
        return "".join(piece if isinstance(piece, str) else SLOT for piece in self.pieces)


@dataclass
class Command:
    words: list[Word] = field(default_factory=list)
    standard_input: list[Word] = field(default_factory=list)
    piped_from: Command | None = None
