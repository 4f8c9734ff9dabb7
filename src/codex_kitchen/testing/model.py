"""The Responses API on loopback, answered from a script."""

import json
import threading
import traceback
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

from codex_kitchen.testing.replies import ModelRequest, Reply, say

# Everything that would make Codex call out is switched off.
_CONFIG = """\
model = "gpt-5.5"
model_provider = "scripted"
approval_policy = "never"
sandbox_mode = "workspace-write"
check_for_update_on_startup = false
web_search = "disabled"
chatgpt_base_url = "{url}/backend"
analytics.enabled = false
feedback.enabled = false
features = {{ plugins = false, remote_plugin = false, apps = false, shell_snapshot = false }}
{extra}
[model_providers.scripted]
name = "scripted"
base_url = "{url}/v1"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
"""

Script = Callable[[ModelRequest], Reply]


class ScriptedModel:
    """Answers with the queued replies, in order, and after those with `script`."""

    def __init__(self, replies: Iterable[Reply] = (), script: Script | None = None) -> None:
        self.replies = deque(replies)
        self.script: Script = script or (lambda _: say("Done."))
        self.requests: list[ModelRequest] = []
        self._closed = threading.Event()
        self._server = _Server(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()

    def queue(self, *replies: Reply) -> None:
        self.replies.extend(replies)

    def write_codex_home(self, folder: Path, extra_config: str = "") -> Path:
        """Make `folder` a `CODEX_HOME` that uses this model and needs no account."""
        folder.mkdir(parents=True, exist_ok=True)
        config = _CONFIG.format(url=self.url, extra=extra_config)
        (folder / "config.toml").write_text(config, "utf-8")
        return folder

    def _answer(self, request: ModelRequest) -> Reply:
        self.requests.append(request)
        with suppress(IndexError):
            return self.replies.popleft()
        try:
            return self.script(request)
        except Exception:
            # As a refusal, so that it shows in the turn's error and is not retried.
            return Reply(status=400, error={"message": traceback.format_exc()})


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def __init__(self, model: ScriptedModel, *args: Any) -> None:
        self.model = model
        with suppress(ConnectionError):  # Codex hangs up when a turn is interrupted.
            super().__init__(*args)

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def do_GET(self) -> None:
        """Such as the account look-ups of a ChatGPT login, which meet an outage."""
        self.send_error(503)

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        if self.path != "/v1/responses":
            self.send_error(404)
            return
        request = ModelRequest(json.loads(body))
        reply = self.model._answer(request)
        self.send_response(reply.status)
        streams = reply.status == 200
        self.send_header("Content-Type", "text/event-stream" if streams else "application/json")
        for name, value in reply.headers.items():
            self.send_header(name, value)
        self.end_headers()
        if not streams:
            self.wfile.write(json.dumps({"error": reply.error}).encode())
            return
        for event in _events(request, reply):
            self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())
        if reply.hangs:
            self.model._closed.wait()


def _events(request: ModelRequest, reply: Reply) -> Iterator[dict[str, Any]]:
    response = {"id": f"resp_{uuid.uuid4().hex}"}
    yield {"type": "response.created", "response": response}
    for build in reply.items:
        item = build(request)
        identity = {"id" if item["type"] == "message" else "call_id": f"id_{uuid.uuid4().hex}"}
        yield {"type": "response.output_item.done", "item": item | identity}
    if reply.error:
        yield {"type": "response.failed", "response": {**response, "error": reply.error}}
    elif reply.cut_short_by:
        details = {"status": "incomplete", "incomplete_details": {"reason": reply.cut_short_by}}
        yield {"type": "response.incomplete", "response": response | details}
    elif not (reply.hangs or reply.disconnects):
        output = reply.tokens // 5
        usage = {
            "input_tokens": reply.tokens - output,
            "input_tokens_details": {"cached_tokens": reply.cached_tokens},
            "output_tokens": output,
            "total_tokens": reply.tokens,
        }
        yield {"type": "response.completed", "response": {**response, "usage": usage}}
