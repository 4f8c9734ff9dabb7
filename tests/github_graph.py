"""The stand-in's checks, reviews and merges. Queries run against GitHub's real GraphQL schema."""

import subprocess
from functools import cache
from itertools import count

import graphql

from tests import github_descriptions


class Refusal(Exception):
    """What GitHub would answer with an error."""


@cache
def _validated(query):
    document = graphql.parse(query)
    assert graphql.validate(github_descriptions.graph(), document) == []
    return document


class Graph:
    def __init__(self, github):
        self.github = github
        # From a commit to its checks, as {name: status or conclusion}. Tests set it.
        self.ci = lambda commit: {}
        self.logs, self.threads, self.reviews, self.mutations = {}, [], [], []
        self.needs_approval = self.has_queue = self.allows_auto_merge = self.is_strict = False
        self.page_size = 100
        # How many reads still show a pull request's old head, and its mergeability as unknown.
        self.lag = 0
        self._ids, self._jobs, self._stale = count(1), {}, {}

    def add_thread(self, *comments, **fields):
        """Each comment is a login and a text. `owner` may push, and `NAME[bot]` is a bot."""
        thread = {"id": f"T{next(self._ids)}", "isResolved": False, "posts": [], **fields}
        self.threads.append(thread)
        for login, text in comments:
            self.comment(thread, login, text)
        return thread

    def comment(self, thread, login, text):
        post = self.post(login, text, state="SUBMITTED")
        thread["posts"].append(post | {"pullRequestReview": dict(post)})

    def post(self, login, text, **fields):
        kind = "Bot" if login.endswith("[bot]") else "User"
        return {
            "id": f"C{next(self._ids)}",
            "url": "https://github.localhost/comment",
            "body": text,
            "author": {"__typename": kind, "login": login.removesuffix("[bot]")},
            "viewerDidAuthor": login == "owner",
            "authorCanPushToRepository": login == "owner",
            **fields,
        }

    def answer(self, body):
        root = {"repository": self._repository}
        root |= {name: self._mutation(name) for name in _MUTATIONS}
        result = graphql.execute(
            github_descriptions.graph(), _validated(body["query"]), root, None, body["variables"]
        )
        for error in result.errors or ():
            assert isinstance(error.original_error, Refusal), error
        errors = [{"type": "UNPROCESSABLE", **error.formatted} for error in result.errors or ()]
        return {"data": result.data} | ({"errors": errors} if errors else {})

    def log_of(self, job):
        commit, name = next(key for key, number in self._jobs.items() if number == job)
        return self.logs.get(name, f"{name} failed on {commit}")

    def head_of(self, pull):
        return pull.get("merged_head") or self._git("rev-parse", pull["head"], where=pull["from"])

    def merge(self, pull):
        """As a person's click does."""
        head, tree = self.head_of(pull), self._merged_tree(pull)
        merged = self._git("commit-tree", "-p", pull["base"], "-p", head, "-m", "Merge", tree)
        self._git("update-ref", f"refs/heads/{pull['base']}", merged)
        pull.update(state="closed", merged_head=head, arranged="")

    def _git(self, *words, where=None):
        folder = where or self.github.remote
        done = subprocess.run(["git", *words], cwd=folder, capture_output=True, text=True)
        return "" if done.returncode else done.stdout.strip()

    def _merged_tree(self, pull):
        """Empty if it conflicts."""
        self._git("fetch", "-q", str(pull["from"]), pull["head"])
        return self._git("merge-tree", "--write-tree", pull["base"], self.head_of(pull))

    def _page(self, nodes):
        def connection(info, first=None, last=None, after=None, **defaults):
            assert 0 < (first or last) <= 100
            start, size = int(after or 0), min(first, self.page_size) if first else last
            page = nodes[start : start + size] if first else nodes[-size:]
            more = bool(first) and start + size < len(nodes)
            cursor = str(start + len(page)) if page else None
            return {"nodes": page, "pageInfo": {"hasNextPage": more, "endCursor": cursor}}

        return connection

    def _repository(self, info, owner, name, **defaults):
        assert f"{owner}/{name}" == self.github.name
        fields = {"object": self._commit, "pullRequest": self._pull_request}
        return fields | {"autoMergeAllowed": self.allows_auto_merge}

    def _commit(self, info, expression):
        commit = self._git("rev-parse", expression)
        checks = [self._check(commit, *check) for check in self.ci(commit).items()]
        rollup = {"contexts": self._page(checks)} if checks else None
        return {"__typename": "Commit", "statusCheckRollup": rollup}

    def _check(self, commit, name, state):
        """A name with a slash is a commit status, as other services than Actions post."""
        job = self._jobs.setdefault((commit, name), next(self._ids))
        if "/" in name:
            return {"__typename": "StatusContext", "id": f"S{job}", "context": name, "state": state}
        is_over = state not in ("QUEUED", "IN_PROGRESS", "WAITING")
        run = {"event": "pull_request", "workflow": {"name": "CI"}}
        return {
            "__typename": "CheckRun",
            "id": f"R{job}",
            "databaseId": job,
            "name": name,
            "status": "COMPLETED" if is_over else state,
            "conclusion": state if is_over else None,
            "checkSuite": {"app": {"slug": "github-actions"}, "workflowRun": run},
        }

    def _status(self, pull):
        if not self._merged_tree(pull):
            return "DIRTY"
        behind = self._git("rev-list", f"{self.head_of(pull)}..{pull['base']}")
        if self.is_strict and behind:
            return "BEHIND"
        return "BLOCKED" if self.needs_approval else "CLEAN"

    def _pull_request(self, info, number):
        pull = next(each for each in self.github.pulls if each["number"] == number)
        if pull.get("arranged") and self._status(pull) == "CLEAN":
            self.merge(pull)
        head, status = self.head_of(pull), self._status(pull)
        shown, reads = self._stale.get(number, (head, 0))
        is_stale = shown != head and reads < self.lag
        self._stale[number] = (shown, reads + 1) if is_stale else (head, 0)
        mergeable = "CONFLICTING" if status == "DIRTY" else "MERGEABLE"
        threads = [
            {
                "isOutdated": False,
                "path": "app.txt",
                "line": 1,
                **thread,
                "comments": self._page(thread["posts"]),
            }
            for thread in self.threads
        ]
        said = self.github.comments.get(number, [])
        return {
            "id": f"PR{number}",
            "url": pull["html_url"],
            "state": "MERGED" if pull.get("merged_head") else pull["state"].upper(),
            "isDraft": False,
            "headRefOid": shown if is_stale else head,
            "baseRefName": pull["base"],
            "baseRef": {"refUpdateRule": None},
            "mergeable": "UNKNOWN" if is_stale else mergeable,
            "mergeStateStatus": "UNKNOWN" if is_stale else status,
            "reviewDecision": "REVIEW_REQUIRED" if self.needs_approval else None,
            "isMergeQueueEnabled": self.has_queue,
            "isInMergeQueue": pull.get("arranged") == "queue",
            "autoMergeRequest": {"enabledAt": None} if pull.get("arranged") == "auto" else None,
            "comments": self._page([self.post("owner", each["body"]) for each in said]),
            "latestOpinionatedReviews": self._page(self.reviews),
            "reviewThreads": self._page(threads),
        }

    def _mutation(self, name):
        def mutate(info, input):
            _MUTATIONS[name](self, input)
            self.mutations.append(name)
            return {}

        return mutate

    def _target(self, fields):
        key = fields.get("pullRequestId") or fields["id"]
        pull = next(each for each in self.github.pulls if f"PR{each['number']}" == key)
        if pull["state"] != "open" or fields.get("expectedHeadOid") not in (
            None,
            self.head_of(pull),
        ):
            raise Refusal("Head branch was modified. Review and try the merge again.")
        return pull

    def _reply(self, fields):
        thread = next(
            each for each in self.threads if each["id"] == fields["pullRequestReviewThreadId"]
        )
        self.comment(thread, "owner", fields["body"])

    def _merge_now(self, fields):
        pull = self._target(fields)
        if self.has_queue or self._status(pull) != "CLEAN":
            raise Refusal("Pull Request is not mergeable")
        self.merge(pull)

    def _merge_later(self, fields):
        pull = self._target(fields)
        if not self.allows_auto_merge or self._status(pull) == "CLEAN":
            raise Refusal("Pull request is in clean status")
        pull["arranged"] = "auto"

    def _enqueue(self, fields):
        self._target(fields)["arranged"] = "queue"

    def _withdraw(self, fields):
        self._target(fields)["arranged"] = ""


_MUTATIONS = {
    "addPullRequestReviewThreadReply": Graph._reply,
    "mergePullRequest": Graph._merge_now,
    "enablePullRequestAutoMerge": Graph._merge_later,
    "enqueuePullRequest": Graph._enqueue,
    "disablePullRequestAutoMerge": Graph._withdraw,
    "dequeuePullRequest": Graph._withdraw,
}
