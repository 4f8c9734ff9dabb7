# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal

from pydantic import Field

from codex_contracts.protocol._common import AbsolutePathBuf, RequestId
from codex_contracts.protocol._runtime import TAG, Omittable, ProtocolModel


class FsCopyParams(ProtocolModel):
    """Copy a file or directory tree on the host filesystem."""

    destination_path: AbsolutePathBuf
    """Absolute destination path."""
    recursive: Omittable[bool] = None
    """Required for directory copies; ignored for file copies."""
    source_path: AbsolutePathBuf
    """Absolute source path."""


class ClientRequestFsCopy(ProtocolModel):
    id: RequestId
    method: Literal["fs/copy"] = TAG
    params: FsCopyParams


class FsCreateDirectoryParams(ProtocolModel):
    """Create a directory on the host filesystem."""

    path: AbsolutePathBuf
    """Absolute directory path to create."""
    recursive: bool | None = None
    """Whether parent directories should also be created. Defaults to `true`."""


class ClientRequestFsCreateDirectory(ProtocolModel):
    id: RequestId
    method: Literal["fs/createDirectory"] = TAG
    params: FsCreateDirectoryParams


class FsCreateUniqueDirectoryParams(ProtocolModel):
    """Claim a new directory at the preferred path, adding a suffix on collision.

    Only in Codex 0.177.4."""

    path: str
    """Preferred absolute path. Missing ancestors are created. The final component can be up to 218 UTF-8 bytes. Collisions try `-2` through `-100`, then UUID suffixes."""
    resolve_symlinks_through: str | None = None
    """Absolute ancestor of `path` through which symlinks may be resolved. By default, all components are traversed without following symlinks."""
    subdirectories: list[str] | None = None
    """Up to 16 distinct immediate child directories to create after claiming the name."""


class ClientRequestFsCreateUniqueDirectory(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["fs/createUniqueDirectory"] = TAG
    params: FsCreateUniqueDirectoryParams


class FsGetMetadataParams(ProtocolModel):
    """Request metadata for an absolute path."""

    path: AbsolutePathBuf
    """Absolute path to inspect."""


class ClientRequestFsGetMetadata(ProtocolModel):
    id: RequestId
    method: Literal["fs/getMetadata"] = TAG
    params: FsGetMetadataParams


class FsReadDirectoryParams(ProtocolModel):
    """List direct child names for a directory."""

    path: AbsolutePathBuf
    """Absolute directory path to read."""


class ClientRequestFsReadDirectory(ProtocolModel):
    id: RequestId
    method: Literal["fs/readDirectory"] = TAG
    params: FsReadDirectoryParams


class FsReadFileParams(ProtocolModel):
    """Read a file from the host filesystem."""

    path: AbsolutePathBuf
    """Absolute path to read."""


class ClientRequestFsReadFile(ProtocolModel):
    id: RequestId
    method: Literal["fs/readFile"] = TAG
    params: FsReadFileParams


class FsRemoveParams(ProtocolModel):
    """Remove a file or directory tree from the host filesystem."""

    force: bool | None = None
    """Whether missing paths should be ignored. Defaults to `true`."""
    path: AbsolutePathBuf
    """Absolute path to remove."""
    recursive: bool | None = None
    """Whether directory removal should recurse. Defaults to `true`."""


class ClientRequestFsRemove(ProtocolModel):
    id: RequestId
    method: Literal["fs/remove"] = TAG
    params: FsRemoveParams


class FsUnwatchParams(ProtocolModel):
    """Stop filesystem watch notifications for a prior `fs/watch`."""

    watch_id: str
    """Watch identifier previously provided to `fs/watch`."""


class ClientRequestFsUnwatch(ProtocolModel):
    id: RequestId
    method: Literal["fs/unwatch"] = TAG
    params: FsUnwatchParams


class FsWatchParams(ProtocolModel):
    """Start filesystem watch notifications for an absolute path."""

    path: AbsolutePathBuf
    """Absolute file or directory path to watch."""
    watch_id: str
    """Connection-scoped watch identifier used for `fs/unwatch` and `fs/changed`."""


class ClientRequestFsWatch(ProtocolModel):
    id: RequestId
    method: Literal["fs/watch"] = TAG
    params: FsWatchParams


class FsWriteFileParams(ProtocolModel):
    """Write a file on the host filesystem."""

    data_base64: str
    """File contents encoded as base64."""
    path: AbsolutePathBuf
    """Absolute path to write."""


class ClientRequestFsWriteFile(ProtocolModel):
    id: RequestId
    method: Literal["fs/writeFile"] = TAG
    params: FsWriteFileParams


class FsChangedNotification(ProtocolModel):
    """Filesystem watch notification emitted for `fs/watch` subscribers."""

    changed_paths: list[AbsolutePathBuf]
    """File or directory paths associated with this event."""
    watch_id: str
    """Watch identifier previously provided to `fs/watch`."""


class FsCopyResponse(ProtocolModel):
    """Successful response for `fs/copy`."""


class FsCreateDirectoryResponse(ProtocolModel):
    """Successful response for `fs/createDirectory`."""


class FsCreateUniqueDirectoryResponse(ProtocolModel):
    """Result of `fs/createUniqueDirectory`.

    Only in Codex 0.177.4."""

    path: AbsolutePathBuf
    """Absolute path of the newly claimed directory under the resolved parent."""
    subdirectories_created: bool
    """True if all requested children were created, including when none were requested. On partial failure, the directory and any successful children are retained."""


class FsGetMetadataResponse(ProtocolModel):
    """Metadata returned by `fs/getMetadata`."""

    created_at_ms: int
    """File creation time in Unix milliseconds when available, otherwise `0`."""
    is_directory: bool
    """Whether the path resolves to a directory."""
    is_file: bool
    """Whether the path resolves to a regular file."""
    is_symlink: bool
    """Whether the path itself is a symbolic link."""
    modified_at_ms: int
    """File modification time in Unix milliseconds when available, otherwise `0`."""
    size_bytes: Annotated[int | None, Field(ge=0)] = None
    """Size in bytes if the path resolves to a regular file, otherwise null. Older servers omit this field.

    Only in Codex 0.177.4."""


class FsReadDirectoryEntry(ProtocolModel):
    """A directory entry returned by `fs/readDirectory`."""

    file_name: str
    """Direct child entry name only, not an absolute or relative path."""
    is_directory: bool
    """Whether this entry resolves to a directory."""
    is_file: bool
    """Whether this entry resolves to a regular file."""


class FsReadDirectoryResponse(ProtocolModel):
    """Directory entries returned by `fs/readDirectory`."""

    entries: list[FsReadDirectoryEntry]
    """Direct child entries in the requested directory."""


class FsReadFileResponse(ProtocolModel):
    """Base64-encoded file contents returned by `fs/readFile`."""

    data_base64: str
    """File contents encoded as base64."""


class FsRemoveResponse(ProtocolModel):
    """Successful response for `fs/remove`."""


class FsUnwatchResponse(ProtocolModel):
    """Successful response for `fs/unwatch`."""


class FsWatchResponse(ProtocolModel):
    """Successful response for `fs/watch`."""

    path: AbsolutePathBuf
    """Canonicalized path associated with the watch."""


class FsWriteFileResponse(ProtocolModel):
    """Successful response for `fs/writeFile`."""


class ServerNotificationFsChanged(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["fs/changed"] = TAG
    params: FsChangedNotification
