"""Walks a recipe, and journals every step."""
