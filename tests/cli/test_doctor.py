import json
import os
import signal
import sys
from pathlib import Path

import pytest

from codex_kitchen import paths
from tests import releases
from tests.command_line import as_json, config, kitchen, processes_in, start, wait_for
from tests.engine.repository.conftest import git_config, github, repository  # noqa: F401
from tests.engine.repository.repositories import commit, git, write
from tests.onboarding.servers import fetching_from

PYTEST = {
    "command": f'{sys.executable} -m pytest -p no:xdist --junitxml="$TMPDIR/junit.xml"',
    "report": "$TMPDIR/junit.xml",
}
SECRET = "made-up-0123456789"


@pytest.fixture
def here(repository, model, monkeypatch):  # noqa: F811
    monkeypatch.chdir(repository)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    configure(test_check={"command": "true"})
    yield repository
    assert not model.requests, "`doctor` spends no tokens."


def configure(**sections):
    config(json.dumps(sections))


def said(diagnosis, name, status):
    """The finding and the remedies of one check."""
    (check,) = (each for each in diagnosis["checks"] if each["name"] == name)
    assert check["status"] == status, check
    return "\n".join([check["finding"], *check["remedies"]])


def test_skipped_tests_are_counted_beside_the_ignored_files_that_they_lack(here, release):
    test = """
import os, pytest
def test_plain(): pass
@pytest.mark.parametrize("language", "abcd")
def test_translated(language):
    if not os.path.exists(f"locale/{language}/app.mo"):
        pytest.skip()
"""
    sources = {f"locale/{language}/app.po": "" for language in "abcd"}
    commit(here, {"test_a.py": test, ".gitignore": "*.mo\n.venv\n__pycache__\n", **sources})
    write(here, {name.replace(".po", ".mo"): "" for name in sources})
    write(here, {".venv/pyvenv.cfg": "", "locale/__pycache__/a.pyc": ""})
    configure(test_check=PYTEST)
    diagnosis = as_json("doctor")
    assert diagnosis["tests"] == {"passed": 1, "failed": 0, "skipped": 4}
    assert diagnosis["missing_files"] == ["locale/**/*.mo"]
    assert 'copy: ["locale/**/*.mo"]' in said(diagnosis, "ignored_files", "warning")

    configure(test_check=PYTEST, workspace={"copy": diagnosis["missing_files"]})
    diagnosis = as_json("doctor")
    assert diagnosis["tests"] == {"passed": 5, "failed": 0, "skipped": 0}
    assert [check for check in diagnosis["checks"] if check["status"] != "ok"] == []


def test_each_thing_that_the_tests_lack_is_named_with_its_key(here, release, isolated, monkeypatch):
    monkeypatch.setenv("SHOP_TOKEN", SECRET)
    monkeypatch.setenv("UNUSED_TOKEN", SECRET[::-1])
    write(isolated, {".aws/config": "made up"})
    with fetching_from("127.0.0.2") as fetch:
        test = f"""
import os, subprocess
def test_host(): subprocess.run("{fetch} -p", shell=True, check=True)
def test_variable(): assert not os.environ["SHOP_TOKEN"].startswith("real")
def test_path(): open(os.path.expanduser("~/.aws/config"))
def test_file(): print(open(".env").read())
"""
        commit(here, {"test_a.py": test, ".gitignore": ".env\n"})
        write(here, {".env": "PASSWORD=also-made-up-42\n"})
        configure(test_check=PYTEST)
        diagnosis = as_json("doctor", status=1)
        assert diagnosis["tests"] == {"passed": 0, "failed": 4, "skipped": 0}
        remedies = said(diagnosis, "tests", "fault")
        assert "refused 127.0.0.2. To allow a host, add it to `workspace.hosts`" in remedies
        assert "withholds SHOP_TOKEN, as a secret" in remedies
        assert f"denies {isolated}/.aws/config. To open" in remedies
        assert 'copy: [".env"]' in said(diagnosis, "ignored_files", "warning")

        mended = {
            "hosts": "127.0.0.2",
            "env": "SHOP_TOKEN",
            "read": "~/.aws/config",
            "copy": ".env",
        }
        noisy = {**PYTEST, "command": f"seq 30000; echo $SHOP_TOKEN; {PYTEST['command']} -s"}
        configure(test_check=noisy, workspace=mended)
        diagnosis = as_json("doctor")
    assert diagnosis["tests"] == {"passed": 4, "failed": 0, "skipped": 0}
    log = Path(diagnosis["log"]).read_text()
    assert log.count("[redacted]") == 2
    assert sum(map(str.isdigit, log.splitlines())) == 30000, "Long output is kept whole."


def test_a_host_that_itself_says_403_was_not_refused(here, release):
    with fetching_from("127.0.0.2") as fetch:
        workspace = {"setup": f"{fetch}private", "hosts": ["127.0.0.2"]}
        configure(workspace=workspace, test_check={"command": "true"})
        diagnosis = as_json("doctor", status=1)
    assert "403" in said(diagnosis, "setup", "fault")
    assert diagnosis["refused_in_setup"] == []
    said(diagnosis, "tests", "skipped")


def test_a_sandbox_that_cannot_start(here, release, tmp_path, monkeypatch):
    (real,) = releases.binary(release).parents[1].rglob("bwrap")
    broken = f"""#!/bin/sh
case $1 in --help | --version) exec {real} "$@";; esac
echo 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted' >&2; exit 1
"""
    write(tmp_path, {"bin/bwrap": broken})
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    diagnosis = as_json("doctor", status=1)
    assert "user namespaces" in said(diagnosis, "sandbox", "fault")
    said(diagnosis, "setup", "skipped")


def test_a_key_that_is_no_login_is_told_how_to_become_one(here, release, model, monkeypatch):
    file = Path(os.environ["CODEX_HOME"], "config.toml")
    file.write_text(f"{file.read_text()}requires_openai_auth = true\n")
    monkeypatch.setenv("OPENAI_API_KEY", SECRET)
    diagnosis = as_json("doctor", status=1)
    assert "codex login --with-api-key" in said(diagnosis, "login", "fault")
    assert "`test_check.report`" in said(diagnosis, "tests", "warning")


def test_the_faults_of_git_and_the_config(here, git_config):  # noqa: F811
    git_config.write_text("")
    configure()
    diagnosis = as_json("doctor", status=1)
    assert "user.name" in said(diagnosis, "git", "fault")
    assert "`test_check.command`" in said(diagnosis, "tests", "fault")

    configure(branching={"default_base_branch": "absent"})
    assert "`branching.default_base_branch`" in said(as_json("doctor", status=1), "git", "fault")
    config("workspace: {hots: []}")
    assert "hosts" in kitchen("doctor", status=2).stderr


def test_a_project_that_is_not_committed_yet(here):
    write(here, {"new/.codex/kitchen/config.yaml": ""})
    diagnosis = as_json("doctor", status=1, cwd=here / "new")
    assert said(diagnosis, "setup", "fault").endswith("has no folder new/. Commit it there.")


def test_what_the_tests_leave_and_git_does_not_ignore_is_named(here):
    commit(here, {".gitignore": "*.o\n"})
    configure(workspace={"setup": "touch made"}, test_check={"command": "touch a.o a.out"})
    assert "They leave a.out behind" in said(as_json("doctor"), "tests", "warning")


def test_gh_is_asked_only_about_a_remote_on_github(here, github, monkeypatch):  # noqa: F811
    assert "It reaches" in said(as_json("doctor"), "gh", "ok")
    for name in [name for name in os.environ if name.startswith("GH_") and "TOKEN" in name]:
        monkeypatch.delenv(name)
    assert "gh auth login" in said(as_json("doctor", status=1), "gh", "fault")


def test_it_leaves_nothing_but_its_log_and_does_not_steer_the_terminal(here):
    setup = "touch made; (sleep 600 >/dev/null 2>&1 &); printf '\\033[2J'; no-such-tool"
    configure(workspace={"setup": setup}, test_check={"command": "true"})
    printed = kitchen("doctor", status=1).stdout
    assert "→ Install no-such-tool" in printed
    assert "\x1b" not in printed
    (home,) = (paths.state_folder() / "doctor").iterdir()
    assert sorted(file.name for file in home.iterdir()) == ["lock", "output.log"]
    assert not processes_in(home)
    assert git(here, "status", "--porcelain") == "?? .codex/"


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_one_that_is_stopped_leaves_nothing_running_after_the_next(here, stop):
    configure(test_check={"command": "sleep 600"})
    home = paths.state_folder() / "doctor"
    with start("doctor") as first:
        wait_for(lambda: ["sleep", "600"] in processes_in(home))
        assert "at work on this project" in kitchen("doctor", status=1).stderr
        first.send_signal(stop)
        assert "Traceback" not in first.communicate()[1]
    if stop == signal.SIGKILL:
        configure(test_check={"command": "true"})
        kitchen("doctor", status=0)
    assert not processes_in(home)


def test_under_nohup_in_the_background_only_a_kill_stops_it(here):
    def ignore():
        for number in (signal.SIGHUP, signal.SIGINT):
            signal.signal(number, signal.SIG_IGN)

    gate = "until [ -e go ]; do sleep 0.05; done"
    configure(test_check={"command": f"touch waiting; {gate}; sleep 600"})
    home = paths.state_folder() / "doctor"
    with start("doctor", preexec_fn=ignore) as doctor:
        try:
            wait_for(lambda: list(home.rglob("waiting")))
            doctor.send_signal(signal.SIGHUP)
            next(home.rglob("waiting")).with_name("go").touch()
            wait_for(lambda: ["sleep", "600"] in processes_in(home))
            doctor.terminate()
            assert "Traceback" not in doctor.communicate(timeout=30)[1]
        finally:
            doctor.kill()
    assert (doctor.returncode, processes_in(home)) == (130, [])
