"""Pages about pipelines."""
