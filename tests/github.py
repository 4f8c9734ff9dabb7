"""A stand-in for GitHub's REST API, which the real `gh` reaches over a Unix socket."""

import json
import re
import socketserver
import subprocess
import tempfile
import threading
from http.server import BaseHTTPRequestHandler
from itertools import count
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from tests.programs import needed

HOST = "github.localhost"
NAME = "acme/app"
URL = f"https://{HOST}/{NAME}"
TOKEN = "stand-in-token"
NOT_FOUND = 404, {"message": "Not Found"}


class GitHub:
    """One repository, whose commits are in the bare repository `remote`. Use it with `with`."""

    def __init__(self, remote):
        self.remote = remote
        self.issues, self.comments, self.pulls, self.requests = {}, {}, [], []
        # Called with a request's method and path. What it returns, if anything, is the answer.
        self.intercept = lambda method, path: None
        self._ids = count(1000)
        self._lock = threading.Lock()

    def __enter__(self):
        needed("gh")
        # A socket's path must be short, and pytest's folders are not.
        self._folder = tempfile.TemporaryDirectory(prefix="gh")
        folder = Path(self._folder.name)
        (folder / "config.yml").write_text(f"version: 1\nhttp_unix_socket: {folder}/socket\n")
        self.env = {"GH_CONFIG_DIR": str(folder), "GH_HOST": HOST, "GH_TOKEN": TOKEN}
        self._server = socketserver.ThreadingUnixStreamServer(f"{folder}/socket", _Handler)
        self._server.daemon_threads = True
        self._server.github = self
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()
        self._folder.cleanup()

    def add_issue(self, number, title="Add a greeting", body="Say hello.", **fields):
        self.issues[number] = {
            **_post(body),
            "number": number,
            "title": title,
            "state": "open",
            "labels": [],
            "html_url": f"{URL}/issues/{number}",
            "repository_url": f"http://api.{HOST}/repos/{NAME}",
            **fields,
        }
        self.comments[number] = []
        return self.issues[number]["html_url"]

    def add_comment(self, number, body, **fields):
        key = next(self._ids)
        url = f"{URL}/issues/{number}#issuecomment-{key}"
        self.comments[number].append({**_post(body), "id": key, "html_url": url, **fields})
        return self.comments[number][-1]

    def labels(self, number):
        return [label["name"] for label in self.issues[number]["labels"]]

    def answer(self, method, target, token, body):
        url = urlsplit(target)
        query = {key: values[0] for key, values in parse_qs(url.query).items()}
        self.requests.append((method, url.path))
        if answer := self.intercept(method, url.path):
            return answer
        if token != TOKEN:
            return 401, {"message": "Bad credentials"}
        if not (inside := re.fullmatch(f"/repos/{NAME}(/.*)?", url.path, re.IGNORECASE)):
            return NOT_FOUND
        with self._lock:
            return self._route(method, (inside[1] or "").split("/")[1:], query, body)

    def _route(self, method, parts, query, body):
        match method, *parts:
            case ("GET",):
                return 200, {"full_name": NAME}
            case "GET", "pulls":
                head = query["head"].removeprefix(f"{NAME.partition('/')[0]}:")
                return 200, [
                    pull
                    for pull in self.pulls
                    if pull["head"] == head and query.get("state", "open") in ("all", pull["state"])
                ]
            case "POST", "pulls":
                return self._open_pull(body)
            case "DELETE", "issues", "comments", key:
                every = self.comments.values()
                found = any(_remove(comments, "id", int(key)) for comments in every)
                return (204, None) if found else NOT_FOUND
            case _, "issues", number, *rest if int(number) in self.issues:
                return self._on_issue(method, int(number), rest, query, body)
        return NOT_FOUND

    def _on_issue(self, method, number, parts, query, body):
        labels = self.issues[number]["labels"]
        match method, *parts:
            case ("GET",):
                return 200, self.issues[number]
            case "GET", "comments":
                size = min(int(query.get("per_page", 30)), 100)
                return 200, self.comments[number][(int(query.get("page", 1)) - 1) * size :][:size]
            case "POST", "comments":
                return 201, self.add_comment(number, body["body"])
            case "POST", "labels":
                labels += [{"name": n} for n in body["labels"] if n not in self.labels(number)]
                return 200, labels
            case "DELETE", "labels", name if _remove(labels, "name", unquote(name)):
                return 200, labels
        return NOT_FOUND

    def _open_pull(self, pull):
        span = f"refs/heads/{pull['base']}..refs/heads/{pull['head']}"
        commits = subprocess.run(["git", "rev-list", span], cwd=self.remote, capture_output=True)
        faults = {
            "No commits between the branches": not commits.stdout,
            "A pull request already exists": any(p["head"] == pull["head"] for p in self.pulls),
            "title is too long": len(pull["title"]) > 256,
            "body is too long": len(pull["body"]) > 65536,
        }
        if errors := [{"message": message} for message, found in faults.items() if found]:
            return 422, {"message": "Validation Failed", "errors": errors}
        number = 100 + len(self.pulls)
        self.pulls.append(
            {**pull, "state": "open", "number": number, "html_url": f"{URL}/pull/{number}"}
        )
        return 201, self.pulls[-1]


def _post(body):
    return {"body": body, "user": {"login": "owner"}, "author_association": "OWNER"}


def _remove(items, key, value):
    before = len(items)
    items[:] = [item for item in items if item[key] != value]
    return len(items) < before


class _Handler(BaseHTTPRequestHandler):
    def respond(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.headers.get("Transfer-Encoding") == "chunked":
            while size := int(self.rfile.readline(), 16):
                body += self.rfile.read(size + 2)[:-2]
            self.rfile.readline()
        token = self.headers.get("Authorization", "").rpartition(" ")[2]
        github = self.server.github
        answer = github.answer(self.command, self.path, token, json.loads(body or "null"))
        status, data, *headers = answer
        payload = b"" if data is None else json.dumps(data).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json; charset=utf-8")
        self.send_header("Content-Length", str(len(payload)))
        for header in headers:
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(payload)

    do_GET = do_POST = do_DELETE = respond

    def log_message(self, *args):
        pass
