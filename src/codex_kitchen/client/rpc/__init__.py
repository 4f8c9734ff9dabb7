"""The Codex processes, and JSON-RPC with them."""
