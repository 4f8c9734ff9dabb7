"""The `when` of a route. It is parsed before any value is known, so no value can alter it."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from codex_kitchen.documents.findings import Fault
from codex_kitchen.recipes.expressions.templates import (
    Reference,
    Scope,
    Template,
    parse_reference,
    parse_template,
)
from codex_kitchen.values import NUMBER, BadValue, brief, is_false, spells_true

MAX_DEPTH = 32

_ORDERINGS: dict[str, Callable[[Decimal, Decimal], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_COMPARISONS = ("==", "!=", *_ORDERINGS)
_SYMBOLS = (*_COMPARISONS, "(", ")", "and", "or", "not")
_TOKEN = re.compile(
    r"""[=!<>]=|[<>()]|'[^']*'|"[^"]*"
    |(?:\$\{\{[^{}]*\}\}|[^\s()=!<>'"|&])+(?:\s*\|\s*trim\b)?
    |(?P<stray>\S)""",
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Operand:
    """Alone, it holds unless its text is false."""

    template: Template
    # Set for a bare `true` or `false`, which equals every spelling of itself.
    truth: bool | None = None

    def holds(self, scope: Scope) -> bool:
        return not is_false(self.template.render(scope))


@dataclass(frozen=True, slots=True)
class Comparison:
    left: Operand
    symbol: str
    right: Operand

    def holds(self, scope: Scope) -> bool:
        left, right = self.left.template.render(scope), self.right.template.render(scope)
        if self.symbol in _ORDERINGS:
            return _ORDERINGS[self.symbol](self._number(left), self._number(right))
        equal = left == right
        for truth, other in ((self.left.truth, right), (self.right.truth, left)):
            if truth is not None:
                equal = spells_true(other) if truth else is_false(other)
        return equal == (self.symbol == "==")

    def _number(self, text: str) -> Decimal:
        if not NUMBER.fullmatch(text.strip()):
            raise BadValue(f"`{self.symbol}` compares numbers, and {brief(text)} is not one.")
        return Decimal(text)


@dataclass(frozen=True, slots=True)
class Logic:
    symbol: str
    terms: tuple[Condition, ...]

    def holds(self, scope: Scope) -> bool:
        results = (term.holds(scope) for term in self.terms)
        if self.symbol == "or":
            return any(results)
        return all(results) == (self.symbol == "and")


Condition = Operand | Comparison | Logic


def tests_in(condition: Condition) -> Iterator[Operand | Comparison]:
    if isinstance(condition, Logic):
        for term in condition.terms:
            yield from tests_in(term)
    else:
        yield condition


def references_in(condition: Condition) -> Iterator[Reference]:
    for test in tests_in(condition):
        for operand in (test,) if isinstance(test, Operand) else (test.left, test.right):
            yield from operand.template.references


def parse_condition(text: str) -> Condition:
    parser = _Parser(text)
    condition = parser.either(0)
    if parser.tokens:
        raise parser.fault(f"{brief(parser.tokens[-1])} is not expected")
    return condition


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        matches = list(_TOKEN.finditer(text))
        if stray := next((match[0] for match in matches if match["stray"]), None):
            raise self.fault(f"{brief(stray)} is not expected")
        self.tokens = [match[0] for match in reversed(matches)]

    def fault(self, problem: str) -> Fault:
        return Fault(
            "bad-condition",
            f"In the condition {brief(self.text)}, {problem}.",
            "Write it like `result.verdict == 'not yet' and not (context.count > 2)`.",
        )

    def either(self, depth: int) -> Condition:
        return self._joined("or", lambda: self._joined("and", lambda: self._term(depth)))

    def _take(self, *symbols: str) -> str | None:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in symbols else None

    def _joined(self, symbol: str, term: Callable[[], Condition]) -> Condition:
        terms = [term()]
        while self._take(symbol):
            terms.append(term())
        return Logic(symbol, tuple(terms)) if terms[1:] else terms[0]

    def _term(self, depth: int) -> Condition:
        if depth > MAX_DEPTH:
            raise self.fault(f"nesting is over {MAX_DEPTH} levels deep")
        if self._take("not"):
            return Logic("not", (self._term(depth + 1),))
        if self._take("("):
            inner = self.either(depth + 1)
            if not self._take(")"):
                raise self.fault("a bracket is not closed")
            return inner
        test: Operand | Comparison = self._operand()
        if isinstance(test, Operand) and (symbol := self._take(*_COMPARISONS)):
            test = Comparison(test, symbol, self._operand())
            for side in (test.left.template, test.right.template) if symbol in _ORDERINGS else ():
                if not side.references and not NUMBER.fullmatch(side.render(Scope())):
                    raise self.fault(f"`{symbol}` compares numbers only")
        # `verdict == fixed` compares two words, which nobody means to do.
        if not any(references_in(test)) and getattr(test, "truth", None) is None:
            raise self.fault("a test refers to no `inputs.x`, `context.x` or `result.x`")
        return test

    def _operand(self) -> Operand:
        if not self.tokens or self.tokens[-1] in _SYMBOLS:
            raise self.fault("a value is missing")
        token = self.tokens.pop()
        if token[0] in "'\"":
            return Operand(parse_template(token[1:-1]))
        if reference := parse_reference(token):
            return Operand(Template((reference,)))
        template = parse_template(token)
        literal = "".join(part for part in template.parts if isinstance(part, str))
        if "|" in literal or re.match(r"(inputs?|context|results?)\.", literal):
            raise self.fault(f"{brief(token)} is not a reference")
        return Operand(template, {"true": True, "false": False}.get(token.lower()))
