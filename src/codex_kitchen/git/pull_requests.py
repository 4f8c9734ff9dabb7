"""A pull request as it stands, with its checks and its reviews, and the ways to act on it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from codex_kitchen.git import reruns
from codex_kitchen.git.github import GitHub

_CHECKS = """
fragment checks on Commit {
  statusCheckRollup {
    contexts(first: 100, after: $checks) {
      pageInfo { hasNextPage endCursor }
      nodes {
        __typename
        ... on CheckRun {
          id databaseId name status conclusion title summary detailsUrl startedAt completedAt
          checkSuite { app { slug } workflowRun { databaseId event workflow { databaseId name } } }
        }
        ... on StatusContext { id context state description targetUrl }
      }
    }
  }
}
"""
_PULL = """
query($owner: String!, $name: String!, $number: Int!, $commit: String!, $reviews: Boolean!,
      $checks: String, $threads: String) {
  repository(owner: $owner, name: $name) {
    autoMergeAllowed
    object(expression: $commit) { ...checks }
    pullRequest(number: $number) {
      id url state isDraft headRefOid baseRefName mergeable mergeStateStatus reviewDecision
      isInMergeQueue isMergeQueueEnabled autoMergeRequest { enabledAt }
      baseRef { refUpdateRule { requiredStatusCheckContexts } }
      comments(last: 100) @include(if: $reviews) { nodes { body viewerDidAuthor } }
      latestOpinionatedReviews(first: 100) @include(if: $reviews) {
        nodes { id url body state authorCanPushToRepository author { __typename login } }
      }
      reviewThreads(first: 50, after: $threads) @include(if: $reviews) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id isResolved isOutdated path line
          comments(last: 100) {
            nodes {
              id url body state viewerDidAuthor author { __typename login }
              pullRequestReview { authorCanPushToRepository }
            }
          }
        }
      }
    }
  }
}
"""
_COMMIT = """
query($owner: String!, $name: String!, $commit: String!, $checks: String) {
  repository(owner: $owner, name: $name) { object(expression: $commit) { ...checks } }
}
"""
_ANSWERS = "<!-- codex-kitchen answers {} -->"
_ACTIONS = "github-actions"
_GREEN = ("SUCCESS", "NEUTRAL", "SKIPPED")
_RED = ("FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE")
# It is held until a person approves or restarts it, or it has only been announced.
_HELD = ("ACTION_REQUIRED", "WAITING", "CANCELLED", "STALE", "EXPECTED")


class Check(NamedTuple):
    id: str
    name: str
    # With its workflow's name, since two workflows can each have a job `test`.
    full_name: str
    state: Literal["green", "red", "running", "held"]
    # GitHub's own word for it, and what the check says of itself.
    status: str
    details: str
    url: str
    # The number of its job, if it is one of GitHub Actions.
    job: int | None


class Remark(NamedTuple):
    """What a reviewer has said, and has had no answer to."""

    # Empty for the text of a review, which has no thread.
    thread_id: str
    last_comment_id: str
    url: str
    text: str


@dataclass(frozen=True)
class PullRequest:
    # As `_PULL` asks for them.
    fields: dict[str, Any]
    checks: list[Check]
    remarks: list[Remark]
    auto_merge_is_allowed: bool
    # How many requests it took to read.
    cost: int

    @property
    def merge_is_arranged(self) -> bool:
        return bool(self.fields["isInMergeQueue"] or self.fields["autoMergeRequest"])

    @property
    def protected_checks(self) -> list[str]:
        """Those that a classic branch protection requires."""
        rule = (self.fields["baseRef"] or {}).get("refUpdateRule") or {}
        return list(rule.get("requiredStatusCheckContexts") or ())


async def read(
    github: GitHub, number: int, commit: str, *, reviews: bool = False, bots: Collection[str] = ()
) -> PullRequest:
    """The checks are those of `commit`, whatever the head is by now."""
    asked = {**_names(github), "number": number, "commit": commit, "reviews": reviews}
    checks, threads = _Pages(), _Pages()
    cost = 0
    while checks.has_more or threads.has_more:
        cursors = {"checks": checks.cursor, "threads": threads.cursor}
        repository = (await github.graphql(_PULL + _CHECKS, **asked, **cursors))["repository"]
        fields, cost = repository["pullRequest"], cost + 1
        checks.add(_contexts(repository))
        threads.add(fields.get("reviewThreads"))
    remarks = [*_thread_remarks(threads.nodes, bots), *_review_remarks(fields, bots)]
    standing, requests = await reruns.still_standing(github, checks.nodes)
    may_auto_merge = repository["autoMergeAllowed"]
    return PullRequest(fields, [*map(_check, standing)], remarks, may_auto_merge, cost + requests)


async def checks_of(github: GitHub, commit: str) -> list[Check]:
    """`commit` may also be a ref."""
    checks = _Pages()
    while checks.has_more:
        asked = {**_names(github), "commit": commit, "checks": checks.cursor}
        checks.add(_contexts((await github.graphql(_COMMIT + _CHECKS, **asked))["repository"]))
    standing, _ = await reruns.still_standing(github, checks.nodes)
    return [*map(_check, standing)]


async def answer(github: GitHub, number: int, remark: Remark, text: str) -> None:
    """The mark in it is what shows, to any later run too, that the remark has been answered."""
    body = f"{_ANSWERS.format(remark.last_comment_id)}\n{text.replace('<!--', '&lt;!--')}"
    if remark.thread_id:
        reply = {"pullRequestReviewThreadId": remark.thread_id, "body": body}
        await mutate(github, "addPullRequestReviewThreadReply", reply)
    else:
        body += f"\n\nThis answers {remark.url}"
        await github.request("POST", f"issues/{number}/comments", {"body": body})


async def mutate(github: GitHub, name: str, fields: dict[str, str]) -> None:
    kind = f"{name[0].upper()}{name[1:]}Input"
    query = f"mutation($input: {kind}!) {{ {name}(input: $input) {{ clientMutationId }} }}"
    await github.graphql(query, input=fields)


class _Pages:
    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.cursor: str | None = None
        self.has_more = True

    def add(self, page: Any) -> None:
        if self.has_more and page:
            self.nodes += filter(None, page["nodes"])
            self.cursor = page["pageInfo"]["endCursor"]
        self.has_more = bool(self.has_more and page and page["pageInfo"]["hasNextPage"])


def _names(github: GitHub) -> dict[str, str]:
    owner, _, name = github.repository.name.partition("/")
    return {"owner": owner, "name": name}


def _contexts(repository: Any) -> Any:
    rollup = (repository["object"] or {}).get("statusCheckRollup")
    return rollup and rollup["contexts"]


def _check(node: Any) -> Check:
    workflow_run = (node.get("checkSuite") or {}).get("workflowRun")
    if node["__typename"] == "CheckRun":
        name, status = node["name"], node["conclusion"] or node["status"]
        details, url = f"{node['title'] or ''}\n{node['summary'] or ''}", node["detailsUrl"]
        is_job = (node["checkSuite"]["app"] or {}).get("slug") == _ACTIONS
    else:
        name, status, is_job = node["context"], node["state"], False
        details, url = node["description"] or "", node["targetUrl"]
    full_name = f"{workflow_run['workflow']['name']} / {name}" if workflow_run else name
    job = node["databaseId"] if is_job else None
    return Check(
        node["id"], name, full_name, _state(status), status, details.strip(), url or "", job
    )


def _state(status: str) -> Literal["green", "red", "running", "held"]:
    if status in _GREEN:
        return "green"
    if status in _RED:
        return "red"
    return "held" if status in _HELD else "running"


def _thread_remarks(threads: list[Any], bots: Collection[str]) -> Iterator[Remark]:
    """Only the words of those who count are passed on, even within a thread."""
    for thread in threads:
        comments = [c for c in thread["comments"]["nodes"] if c and c["state"] == "SUBMITTED"]
        answers = [comment for comment in comments if _is_our_answer(comment)]
        counted = [
            c for c in comments if c not in answers and _counts(c, c["pullRequestReview"], bots)
        ]
        if thread["isResolved"] or not counted or _is_answered(counted[-1], answers):
            continue
        place = f"{thread['path']}:{thread['line']}" if thread["line"] else thread["path"]
        lines = [f"On {place}, since changed:" if thread["isOutdated"] else f"On {place}:"]
        for comment in comments:
            if comment in counted:
                lines.append(f"{comment['author']['login']}: {comment['body']}")
            elif comment in answers:
                lines.append(f"You answered: {comment['body'].partition('-->')[2].strip()}")
        yield Remark(thread["id"], counted[-1]["id"], counted[-1]["url"], "\n".join(lines))


def _review_remarks(fields: Any, bots: Collection[str]) -> Iterator[Remark]:
    if "latestOpinionatedReviews" not in fields:
        return
    answers = [each for each in fields["comments"]["nodes"] if each and _is_our_answer(each)]
    for review in filter(None, fields["latestOpinionatedReviews"]["nodes"]):
        asks = review["state"] == "CHANGES_REQUESTED" and review["body"].strip()
        if asks and _counts(review, review, bots) and not _is_answered(review, answers):
            text = f"On the whole change:\n{review['author']['login']}: {review['body']}"
            yield Remark("", review["id"], review["url"], text)


def _counts(post: Any, review: Any, bots: Collection[str]) -> bool:
    if not (author := post["author"]):  # The account has been deleted.
        return False
    if author["__typename"] == "Bot":
        return author["login"].lower() in (name.lower().removesuffix("[bot]") for name in bots)
    return bool(review and review["authorCanPushToRepository"])


def _is_our_answer(comment: Any) -> bool:
    """The user may review under the same login, and a stranger may copy the mark."""
    return bool(comment["viewerDidAuthor"] and comment["body"].startswith(_ANSWERS.split("{}")[0]))


def _is_answered(post: Any, answers: list[Any]) -> bool:
    return any(each["body"].startswith(_ANSWERS.format(post["id"])) for each in answers)
