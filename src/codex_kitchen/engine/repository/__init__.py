"""The git and GitHub tools of recipes. `tools` is the way in."""
