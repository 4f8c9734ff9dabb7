# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from codex_contracts.protocol._common import AbsolutePathBuf
from codex_contracts.protocol._runtime import TAG, OpenUnion, ProtocolModel, UnknownTag


class ConfigLayerSourceEnterpriseManaged(ProtocolModel):
    """Enterprise-managed config layer delivered by the cloud config bundle."""

    id: str
    """Stable identifier for the delivered layer."""
    name: str
    """Admin-facing name for the delivered layer. This is surfaced in diagnostics so users know which cloud layer needs administrator attention."""
    type: Literal["enterpriseManaged"] = TAG


class ConfigLayerSourceLegacyManagedConfigTomlFromFile(ProtocolModel):
    """`managed_config.toml` was designed to be a config that was loaded as the last layer on top of everything else. This scheme did not quite work out as intended, but we keep this variant as a "best effort" while we phase out `managed_config.toml` in favor of `requirements.toml`."""

    file: AbsolutePathBuf
    type: Literal["legacyManagedConfigTomlFromFile"] = TAG


class ConfigLayerSourceLegacyManagedConfigTomlFromMdm(ProtocolModel):
    type: Literal["legacyManagedConfigTomlFromMdm"] = TAG


class ConfigLayerSourceMdm(ProtocolModel):
    """Managed preferences layer delivered by MDM (macOS only)."""

    domain: str
    key: str
    type: Literal["mdm"] = TAG


class ConfigLayerSourcePackagedDefaults(ProtocolModel):
    """Default configuration supplied with the installed Codex package.

    Only in Codex 0.177.4."""

    file: AbsolutePathBuf
    """Path to the packaged default configuration file."""
    type: Literal["packagedDefaults"] = TAG


class ConfigLayerSourceProject(ProtocolModel):
    """Path to a .codex/ folder within a project. There could be multiple of these between `cwd` and the project/repo root."""

    dot_codex_folder: AbsolutePathBuf
    type: Literal["project"] = TAG


class ConfigLayerSourceSessionFlags(ProtocolModel):
    """Session-layer overrides supplied via `-c`/`--config`."""

    type: Literal["sessionFlags"] = TAG


class ConfigLayerSourceSystem(ProtocolModel):
    """Managed config layer from a file (usually `managed_config.toml`)."""

    file: AbsolutePathBuf
    """This is the path to the system config.toml file, though it is not guaranteed to exist."""
    type: Literal["system"] = TAG


class ConfigLayerSourceUser(ProtocolModel):
    """User config layer from $CODEX_HOME/config.toml. This layer is special in that it is expected to be: - writable by the user - generally outside the workspace directory"""

    file: AbsolutePathBuf
    """This is the path to the user's config.toml file, though it is not guaranteed to exist."""
    profile: str | None = None
    """Name of the selected profile-v2 config layered on top of the base user config, when this layer represents one."""
    type: Literal["user"] = TAG


class UnknownConfigLayerSource(ProtocolModel):
    """A variant of ConfigLayerSource that no pinned release has. All of its content is kept."""

    type: UnknownTag


ConfigLayerSource: TypeAlias = Annotated[
    ConfigLayerSourcePackagedDefaults
    | ConfigLayerSourceMdm
    | ConfigLayerSourceSystem
    | ConfigLayerSourceEnterpriseManaged
    | ConfigLayerSourceUser
    | ConfigLayerSourceProject
    | ConfigLayerSourceSessionFlags
    | ConfigLayerSourceLegacyManagedConfigTomlFromFile
    | ConfigLayerSourceLegacyManagedConfigTomlFromMdm
    | UnknownConfigLayerSource,
    OpenUnion(tag="type"),
]


class ConfigLayerMetadata(ProtocolModel):
    name: ConfigLayerSource
    version: str
