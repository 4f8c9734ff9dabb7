# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    ImageDetail,
    LocalShellStatus,
    MessagePhase,
    ReasoningEffort,
)
from codex_contracts.protocol._runtime import TAG, OpenUnion, ProtocolModel, UnknownTag, needs_any
from codex_contracts.protocol._shared_function_call_output_body import FunctionCallOutputBody


class AgentMessageInputContentEncryptedContent(ProtocolModel):
    encrypted_content: Annotated[str, Field(alias="encrypted_content")]
    type: Literal["encrypted_content"] = TAG


class AgentMessageInputContentInputText(ProtocolModel):
    text: str
    type: Literal["input_text"] = TAG


class UnknownAgentMessageInputContent(ProtocolModel):
    """A variant of AgentMessageInputContent that no pinned release has. All of its content is kept."""

    type: UnknownTag


AgentMessageInputContent: TypeAlias = Annotated[
    AgentMessageInputContentInputText
    | AgentMessageInputContentEncryptedContent
    | UnknownAgentMessageInputContent,
    OpenUnion(tag="type"),
]


class ConfigurationReasoning(ProtocolModel):
    """Reasoning settings interpreted by the backend for the routed model.

    Only in Codex 0.177.4."""

    effort: ReasoningEffort


class ContentItemInputAudio(ProtocolModel):
    """Inline audio data or an uploaded file loaded by the Responses API."""

    audio_url: Annotated[str | None, Field(alias="audio_url")] = None
    file_id: Annotated[str | None, Field(alias="file_id")] = None
    """Only in Codex 0.177.4."""
    type: Literal["input_audio"] = TAG

    _complete = needs_any("audio_url", "file_id")


class ContentItemInputImage(ProtocolModel):
    detail: ImageDetail | None = None
    file_id: Annotated[str | None, Field(alias="file_id")] = None
    """Only in Codex 0.177.4."""
    image_url: Annotated[str | None, Field(alias="image_url")] = None
    type: Literal["input_image"] = TAG

    _complete = needs_any("file_id", "image_url")


class ContentItemInputText(ProtocolModel):
    text: str
    type: Literal["input_text"] = TAG


class ContentItemOutputText(ProtocolModel):
    annotations: list[Any] | None = None
    """Only in Codex 0.177.4."""
    logprobs: list[Any] | None = None
    """Only in Codex 0.177.4."""
    text: str
    type: Literal["output_text"] = TAG


class UnknownContentItem(ProtocolModel):
    """A variant of ContentItem that no pinned release has. All of its content is kept."""

    type: UnknownTag


ContentItem: TypeAlias = Annotated[
    ContentItemInputText
    | ContentItemInputImage
    | ContentItemInputAudio
    | ContentItemOutputText
    | UnknownContentItem,
    OpenUnion(tag="type"),
]


class InternalChatMessageMetadataPassthrough(ProtocolModel):
    """Internal Responses API passthrough metadata copied into underlying chat messages.

    Responses API strongly types this payload. Do not modify it without first getting API approval and making the corresponding Responses API change."""

    turn_id: Annotated[str | None, Field(alias="turn_id")] = None


class LocalShellActionExec(ProtocolModel):
    command: list[str]
    env: dict[str, str] | None = None
    timeout_ms: Annotated[int | None, Field(alias="timeout_ms", ge=0)] = None
    type: Literal["exec"] = TAG
    user: str | None = None
    working_directory: Annotated[str | None, Field(alias="working_directory")] = None


class UnknownLocalShellAction(ProtocolModel):
    """A variant of LocalShellAction that no pinned release has. All of its content is kept."""

    command: Any = None
    env: Any = None
    timeout_ms: Annotated[Any, Field(alias="timeout_ms")] = None
    type: UnknownTag
    user: Any = None
    working_directory: Annotated[Any, Field(alias="working_directory")] = None


LocalShellAction: TypeAlias = Annotated[
    LocalShellActionExec | UnknownLocalShellAction, OpenUnion(tag="type")
]


class ReasoningItemContentReasoningText(ProtocolModel):
    text: str
    type: Literal["reasoning_text"] = TAG


class ReasoningItemContentText(ProtocolModel):
    text: str
    type: Literal["text"] = TAG


class UnknownReasoningItemContent(ProtocolModel):
    """A variant of ReasoningItemContent that no pinned release has. All of its content is kept."""

    text: Any = None
    type: UnknownTag


ReasoningItemContent: TypeAlias = Annotated[
    ReasoningItemContentReasoningText | ReasoningItemContentText | UnknownReasoningItemContent,
    OpenUnion(tag="type"),
]


class ReasoningItemReasoningSummarySummaryText(ProtocolModel):
    text: str
    type: Literal["summary_text"] = TAG


class UnknownReasoningItemReasoningSummary(ProtocolModel):
    """A variant of ReasoningItemReasoningSummary that no pinned release has. All of its content is kept."""

    text: Any = None
    type: UnknownTag


ReasoningItemReasoningSummary: TypeAlias = Annotated[
    ReasoningItemReasoningSummarySummaryText | UnknownReasoningItemReasoningSummary,
    OpenUnion(tag="type"),
]


class ResponseItemAdditionalTools(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: str | None = None
    role: str
    tools: list[Any]
    type: Literal["additional_tools"] = TAG


class ResponseItemAgentMessage(ProtocolModel):
    author: str
    content: list[AgentMessageInputContent]
    id: str | None = None
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    recipient: str
    type: Literal["agent_message"] = TAG


class ResponseItemCompaction(ProtocolModel):
    encrypted_content: Annotated[str, Field(alias="encrypted_content")]
    id: str | None = None
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    type: Literal["compaction"] = TAG


class ResponseItemCompactionTrigger(ProtocolModel):
    type: Literal["compaction_trigger"] = TAG


class ResponseItemConfigurationUpdate(ProtocolModel):
    """A durable input control interpreted by the backend at its position in history.

    Only in Codex 0.177.4."""

    reasoning: ConfigurationReasoning
    type: Literal["configuration_update"] = TAG


class ResponseItemContextCompaction(ProtocolModel):
    encrypted_content: Annotated[str | None, Field(alias="encrypted_content")] = None
    id: str | None = None
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    type: Literal["context_compaction"] = TAG


class ResponseItemCustomToolCall(ProtocolModel):
    call_id: Annotated[str, Field(alias="call_id")]
    encrypted_content: Annotated[str | None, Field(alias="encrypted_content")] = None
    """Only in Codex 0.177.4."""
    id: str | None = None
    input: str
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    name: str
    namespace: str | None = None
    status: str | None = None
    type: Literal["custom_tool_call"] = TAG


class ResponseItemCustomToolCallOutput(ProtocolModel):
    call_id: Annotated[str, Field(alias="call_id")]
    id: str | None = None
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    name: str | None = None
    output: FunctionCallOutputBody
    type: Literal["custom_tool_call_output"] = TAG


class ResponseItemFunctionCall(ProtocolModel):
    arguments: str
    call_id: Annotated[str, Field(alias="call_id")]
    encrypted_content: Annotated[str | None, Field(alias="encrypted_content")] = None
    """Only in Codex 0.177.4."""
    encrypted_function_args: Annotated[list[str] | None, Field(alias="encrypted_function_args")] = (
        None
    )
    """Only in Codex 0.177.4."""
    id: str | None = None
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    name: str
    namespace: str | None = None
    status: str | None = None
    """Only in Codex 0.177.4."""
    type: Literal["function_call"] = TAG


class ResponseItemFunctionCallOutput(ProtocolModel):
    call_id: Annotated[str | None, Field(alias="call_id")] = None
    id: str | None = None
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    name: str | None = None
    """Only in Codex 0.177.4."""
    namespace: str | None = None
    """Only in Codex 0.177.4."""
    output: FunctionCallOutputBody
    type: Literal["function_call_output"] = TAG


class ResponseItemImageGenerationCall(ProtocolModel):
    encrypted_content: Annotated[str | None, Field(alias="encrypted_content")] = None
    """Only in Codex 0.177.4."""
    id: str | None = None
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    result: str
    revised_prompt: Annotated[str | None, Field(alias="revised_prompt")] = None
    status: str
    type: Literal["image_generation_call"] = TAG


class ResponseItemLocalShellCall(ProtocolModel):
    action: LocalShellAction
    call_id: Annotated[str | None, Field(alias="call_id")] = None
    """Set when using the Responses API."""
    encrypted_content: Annotated[str | None, Field(alias="encrypted_content")] = None
    """Only in Codex 0.177.4."""
    id: str | None = None
    """Legacy id field retained for compatibility with older payloads."""
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    status: LocalShellStatus
    type: Literal["local_shell_call"] = TAG


class ResponseItemMessage(ProtocolModel):
    content: list[ContentItem]
    encrypted_content: Annotated[str | None, Field(alias="encrypted_content")] = None
    """Only in Codex 0.177.4."""
    id: str | None = None
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    phase: MessagePhase | None = None
    role: str
    status: str | None = None
    """Only in Codex 0.177.4."""
    type: Literal["message"] = TAG


class ResponseItemOther(ProtocolModel):
    type: Literal["other"] = TAG


class ResponseItemReasoning(ProtocolModel):
    content: list[ReasoningItemContent] | None = None
    encrypted_content: Annotated[str | None, Field(alias="encrypted_content")] = None
    id: str | None = None
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    summary: list[ReasoningItemReasoningSummary]
    type: Literal["reasoning"] = TAG


class ResponseItemToolSearchCall(ProtocolModel):
    arguments: Any
    call_id: Annotated[str | None, Field(alias="call_id")] = None
    encrypted_content: Annotated[str | None, Field(alias="encrypted_content")] = None
    """Only in Codex 0.177.4."""
    execution: str
    id: str | None = None
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    status: str | None = None
    type: Literal["tool_search_call"] = TAG


class ResponseItemToolSearchOutput(ProtocolModel):
    call_id: Annotated[str | None, Field(alias="call_id")] = None
    execution: str
    id: str | None = None
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    status: str
    tools: list[Any]
    type: Literal["tool_search_output"] = TAG


class ResponsesApiWebSearchActionFindInPage(ProtocolModel):
    pattern: str | None = None
    type: Literal["find_in_page"] = TAG
    url: str | None = None


class ResponsesApiWebSearchActionOpenPage(ProtocolModel):
    type: Literal["open_page"] = TAG
    url: str | None = None


class ResponsesApiWebSearchActionOther(ProtocolModel):
    type: Literal["other"] = TAG


class ResponsesApiWebSearchActionSearch(ProtocolModel):
    queries: list[str] | None = None
    query: str | None = None
    type: Literal["search"] = TAG


class UnknownResponsesApiWebSearchAction(ProtocolModel):
    """A variant of ResponsesApiWebSearchAction that no pinned release has. All of its content is kept."""

    type: UnknownTag


ResponsesApiWebSearchAction: TypeAlias = Annotated[
    ResponsesApiWebSearchActionSearch
    | ResponsesApiWebSearchActionOpenPage
    | ResponsesApiWebSearchActionFindInPage
    | ResponsesApiWebSearchActionOther
    | UnknownResponsesApiWebSearchAction,
    OpenUnion(tag="type"),
]


class ResponseItemWebSearchCall(ProtocolModel):
    action: ResponsesApiWebSearchAction | None = None
    encrypted_content: Annotated[str | None, Field(alias="encrypted_content")] = None
    """Only in Codex 0.177.4."""
    id: str | None = None
    internal_chat_message_metadata_passthrough: Annotated[
        InternalChatMessageMetadataPassthrough | None,
        Field(alias="internal_chat_message_metadata_passthrough"),
    ] = None
    status: str | None = None
    type: Literal["web_search_call"] = TAG


class UnknownResponseItem(ProtocolModel):
    """A variant of ResponseItem that no pinned release has. All of its content is kept."""

    type: UnknownTag


ResponseItem: TypeAlias = Annotated[
    ResponseItemAdditionalTools
    | ResponseItemMessage
    | ResponseItemAgentMessage
    | ResponseItemReasoning
    | ResponseItemLocalShellCall
    | ResponseItemFunctionCall
    | ResponseItemToolSearchCall
    | ResponseItemFunctionCallOutput
    | ResponseItemCustomToolCall
    | ResponseItemCustomToolCallOutput
    | ResponseItemToolSearchOutput
    | ResponseItemWebSearchCall
    | ResponseItemImageGenerationCall
    | ResponseItemCompaction
    | ResponseItemConfigurationUpdate
    | ResponseItemCompactionTrigger
    | ResponseItemContextCompaction
    | ResponseItemOther
    | UnknownResponseItem,
    OpenUnion(tag="type"),
]
