"""The `codex-kitchen` command."""
