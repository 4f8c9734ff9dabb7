"""In these scripts `§` stands for `${{ inputs.x }}`."""

import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from codex_kitchen.recipes.expressions.templates import Scope, parse_template
from codex_kitchen.recipes.shell.command import compile_command
from codex_kitchen.values import BadValue
from tests.recipes.support import seeded, texts


def compiled(script):
    return compile_command(parse_template(script.replace("§", "${{ inputs.x }}")))


def rendered(script, value):
    command, faults = compiled(script)
    assert not faults, faults[0].message
    return command.render(Scope({"x": value, "other": "expanded again"}))


def run(script, value):
    """What real bash prints. The awkward values all try to create a file."""
    with tempfile.TemporaryDirectory() as name:
        file = Path(name, "script")
        file.write_bytes(rendered(script, value).encode())
        done = subprocess.run(["bash", file], cwd=name, capture_output=True, input=b"", timeout=20)
        assert not Path(name, "ran").exists()
    return done.stdout.decode(errors="replace")


PLACES = {
    "printf %s §": "§",
    "printf %s '§'": "§",
    'printf %s "§"': "§",
    "printf %s a§b'c§d'\"e§f\"": "a§bc§de§f",
    "printf %s \"it's §\" '\"§' \\'§": "it's §\"§'§",
    "printf '[%s]' § §§": "[§][§§]",
    'v=§; printf %s "$v"': "§",
    "list=(§ '§'); printf %s \"${list[@]}\"": "§§",
    'printf %s "$(printf %s "§" \'§\' .)"': "§§.",
    "cat <<EOF\n'§' \"§\" $(printf %s § .)\nEOF": "'§' \"§\" §.\n",
    "cat <<-EOF\n\t§\n\tEOF": "§\n",
    "cat <<< §": "§\n",
    "cat <(printf %s §)": "§",
    "case a§ in b) ;; a§) printf %s §;; esac": "§",
    "[[ a§ == a§ && a§ =~ ^a§$ ]] && printf same": "same",
    'f() { printf %s "$1" §; }; f § # it\'s §': "§§",
    'for v in §; do printf %s "$v"; done': "§",
    "bash -c 'printf %s \"$1\"' _ §": "§",
}


@seeded
@given(texts)
@example("")
@example("it's $(touch ran)\n")
def test_any_text_reaches_bash_unchanged(value):
    script = "".join(f"{place}\nprintf '\\0'\n" for place in PLACES)
    assert run(script, value).split("\0")[:-1] == [e.replace("§", value) for e in PLACES.values()]


def test_a_value_may_be_larger_than_any_argument_list():
    value = "it's long\n" * 300_000
    assert run("printf %s §", value) == value


SURROUNDINGS = [
    *("'§'", '"§"', "\\§", "a§", '"\'"§', "'\"'§", "#§", "§ # '", "{a,§}", "$'\\''§", "$'§'"),
    *("$(echo §)", "`echo §`", "$((§))", "$((1 + §))", "$[§]", "${v:-§}", "${v[§]}", "${PWD:§}"),
    *("$([[ § -eq 1 ]])", "$([ § -eq 1 ])", "$(a[§]=1)", "$(let §)", "$(eval §)", "$(sh -c §)"),
    *("$(cat <<E\n§\nE\n)", "$(cat <<'E'\n§\nE\n)", "$(case a in a) echo §;; esac)", "<(echo §)"),
]


@settings(seeded, max_examples=400)
@given(st.lists(st.sampled_from(SURROUNDINGS), min_size=1, max_size=3))
def test_however_it_is_nested_an_accepted_value_is_never_run(surroundings):
    script = "echo §"
    for inner in surroundings:
        script = script.replace("§", inner)
    if not compiled(script)[1]:
        assert "${_kitchen" not in run(script, "a[$(touch ran)]")


ORDINARY = [
    "cd § && make -j4 2>&1 | tee §/build.log",
    'mkdir -p "§/out" && cp -r src/* "§/out/" || exit 1',
    "§/.venv/bin/python -m pytest -q §",
    '"§/scripts/build.sh" --release',
    "CI=1 TARGET=§ npm test -- --grep §",
    'export PATH="§/bin:$PATH"; source §/activate',
    "env -u DEBUG NAME=§ timeout 60 ./run §",
    "timeout § pytest",
    "sudo -u § systemctl restart §",
    "command -v § >/dev/null",
    "bash scripts/release.sh '§'",
    "bash -euo pipefail §",
    "python3 -c 'import sys; print(sys.argv[1])' §",
    "python3 - § <<'PY'\nprint('it\\'s $(fine)')\nPY",
    "echo § | python3 -m json.tool",
    "echo § | python3 -c 'import sys; print(sys.stdin.read())'",
    "uv run pytest §",
    "docker run --rm -v §:/src -e NAME=§ image make",
    "find § -name '*.py' -exec wc -l {} +",
    "git ls-files § | xargs -r grep -l §",
    "jq -r --arg id § '.[] | select(.id == $id)\n  | .name' §",
    "awk -v n=§ -F, '$1 == n {print $2}' §",
    "sed -i 's/a/b/' § && sed -n -e 1p §",
    'curl -fsS -H "Authorization: Bearer $TOKEN" "https://example.com/§?a=1&b=2"',
    'if [ "§" -gt 3 ]; then echo many; elif [[ -z "§" ]]; then echo none; fi',
    '[[ "§" =~ ^(feat|fix)/[a-z]+$ ]]',
    "[[ $(git rev-list --count §..HEAD) -gt 0 ]]",
    "echo $(( $(git diff --name-only § | wc -l) + $(wc -l < §) ))",
    'f=§; [[ $(grep -c TODO "$f") -gt 0 ]]',
    'f=§; n=$(cat "$f" 2>/dev/null || echo 0); echo $((n + 1)) > "$f"',
    'title=§; echo "${title:0:50}" "${#title}" "${title//a/b}" "${other:-none}"',
    'while IFS= read -r line; do echo "$line"; done <<< §',
    'read -ra parts <<< §; for ((i = 0; i < ${#parts[@]}; i++)); do echo "${parts[i]}"; done',
    "case § in\n  *.py | *.pyi) ruff check § ;;\n  (*) echo other ;;\nesac",
    'tmp=$(mktemp); trap \'rm -f "$tmp"\' EXIT; { echo §; date; } >> "$tmp"',
    'function greet { local name=§; echo "$name" >&2; }; greet',
    "declare -A seen=([a]=1); seen[b]=§",
    "IFS=$'\\n'; now=`date`; echo § \\\n  done",
    "printf -v line '%s\\n' §",
    'git -C § -c user.name="§" commit -qm "Fix §" && git push -u origin HEAD:§',
    "git fetch origin '§' && git checkout -B '§' \"$REMOTE\"/'§'",
    "git log --format='%h %s' -n § origin/§..HEAD -- §",
    'gh pr create --base § --title "§" --body "$(cat <<EOF\nIt\'s for §.\nEOF\n)"',
    "gh api repos/{owner}/{repo}/pulls/§ -f body=§ --jq '.[0].number'",
]


@pytest.mark.parametrize("script", ORDINARY)
def test_an_ordinary_script_is_accepted(script):
    done = subprocess.run(["bash", "-n"], input=rendered(script, "some/text").encode())
    assert done.returncode == 0


UNSAFE = {
    "arithmetic": [
        *("echo $((§ + 1))", "((§))", "echo $[§]", "let n=§", "a[§]=1", "declare -i n=§"),
        *("[[ § -eq 1 ]]", "[[ 1 -lt '§' ]]", "echo $(( $(echo §) ))", "a=([§]=1)"),
        *("echo $(( $(echo §; wc -l) ))", "for ((i = §; i; i--)); do :; done"),
    ],
    "inside": ["echo ${x:-§}", "echo ${a[§]}", "echo `echo §`", "echo $'§'", 'echo $"§"'],
    "straight after": ["echo \\§", 'echo "$§"'],
    "heredoc": ["cat <<'EOF'\n§\nEOF", "cat <<\\EOF\n§\nEOF"],
    "name of a command": ["§", "a && '§' b", "bin/§", "X=1 §", "env §", "env §/run", "xargs §"],
    "name of a variable": ["export §", "unset §", "read §", "[ -v § ]", "declare -n r=§"],
    "printf": ['printf "§\\n"', "printf -v § x"],
    "in code": [
        *("eval §", "trap § EXIT", 'bash -c "echo §"', "sh -ec §", "sudo bash -lc §"),
        *("python3 -c \"print('§')\"", "node -e §", "perl -pe §", "sed s/a/§/ f", "awk § f"),
        *("echo § | cat | sh", "bash <<< §", "python - <<EOF\n§\nEOF", "ssh host ls §"),
        *("find . -exec sh -c § \\;", "uv run python -c §"),
    ],
    "git": ["git log --§", "git log -§", "git -c § log", "git -c core.pager=§ log"],
    "expands it twice": ["echo >&§"],
    "bash evaluates": ["PS4=§"],
}


@pytest.mark.parametrize(("why", "script"), [(w, s) for w in UNSAFE for s in UNSAFE[w]])
def test_a_value_that_could_be_more_than_text_is_refused(why, script):
    (fault,) = compiled(script)[1]
    assert fault.rule == "unsafe-shell-position"
    assert why in fault.message


@pytest.mark.parametrize(
    "script",
    ["echo '§", "echo $(§", "echo § )", "cat <<EOF\n§", "echo §\0", "echo " + "$(" * 99 + "§"],
    ids=range(6),
)
def test_a_script_that_is_not_well_formed_is_refused(script):
    assert [fault.rule for fault in compiled(script)[1]] == ["bad-command"]


@pytest.mark.parametrize(
    "script",
    [
        *("git checkout §", "git push origin '§'", "/usr/bin/git diff §..HEAD", "gh pr view §"),
        *("git branch -m §", 'a=§; b="$a"; git log "$b"', 'git log "$(echo §)"', "git log ''§"),
        *("env A=1 git log §", 'for b in §; do git log "$b"; done'),
    ],
)
def test_a_value_is_never_an_option_of_git_or_gh(script):
    assert "main" in rendered(script, "main")
    with pytest.raises(BadValue, match="would read as an option"):
        rendered(script, "--output=x")


def test_an_unquoted_variable_is_checked_word_by_word():
    with pytest.raises(BadValue, match="would read as an option"):
        rendered("b=§; git log $b", "main --output=x")


@pytest.mark.parametrize(
    "script",
    ["git add -- §", "git commit -m §", "git log --grep=§", "gh pr create -b §", "git log a/§"],
)
def test_a_leading_dash_passes_where_it_is_text(script):
    assert run(f'git() {{ printf %s "$*"; }}; gh() {{ git "$@"; }}; {script}', "- x").endswith(
        "- x"
    )


@pytest.mark.parametrize("use", ["$((n + 1))", "$(( $(echo $n) + 1 ))", "$(m=$n; echo $((++m)))"])
def test_arithmetic_takes_whole_numbers_only(use):
    assert run(f"n=§; echo {use}", "41\n") == "42\n"
    with pytest.raises(BadValue, match="whole number"):
        rendered(f"n=§; echo {use}", "a[$(touch ran)]")


@pytest.mark.parametrize("value", ["a\0b", "a\udc80"], ids=["nul", "surrogate"])
def test_what_bash_cannot_hold_fails_the_step(value):
    with pytest.raises(BadValue, match="bash cannot take"):
        rendered("echo §", value)
