"""Recipes: loading, validation, expressions, config and ingredient authority."""
