# Generated from schemas/codex/. Do not edit: run `make generate`.

from codex_contracts.protocol._runtime import ProtocolModel


class ThreadSectionAppearance(ProtocolModel):
    """Extensible visual presentation for a custom thread section.

    Only in Codex 0.177.4."""

    color: str | None = None
    icon: str | None = None


class ThreadSection(ProtocolModel):
    """An independently persisted, user-visible thread section.

    Only in Codex 0.177.4."""

    appearance: ThreadSectionAppearance | None = None
    """Optional appearance synchronized across clients."""
    id: str
    """Opaque UUIDv7 identity that remains stable when the section is renamed."""
    name: str
    """The current user-visible section name."""
