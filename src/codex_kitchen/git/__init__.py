"""Git and GitHub, with no knowledge of pipelines."""
