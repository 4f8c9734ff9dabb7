# Generated from schemas/codex/. Do not edit: run `make generate`.

from codex_contracts.protocol._runtime import ProtocolModel
from codex_contracts.protocol._values import AbsolutePathBuf


class SkillInterface(ProtocolModel):
    brand_color: str | None = None
    default_prompt: str | None = None
    display_name: str | None = None
    icon_large: AbsolutePathBuf | None = None
    icon_large_url: str | None = None
    """Remote large icon URL from the plugin catalog.

    Only in Codex 0.177.4."""
    icon_small: AbsolutePathBuf | None = None
    icon_small_url: str | None = None
    """Remote small icon URL from the plugin catalog.

    Only in Codex 0.177.4."""
    short_description: str | None = None
