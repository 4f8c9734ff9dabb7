"""An app-server that a test scripts, for what real Codex cannot be made to do.

The client launches a real process, which relays its pipes to a socket served here.
"""

import itertools
import json
import socket
import sys
import threading
from contextlib import suppress

from tests.releases import NEWEST

OMITTED = object()
EFFORTS = ("low", "high", "xhigh")

_RELAY = """#!{python} -IS
import _socket, os, select
link = _socket.socket()
link.setsockopt(_socket.IPPROTO_TCP, _socket.TCP_NODELAY, 1)
link.connect(("127.0.0.1", {port}))
os.write(2, b"starting up\\n")
while True:
    source = select.select([0, link.fileno()], [], [])[0][0]
    if not (data := os.read(source, 1 << 20)):
        break
    os.write(1, data) if source else link.sendall(data)
"""


def without_omitted(fields):
    return {key: value for key, value in fields.items() if value is not OMITTED}


def policy():
    return {
        "modelProvider": "openai",
        "approvalPolicy": "never",
        "approvalsReviewer": "user",
        "cwd": "/",
    }


def turn(turn_id, status="inProgress", **fields):
    return {"id": turn_id, "items": [], "status": status, **fields}


def stored_thread(thread_id, **fields):
    texts = dict.fromkeys(("cliVersion", "modelProvider", "preview", "sessionId"), "")
    rest = {"cwd": "/", "ephemeral": False, "source": "cli", "status": {"type": "idle"}}
    return {"id": thread_id, "createdAt": 0, "updatedAt": 0, "turns": [], **texts, **rest, **fields}


def listed(model):
    return {
        **dict.fromkeys(("id", "model", "displayName", "description"), model),
        "hidden": False,
        "isDefault": model == "A",
        "defaultReasoningEffort": "high",
        "supportedReasoningEfforts": [{"reasoningEffort": e, "description": ""} for e in EFFORTS],
    }


class FakeCodex:
    """`on[method]` is called with each request. What it returns, unless None, is the result.

    Its models are A and B, on two pages. The first thread is "T", and turns are "U1", "U2", ...
    """

    def __init__(self, folder):
        self.received = []
        self.attached_with = {}
        self.turn_id = None
        self._turn_numbers = itertools.count(1)
        self._thread_ids = (f"T{number or ''}" for number in itertools.count())
        self._arrival = threading.Condition()
        self._writing = threading.Lock()
        self.on = {
            "initialize": lambda _: {
                **dict.fromkeys(("codexHome", "platformFamily", "platformOs"), "/"),
                "userAgent": f"fake/{NEWEST}",
            },
            "config/read": lambda _: {"config": {}, "origins": {}},
            "account/read": lambda _: {"requiresOpenaiAuth": False},
            "model/list": lambda request: (
                {"data": [listed("B")]}
                if request["params"].get("cursor")
                else {"data": [listed("A")], "nextCursor": "more"}
            ),
            "thread/read": lambda request: {"thread": stored_thread(request["params"]["threadId"])},
            "thread/unsubscribe": lambda _: {"status": "unsubscribed"},
            **dict.fromkeys(("thread/start", "thread/resume", "thread/fork"), self.attachment),
            "thread/settings/update": lambda request: (
                self.settings(request["params"]["model"], request["params"]["effort"]) or {}
            ),
            "turn/start": self.whole_turn,
            "turn/interrupt": lambda _: self.complete("interrupted") or {},
        }
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.binary = folder / "fake-codex"
        port = self._listener.getsockname()[1]
        self.binary.write_text(_RELAY.format(python=sys.executable, port=port))
        self.binary.chmod(0o755)
        threading.Thread(target=self._serve, daemon=True).start()

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def exit(self):
        self._link.shutdown(socket.SHUT_RDWR)

    def params_of(self, method):
        return [each.get("params") for each in self.received if each.get("method") == method]

    def wait_for(self, **fields):
        """The first message from the client that has these."""

        def found():
            return next((each for each in self.received if fields.items() <= each.items()), None)

        with self._arrival:
            assert self._arrival.wait_for(found, 10), f"no message has {fields}"
        return found()

    def send(self, message):
        line = message if isinstance(message, bytes) else json.dumps(message).encode()
        with self._writing, suppress(OSError):
            self._link.sendall(line + b"\n")

    def answer(self, request, result):
        self.send({"id": request["id"], "result": result})

    def refuse(self, request, message="No.", code=-32600):
        self.send({"id": request["id"], "error": {"code": code, "message": message}})

    def notify(self, method, thread="T", **params):
        self.send({"method": method, "params": {"threadId": thread, **params}})

    def attachment(self, request):
        params = request["params"]
        resumed = request["method"] == "thread/resume"
        fields = {
            **policy(),
            "thread": stored_thread(params["threadId"] if resumed else next(self._thread_ids)),
            "model": "A",
            "sandbox": {"type": "readOnly"},
            "runtimeWorkspaceRoots": params["runtimeWorkspaceRoots"],
        }
        return without_omitted(fields | self.attached_with)

    def settings(self, model, effort, thread="T", **changed):
        fields = {
            **policy(),
            "model": model,
            "effort": effort,
            "sandboxPolicy": {"type": "readOnly"},
            "collaborationMode": {"mode": "default", "settings": {"model": "A"}},
        }
        settings = without_omitted(fields | changed)
        self.notify("thread/settings/updated", thread, threadSettings=settings)

    def begin(self, thread="T"):
        """Start a turn, and give the result that accepts it."""
        self.turn_id = f"U{next(self._turn_numbers)}"
        self.notify("turn/started", thread, turn=turn(self.turn_id))
        return {"turn": turn(self.turn_id)}

    def item(self, item, thread="T"):
        self.notify("item/completed", thread, turnId=self.turn_id, item=item, completedAtMs=0)

    def say(self, text, thread="T", **fields):
        self.item({"type": "agentMessage", "id": "m", "text": text, **fields}, thread)

    def spend(self, last, total, thread="T"):
        def tokens(count):
            none = dict.fromkeys(("cachedInputTokens", "outputTokens", "reasoningOutputTokens"), 0)
            return {"inputTokens": count, "totalTokens": count, **none}

        usage = {"last": tokens(last), "total": tokens(total)}
        self.notify("thread/tokenUsage/updated", thread, turnId=self.turn_id, tokenUsage=usage)

    def complete(self, status="completed", thread="T", **fields):
        self.notify("turn/completed", thread, turn=turn(self.turn_id, status, **fields))

    def finish(self, thread="T"):
        self.say("Done.", thread)
        self.complete(thread=thread)

    def whole_turn(self, request):
        thread = request["params"]["threadId"]
        self.answer(request, self.begin(thread))
        self.finish(thread)

    def hold_turns(self):
        """From now on, a turn runs until the test ends it."""
        self.on["turn/start"] = lambda request: self.begin(request["params"]["threadId"])

    def _serve(self):
        with suppress(OSError):
            while True:
                self._link = link = self._listener.accept()[0]
                link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                with link, link.makefile("rb") as lines, suppress(ConnectionError):
                    for line in lines:
                        self._receive(json.loads(line))

    def _receive(self, message):
        with self._arrival:
            self.received.append(message)
            self._arrival.notify_all()
        if "method" in message and "id" in message:
            result = self.on.get(message["method"], lambda _: {})(message)
            if result is not None:
                self.answer(message, result)
