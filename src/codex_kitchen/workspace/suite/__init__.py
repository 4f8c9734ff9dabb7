"""Running a project's tests, and saying honestly what they showed."""
