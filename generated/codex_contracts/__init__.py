# Generated from schemas/codex/. Do not edit: run `make generate`.
"""The contracts of codex-kitchen, generated from its schemas."""
