"""Go."""

import re
import shutil

from codex_kitchen.onboarding.folder import Folder, output_of
from codex_kitchen.onboarding.hosts import hosts_in
from codex_kitchen.onboarding.proposal import REPORT, Proposal

_AUTOMATION = ("[Mm]akefile", "[Tt]askfile.y*ml", "[Jj]ustfile", ".github/workflows/*.y*ml")


def propose(folder: Folder) -> list[Proposal]:
    if not folder.has("go.mod", "go.work"):
        return []
    # In a workspace, `./...` leaves out the other modules.
    packages = "$(go list -m -f '{{.Path}}/...')" if folder.has("go.work") else "./..."
    # With a count, Go runs the tests even if its cache has an earlier result.
    arguments = f"-count=1 {packages}"
    if folder.commits("vendor/modules.txt"):
        setup, hosts = (
            ("go list -deps ./... >/dev/null",),
            frozenset[str](),
        )  # Fails if it is stale.
    else:
        proxies = output_of("go", "env", "GOPROXY", cwd=folder.path, GOTOOLCHAIN="local")
        setup, hosts = ("go mod download",), hosts_in([proxies])

    proposals = [Proposal("Go", setup, hosts, (f"go test {arguments}",))]
    if gotestsum := _gotestsum(folder):
        tests = (f'{gotestsum} --junitfile "{REPORT}" -- {arguments}',)
        proposals.insert(0, Proposal("Go", setup, hosts, tests, (REPORT,)))
    return proposals


def _gotestsum(folder: Folder) -> str:
    if re.search(r"^(tool)?\s+gotest\.tools/gotestsum$", folder.text("go.mod"), re.MULTILINE):
        return "go tool gotestsum"
    if "gotestsum" in folder.text(*_AUTOMATION) and shutil.which("gotestsum"):
        return "gotestsum"
    return ""
