"""Python projects: uv, Poetry, and pip with venv."""
