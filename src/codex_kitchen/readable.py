"""Text and figures as a terminal or a page shows them."""

import re
from collections.abc import Mapping
from typing import Any

_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_ESCAPES = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(\x07|\x1b\\)|\(.)")


def as_printed(text: str) -> str:
    """Plain, with no remains of escape sequences, and only the last state of a progress bar."""
    text = _ESCAPES.sub("", text)
    if "\r" in text:
        text = "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in text.split("\n"))
    return plain(text)


def plain(text: str) -> str:
    """A model's or a command's text, without what would steer a terminal."""
    return _CONTROLS.sub("", text)


def one_line(text: str, width: int) -> str:
    line = " ".join(plain(text[: width * 4]).split())
    return line if len(line) <= width else f"{line[: width - 1]}…"


def last_part(path: str) -> str:
    """Of an absolute path. Other text stays whole, as does the fleet's source "label area/ui"."""
    return path.rpartition("/")[2] if path.startswith("/") else path


def duration(seconds: float) -> str:
    if seconds < 60:
        return f"{seconds:.1f}s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}m{rest:02}s" if minutes < 60 else f"{minutes // 60}h{minutes % 60:02}m"


def cached_share(usage: Mapping[str, Any]) -> str:
    """To follow a count of tokens, which leaves cached input out. Empty if none was cached."""
    if not (cached := usage["cached_input_tokens"]):
        return ""
    return f" ({cached / max(usage['input_tokens'], cached):.0%} of the input cached)"
