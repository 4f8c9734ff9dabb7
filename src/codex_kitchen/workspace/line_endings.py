"""Codex 0.145.0 patches a CRLF file with LF lines. This gives such a file its endings back."""

import re
from collections.abc import Collection

from codex_kitchen.git.command import Git


async def restore(git: Git, patched: Collection[str] | None = None) -> None:
    """Mend the changed files that have come to mix both endings.

    With `patched`, which holds absolute paths, only those, and also one that has lost every CRLF.
    """
    spoilt = ("w/mixed",) if patched is None else ("w/mixed", "w/lf")
    for entry in await git.entries("ls-files", "-z", "--modified", "--eol"):
        about, _, path = entry.partition("\t")
        in_index, in_tree, *attributes = about.split()
        file = git.cwd / path
        was_crlf = in_index == "i/crlf" or "eol=crlf" in attributes
        is_meant = patched is None or str(file) in patched
        # We write outside the sandbox, so never through a link.
        is_plain = file.resolve() == git.cwd.resolve() / path
        if was_crlf and in_tree in spoilt and is_meant and is_plain:
            file.write_bytes(re.sub(rb"(?<!\r)\n", b"\r\n", file.read_bytes()))
