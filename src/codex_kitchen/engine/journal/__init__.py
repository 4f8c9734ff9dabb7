"""The SQLite journal: all that a pipeline needs to go on after its runner has died."""
