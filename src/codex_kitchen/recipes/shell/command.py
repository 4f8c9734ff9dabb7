"""A `cmd` template as a fixed bash script, whose values arrive in shell variables.

`ShellCommand.render(scope)` gives a complete script: quoted assignments, then the fixed
part. Give it to bash as a file, encoded as UTF-8, so that values may be of any size.
"""

import re
import shlex
from dataclasses import dataclass

from codex_kitchen.documents.findings import Fault
from codex_kitchen.recipes.expressions.templates import Reference, Scope, Template
from codex_kitchen.recipes.shell.rules import OptionRisk, Rules
from codex_kitchen.recipes.shell.syntax import Script, Unreadable
from codex_kitchen.recipes.shell.words import SLOT
from codex_kitchen.values import INTEGER, BadValue, brief

_EXPANSIONS = {"bare": '"${%s}"', "single": "'\"${%s}\"'", "double": "${%s}", "comment": "%s"}
_NOT_FOR_BASH = re.compile("[\0\ud800-\udfff]")
# The time that bash takes to read a word with many quotes grows with the square of its length.
_CHUNK = 32_768
_REMEDIES = (
    ("arithmetic", "Use `[ ... ]` to compare, or first assign it to a variable: `n=${{ ... }}`."),
    ("printf", "Pass it as an argument: `printf '%s\\n' ${{ ... }}`."),
    ("code that", "Pass it as an argument, as in `bash -c 'echo \"$1\"' _ ${{ ... }}`."),
    ("backticks", "Use `$(...)`, or escape the backticks."),
    ("quoted delimiter", "Remove the quotes from the delimiter: a value is still not expanded."),
    ("straight after", "Escape that character with a backslash."),
    ("name of a command", 'Write the name out. To run it as a script: `x=${{ ... }}; eval "$x"`.'),
    ("the name of", "Write the name out, and pass the value as an argument."),
    ("", "First assign it to a variable, `x=${{ ... }}`, and use that."),
)


@dataclass(frozen=True, slots=True)
class ShellCommand:
    script: str
    # The fields below know these by their index.
    values: tuple[Reference, ...] = ()
    option_risks: tuple[OptionRisk, ...] = ()
    integers: frozenset[int] = frozenset()

    def render(self, scope: Scope) -> str:
        """The script to run. Raises `BadValue` if a value cannot be passed as mere text."""
        texts = [reference.render(scope) for reference in self.values]
        for number, (reference, text) in enumerate(zip(self.values, texts, strict=True)):
            if _NOT_FOR_BASH.search(text):
                raise BadValue(
                    f"`{reference}` holds a NUL or invalid Unicode, which bash cannot take. "
                    "Pass such data in a file."
                )
            if number in self.integers and text.strip() and not INTEGER.fullmatch(text.strip()):
                raise BadValue(
                    f"The command does arithmetic on `{reference}`, which is {brief(text)}. "
                    "Give it a whole number."
                )
        for risk in self.option_risks:
            start = "".join(part if isinstance(part, str) else texts[part] for part in risk.parts)
            if re.search(r"(^|\s)-" if risk.split else "^-", start):
                reference = next(self.values[p] for p in risk.parts if isinstance(p, int))
                raise BadValue(
                    f"`{reference}` gives {risk.program} the argument {brief(start)}, which it "
                    "would read as an option. Change the value, or in the command put it "
                    "after `--` or write `--option=VALUE`."
                )
        return "".join(map(_assignment, range(len(texts)), texts, strict=True)) + self.script


def compile_command(template: Template) -> tuple[ShellCommand, list[Fault]]:
    """The command, and a fault for each value that stands where it could be more than text."""
    if any(isinstance(part, str) and _NOT_FOR_BASH.search(part) for part in template.parts):
        return ShellCommand(""), [Fault("bad-command", "`cmd` holds a NUL.", "Remove it.")]
    text = "".join(part if isinstance(part, str) else SLOT for part in template.parts)
    if not template.references:
        return ShellCommand(text), []
    try:
        script = Script(text)
    except Unreadable as error:
        hint = "Mend it, or move the script to a file and pass the values as arguments."
        return ShellCommand(""), [Fault("bad-command", f"In `cmd`, {error}.", hint)]
    slots = tuple(zip(script.slots(0, len(text)), template.references, strict=True))
    numbers = {reference: n for n, reference in enumerate(dict.fromkeys(template.references))}
    rules = Rules(script, {slot: numbers[reference] for slot, reference in slots})
    first, *literals = text.split(SLOT)
    pieces, faults = [first], []
    for (slot, reference), literal in zip(slots, literals, strict=True):
        if slot in script.refused or slot not in script.quoting:
            where = script.refused.get(slot, "here")
            remedy = next(remedy for cause, remedy in _REMEDIES if cause in where)
            message = f"`{reference}` cannot be kept as plain text {where}."
            faults.append(Fault("unsafe-shell-position", message, remedy))
        else:
            pieces += (_EXPANSIONS[script.quoting[slot]] % _variable(numbers[reference]), literal)
    if faults:
        return ShellCommand(""), faults
    risks, integers = tuple(rules.option_risks), frozenset(rules.integers)
    return ShellCommand("".join(pieces), tuple(numbers), risks, integers), []


def _assignment(number: int, text: str) -> str:
    chunks = (text[start : start + _CHUNK] for start in range(0, len(text) or 1, _CHUNK))
    name = _variable(number)
    return f"{name}=" + f"\n{name}+=".join(map(shlex.quote, chunks)) + "\n"


def _variable(number: int) -> str:
    return f"_kitchen_value_{number}"
