"""From files to a compiled recipe."""
