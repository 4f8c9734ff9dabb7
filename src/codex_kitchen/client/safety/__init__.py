"""Holding Codex to what was chosen, and stopping for good when it departs from that."""
