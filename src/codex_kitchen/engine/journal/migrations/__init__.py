"""Bringing a journal that an earlier release wrote up to this one's version."""
