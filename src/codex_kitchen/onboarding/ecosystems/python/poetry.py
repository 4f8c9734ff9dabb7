"""Poetry."""

import shlex

from codex_kitchen.onboarding.ecosystems.python import needs, runners
from codex_kitchen.onboarding.folder import Folder, strings, table
from codex_kitchen.onboarding.hosts import hosts_after, hosts_in
from codex_kitchen.onboarding.proposal import Proposal


def propose(folder: Folder) -> list[Proposal]:
    settings = table(folder.toml("pyproject.toml"), "tool", "poetry")
    # A project that only builds with poetry-core is installed by pip.
    manages_packages = settings.keys() & {"dependencies", "dev-dependencies", "group"}
    if not manages_packages and not folder.has("poetry.lock"):
        return []

    wanted = needs.find_needs(folder, locked=True)
    # Poetry refuses a stale lock file by itself.
    install = ["poetry", "install", "--no-interaction"]
    if needs.tests_with_all_extras(folder):
        install.append("--all-extras")
    else:
        install += [f"--extras={name}" for name in wanted.extras]
    optional = [name for name in wanted.groups if table(settings, "group", name).get("optional")]
    install += [f"--with={name}" for name in optional]

    # Poetry uses a .venv that is there. Its own would lie in the cache, outside the checkout.
    setup = [f"POETRY_VIRTUALENVS_IN_PROJECT=true {shlex.join(install)}"]
    setup += [f"poetry run {command}" for command in wanted.preparation]
    base = Proposal(
        "Poetry",
        setup=tuple(setup),
        hosts=hosts_after(r"^url = ", folder.text("poetry.lock"))
        | hosts_in(strings(settings.get("source"))),
        tests=("poetry install --only-root",) if needs.compiles_extensions(folder) else (),
        prefix="poetry run ",
    )
    return runners.with_tests(base, folder, "poetry run python")
