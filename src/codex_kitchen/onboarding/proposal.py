"""What `init` can write."""

from dataclasses import dataclass

# Outside the tree, so that the report is never taken for an agent's work.
REPORT = "$TMPDIR/junit.xml"


@dataclass(frozen=True)
class Proposal:
    """One way to set a project up and to test it. Scripts are lists of lines."""

    tool: str
    setup: tuple[str, ...] = ()
    hosts: frozenset[str] = frozenset()
    tests: tuple[str, ...] = ()
    reports: tuple[str, ...] = ()
    # What goes before a command, such as `make test`, so that it finds the installed programs.
    prefix: str = ""
