"""Turns `schemas/` into `generated/`. Build time only; not shipped."""
