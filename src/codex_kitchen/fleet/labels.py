"""`--label`: an entry for each open issue that has one."""

from pathlib import Path
from urllib.parse import urlencode

from codex_kitchen.errors import BadInput
from codex_kitchen.fleet.entries import MAX_ENTRIES, Entry
from codex_kitchen.git.github import GitHub
from codex_kitchen.git.remotes import find_on_github
from codex_kitchen.git.runners import directly
from codex_kitchen.git.source import Source


async def labelled_issues(label: str, project: Path, source_dir: str) -> list[Entry]:
    """The oldest first. A fork's issues are its parent's."""
    source = await Source.of(directly, project, source_dir)
    url = dict(await source.remote()).get("url", "")
    if not (url and (repository := await find_on_github(source.git, url))):
        raise BadInput("`--label` needs a remote on GitHub. Add one, or give a file of tasks.")
    github = await GitHub.connect(directly, repository)
    if await source.follows_parent():
        github = await github.parent()
    found = await github.every(f"issues?{urlencode({'labels': label, 'state': 'open'})}")
    # GitHub lists pull requests among the issues, and a page can repeat one of the last.
    issues = {each["number"]: each for each in found if "pull_request" not in each}
    if len(issues) > MAX_ENTRIES:
        raise BadInput(f"Over {MAX_ENTRIES:,} open issues have that label. Use a narrower one.")
    return [
        Entry(number, {"issue_url": issue["html_url"]}, issue_title=issue["title"] or "Untitled")
        for number, issue in sorted(issues.items())
    ]
