"""Finding and ending everything that a program started, even after its starter has died."""

from codex_kitchen.processes.tree import Launch, ProcessTree, leave_trees, unmarked

__all__ = ["Launch", "ProcessTree", "leave_trees", "unmarked"]
