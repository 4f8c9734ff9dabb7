"""A clone and its tools on real Codex, without a pipeline around them."""

import json
import os
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

from codex_kitchen import paths
from codex_kitchen.faults import StepFailed
from tests.engine.repository.repositories import Pipeline, write

PYTHON = os.path.realpath(sys.executable)
# A test runner of a few lines, which starts far sooner than pytest. Each file in checks/ is a
# test: a shell script, which is skipped if it exits with 77.
RUNNER = """#!/bin/sh
status=0
{
  echo '<testsuite>'
  for check in checks/*; do
    said=$(sh "$check" 2>&1); code=$?
    echo "<testcase classname='checks' name='${check#checks/}'>"
    case $code in
      0) ;;
      77) echo '<skipped/>' ;;
      *) status=1; echo "<failure>$said</failure>" ;;
    esac
    echo '</testcase>'
  done
  echo '</testsuite>'
} >"$TMPDIR/junit.xml"
exit $status
"""
WITH_REPORT = {"command": "./run-tests", "report": "$TMPDIR/junit.xml"}


class Bench(Pipeline):
    """`bench.test()` and `bench.prove()` give the result, which has `error` if the step failed."""

    def __init__(self, project, name="run"):
        super().__init__(project, paths.state_folder() / "pipelines" / name)
        write(project, {".git/info/exclude": "/.codex/\n"})

    def configure(self, **sections):
        write(self.project, {".codex/kitchen/config.yaml": json.dumps(sections)})
        return self

    def call(self):
        async def config_read(params):
            return SimpleNamespace(config=SimpleNamespace(to_wire=dict))

        step = SimpleNamespace(
            codex=SimpleNamespace(api=SimpleNamespace(config_read=config_read)),
            working_folder=lambda: self.tree,
            activity=lambda text: None,
            record=lambda kind, text: None,
            record_output=lambda data: None,
            redacted=lambda text: text,
            number=next(self.numbers),
        )
        return super().call(step=step, state_folder=paths.state_folder())

    def start(self):
        """As the bundled recipe does. Gives the result of the tests on the base."""
        self.begin().set_up_workspace()
        base = self.test()
        self.discard_test_artifacts()
        return base

    def test(self):
        return self._or_its_failure(self.test_check)

    def prove(self):
        return self._or_its_failure(self.prove_commit)

    @staticmethod
    def _or_its_failure(tool):
        try:
            return {**tool(), "error": ""}
        except StepFailed as failure:
            return {**failure.result, "error": str(failure)}


@contextmanager
def serving(files):
    """A server on loopback. Gives its port, and the list of the paths that it is asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200 if self.path in files else 404)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", str(len(files.get(self.path, b""))))
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(files.get(self.path, b""))

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server.server_port, asked
        server.shutdown()


def everything_stored():
    files = (path for path in paths.state_folder().rglob("*") if path.is_file())
    return b"\n".join(Path(file).read_bytes() for file in files)
