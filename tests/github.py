"""A stand-in for GitHub, which the real `gh` reaches over a Unix socket.

Each request, and each answer that a test has not put in its place, must fit GitHub's published
descriptions.
"""

import json
import re
import socketserver
import subprocess
import tempfile
import threading
import traceback
from http.server import BaseHTTPRequestHandler
from itertools import count
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from tests import github_descriptions
from tests.github_graph import Graph
from tests.programs import needed

HOST = "github.localhost"
NAME = "acme/app"
FORK = "me/app"
URL = f"https://{HOST}/{NAME}"
TOKEN = "stand-in-token"
NOT_FOUND = 404, {"message": "Not Found"}
ALL_RIGHTS = dict.fromkeys(("admin", "push", "triage", "pull"), True)
ONLY_READING = dict.fromkeys(ALL_RIGHTS, False) | {"pull": True}


class GitHub:
    """One repository, whose commits are in the bare repository `remote`. Use it with `with`."""

    def __init__(self, remote):
        self.remote, self.name = remote, NAME
        # The bare repository of the user's fork, if there is one.
        self.fork = None
        self.about = {"full_name": NAME, "default_branch": "main", "permissions": ALL_RIGHTS}
        self.scopes = "repo, workflow"
        # The rules of rulesets, by a pattern of the branches that they bind.
        self.rules, self.may_bypass = {}, False
        self.issues, self.comments, self.pulls, self.requests = {}, {}, [], []
        self.graph = Graph(self)
        # Called with a request's method and path. What it returns, if anything, is the answer.
        self.intercept = lambda method, path: None
        # Called once a request has taken effect, and before it is answered.
        self.after = lambda method, path: None
        self._misfits = []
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
        assert not self._misfits, self._misfits[0][-1500:]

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

    def add_pull(self, head, title="Their change", body="", base="main"):
        """`head` is a branch, or `me:BRANCH` for one of the fork."""
        number, (owner, _, branch) = 100 + len(self.pulls), head.rpartition(":")
        pull = {"number": number, "html_url": f"{URL}/pull/{number}", "state": "open"}
        pull |= {"title": title, "body": body, "head": branch, "base": base}
        self.pulls.append(pull | {"from": self.fork if owner == "me" else self.remote})
        self.comments[number] = []
        return self.pulls[-1]

    def labels(self, number):
        return [label["name"] for label in self.issues[number]["labels"]]

    def answer(self, method, target, token, body):
        url = urlsplit(target)
        query = {key: values[0] for key, values in parse_qs(url.query).items()}
        self.requests.append((method, url.path))
        if answer := self.intercept(method, url.path):
            return answer
        if url.path.startswith("/stored-logs/"):
            return 200, self.graph.log_of(int(url.path.rpartition("/")[2]))
        if token != TOKEN:
            return 401, {"message": "Bad credentials"}
        try:
            with self._lock:
                answer = self._checked(method, url.path, query, body)
        except Exception:
            self._misfits.append(traceback.format_exc())
            return 400, {"message": self._misfits[-1][-300:]}
        self.after(method, url.path)
        return answer

    def _checked(self, method, path, query, body):
        if path == "/graphql":
            return 200, self.graph.answer(body)
        operation = github_descriptions.check_request(method, path, query, body)
        if self.fork and path == f"/repos/{FORK}":
            about = {"full_name": FORK, "fork": True, "parent": {"full_name": NAME}}
            answer = 200, about | {"permissions": ALL_RIGHTS}
        elif inside := re.fullmatch(f"/repos/{NAME}(/.*)?", path, re.IGNORECASE):
            answer = self._route(method, (inside[1] or "").split("/")[1:], query, body)
        else:
            answer = NOT_FOUND
        status, data, *headers = answer
        if status < 400:
            data = github_descriptions.checked_answer(operation, status, data)
        return status, data, *headers, ("X-OAuth-Scopes", self.scopes)

    def _route(self, method, parts, query, body):
        pulls = {str(pull["number"]): pull for pull in self.pulls}
        match method, *parts:
            case ("GET",):
                return 200, self.about
            case "GET", "rules", "branches", branch:
                binding = (r for p, r in self.rules.items() if re.fullmatch(p, unquote(branch)))
                return 200, _page([{**rule, "ruleset_id": 1} for rule in binding], query)
            case "GET", "rulesets", _:
                return 200, {"current_user_can_bypass": "always" if self.may_bypass else "never"}
            case "GET", "actions", "jobs", job, "logs":
                return 302, None, ("Location", f"http://api.{HOST}/stored-logs/{job}")
            case "GET", "pulls":
                shown = (self._shown(pull) for pull in self.pulls)
                found = [each for each in shown if each["head"]["label"] == query["head"]]
                return 200, [p for p in found if query.get("state", "open") in ("all", p["state"])]
            case "POST", "pulls":
                return self._open_pull(body)
            case "GET" | "PATCH", "pulls", number if number in pulls:
                pulls[number].update(body or {})
                return 200, self._shown(pulls[number])
            case "GET", "issues":
                wanted = set(query["labels"].split(","))
                found = [issue for n, issue in self.issues.items() if wanted <= set(self.labels(n))]
                found = [each for each in found if each["state"] == query.get("state", "open")]
                return 200, _page(found if query.get("direction") == "asc" else found[::-1], query)
            case "DELETE", "issues", "comments", key:
                every = self.comments.values()
                found = any(_remove(comments, "id", int(key)) for comments in every)
                return (204, None) if found else NOT_FOUND
            case "POST", "issues", number, "comments" if int(number) in self.comments:
                return 201, self.add_comment(int(number), body["body"])
            case _, "issues", number, *rest if int(number) in self.issues:
                return self._on_issue(method, int(number), rest, query, body)
        return NOT_FOUND

    def _on_issue(self, method, number, parts, query, body):
        labels = self.issues[number]["labels"]
        match method, *parts:
            case ("GET",):
                return 200, self.issues[number]
            case "GET", "comments":
                return 200, _page(self.comments[number], query)
            case _, "labels", *_ if not self.about["permissions"]["triage"]:
                return 403, {"message": "Must have admin rights to Repository."}
            case "POST", "labels":
                labels += [{"name": n} for n in body["labels"] if n not in self.labels(number)]
                return 200, labels
            case "DELETE", "labels", name if _remove(labels, "name", unquote(name)):
                return 200, labels
        return NOT_FOUND

    def _shown(self, pull):
        name = FORK if pull["from"] == self.fork else NAME
        label = f"{name.partition('/')[0]}:{pull['head']}"
        head = {"label": label, "ref": pull["head"], "repo": {"full_name": name}}
        fields = {key: pull[key] for key in ("number", "html_url", "state", "title", "body")}
        fields["merged_at"] = "2027-01-01T00:00:00Z" if "merged_head" in pull else None
        return fields | {"head": head, "base": {"ref": pull["base"]}}

    def _open_pull(self, pull):
        owner, _, branch = pull["head"].rpartition(":")
        holder = self.fork if owner == "me" else self.remote
        span = f"refs/heads/{pull['base']}..refs/heads/{branch}"
        commits = subprocess.run(["git", "rev-list", span], cwd=holder, capture_output=True)
        faults = {
            "No commits between the branches": not commits.stdout,
            "A pull request already exists": any(p["head"] == branch for p in self.pulls),
            "title is too long": len(pull["title"]) > 256,
            "body is too long": len(pull["body"]) > 65536,
        }
        if errors := [{"message": message} for message, found in faults.items() if found]:
            return 422, {"message": "Validation Failed", "errors": errors}
        return 201, self._shown(self.add_pull(**pull))


def _post(body):
    return {"body": body, "user": {"login": "owner"}, "author_association": "OWNER"}


def _page(items, query):
    size = min(int(query.get("per_page", 30)), 100)
    return items[(int(query.get("page", 1)) - 1) * size :][:size]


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
        is_text = isinstance(data, str)
        payload = b"" if data is None else (data if is_text else json.dumps(data)).encode()
        self.send_response(status)
        self.send_header(
            "Content-Type", "text/plain" if is_text else "application/json; charset=utf-8"
        )
        self.send_header("Content-Length", str(len(payload)))
        for header in headers:
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(payload)

    do_GET = do_POST = do_PATCH = do_DELETE = respond

    def log_message(self, *args):
        pass
