"""Codex's own protocol schemas: reading a bundle, and what changed between two."""
