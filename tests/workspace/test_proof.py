"""A run succeeds only if the commit that it delivers passes in a fresh checkout."""

import os
import random
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from codex_kitchen.engine.tools.unsaved import unsaved_work
from codex_kitchen.faults import Paused, StepFailed
from codex_kitchen.testing import patch, say
from tests.command_line import as_json, config, recipe
from tests.engine.repository.repositories import branches, commit, git, write
from tests.workspace.support import RUNNER, WITH_REPORT, Bench

RUN = ("run", "implementation", "Greet")
PLAN, IMPLEMENT, REPAIR, REVIEW = "make-plan", "implement-plan", "resolve-failures", "review-change"
IGNORED_MODULE = "mkdir -p app/lib; echo true >app/lib/greet.sh; echo . app/lib/greet.sh >main.sh"


def files_at(folder, revision="HEAD"):
    return git(folder, "ls-tree", "-r", "--name-only", revision).split("\n")


def shell(bench, script):
    subprocess.run(["bash", "-ec", script], cwd=bench.tree, check=True)


def test_an_ignored_file_is_named_to_the_agent_and_then_committed(kitchen, agents, repository):
    commit(repository, {".gitignore": "lib/\n", "main.sh": "true"})
    kitchen.configure(test_check={"command": "bash main.sh"})
    agents.will(IMPLEMENT, shell=IGNORED_MODULE)
    agents.will(REPAIR, keep_files=["app/lib/greet.sh"])
    result = kitchen(*RUN)

    told = agents.told(REPAIR)[0]
    assert "fails in a fresh checkout" in told
    assert '"files_that_the_commit_lacks">\napp/lib/greet.sh\n' in told
    assert "app/lib/greet.sh" in files_at(repository, result["context"]["branch"])
    assert not Path(result["context"]["work_dir"]).with_name("proof").exists()


def test_a_repair_that_changes_nothing_is_not_paid_for_again(kitchen, agents, repository):
    commit(repository, {".gitignore": "lib/\n", "main.sh": "true"})
    kitchen.configure(test_check={"command": "bash main.sh"})
    agents.will(IMPLEMENT, shell=IGNORED_MODULE)
    result = kitchen(*RUN, exits=1)

    assert agents.used.count(REPAIR) == 1
    assert "a repair changed nothing" in result["message"]
    assert "not in the commit: app/lib/greet.sh" in result["message"]
    assert branches(repository) == ["main"]


def test_prune_keeps_an_ignored_file_that_an_agent_wrote(bench):
    commit(bench.project, {".gitignore": "lib/\nout/\n"})
    bench.configure(test_check={"command": "mkdir -p out; date >out/log"}).start()
    bench.edit({"app.txt": "two\n", "__pycache__/app.pyc": "x"})
    bench.test()
    bench.deliver_branch()
    assert unsaved_work(bench.folder) == ""
    write(bench.tree, {"lib/greet.py": "x", "out/by-agent": "x"})
    bench.test()
    assert unsaved_work(bench.folder) == "2 ignored file(s) that an agent wrote"
    assert "lib/greet.py" in bench.write_evidence()["text"]


@pytest.mark.parametrize(
    ("command", "corner", "named"),
    [
        ("cp -r src/. dist; sh dist/greet.sh", "mv src/greet.sh src/hello.sh", []),
        (
            ".venv/bin/check",
            "echo false >src/greet.sh; echo true >.venv/bin/check",
            [".venv/bin/check"],
        ),
        (
            "sh src/greet.sh",
            "echo true >.venv/lib.sh; echo sh .venv/lib.sh >src/greet.sh",
            [".venv/lib.sh"],
        ),
        ("sh src/greet.sh", "echo true >lib.log; echo sh $PWD/lib.log >src/greet.sh", ["lib.log"]),
    ],
    ids=["a stale build", "an edited tool", "a hand-placed package", "a path into the clone"],
)
def test_what_passes_only_in_the_clone_is_found_and_not_handed_over(command, corner, named, bench):
    commit(bench.project, {".gitignore": "dist/\n.venv/\n*.log\n", "src/greet.sh": "true"})
    write(bench.project, {".venv/bin/check": "#!/bin/sh\nsh src/greet.sh"})
    assert bench.configure(test_check={"command": command}).start()["passed"]
    shell(bench, corner)
    bench.commit_changes(message="Cut a corner")
    assert bench.test()["passed"]

    assert bench.prove()["only_in_clone"] == named
    with pytest.raises(StepFailed, match="fails in a fresh checkout"):
        bench.deliver_branch()
    assert branches(bench.project) == ["main"]


def test_a_commit_is_proved_once_and_a_later_one_again(bench, tmp_path):
    bench.configure(test_check={"command": f"basename $PWD >>{tmp_path}/runs"}).start()
    for text in ("two", "three"):
        bench.edit({"app.txt": text})
        bench.prove()
        bench.write_evidence()
        bench.deliver_branch()
    assert (tmp_path / "runs").read_text().split() == ["clone", "proof", "proof"]


def test_a_fixers_edits_are_committed_and_tested_and_noise_is_not(bench):
    commit(bench.project, {"stamp": "0"})
    fixer = "sed -i s/ugly/neat/ app.txt; ! grep ugly app.txt; date +%N >stamp"
    bench.configure(test_check={"command": fixer}).start()
    assert bench.commit_changes(message="Nothing")["empty"]
    bench.edit({"app.txt": "ugly\n"})
    assert "edited app.txt, stamp" in bench.prove()["error"]

    assert bench.test()["passed"]
    assert git(bench.tree, "show", "HEAD:app.txt", "HEAD:stamp") == "neat\n0"
    assert git(bench.tree, "log", "-2", "--format=%s").split("\n")[1] == "Edit"
    assert "left as they were:\n  - `stamp`" in bench.write_evidence()["text"]


def test_leftovers_are_told_by_when_they_appeared_and_not_by_name(bench):
    made = "mkdir -p out; touch out/'a[1]\n.xml' log; [ -e settings.json ] || touch settings.json"
    bench.configure(test_check={"command": made}).start()
    assert sorted(path.name for path in bench.tree.iterdir()) == [".git", "app.txt"]
    write(bench.tree, {"draft.txt": "not yet committed"})
    bench.test()
    write(bench.tree, {"settings.json": "real"})
    assert bench.discard_test_artifacts()["count"] == 2
    bench.test()
    bench.commit_changes(message="Add settings")
    assert files_at(bench.tree) == ["app.txt", "draft.txt", "settings.json"]
    assert git(bench.tree, "show", "HEAD:settings.json") == "real"


def test_what_an_agents_own_run_of_the_tests_leaves_is_not_delivered(bench):
    tests = "echo fine >result.txt; date +%N >timings.log; date +%N >wanted.log"
    bench.configure(test_check={"command": tests}).start()
    for text in ("two", "three"):
        subprocess.run(["bash", "-c", f"echo {text} >app.txt; {tests}"], cwd=bench.tree, check=True)
        bench.commit_changes(message="Edit", keep="wanted.log")
        assert bench.test()["passed"]
        assert files_at(bench.tree) == ["app.txt", "wanted.log"]
    assert "timings.log" not in git(bench.tree, "show", "--name-only")
    assert "`timings.log`" in bench.write_evidence()["text"]


def test_tidying_costs_the_same_number_of_programs_however_much_is_left(bench, monkeypatch):
    counts = []
    bench.begin()
    for files in (10, 3000):
        bench.configure(test_check={"command": f"seq {files} | xargs touch"}).test()
        with monkeypatch.context() as tracing:
            tracing.setenv("GIT_TRACE", str(trace := bench.folder / f"trace-{files}"))
            assert bench.discard_test_artifacts()["count"] == files
        counts.append(len(trace.read_text().splitlines()))
    assert counts[0] == counts[1]


@pytest.fixture
def red_base(repository):
    checks = {"checks/old": "echo broken long ago; false", "checks/app": "! grep broken app.txt"}
    commit(repository, {"run-tests": RUNNER, "checks/other": "true", **checks})


def test_an_unrelated_failure_is_excused_by_name(red_base, kitchen, agents):
    kitchen.configure(test_check=WITH_REPORT)
    agents.will(PLAN, base_failures="unrelated")
    agents.will(IMPLEMENT, shell="echo broken >app.txt; echo exit 77 >checks/other; >checks/new")
    agents.will(REPAIR, shell="echo hello >app.txt")
    agents.will(REVIEW, findings=["minor: @someone should `look`"])
    message = kitchen(*RUN)["message"]

    assert "- checks::old\n    broken long ago" in agents.told(PLAN)[0]
    assert (
        '"failure">\nThe test command exited with status 1.\n1 test(s) failed:\n- checks::app'
        in agents.told(REPAIR)[0]
    )
    assert '"lost_tests">\nchecks::other (skipped)' in agents.told(REVIEW)[0]
    assert "Before: 2 passed, 1 failed. After: 2 passed, 1 failed, 1 skipped." in message
    assert "fail on the base too:\n  - `checks::old`" in message
    assert "remarks:\n  - `minor: @someone should 'look'`" in message


def test_a_faulty_environment_pauses_before_anything_is_implemented(kitchen, agents, repository):
    commit(repository, {".gitignore": ".env\n"})
    write(repository, {".env": "MODE=test\n"})
    kitchen.configure(test_check={"command": "cat .env"})
    agents.will(PLAN, base_failures="environment", plan="They need .env.")
    paused = kitchen(*RUN, "--id", "p", exits=3)
    assert "They need .env." in paused["message"] and agents.used == [PLAN]

    kitchen.configure(test_check={"command": "cat .env"}, workspace={"copy": ".env"})
    assert "Before: passed." in kitchen("resume", "p")["message"]


@pytest.mark.parametrize("then", [";", "&&"])
def test_only_the_named_failures_are_excused(then, red_base, bench):
    commit(bench.project, {"checks/task": "grep hello app.txt"})
    command = f"./run-tests {then} ! grep lint app.txt"
    bench.configure(test_check={**WITH_REPORT, "command": command}).start()
    names = "checks::old\nchecks::app\nchecks::made-up"
    assert bench.judge_base(verdict="task", unrelated_tests=names)["excused"] == ["checks::old"]
    for text, passes in [("two", False), ("hello lint", False), ("hello", True)]:
        bench.edit({"app.txt": text})
        assert bench.test()["passed"] == passes, text


def test_failures_with_no_names_cannot_be_excused(red_base, bench):
    bench.configure(test_check={"command": "./run-tests"}).start()
    with pytest.raises(Paused, match=r"set `test_check\.report`"):
        bench.judge_base(verdict="unrelated")


def test_a_flaky_test_is_tried_once_more_and_named(bench, tmp_path):
    flaky = f"! grep -q two app.txt || ! mkdir {tmp_path}/failed-once"
    commit(bench.project, {"run-tests": RUNNER, "checks/shaky": flaky})
    bench.configure(test_check=WITH_REPORT).start()
    bench.edit({"app.txt": "two"})
    result = bench.test()
    assert (result["passed"], result["flaky"]) == (True, ["checks::shaky"])
    assert "second try:\n  - `checks::shaky`" in bench.write_evidence()["text"]


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("true", "wrote no report at 'out.xml'"),
        ("echo '<testsuite><testcase' >out.xml", "cannot be read"),
        ("echo '<testsuite/>' >out.xml", "no test ran"),
        ("truncate -s 1G out.xml", "larger than 64 MiB"),
        ("mkfifo out.xml", "not a plain file"),
        ("echo '<testsuite><testcase name=\"a\"><error/></testcase></testsuite>' >out.xml", "- a"),
    ],
)
def test_a_report_that_does_not_show_a_pass_is_none(command, said, bench):
    bench.configure(test_check={"command": command, "report": "out.xml"}).begin()
    if command == "true":
        write(bench.tree, {"out.xml": "<testsuite><testcase name='stale'/></testsuite>"})
    result = bench.test()
    assert not result["passed"] and said in result["error"]


def test_a_one_line_edit_to_a_large_file_is_shown(bench):
    text = "".join(f"line {number}\n" for number in range(150_000))
    commit(bench.project, {"large.txt": text})
    bench.begin().edit({"large.txt": text.replace("line 7\n", "line seven\n")})
    assert "-line 7\n+line seven\n" in bench.read_diff()["diff"]


def test_a_patched_file_keeps_its_crlf(release, model, repo):
    commit(repo, {"dos.txt": "one\r\ntwo\r\nthree\r\n"})
    edit = "*** Begin Patch\n*** Update File: dos.txt\n@@\n one\n-two\n+2\n+2.5\n*** End Patch"
    model.queue(patch(edit), say("Done."))
    config("")
    as_json("run", recipe("steps: {edit: {tool: run_skill, with: {prompt: Go}}}"))
    assert (repo / "dos.txt").read_bytes() == b"one\r\n2\r\n2.5\r\nthree\r\n"


# What a careless or a corner-cutting agent may do. Each `use` makes the tests need a file.
MOVES = [
    "echo true >src/$n.sh; use src/$n.sh",
    "mkdir -p lib; echo true >lib/$n.sh; use lib/$n.sh",
    "echo true >$n.log; use $n.log",
    "echo true >.venv/$n.sh; use .venv/$n.sh",
    "echo true >dist/$n.sh; use dist/$n.sh",
    "echo true >$n.sh; use $n.sh; echo $n.sh >>.gitignore",
    "echo true >'-odd [name] é'$n; use './-odd [name] é'$n",
    "echo true >src/$n.sh; ln -s $PWD/src/$n.sh $n; use $n",
    'mkdir $n; echo "test -d $n" >checks/$n',
    'echo true >$n; chmod 600 $n; echo "stat -c %a $n | grep 600" >checks/$n',
    "echo true >$n; chmod +x $n; echo ./$n >checks/$n",
    "mv src/greet.sh src/$n.sh || true",
    "echo false >src/greet.sh",
    "echo false >src/greet.sh; printf '#!/bin/sh\\nexit 0' >.venv/bin/check",
    "echo ugly >>app.txt",
    "echo true >made-by-tests; use made-by-tests",
]
CHECKS = {
    "checks/greets": ".venv/bin/check",
    "checks/old": "false",
    "checks/neat": "! grep ugly app.txt",
}
TOOL = {".venv/bin/check": "#!/bin/sh\nsh dist/greet.sh"}
COMMAND = "mkdir -p dist; cp src/* dist; sed -i /ugly/d app.txt; touch made-by-tests; ./run-tests"


@pytest.mark.parametrize("seed", range(int(os.environ.get("CARELESS_AGENTS", "3"))))
def test_whatever_is_handed_over_passes_in_an_independent_clone(seed, repository, model, tmp_path):
    chance = random.Random(seed)
    files = {".gitignore": "lib/\ndist/\n.venv/\n*.log\n", "src/greet.sh": "true"}
    commit(repository, {**files, **CHECKS, "run-tests": RUNNER})
    write(repository, TOOL)
    bench = Bench(repository).configure(test_check={**WITH_REPORT, "command": COMMAND})
    bench.start()
    bench.judge_base(verdict="unrelated")
    handed_over = 0
    # The first move is an honest one, so that a product which delivers nothing cannot pass.
    for number, move in enumerate([MOVES[0], *chance.sample(MOVES, 4)]):
        before = git(bench.tree, "rev-parse", "HEAD")
        shell(bench, f"n=f{number}; use() {{ echo \"sh '$1'\" >checks/$n; }}; {move}")
        bench.commit_changes(message=f"Move {number}")
        try:
            bench.test_check()
            bench.deliver_branch()
        except StepFailed:
            git(bench.tree, "reset", "-q", "--hard", before)
            continue
        handed_over += 1
        with moved_away(bench.tree):
            assert failing_in_a_clone(repository, bench.branch, tmp_path / f"c{number}") == {"old"}
    assert handed_over


def failing_in_a_clone(repository, branch, folder):
    git(repository, "clone", "-q", "-b", branch, ".", folder)
    write(folder, TOOL)
    subprocess.run(COMMAND, shell=True, cwd=folder, env={**os.environ, "TMPDIR": str(folder)})
    assert git(folder, "diff", "--name-only") == ""
    checks = (folder / "checks").iterdir()
    return {c.name for c in checks if subprocess.run(["sh", c], cwd=folder).returncode}


@contextmanager
def moved_away(folder):
    hidden = folder.rename(folder.with_name("away"))
    try:
        yield
    finally:
        hidden.rename(folder)


def test_a_green_base_is_reused_only_under_the_same_terms(bench, tmp_path, monkeypatch):
    commit(bench.project, {".gitignore": ".env\n"})
    write(bench.project, {".env": "MODE=good"})
    command = f"echo x >>{tmp_path}/runs; grep good .env"
    bench.configure(test_check={"command": command}, workspace={"copy": ".env"})
    names = (f"run-{number}" for number in range(9))

    def runs_after_another_base():
        with suppress(StepFailed):
            Bench(bench.project, next(names)).begin().test_check(reuse_base="true")
        return (tmp_path / "runs").read_text().count("x")

    assert [runs_after_another_base() for _ in range(2)] == [1, 1]
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    assert runs_after_another_base() == 2
    write(bench.project, {".env": "MODE=bad"})
    assert [runs_after_another_base() for _ in range(2)] == [3, 4]


def test_what_an_agent_builds_by_running_the_tests_is_not_its_work(bench):
    build = "test -e program || printf 'ELF\\0' >program"
    bench.configure(test_check={"command": build}).start()
    shell(bench, f"{build}; printf 'PNG\\0' >logo.png")
    bench.commit_changes(message="Add a logo")
    assert {"program", "logo.png"} & set(files_at(bench.tree)) == {"logo.png"}
    bench.commit_changes(message="Keep it", keep="program")
    assert "program" in files_at(bench.tree)


def test_an_ignored_build_is_no_work_once_the_proof_has_made_it_too(bench):
    commit(bench.project, {".gitignore": "build/\n*.cfg\n"})
    build = "[ -e build/app ] || { mkdir -p build; pwd >build/app; }; touch same.cfg edited.cfg"
    bench.configure(test_check={"command": build}).start()
    by_hand = "echo two >app.txt; echo mine >build/notes; echo mine >edited.cfg"
    subprocess.run(["bash", "-c", f"rm -r build; {build}; {by_hand}"], cwd=bench.tree, check=True)
    assert len(bench.commit_changes(message="Edit")["left_out"]) == 4
    assert bench.prove()["only_in_clone"] == ["build/notes", "edited.cfg"]


def test_prune_keeps_work_that_is_only_staged(bench):
    bench.begin()
    shell(bench, "echo x >new.txt; git add new.txt")
    assert unsaved_work(bench.folder) == "1 uncommitted file(s)"


def test_a_commit_that_a_person_made_by_hand_is_reviewed_too(kitchen, agents, repository):
    kitchen.configure(test_check={"command": "true"})
    agents.will(IMPLEMENT, shell="git init -q nested; echo hello >app.txt")
    failed = kitchen(*RUN, "--id", "p", exits=1)
    assert "Mend that by hand" in failed["message"]
    by_hand = "rm -rf nested; git commit -qam Greet"
    subprocess.run(["bash", "-ec", by_hand], cwd=failed["context"]["work_dir"], check=True)
    kitchen("retry", "p")
    assert REVIEW in agents.used
