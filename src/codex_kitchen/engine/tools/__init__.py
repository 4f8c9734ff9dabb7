"""What each tool of a recipe does. `interface` is what they all share."""
