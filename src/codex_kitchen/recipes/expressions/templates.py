"""Text with `${{ ... }}` references. It is parsed once, so a value is never expanded again."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from codex_kitchen.documents.findings import Fault
from codex_kitchen.values import as_text, brief

NAME = re.compile(r"[^\W\d][\w-]*")
NAME_HINT = "Use letters, digits, `_` and `-`, starting with a letter."
_REFERENCE = re.compile(rf"(inputs|context|result)\.({NAME.pattern})(\s*\|\s*trim)?")
# Only in braces: in a `when` or a `capture`, a bare `item` is that word.
_ITEM = re.compile(r"\s*item(\s*\|\s*trim)?\s*")
_LITERAL = re.compile(r"\$\{\{\s*'([^']*)'\s*\}\}")
# With no `$`, or with one brace too few. JavaScript's `${result.x}` has no spaces inside.
_LOOKALIKE = re.compile(
    rf"(?:(?<!\$)\{{\{{ *|\$\{{ +)((?:inputs|context|result)\.{NAME.pattern}) *\}}\}}?"
)
_ITEM_LOOKALIKE = re.compile(r"(?<!\$)\{\{ *item *\}\}|\$\{ +item *\}")
# AutoSkillit's recipes name its scratch folder so.
_TEMP_PLACEHOLDER, _TEMP_FOLDER = "{{AUTOSKILLIT_TEMP}}", ".autoskillit/temp"
_OTHER_PLACEHOLDER = re.compile(r"\{\{AUTOSKILLIT_\w+\}\}")


@dataclass(frozen=True, slots=True)
class Scope:
    """What references can see. Values are any JSON, and a name that is not set is empty."""

    inputs: Mapping[str, object] = field(default_factory=dict)
    context: Mapping[str, object] = field(default_factory=dict)
    result: Mapping[str, object] = field(default_factory=dict)
    # That of the nearest `for_each`.
    item: str = ""


@dataclass(frozen=True, slots=True)
class Reference:
    namespace: str
    name: str
    trim: bool = False

    def __str__(self) -> str:
        return f"{self.namespace}.{self.name}" if self.name else self.namespace

    def value(self, scope: Scope) -> object:
        if self.namespace == "item":
            return scope.item
        return getattr(scope, self.namespace).get(self.name)

    def render(self, scope: Scope) -> str:
        text = as_text(self.value(scope))
        return text.strip() if self.trim else text


ITEM = Reference("item", "")


@dataclass(frozen=True, slots=True)
class Template:
    parts: tuple[str | Reference, ...] = ()

    @property
    def references(self) -> tuple[Reference, ...]:
        return tuple(part for part in self.parts if isinstance(part, Reference))

    def render(self, scope: Scope) -> str:
        return "".join(part if isinstance(part, str) else part.render(scope) for part in self.parts)


def parse_reference(text: str) -> Reference | None:
    """A bare reference such as `inputs.task`, or None if the text is something else."""
    match = _REFERENCE.fullmatch(text.strip())
    return Reference(match[1], match[2], bool(match[3])) if match else None


def _in_braces(text: str) -> Reference | None:
    if match := _ITEM.fullmatch(text):
        return Reference("item", "", bool(match[1]))
    return parse_reference(text)


def lookalikes(text: str) -> list[Reference]:
    """What would be references with a `$` or a brace more."""
    slips = _LOOKALIKE.findall(_LITERAL.sub("", text)) if "{" in text else ()
    return [*filter(None, map(parse_reference, slips))]


def has_item_lookalike(text: str) -> bool:
    return bool(_ITEM_LOOKALIKE.search(_LITERAL.sub("", text)))


def parse_template(text: str, faults: list[Fault] | None = None) -> Template:
    """It raises the first fault, unless it has a list to put them all in."""
    if "{{" not in text:
        return Template((text,) if text else ())
    text = text.replace(_TEMP_PLACEHOLDER, _TEMP_FOLDER)
    if placeholder := _OTHER_PLACEHOLDER.search(text):
        message = f"Only AutoSkillit can fill in {placeholder[0]}."
        raise Fault("bad-template", message, "Write the path out.")
    parts: list[str | Reference] = []
    position = 0
    while (start := text.find("${{", position)) >= 0:
        parts.append(text[position:start])
        if literal := _LITERAL.match(text, start):
            parts.append(literal[1])
            position = literal.end()
            continue
        end = text.find("}}", start)
        reference = _in_braces(text[start + 3 : end]) if end >= 0 else None
        position = end + 2 if end >= 0 else len(text)
        if reference:
            parts.append(reference)
            continue
        fault = Fault(
            "bad-template",
            f"{brief(text[start:position])} is not a reference.",
            "Write ${{ inputs.x }}, ${{ context.x }}, ${{ result.x }} or ${{ item }}, with "
            "`| trim` at most. For the characters themselves, write ${{ '${{' }}.",
        )
        if faults is None:
            raise fault
        faults.append(fault)
    parts.append(text[position:])
    return Template(tuple(part for part in parts if part != ""))
