"""Reads just enough bash to know how each value is quoted, and which command it belongs to.

In the text, a NUL stands for each value: a slot, known by its offset. A slot that the
reader does not reach by a path it understands gets no quoting, and so is refused.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from codex_kitchen.recipes.shell.words import SLOT, Command, Expansion, Word

MAX_DEPTH = 40
Quoting = Literal["bare", "single", "double", "comment"]

_BLANKS = re.compile(r"(?:[ \t]|\\\n)*")
_COMMENT = re.compile(r"#[^\n]*")
_REDIRECT = re.compile(r"(?:\d+|\{\w+\})?(<<<|<<-?|&>>?|>>|[<>]&|>\||<>|[<>](?!\())")
_SEPARATOR = re.compile(r";;&?|;&|&&|\|\||\|&?|[;&]")
_PLAIN = re.compile(r"[^\s;&|()<>'\"\\$`\0]+")
_VARIABLE = re.compile(r"\$([A-Za-z_]\w*|[-\d@*#?$!])")
_SUBSCRIPTED = re.compile(r"(\w*)\[(?=.{0,500}?\]\+?=)")
_ARITHMETIC_IN_BRACES = re.compile(r"[#!]?\w+(\[.*\]|:[^-=?+].*)", re.DOTALL)
# Commands that print a number, whatever they are given.
_COUNTER = re.compile(r"wc -[lwcm]$|grep -\w*c[^\0]*$|git (-C \S+ )?rev-list --count |date \+%s$")
_NAME_SLOT_OR_SUBSTITUTION = re.compile(r"(?<![#\w])[A-Za-z_]\w*|\0|\$\(")
_LINE = {True: re.compile(r"[^\n]*"), False: re.compile(r"(?:\\.|[^\n])*", re.DOTALL)}
_KEYWORD = re.compile(
    r"(if|then|elif|else|fi|while|until|do|done|coproc|function|case|esac|time(?: +-p)?"
    r"|[!{}]|\[\[)(?=[\s;&|()<>]|\Z)"
)


class Unreadable(Exception):
    """The script is not well-formed bash."""


class Script:
    def __init__(self, text: str) -> None:
        self.text = text
        self.commands: list[Command] = []
        self.quoting: dict[int, Quoting] = {}
        self.refused: dict[int, str] = {}
        self.arithmetic_names: set[str] = set()
        self._at, self._end, self._depth = 0, len(text), 0
        # The end of each `$(...)` by its start, and whether it is sure to give a number.
        self._substitutions: dict[int, tuple[int, bool]] = {}
        self._heredocs: list[tuple[Command, Word, bool]] = []
        if self._list() or self._heredocs:
            raise Unreadable("a bracket, `case` or heredoc is not matched")

    def slots(self, start: int, end: int) -> Iterator[int]:
        while (start := self.text.find(SLOT, start, end)) >= 0:
            yield start
            start += 1

    def refuse(self, start: int, end: int, where: str) -> None:
        for slot in self.slots(start, end):
            self.refused.setdefault(slot, where)

    def arithmetic(self, start: int, end: int) -> None:
        while found := _NAME_SLOT_OR_SUBSTITUTION.search(self.text, start, end):
            start, counts = self._substitutions.get(found.start(), (found.end(), False))
            if found[0] not in (SLOT, "$("):
                self.arithmetic_names.add(found[0])
            elif not counts:
                self.refuse(found.start(), start, "in arithmetic")
                # What `echo` is given is what it prints.
                inner = self.text[found.end() : start]
                if re.match(r"\s*(echo|printf)\b", inner):
                    self.arithmetic_names.update(re.findall(r"\$\{?(\w+)", inner))

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self._at, self._end):
            self._at = match.end()
        return match

    def _sees(self, *texts: str) -> bool:
        return self.text.startswith(texts, self._at, self._end)

    def _take(self, text: str) -> bool:
        found = self._sees(text)
        self._at += len(text) * found
        return found

    def _next(self, inside: str) -> str:
        if self._at >= self._end:
            raise Unreadable(f"{inside} is not closed")
        return self.text[self._at]

    @contextmanager
    def _nested(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Unreadable(f"nesting is over {MAX_DEPTH} levels deep")
        yield
        self._depth -= 1

    def _space(self, newlines: bool) -> None:
        while True:
            self._match(_BLANKS)
            if comment := self._match(_COMMENT):
                self.quoting |= dict.fromkeys(self.slots(*comment.span()), "comment")
            if not (newlines and self._take("\n")):
                return
            heredocs, self._heredocs = self._heredocs, []
            for heredoc in heredocs:
                self._heredoc(*heredoc)

    def _list(self) -> str:
        """Read commands, and return what ended them: `)`, `;;`, `esac`, or nothing."""
        piped_from = None
        with self._nested():
            while True:
                self._space(newlines=True)
                if self._at >= self._end:
                    return ""
                if self._take(")"):
                    return ")"
                command = Command(piped_from=piped_from)
                self.commands.append(command)
                if self._command(command) == "esac":
                    return "esac"
                separator = match[0] if (match := self._match(_SEPARATOR)) else ""
                if separator.startswith((";;", ";&")):
                    return ";;"
                piped_from = command if separator in ("|", "|&") else None

    def _command(self, command: Command) -> str:
        while True:
            self._space(newlines=False)
            start = self._at
            if redirect := self._match(_REDIRECT):
                self._redirect(command, redirect[1])
            elif start >= self._end or self._sees("\n", ";", "&", "|", ")"):
                return ""
            elif self._sees("(("):
                self._balanced("(", ")")
                self.arithmetic(start, self._at)
                command.words = []
            elif self._take("("):
                if self._list() != ")":
                    raise Unreadable("a bracket is not closed")
                for word in command.words:
                    self.refuse(word.start, word.end, "as the name of a function")
                command.words = []
            elif not command.words and (keyword := self._match(_KEYWORD)):
                if keyword[0] == "esac":
                    return "esac"
                if keyword[0] == "case":
                    self._case()
                elif keyword[0] == "[[":
                    self.commands.append(self._conditional(start))
                elif keyword[0] == "function":
                    self._space(newlines=False)
                    self.refuse(start, self._word().end, "as the name of a function")
            else:
                command.words.append(self._word())

    def _redirect(self, command: Command, symbol: str) -> None:
        self._match(_BLANKS)
        word = self._word()
        if symbol in ("<<", "<<-"):
            self.refuse(word.start, word.end, "in the delimiter of a heredoc")
            self._heredocs.append((command, word, symbol == "<<-"))
        elif symbol in ("<&", ">&"):
            self.refuse(word.start, word.end, f"after `{symbol}`, which expands it twice")
        elif symbol == "<<<":
            command.standard_input.append(word)

    def _heredoc(self, command: Command, delimiter: Word, strip_tabs: bool) -> None:
        quoted = bool({*"'\"\\"} & {*self.text[delimiter.start : delimiter.end]})
        body = Word(self._at)
        while True:
            self._next(f"the heredoc {delimiter.text}")
            body.end = self._at
            line = match[0].replace("\\\n", "") if (match := self._match(_LINE[quoted])) else ""
            self._take("\n")
            if (line.lstrip("\t") if strip_tabs else line) == delimiter.text:
                break
        command.standard_input.append(body)
        if quoted:
            self.refuse(body.start, body.end, "in a heredoc with a quoted delimiter")
            return
        resume = self._at, self._end
        self._at, self._end = body.start, body.end
        while self._at < self._end:
            self._piece(body, quoted=True)
        self._at, self._end = resume

    def _case(self) -> None:
        for _subject_then_in in range(2):
            self._space(newlines=True)
            self._word()
        while True:
            self._space(newlines=True)
            self._take("(")
            while self._next("`case`") != ")":
                if not self._take("|") and self._word().text == "esac":
                    return
                self._space(newlines=False)
            self._take(")")
            if self._list() == "esac":
                return

    def _conditional(self, start: int) -> Command:
        test = Command([Word(start, self._at, ["[["])])
        while test.words[-1].text != "]]":
            self._space(newlines=True)
            if self._next("`[[`") in "()|&<>":
                self._at += 1
            else:
                test.words.append(self._word())
        return test

    def _word(self, in_array: bool = False) -> Word:
        word = Word(self._at)
        subscripted = _SUBSCRIPTED.match(self.text, self._at, self._end)
        if subscripted and (subscripted[1] or in_array):
            self._at = subscripted.end(1)
            self._balanced("[", "]")
            self.arithmetic(subscripted.end(), self._at)
            word.pieces.append(subscripted[1])
        while self._at < self._end:
            start = self._at
            last = self.text[start - 1] if start > word.start else " "
            if self._take("'"):
                self._single_quoted(word)
            elif self._take('"'):
                self._double_quoted(word)
            elif self._take("<(") or self._take(">("):
                self._substitution()
                word.pieces.append("/dev/fd/")
            elif last == "=" and self._take("("):
                self._array(word)
            elif last in "?*+@!" and self._sees("("):
                self._balanced("(", ")")
                self.refuse(start, self._at, "in an extended pattern")
            elif self.text[start] in " \t\n;&|()<>":
                break
            else:
                self._piece(word, quoted=False)
        if self._at == word.start:
            raise Unreadable("a word is missing")
        word.end = self._at
        return word

    def _array(self, word: Word) -> None:
        with self._nested():
            self._space(newlines=True)
            while not self._take(")"):
                word.elements.append(self._word(in_array=True))
                self._space(newlines=True)

    def _single_quoted(self, word: Word) -> None:
        while (character := self._next("a single quote")) != "'":
            if character == SLOT:
                self.quoting[self._at] = "single"
            word.pieces.append(self._at if character == SLOT else character)
            self._at += 1
        self._at += 1

    def _double_quoted(self, word: Word) -> None:
        while self._next("a double quote") != '"':
            self._piece(word, quoted=True)
        self._at += 1

    def _piece(self, word: Word, quoted: bool) -> None:
        start = self._at
        if self._take(SLOT):
            self.quoting[start] = "double" if quoted else "bare"
            word.pieces.append(start)
        elif self._sees("\\", "$" + SLOT):
            self._at = min(start + 2, self._end)
            self.refuse(start, self._at, f"straight after `{self.text[start]}`")
            word.pieces.append(self.text[start + 1 : self._at].strip("\n"))
        elif (name := self._expansion(quoted)) is not None:
            word.pieces.append(Expansion(name, quoted, start, self._at))
        else:
            if not self._match(_PLAIN):
                self._at += 1
            word.pieces.append(self.text[start : self._at])

    def _expansion(self, quoted: bool) -> str | None:
        """Read an expansion, if one starts here, and return the name of its variable if any."""
        start = self._at
        if variable := self._match(_VARIABLE):
            return variable[1]
        if self._sees("$((", "$["):
            self._at += 1
            self._balanced(*("[]" if self._sees("[") else "()"))
            self.arithmetic(start, self._at)
        elif self._take("$("):
            self._substitution()
        elif self._take("${"):
            self._balanced("", "}", depth=1)
            self.refuse(start, self._at, "inside `${...}`")
            if index := _ARITHMETIC_IN_BRACES.match(self.text, start + 2, self._at):
                self.arithmetic(*index.span(1))
            return re.split(r"\W", self.text[start + 2 : self._at], maxsplit=1)[0]
        elif self._take("`"):
            self._escaped_until("`", start, "inside backticks")
        elif not quoted and self._take("$'"):
            self._escaped_until("'", start, "inside `$'...'`")
        elif not quoted and self._take('$"'):
            self._double_quoted(Word(start))
            self.refuse(start, self._at, 'inside `$"..."`')
        else:
            return None
        return ""

    def _substitution(self) -> None:
        start, first = self._at - 2, len(self.commands)
        outer, self._heredocs = self._heredocs, []
        if self._list() != ")" or self._heredocs:
            raise Unreadable("`$(` is not closed")
        self._heredocs = outer
        printing = self.commands[first:]
        piped = {id(command.piped_from) for command in printing}
        texts = (" ".join(w.text for w in c.words) for c in printing if id(c) not in piped)
        self._substitutions[start] = self._at, all(map(_COUNTER.match, filter(None, texts)))

    def _escaped_until(self, closer: str, start: int, where: str) -> None:
        while (character := self._next(closer)) != closer:
            self._at += 2 if character == "\\" else 1
        self._at += 1
        self.refuse(start, self._at, where)

    def _balanced(self, opener: str, closer: str, depth: int = 0) -> None:
        ignored = Word(self._at)
        with self._nested():
            while True:
                character = self._next(f"a bracket that needs `{closer}`")
                if self._take("'"):
                    self._single_quoted(ignored)
                elif self._take('"'):
                    self._double_quoted(ignored)
                elif character in "\\$`":
                    self._piece(ignored, quoted=False)
                else:
                    self._at += 1
                    depth += (character == opener) - (character == closer)
                    if depth == 0:
                        return
