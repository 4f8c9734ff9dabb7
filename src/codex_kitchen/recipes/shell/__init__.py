"""A `cmd` template as a bash script in which every value stays text."""
