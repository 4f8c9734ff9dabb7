"""The typed, fail-closed client of `codex app-server`."""
