"""The `${{ ... }}` references and the `when` conditions of a recipe."""
