"""The one sandbox of the set-up, the tests and the agents, as a permission profile of Codex."""
