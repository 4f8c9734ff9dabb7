"""`make projects`: public projects, from `init` to a run."""
