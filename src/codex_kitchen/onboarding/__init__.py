"""`init` and `doctor`: finding how a project is set up and tested, and trying it."""
