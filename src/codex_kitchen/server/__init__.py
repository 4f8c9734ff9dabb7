"""The kitchen MCP server."""
