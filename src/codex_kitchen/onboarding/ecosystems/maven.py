"""Maven, on the packages that the user has already downloaded."""

from codex_kitchen.onboarding.folder import Folder
from codex_kitchen.onboarding.proposal import Proposal


def propose(folder: Folder) -> list[Proposal]:
    if not folder.has("pom.xml"):
        return []
    reports = ("**/target/surefire-reports/TEST-*.xml",)
    return [Proposal("Maven", tests=("mvn --offline test",), reports=reports)]
