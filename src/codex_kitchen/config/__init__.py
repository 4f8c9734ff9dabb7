"""The project, and its settings."""
