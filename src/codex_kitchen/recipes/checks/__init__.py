"""Faults that show only in a recipe as a whole."""
