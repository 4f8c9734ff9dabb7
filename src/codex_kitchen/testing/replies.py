"""What Codex asks of a model, and what a scripted one can answer."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

Item = dict[str, Any]


@dataclass(frozen=True)
class ModelRequest:
    """One call of the Responses API. `body["input"]` is exactly what the model was told."""

    body: Mapping[str, Any]

    @property
    def model(self) -> str:
        return str(self.body["model"])

    @property
    def effort(self) -> str | None:
        effort: str | None = (self.body.get("reasoning") or {}).get("effort")
        return effort

    @property
    def thread(self) -> str:
        """The same for all requests of one Codex thread."""
        return str(self.body.get("prompt_cache_key"))

    @property
    def output_schema(self) -> dict[str, Any] | None:
        schema: dict[str, Any] | None = (
            (self.body.get("text") or {}).get("format", {}).get("schema")
        )
        return schema

    @property
    def text(self) -> str:
        """Every message and tool result so far."""
        parts = (item.get("content") or item.get("output") for item in self.body["input"])
        return "\n".join(map(_text, filter(None, parts)))

    @property
    def prompt(self) -> str:
        """The last message from the user."""
        messages = [item for item in self.body["input"] if item.get("role") == "user"]
        return _text(messages[-1]["content"])

    @property
    def tool_outputs(self) -> list[str]:
        items = (item for item in self.body["input"] if item["type"].endswith("_call_output"))
        return [_text(item["output"]) for item in items]

    @property
    def in_code_mode(self) -> bool:
        """Whether this model calls its tools from JavaScript."""
        offered = [self.body.get("tools"), *(item.get("tools") for item in self.body["input"])]
        tools = [tool for tools in offered for tool in tools or ()]
        tools += [inner for tool in tools for inner in tool.get("tools", ())]
        return any(tool.get("name") == "exec" for tool in tools)


def _text(content: str | Sequence[Item]) -> str:
    if isinstance(content, str):
        return content
    return "\n".join(part.get("text", "") for part in content)


@dataclass(frozen=True)
class Reply:
    """One response. `say("a") + run("b")` gives both in one."""

    items: tuple[Callable[[ModelRequest], Item], ...] = ()
    tokens: int = 100
    status: int = 200
    error: Mapping[str, Any] | None = None
    # After its items, the response stays open and silent.
    hangs: bool = False
    # Of its input tokens, which are four fifths of `tokens`.
    cached_tokens: int = 0
    headers: Mapping[str, str] = field(default_factory=dict)
    # Why the response is incomplete, such as "content_filter".
    cut_short_by: str | None = None
    # After its items, the connection closes with the response unfinished.
    disconnects: bool = False

    def __add__(self, other: Reply) -> Reply:
        headers = {**self.headers, **other.headers}
        return replace(other, items=self.items + other.items, headers=headers)

    def with_headers(self, headers: Mapping[str, object]) -> Reply:
        texts = {name: str(value) for name, value in headers.items()}
        return replace(self, headers={**self.headers, **texts})

    def with_rate_limit(
        self, used_percent: float, resets_at: float, window: str = "primary"
    ) -> Reply:
        """Report the account's "primary" or "secondary" window. The time is since the epoch."""
        return self.with_headers(
            {
                f"x-codex-{window}-used-percent": used_percent,
                f"x-codex-{window}-window-minutes": 300 if window == "primary" else 7 * 24 * 60,
                f"x-codex-{window}-reset-at": math.ceil(resets_at),
            }
        )

    def rerouted_to(self, model: str) -> Reply:
        """As if the provider had served it with another model."""
        return self.with_headers({"openai-model": model})


def say(
    answer: str | Mapping[str, Any],
    *,
    phase: str | None = None,
    tokens: int = 100,
    cached_tokens: int = 0,
) -> Reply:
    """A message. A mapping is sent as JSON, as for a step with `outputs`."""
    text = answer if isinstance(answer, str) else json.dumps(answer)
    content = [{"type": "output_text", "text": text}]
    item = {"type": "message", "role": "assistant", "content": content, "phase": phase}
    return Reply((lambda _: item,), tokens, cached_tokens=cached_tokens)


def run(command: str, **options: Any) -> Reply:
    """Run a shell command in Codex's sandbox. The options are those of its `exec_command`."""
    arguments = {"cmd": command, "login": False, "yield_time_ms": 30_000, **options}
    return _calling("exec_command", arguments)


def patch(text: str) -> Reply:
    """Edit files, in the `*** Begin Patch` format of Codex's `apply_patch`."""
    return _calling("apply_patch", text)


def call_tool(server: str, tool: str, /, **arguments: Any) -> Reply:
    """Call a tool of an MCP server."""
    return _calling(tool, arguments, namespace=f"mcp__{server.replace('-', '_')}")


def spawn_agent(task: str) -> Reply:
    """Start a sub-agent, which gets `task` as its prompt."""
    return _calling("spawn_agent", {"message": task}, namespace="multi_agent_v1")


def _calling(name: str, arguments: str | Mapping[str, Any], namespace: str = "") -> Reply:
    def item(request: ModelRequest) -> Item:
        if request.in_code_mode:
            function = f"{namespace}__{name}" if namespace else name
            code = f"text(await tools.{function}({json.dumps(arguments)}))"
            return {"type": "custom_tool_call", "name": "exec", "input": code}
        if isinstance(arguments, str):
            return {"type": "custom_tool_call", "name": name, "input": arguments}
        call = {"type": "function_call", "name": name, "arguments": json.dumps(arguments)}
        return call | ({"namespace": namespace} if namespace else {})

    return Reply((item,))


def _error(status: int, message: str, **fields: str) -> Reply:
    return Reply(status=status, error={**fields, "message": message})


_REFUSAL = {
    "type": "message",
    "role": "assistant",
    "content": [{"type": "refusal", "refusal": "I cannot help with that."}],
}
_FAILURES = {
    "rate_limit": _error(429, "Too many requests.", type="rate_limit_error"),
    "usage_limit": _error(429, "Usage limit reached.", type="usage_limit_reached"),
    "quota": _error(200, "The quota is spent.", code="insufficient_quota"),
    "server_error": _error(500, "Something went wrong.", type="server_error"),
    "unavailable": _error(503, "Down for now.", type="server_error"),
    "disconnect": Reply(disconnects=True),
    "unauthorized": _error(401, "Not logged in.", type="invalid_request_error"),
    "payment_required": _error(402, "No credit is left."),
    "forbidden": _error(403, "Not from here."),
    "model_not_found": _error(404, "There is no such model.", code="model_not_found"),
    "context_limit": _error(200, "Too long.", code="context_length_exceeded"),
    "content_filter": Reply(cut_short_by="content_filter"),
    "refusal": Reply((lambda _: _REFUSAL,)),
}


def fail(cause: str | int, *, resets_at: float | None = None) -> Reply:
    """Fail with an HTTP status, or in a named way, such as "usage_limit" or "refusal".

    `resets_at` is when a usage limit ends, in seconds since the epoch.
    """
    if isinstance(cause, int):
        reply = _error(cause, "The request failed.")
    elif cause in _FAILURES:
        reply = _FAILURES[cause]
    else:
        raise ValueError(f"{cause!r} is none of {', '.join(_FAILURES)}.")
    if resets_at is None:
        return reply
    if cause != "usage_limit":
        raise ValueError('Only a "usage_limit" takes `resets_at`.')
    error = {**(reply.error or {}), "resets_at": math.ceil(resets_at)}
    return replace(reply, error=error).with_rate_limit(100, resets_at)


def hang() -> Reply:
    """Never finish the response."""
    return Reply(hangs=True)
