from pathlib import Path

import pytest

from codex_kitchen.onboarding.remedies import Surroundings, for_failure, for_registry_logins

AROUND = Surroundings(
    withheld={"PIP_INDEX_URL": False, "COREPACK_NPM_TOKEN": False, "GH_TOKEN": False},
    denied=[Path("/home/me/app"), Path("/home/me/.npmrc")],
    settings_with_logins=[Path("/home/me/.npmrc")],
    working_tree=Path("/home/me/app"),
)


@pytest.mark.parametrize(
    ("output", "remedy"),
    [
        ("/bin/sh: 1: msgfmt: not found", "Install msgfmt on"),
        ("make[1]: golint: No such file or directory", "Install golint on"),
        ("KeyError: 'GH_TOKEN'", "withholds GH_TOKEN,"),
        ("Permission denied: '/home/me/app/data/a.csv'", "tree, and so /home/me/app/data/a.csv."),
        ("mkdir: /home/me/.tool: Read-only file system", "`$XDG_CACHE_HOME`"),
        ("gaierror: [Errno -3] Temporary failure in name resolution", "`$HTTPS_PROXY`"),
        ("connect ECONNREFUSED 127.0.0.1:5432", "a loopback of its own"),
        ("_socket.socket.__init__(self)\nPermissionError: Operation not permitted", "Unix socket"),
    ],
)
def test_a_symptom_has_one_remedy(output, remedy):
    (found,) = for_failure(output, [], AROUND)
    assert remedy in found


def test_what_only_looks_like_a_symptom_has_none():
    assert for_failure("ERROR: not found: /home/me/app2/a.py MY_GH_TOKEN", [], AROUND) == []


def test_a_failed_set_up_is_told_of_the_logins_that_its_package_manager_lacks():
    variables, files = for_registry_logins(AROUND)
    assert "withholds PIP_INDEX_URL, COREPACK_NPM_TOKEN," in variables
    assert "denies /home/me/.npmrc." in files
