"""Running a user's bash script so that it fails when any of its commands does.

`set -e` alone passes over a failed `a && b` or `! a` unless it is the last statement. So each
statement is given to `eval`, whose failure it never passes over.
"""

import re
import shlex
import subprocess
from functools import cache

from codex_kitchen.tasks import in_thread

# The status of a script that went on after a failure, and failed again.
FAILED_AGAIN = 199

_OPENING = """\
kitchen_statements=({statements}) kitchen_next=0 kitchen_last=0 kitchen_excused=
set -eo pipefail; shopt -s inherit_errexit 2>/dev/null || true
"""
# So that a script which has said `set +e` still finds the last status in `$?`.
_STATUS = 'kitchen_status() { return "$1"; }\n'
_REST = f"""\
while ((kitchen_next < ${{#kitchen_statements[@]}})); do
  kitchen_next=$((kitchen_next + 1))
  [[ -z $kitchen_excused ]] || trap 'exit {FAILED_AGAIN}' EXIT
  kitchen_status "$kitchen_last" && true
  eval "${{kitchen_statements[kitchen_next - 1]}}"
  kitchen_last=$?
done
[[ -z $kitchen_excused || $kitchen_last != 0 ]] || trap - EXIT
exit "${{kitchen_excused:-$kitchen_last}}"
"""
# Bash exits when an ERR trap returns, so the rest of the script runs inside it.
_GO_ON = f"""\
kitchen_excuse() {{
  local status=$?
  [[ $- = *e* && -z $kitchen_excused ]] || return "$status"
  kitchen_excused=$status kitchen_last=0
  trap 'exit {FAILED_AGAIN}' EXIT
}}
kitchen_go_on() {{
  kitchen_excuse || return 0
{_REST}}}
trap kitchen_go_on ERR
"""


async def command_line(script: str, *, past_first_failure: bool = False) -> list[str]:
    """`past_first_failure` is for tests whose failure may be excused.

    The script then runs its later commands too, and exits with `FAILED_AGAIN` if one fails.
    """
    statements = await in_thread(lambda: statements_of(script))
    if past_first_failure:
        statements = await in_thread(lambda: tuple(map(_excusing_in_chain, statements)))
    program = _OPENING.format(statements=shlex.join(statements)) + _STATUS
    if past_first_failure:
        program += _GO_ON
    return ["bash", "-c", program + _REST, "bash"]


@cache
def statements_of(script: str) -> tuple[str, ...]:
    """Its statements at the top level. Bash itself says where each ends."""
    script = script.replace("\r\n", "\n").strip()
    statements, start = [], 0
    for end in (match.end() for match in re.finditer(r"[;\n]", script)):
        if _is_complete(script[start:end]):
            statements.append(script[start:end])
            start = end
    statements.append(script[start:])
    # A blank line or a comment would succeed, and so hide the status of the statement before it.
    return tuple(each for each in statements if each.strip() and each.strip()[0] != "#")


@cache
def _excusing_in_chain(statement: str) -> str:
    """Lets `a && b` go on to `b`, unless a later `||` is there to handle the failure of `a`."""
    for operator in reversed(list(re.finditer(r"&&|\|\|", statement))):
        before, after = statement[: operator.start()], statement[operator.start() :]
        if not _is_complete(f"{before};"):
            continue
        if operator[0] == "||":
            break
        statement = f"{before} || kitchen_excuse {after}"
    return statement


def _is_complete(text: str) -> bool:
    """The brace closes only if the text does not end in a quote, a comment or a construct."""
    parsed = subprocess.run(
        ["bash", "-n", "-O", "extglob"],
        input=f"{{ :\n{text} }}".encode(errors="replace"),
        capture_output=True,
        cwd="/",
    )
    return not (parsed.returncode or parsed.stderr)
