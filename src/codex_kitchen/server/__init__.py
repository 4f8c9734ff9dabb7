"""The MCP server.

`app` speaks MCP, `tools` is what a model sees, and `kitchen` is one client's state. The tools'
work is in `serving`, `locking`, `steering`, `reporting` and `skills`.
"""
