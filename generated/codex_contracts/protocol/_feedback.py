# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Literal

from codex_contracts.protocol._runtime import TAG, Omittable, ProtocolModel
from codex_contracts.protocol._values import LegacyAppPathString, RequestId


class FeedbackSaveParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    classification: str
    extra_log_files: list[str] | None = None
    include_logs: Omittable[bool] = None
    reason: str | None = None
    save_path: LegacyAppPathString
    """Absolute, previously unused ZIP path on the app-server host. The caller owns this file, including after a disconnected RPC."""
    tags: dict[str, str] | None = None
    thread_id: str | None = None


class ClientRequestFeedbackSave(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["feedback/save"] = TAG
    params: FeedbackSaveParams


class FeedbackUploadParams(ProtocolModel):
    classification: str
    extra_log_files: list[str] | None = None
    include_logs: Omittable[bool] = None
    reason: str | None = None
    tags: dict[str, str] | None = None
    thread_id: str | None = None


class ClientRequestFeedbackUpload(ProtocolModel):
    id: RequestId
    method: Literal["feedback/upload"] = TAG
    params: FeedbackUploadParams


class FeedbackSaveResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    prompt_hash: str | None = None
    """Same prompt hash as feedback/upload; null when prompt metadata is absent."""
    saved_path: LegacyAppPathString
    thread_id: str


class FeedbackUploadResponse(ProtocolModel):
    prompt_hash: str | None = None
    """Whitespace-normalized SHA-256 of the session base instructions, matching the uploaded `prompt_hash` tag. Does not include later developer messages. Null when the reported rollout has no prompt metadata.

    Only in Codex 0.177.4."""
    thread_id: str
