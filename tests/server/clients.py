"""Two ways to call the tools: in this process, and through a real `serve`."""

import json
import subprocess
from functools import cache
from importlib.resources import files
from pathlib import Path

import anyio
from jsonschema import Draft202012Validator

from codex_kitchen.server import app, formatter
from codex_kitchen.server.kitchen import Kitchen
from tests.command_line import PROGRAM, wait_for

# It waits in its second step until the file `go` exists.
GATED = """\
description: Waits to be let through
ingredients:
  task: {description: What to do, required: true}
  early: {type: boolean, default: "false"}
  polish: {type: boolean, default: "false"}
  audit: {type: boolean, default: "true"}
  post_run_diagnostics: {authority: config, hidden: true}
steps:
  first: {constant: x, skip_when_false: inputs.early, on_success: gate}
  gate:
    tool: run_cmd
    with: {cmd: "echo x >>began; until [ -e go ]; do sleep 0.02; done"}
    on_success: polish
  polish: {constant: x, skip_when_false: inputs.polish, on_success: audit}
  audit: {constant: x, skip_when_false: inputs.audit, on_success: diagnose}
  diagnose: {constant: x, skip_when_false: inputs.post_run_diagnostics, on_success: done}
  done: {action: stop, message: "Did ${{ inputs.task }} on ${{ inputs.base_branch }}"}
"""


class Result(dict):
    """The structured result, with what a model would read as `text`."""

    text: str

    def ran(self):
        return [step["name"] for step in self["steps"] if step["status"] == "succeeded"]


class Client:
    def __call__(self, tool, /, **arguments):
        result = self.attempt(tool, **arguments)
        assert result["success"], result.text
        return result

    def fails(self, tool, /, **arguments):
        result = self.attempt(tool, **arguments)
        assert result["success"] is False, result.text
        assert result.text.startswith("user_visible_message:")
        return result

    def start(self, pipeline_id=""):
        """Start `gated`, and return once it is at its gate."""
        before = _began()
        started = self("run_pipeline", pipeline_id=pipeline_id, wait_seconds=0)["pipeline_id"]
        wait_for(lambda: _began() > before)
        return started

    def finish(self, pipeline_id=""):
        Path("go").touch()
        return self("run_pipeline", pipeline_id=pipeline_id, wait_seconds=60)


class Local(Client):
    """Every result is checked against its schema and the size limit."""

    def __init__(self, project):
        self.kitchen = Kitchen(project)

    def attempt(self, tool, /, **arguments):
        kind, fields = anyio.run(app.call, self.kitchen, tool, arguments)
        _validator(kind.__name__).validate(fields)
        result = Result(fields)
        result.text = formatter.as_text(kind, fields)
        assert len(result.text.encode()) <= 10_000
        assert len(json.dumps(fields, ensure_ascii=False).encode()) <= 10_000
        return result


class Served(Client):
    def __init__(self, *options, command=(PROGRAM, "serve"), **popen):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen([*command, *options], **pipes, **popen)
        about = {"name": "tests", "version": "1"}
        self.request("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=about)
        self.send("notifications/initialized")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate(timeout=30)

    def send(self, method, **fields):
        print(json.dumps({"jsonrpc": "2.0", "method": method, **fields}), file=self.process.stdin)
        self.process.stdin.flush()

    def receive(self):
        return json.loads(self.process.stdout.readline())

    def request(self, method, **params):
        self.send(method, id=1, params=params)
        return self.receive()["result"]

    def attempt(self, tool, /, **arguments):
        answer = self.request("tools/call", name=tool, arguments=arguments)
        result = Result(answer["structuredContent"])
        result.text = answer["content"][0]["text"]
        return result


def _began():
    return Path("began").stat().st_size if Path("began").exists() else 0


@cache
def _validator(name):
    schemas = json.loads((files("codex_contracts") / "results.schema.json").read_bytes())
    return Draft202012Validator(schemas["$defs"][name] | {"unevaluatedProperties": False})
