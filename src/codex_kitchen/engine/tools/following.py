"""`watch_pull_request`: waiting until a pull request needs something, or has got far enough."""

import time

from codex_contracts import tools as t
from codex_contracts.results import PipelineWaitingFor
from codex_kitchen.engine.tools import pacing, pull_endings, stacks
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.merge_requests import merge_method, withdraw_merge
from codex_kitchen.engine.tools.pull_notes import PullNotes
from codex_kitchen.faults import Paused, StepFailed, Waiting
from codex_kitchen.git import actions, pull_requests, rights, workflows
from codex_kitchen.git.pull_requests import Check, PullRequest
from codex_kitchen.values import brief, shortened
from codex_kitchen.workspace import cloning, merging
from codex_kitchen.workspace.clone import BASE, Clone
from codex_kitchen.workspace.suite.outcomes import some

_Result = t.WatchPullRequestResult
_MOST_LOGS = 5
_MOST_REMARKS = 30
_LONGEST_REMARK = 6000
# GitHub's reads can lag behind its writes. This many polls may pass before a write must show.
_LAG_IN_POLLS = 6
_MERGEABLE = ("CLEAN", "UNSTABLE", "HAS_HOOKS")
_WHY_NO_START = (
    "A workflow may need a maintainer's approval, a path filter may skip it, or the pull request "
    "was opened with GITHUB_TOKEN, which starts none."
)
_RESUME_WITHOUT = "If you resume and there is still none, the run goes on without checks."


async def watch_pull_request(call: ToolCall, arguments: t.WatchPullRequestArguments) -> _Result:
    until = arguments.until.strip() or "green"
    if until not in ("green", "merged"):
        raise StepFailed(f"`until` is {brief(until)}. It must be `green` or `merged`.")
    watch = _Watch(call, to_the_merge=until == "merged")
    try:
        result = await watch.look()
        if result["state"] in ("red", "remarks", "outdated"):
            await withdraw_merge(call, watch.notes)
        return result
    except Paused:
        watch.notes.since = 0  # So that a resume waits afresh.
        await withdraw_merge(call, watch.notes)
        raise
    finally:
        watch.notes.save(call)


class _Watch:
    def __init__(self, call: ToolCall, *, to_the_merge: bool) -> None:
        self.call, self.to_the_merge = call, to_the_merge
        self.notes, self.clone = PullNotes.of(call), Clone.of(call.folder, call.runner)
        self.github, self.config = self.notes.github(call), call.settings.config.github

    async def look(self) -> _Result:
        notes, head = self.notes, await self.clone.git("rev-parse", "HEAD")
        bots = self.call.settings.names("github.review_bots")
        pull = await pull_requests.read(
            self.github, notes.number, head, reviews=self.to_the_merge, bots=bots
        )
        notes.base = pull.fields["baseRefName"]
        if pull.fields["state"] != "OPEN":
            state, note = await pull_endings.ending(self.clone, pull.fields)
            if state == "merged":
                note = f"{note} {self._reservations(pull)}".strip()
            return _result(state, note)
        if notes.commit != head or not notes.since:
            await self._begin(head)
        notes.expects_checks |= bool(pull.checks)

        if pull.fields["headRefOid"] != head:
            if await self.clone.remote_head() not in (head, ""):
                return _result("outdated", "Somebody has pushed to the branch.")
            raise self._wait(pull, "checks", "GitHub has yet to show the last push.")
        if pull.fields["mergeable"] == "CONFLICTING":
            return await self._outdated(pull, f"It conflicts with `{notes.base}`.")
        if pull.remarks:
            return self._remarks(pull)
        if red := await self._red_or_wait(pull):
            return await self._repair(red)
        if not self.to_the_merge:
            return _result("green", self._about_checks(pull))
        return await self._towards_the_merge(pull)

    async def _begin(self, head: str) -> None:
        """What is looked up only once for each commit."""
        notes = self.notes
        rules = await rights.rules_of(self.github, notes.base)
        wanted = (r["parameters"] for r in rules if r["type"] == "required_status_checks")
        notes.required = [c["context"] for each in wanted for c in each["required_status_checks"]]
        notes.expects_checks = notes.expects_checks or await self._would_be_checked()
        if notes.commit != head:
            notes.merge_asked_at = 0
        notes.commit, notes.since, notes.seen_green, notes.red_on_base = head, time.time(), [], None

    async def _would_be_checked(self) -> bool:
        clone, base = self.clone, self.notes.base
        if workflows.files(clone.tree):
            git, since = await clone.online(), await clone.base_commit()
            paths = await git.entries("diff-tree", "-r", "-z", "--name-only", since, "HEAD")
            branch = "" if clone.record.upstream else await clone.branch()
            if workflows.would_check(clone.tree, workflows.Change(base, branch, paths)):
                return True
        # A service other than Actions leaves no file that all have, but it checks the base too.
        on_base = await pull_requests.checks_of(self.github, f"refs/heads/{base}")
        return any(check.job is None for check in on_base)

    async def _outdated(self, pull: PullRequest, why: str) -> _Result:
        git = await self.clone.online()
        await cloning.fetch_base(git, self.clone.record.upstream, self.notes.base)
        if await merging.is_ancestor(git, BASE, "HEAD"):
            raise self._wait(pull, "checks", "GitHub has yet to see that it is up to date.")
        return _result("outdated", why)

    async def _red_or_wait(self, pull: PullRequest) -> list[Check]:
        """The red checks that are ours to repair, once all have ended. Empty if it is green."""
        notes, waited = self.notes, time.time() - self.notes.since
        running = [check.full_name for check in pull.checks if check.state == "running"]
        if running and waited > self.config.checks_timeout:
            raise self._pause(f"These checks have not ended in time: {_names(running)}.")
        if running:
            raise self._wait(pull, "checks", f"These checks are running: {_names(running)}.")
        red = [check for check in pull.checks if check.state == "red"]
        if red and (ours := await self._not_red_on_base(red)):
            return ours

        reported = {check.name for check in pull.checks}
        absent = [n for n in {*notes.required, *pull.protected_checks} if n not in reported]
        # Actions cancels the other jobs of a matrix when one is red, here as on the base.
        held = [
            c for c in pull.checks if c.state == "held" and not (red and c.status == "CANCELLED")
        ]
        lacking = [*sorted(absent), *(f"{c.full_name} ({c.status.lower()})" for c in held)]
        is_overdue = waited > self.config.checks_start_timeout
        if lacking:
            what = f"These checks have not run: {_names(lacking)}."
            if is_overdue:
                raise self._pause(f"{what} {_WHY_NO_START}")
            raise self._wait(pull, "checks", what)
        if notes.expects_checks and not pull.checks and notes.paused_unchecked != notes.commit:
            if is_overdue:
                notes.paused_unchecked = notes.commit
                raise self._pause(f"No check has started. {_WHY_NO_START} {_RESUME_WITHOUT}")
            raise self._wait(pull, "checks", "No check has started.")

        # A quick check can end before a slower one has even been listed.
        seen, notes.seen_green = notes.seen_green, sorted(check.id for check in pull.checks)
        is_unknown = pull.fields["mergeable"] == "UNKNOWN" and waited < self._longest_lag
        if pull.checks and (seen != notes.seen_green or is_unknown):
            raise self._wait(pull, "checks", "The checks so far have passed.")
        # Whatever its filters seem to say, a workflow gets the time to show up.
        may_start = workflows.files(self.clone.tree) or (notes.expects_checks and not pull.checks)
        if may_start and waited < self._longest_lag:
            raise self._wait(pull, "checks", "A check may yet start.")
        return []

    async def _not_red_on_base(self, red: list[Check]) -> list[Check]:
        """The base's checks are those of its newest commit, and of the one that the work has."""
        notes = self.notes
        if notes.red_on_base is None:
            is_red: dict[str, bool] = {}
            for commit in (await self.clone.base_commit(), f"refs/heads/{notes.base}"):
                checks = await pull_requests.checks_of(self.github, commit)
                is_red |= {check.full_name: True for check in checks if check.state == "red"}
                # Of several with one name, ours may be the one that is green there.
                is_red |= {check.full_name: False for check in checks if check.state == "green"}
            notes.red_on_base = [name for name in is_red if is_red[name]]
        return [check for check in red if check.full_name not in notes.red_on_base]

    async def _repair(self, red: list[Check]) -> _Result:
        notes, ids = self.notes, sorted(check.id for check in red)
        names = _names([check.full_name for check in red])
        if ids == notes.sent_to_repair and notes.sent_by != self.call.step.number:
            raise self._pause(
                f"These checks are red, and a repair found nothing to change: {names}. "
                "Run them again, or push a repair of your own."
            )
        logs = [await actions.explanation(self.github, check) for check in red[:_MOST_LOGS]]
        notes.sent_to_repair, notes.sent_by = ids, self.call.step.number
        return _result("red", f"These checks are red: {names}.", "\n\n".join(logs))

    def _remarks(self, pull: PullRequest) -> _Result:
        remarks = pull.remarks[:_MOST_REMARKS]
        self.notes.remarks = [remark.last_comment_id for remark in remarks]
        texts = (shortened(remark.text, _LONGEST_REMARK) for remark in remarks)
        details = "\n\n".join(f"## Remark {n}\n{text}" for n, text in enumerate(texts, 1))
        return _result("remarks", f"{len(remarks)} remark(s) of reviewers need an answer.", details)

    async def _towards_the_merge(self, pull: PullRequest) -> _Result:
        notes, fields = self.notes, pull.fields
        status = fields["mergeStateStatus"]
        if status == "BEHIND" and not fields["isMergeQueueEnabled"]:
            return await self._outdated(pull, f"It must be up to date with `{notes.base}`.")
        required = {*notes.required, *pull.protected_checks}
        blocking = [c.full_name for c in pull.checks if c.state == "red" and c.name in required]
        if blocking and status == "BLOCKED":
            raise self._pause(
                f"These required checks are red, as on `{notes.base}`, and block the merge: "
                f"{_names(blocking)}. Mend them there, update the branch, and resume."
            )
        if notes.merge_asked_at:
            if pull.merge_is_arranged or time.time() - notes.merge_asked_at < self._longest_lag:
                raise self._wait(pull, "merge", "GitHub has been asked to merge it.")
            notes.merge_asked_at = 0
            raise self._pause("It was taken out of the merge queue, or its auto-merge was ended.")
        if await stacks.leave_merged_branch(self.call, self.clone, notes):
            return _result("outdated", f"The branch below it has been merged into `{notes.base}`.")
        # Merged now, it would only change the branch of the pull request below it.
        if notes.base == self.clone.record.stacked_on:
            raise self._wait(
                pull, "merge", f"The branch `{notes.base}` below it is not merged yet."
            )
        is_objected_to = fields["reviewDecision"] == "CHANGES_REQUESTED"
        if merge_method(self.call) and not (fields["isDraft"] or is_objected_to):
            can_arrange = status == "BLOCKED" and pull.auto_merge_is_allowed
            if status in (*_MERGEABLE, "BEHIND") or can_arrange:
                return _result("ready", self._about_checks(pull))
        if is_objected_to or fields["reviewDecision"] == "REVIEW_REQUIRED":
            raise self._wait(pull, "review", "It needs a reviewer's approval.")
        raise self._wait(pull, "merge", f"GitHub's status for it is {status.lower()}.")

    def _about_checks(self, pull: PullRequest) -> str:
        if not pull.checks:
            return self._reservations(pull) or "The repository has no checks for it."
        passed = sum(check.state == "green" for check in pull.checks)
        return f"{passed} check(s) passed. {self._reservations(pull)}".strip()

    def _reservations(self, pull: PullRequest) -> str:
        if not pull.checks and self.notes.paused_unchecked == pull.fields["headRefOid"]:
            return "No checks ran, though some were expected. The run was resumed without them."
        on_base = self.notes.red_on_base or ()
        red = [c.full_name for c in pull.checks if c.state == "red" and c.full_name in on_base]
        return f"Red on the base too, and so not repaired: {_names(red)}." if red else ""

    @property
    def _longest_lag(self) -> float:
        return self.config.poll_seconds * _LAG_IN_POLLS

    def _wait(self, pull: PullRequest, what: PipelineWaitingFor, why: str) -> Waiting:
        call, now = self.call, time.time()
        waited, poll = now - self.notes.since, self.config.poll_seconds
        wakes_at = pacing.next_look(
            call.state_folder, call.pipeline_id, now, waited, pull.cost, poll
        )
        return Waiting(what, wakes_at, f"{self.notes.url}: {why}")

    def _pause(self, why: str) -> Paused:
        return Paused("setup", f"{self.notes.url}: {why}")


def _result(state: str, note: str, details: str = "") -> _Result:
    return {"state": state, "note": note, "details": details}


def _names(names: list[str]) -> str:
    return ", ".join(some(names, 10))
