"""What Codex asks of a model, and what a scripted one can answer."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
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

    def __add__(self, other: "Reply") -> "Reply":
        return replace(other, items=self.items + other.items)


def say(answer: str | Mapping[str, Any], *, phase: str | None = None, tokens: int = 100) -> Reply:
    """A message. A mapping is sent as JSON, as for a step with `outputs`."""
    text = answer if isinstance(answer, str) else json.dumps(answer)
    content = [{"type": "output_text", "text": text}]
    item = {"type": "message", "role": "assistant", "content": content, "phase": phase}
    return Reply((lambda _: item,), tokens)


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


_FAILURES = {
    "rate_limit": (429, {"type": "rate_limit_error", "message": "Too many requests."}),
    "usage_limit": (429, {"type": "usage_limit_reached", "message": "Usage limit reached."}),
    "server_error": (500, {"type": "server_error", "message": "Something went wrong."}),
    "unauthorized": (401, {"type": "invalid_request_error", "message": "Not logged in."}),
    "context_limit": (200, {"code": "context_length_exceeded", "message": "Too long."}),
}


def fail(cause: str) -> Reply:
    """Fail with rate_limit, usage_limit, server_error, unauthorized or context_limit."""
    if cause not in _FAILURES:
        raise ValueError(f"{cause!r} is none of {', '.join(_FAILURES)}.")
    status, error = _FAILURES[cause]
    return Reply(status=status, error=error)


def hang() -> Reply:
    """Never finish the response."""
    return Reply(hangs=True)
