"""Codex silently ignores a skill that it has not discovered, so each is made known first."""

from pathlib import Path

from codex_contracts import protocol as p
from codex_kitchen.client.errors import CodexError, invalid
from codex_kitchen.client.rpc.app_server import AppServer


async def make_known(
    server: AppServer, thread_id: str, items: list[p.UserInput]
) -> list[p.UserInput]:
    """The items, with each skill under the name and path that Codex knows it by."""
    cwd = server.threads[thread_id].cwd if thread_id in server.threads else "."
    return [
        await _known(server, cwd, item) if isinstance(item, p.UserInputSkill) else item
        for item in items
    ]


async def _known(server: AppServer, cwd: str, skill: p.UserInputSkill) -> p.UserInputSkill:
    file = Path(skill.path).resolve()
    for last_try in (False, True):
        params = p.SkillsListParams(cwds=[cwd], force_reload=last_try)
        listing: p.SkillsListResponse = await server.call("skills/list", params)
        for found in (each for entry in listing.data for each in entry.skills):
            if Path(found.path).resolve() == file:
                if not found.enabled:
                    raise _unusable(file, "it is switched off in the Codex config")
                return p.UserInputSkill(name=found.name, path=found.path)
        if str(file.parent) not in server.skill_roots:
            server.skill_roots.append(str(file.parent))
            roots = p.SkillsExtraRootsSetParams(extra_roots=server.skill_roots)
            await server.call("skills/extraRoots/set", roots)
    errors = (error for entry in listing.data for error in entry.errors)
    reason = next((error.message for error in errors if Path(error.path).resolve() == file), "")
    raise _unusable(file, reason or "it does not find it")


def _unusable(file: Path, reason: str) -> CodexError:
    message = f"Codex cannot use the skill {file}: {reason}. Mend that, and try again."
    return invalid(message)
