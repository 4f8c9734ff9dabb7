"""Where a value in a script would stop being text, because a command reads it as more."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from codex_kitchen.recipes.shell.syntax import Script
from codex_kitchen.recipes.shell.words import SLOT, Command, Expansion, Word

_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)\+?=")
_WRAPPERS = re.compile(
    "builtin|command|exec|env|sudo|doas|nice|ionice|nohup|setsid|stdbuf|timeout|time|xargs"
)
# These run another program that is named somewhere among their arguments.
_LAUNCHERS = re.compile("find|flock|uvx?|poetry|pipenv|npx|docker|podman")
_SHELLS = re.compile("(ba|da|z|k|fi)?sh|su")
# For each interpreter, the option whose operand is code.
_CODE_OPTIONS = (
    (_SHELLS, re.compile("-[a-zA-Z]*c[a-zA-Z]*|--command")),
    (re.compile(r"python[\d.]*"), re.compile("-[a-zA-Z]*c")),
    (re.compile("perl|ruby"), re.compile("-[a-zA-Z]*[eE]")),
    (re.compile("node"), re.compile("-p?e|-p|--eval|--print")),
)
_ALL_CODE = re.compile("eval|trap|alias|ssh|watch")
_FIRST_IS_CODE = re.compile("[gmn]?awk|g?sed")
_TAKE_NAMES = re.compile("declare|typeset|local|export|readonly|unset|read|mapfile|readarray")
_EVALUATED_VARIABLES = re.compile("S?RANDOM|SECONDS|OPTIND|HISTCMD|PS4|BASH_ENV|ENV")
_NUMERIC_TESTS = ("-eq", "-ne", "-lt", "-le", "-gt", "-ge")
# Options that always take an operand, by subcommand: `-m` takes none in `git branch`.
_OPERAND_OPTIONS = (
    (re.compile("git (commit|tag|merge|stash|notes) "), re.compile("-[aqs]*m|--message")),
    (re.compile("git (commit|log) "), re.compile("--author|--grep")),
    (re.compile("git grep "), re.compile("-e")),
    (re.compile("gh (pr|issue|release) (create|edit) "), re.compile("-t|--title|--notes")),
    (re.compile("gh (pr|issue) (create|edit|comment|review|merge) "), re.compile("-b|--body")),
    (re.compile("gh (pr|issue) (close|reopen) "), re.compile("-c|--comment")),
    (re.compile("gh (pr|issue) list "), re.compile("-S|--search")),
)


@dataclass(frozen=True, slots=True)
class OptionRisk:
    """An argument of git or gh that starts with these parts, each a value's number or text."""

    program: str
    parts: tuple[int | str, ...]
    # An unquoted expansion is split, so that each word in it starts an argument.
    split: bool = False


class Rules:
    """Adds to `script.refused`, and lists what must be checked once values are known.

    `numbers` says which value fills each slot.
    """

    def __init__(self, script: Script, numbers: Mapping[int, int]) -> None:
        self.script, self._numbers = script, numbers
        # A set, in the order of the script.
        self.option_risks: dict[OptionRisk, None] = {}
        # The values in each of the script's own variables, and those that can start it.
        self._held: dict[str, set[int]] = defaultdict(set)
        self._leading: dict[str, set[int]] = defaultdict(set)
        for command in script.commands:
            self._note_assignments(command.words)
        for command in script.commands:
            self._check(command, _without_assignments(command.words))
        self.integers = {number for name in script.arithmetic_names for number in self._held[name]}

    def _refuse(self, words: Sequence[Word], where: str) -> None:
        for word in words:
            self.script.refuse(word.start, word.end, where)

    def _values(self, table: dict[str, set[int]], expansion: Expansion) -> list[int]:
        inside = self.script.slots(expansion.start, expansion.end)
        return sorted({*table[expansion.name], *(self._numbers[slot] for slot in inside)})

    def _risk(self, risks: Iterable[OptionRisk]) -> None:
        self.option_risks |= dict.fromkeys(risks)

    def _note_assignments(self, words: list[Word]) -> None:
        name = words[0].text if words else ""
        if name in ("for", "select") and words[1:]:
            self._refuse(words[1:2], "as the name of a variable")
            for word in words[3:]:
                self._hold(words[1].text, word, "")
        if not _TAKE_NAMES.fullmatch(name):
            words = words[: len(words) - len(_without_assignments(words))]
        for word in words:
            if assignment := _ASSIGNMENT.match(word.text):
                if _EVALUATED_VARIABLES.fullmatch(assignment[1]):
                    self._refuse([word], f"in `{assignment[1]}`, which bash evaluates")
                self._hold(assignment[1], word, assignment[0])
                for element in word.elements:
                    self._hold(assignment[1], element, "")

    def _hold(self, name: str, word: Word, prefix: str) -> None:
        literal = 0
        for piece in word.pieces:
            if isinstance(piece, str):
                literal += len(piece)
                continue
            for table in (self._held, self._leading)[: 1 + (literal <= len(prefix))]:
                table[name] |= (
                    {self._numbers[piece]} if isinstance(piece, int) else table[piece.name]
                )

    def _check(self, command: Command, words: list[Word]) -> None:
        # A value may give the folder of a program, but a wrapper could take it for an option.
        in_folder = words[0] if words and SLOT not in _program(words[0]) else None
        while words:
            if words[0] is not in_folder:
                self._refuse(words[:1], "as the name of a command")
            program, arguments = _program(words[0]), words[1:]
            if _WRAPPERS.fullmatch(program):
                words = self._wrapped(program, arguments)
            elif _LAUNCHERS.fullmatch(program):
                words = _from_known_program(arguments)
            else:
                self._check_builtin(program, arguments)
                self._check_code(program, arguments, command)
                if program in ("git", "gh"):
                    self._check_options(program, arguments)
                return

    def _wrapped(self, wrapper: str, arguments: list[Word]) -> list[Word]:
        """The command that a wrapper such as `env` or `timeout` runs."""
        if wrapper == "command" and arguments and arguments[0].text in ("-v", "-V"):
            return []
        operands = int(wrapper == "timeout")
        for index, word in enumerate(arguments):
            before = arguments[index - 1].text if index else ""
            if wrapper == "env" and before == "-S":
                return arguments[index:]
            if word.text.startswith("-") or _ASSIGNMENT.match(word.text):
                continue
            if re.fullmatch("-[ugnskCILP]", before) and not _from_known_program([word]):
                continue
            if not operands:
                return arguments[index:]
            operands -= 1
        return []

    def _check_builtin(self, program: str, arguments: list[Word]) -> None:
        texts = [word.text for word in arguments]
        if program == "let":
            for word in arguments:
                self.script.arithmetic(word.start, word.end)
        elif program in ("[[", "[", "test"):
            for left, right in pairwise(arguments):
                if left.text in ("-v", "-R"):
                    self._refuse([right], "as the name of a variable")
                for test, operand in ((left, right), (right, left)):
                    if program == "[[" and test.text in _NUMERIC_TESTS:
                        self.script.arithmetic(operand.start, operand.end)
        elif program == "printf":
            count = (3 if texts[:1] == ["-v"] else 1) + ("--" in texts[:3])
            self._refuse(arguments[:count], "in the format of `printf`")
        elif _TAKE_NAMES.fullmatch(program):
            flags = "".join(text for text in texts if text.startswith("-"))
            for word in arguments:
                assignment = _ASSIGNMENT.match(word.text)
                if "i" in flags:
                    self.script.arithmetic(word.start, word.end)
                elif not assignment or program in ("unset", "read") or "n" in flags:
                    self._refuse([word], "as the name of a variable")
                elif "a" in flags.lower() and not word.elements:
                    self._refuse([word], "as the text of an array")

    def _check_code(self, program: str, arguments: list[Word], command: Command) -> None:
        where = f"in code that `{program}` runs"
        if _ALL_CODE.fullmatch(program):
            self._refuse(arguments, where)
        elif _FIRST_IS_CODE.fullmatch(program):
            self._refuse(list(_inline_programs(arguments)), where)
        for interpreter, option in _CODE_OPTIONS:
            if not interpreter.fullmatch(program):
                continue
            inline = False
            for index, word in enumerate(arguments):
                if word.text == "-":
                    break
                if word.text.startswith("-"):
                    self._refuse([word], where)
                    inline = inline or bool(option.fullmatch(word.text))
                elif not (index and re.fullmatch("-[a-z]*o|-[WX]", arguments[index - 1].text)):
                    self._refuse([word] if inline else [], where)
                    if inline or not any(each.text == "-s" for each in arguments[:index]):
                        return
            # With neither a script nor inline code, it runs its standard input.
            self._refuse(command.standard_input, where)
            while source := command.piped_from:
                # Unlinked, so that a long pipe is walked once.
                command.piped_from, command = None, source
                self._refuse(command.words + command.standard_input, where)

    def _check_options(self, program: str, arguments: list[Word]) -> None:
        texts = [word.text for word in arguments]
        first = 0
        while program == "git" and texts[first : first + 1] in (["-C"], ["-c"]):
            if texts[first] == "-c" and not re.match(r"user\.\w+=", "".join(texts[first + 1 :])):
                self._refuse(arguments[first + 1 : first + 2], "in a setting of `git -c`")
            first += 2
        subcommand = " ".join([program, *texts[first : first + 2], ""])
        options = [option for used, option in _OPERAND_OPTIONS if used.match(subcommand)]
        is_operand = False
        for word, text in zip(arguments, texts, strict=True):
            if not is_operand and text in ("--", "--end-of-options"):
                return
            name = text.partition(SLOT)[0]
            takes_operand = not is_operand and any(option.fullmatch(name) for option in options)
            if not is_operand:
                attached = "=" in name or (takes_operand and name[1] != "-") or name == "-n"
                if name.startswith("-") and not attached:
                    self._refuse([word], f"in the name of an option of `{program}`")
                self._note_start(program, word)
            for piece in word.pieces:
                if isinstance(piece, Expansion) and not piece.quoted:
                    held = self._values(self._held, piece)
                    self._risk(OptionRisk(program, (number,), split=True) for number in held)
            is_operand = takes_operand and name == text

    def _note_start(self, program: str, word: Word) -> None:
        parts: list[int | str] = []
        for piece in word.pieces:
            if isinstance(piece, Expansion):
                leading = self._values(self._leading, piece)
                self._risk(OptionRisk(program, (*parts, number)) for number in leading)
            elif isinstance(piece, int):
                parts.append(self._numbers[piece])
            elif piece:
                parts.append(piece)
                break
        if parts and isinstance(parts[0], int):
            self._risk([OptionRisk(program, tuple(parts))])


def _program(word: Word) -> str:
    return word.text.rpartition("/")[2]


def _without_assignments(words: list[Word]) -> list[Word]:
    for index, word in enumerate(words):
        if not _ASSIGNMENT.match(word.text):
            return words[index:]
    return []


def _from_known_program(words: list[Word]) -> list[Word]:
    known = (re.compile("git|gh"), _FIRST_IS_CODE, *(names for names, _ in _CODE_OPTIONS))
    for index, word in enumerate(words):
        if any(names.fullmatch(_program(word)) for names in known):
            return words[index:]
    return []


def _inline_programs(arguments: list[Word]) -> Iterator[Word]:
    """The scripts among the arguments of sed or awk."""
    found = any(re.match("-[a-zA-Z]*[ef]$|--(expression|file)", word.text) for word in arguments)
    before = ""
    for word in arguments:
        if re.fullmatch("-[a-zA-Z]*e|--expression", before) or word.text.startswith("--expr"):
            yield word
        elif not found and word.text[:1] not in ("-", "") and before not in ("-v", "-F"):
            found = True
            yield word
        before = word.text
