"""Runs with a scripted model, on a scratch copy."""
