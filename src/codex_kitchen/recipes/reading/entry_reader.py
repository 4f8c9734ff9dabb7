"""Reading the values of one entry under `steps`, with the line of each fault and reference."""

from codex_contracts.recipe import StepEntry
from codex_kitchen.documents.document import Map, line_of
from codex_kitchen.documents.findings import Fault, Report
from codex_kitchen.recipes.expressions.templates import (
    Reference,
    Template,
    has_item_lookalike,
    lookalikes,
    parse_template,
)
from codex_kitchen.values import as_text

# Under `for_each`, these are filled in for each item, and the other keys once for the step.
_KEYS_OF_AN_ITEM = ("with", "constant", "capture_list", "model", "effort", "timeout", "retries")


class EntryReader:
    def __init__(self, name: str, entry: StepEntry | None, steps: Map, report: Report) -> None:
        self.name, self.report = name, report
        self.entry = entry or StepEntry()
        node = steps[name]
        self.misshapen = node is not None and entry is None
        self.node = node if isinstance(node, Map) else None
        # With those whose values did not fit, which have been reported.
        self.keys = {key for key, value in (self.node or {}).items() if value is not None}
        self.lines = {**(self.node.lines if self.node else {}), "": steps.lines[name]}
        self.given = dict(self.entry.with_ or {})
        self.references: list[tuple[Reference, int]] = []
        self.lookalikes: list[tuple[Reference, int]] = []
        self.outer_items: list[int] = []

    def _line(self, *path: str | int) -> int:
        return line_of(self.node, path, self.lines[""])

    def _error(self, rule: str, message: str, suggestion: str, *path: str | int) -> None:
        self.report.error(self._line(*path), rule, message, suggestion)

    def _template(self, text: str, *path: str | int) -> Template:
        faults: list[Fault] = []
        try:
            template = parse_template(text, faults)
        except Fault as fault:
            template, faults = Template(), [fault]
        for each in faults:
            self.report.fault(self._line(*path), each)
        self.lookalikes += [
            (reference, self._line(*path))
            for reference in lookalikes(text)
            if reference.namespace != "result" or str(path[0]).startswith("capture")
        ]
        if self._is_for_one_item(path) and has_item_lookalike(text):
            message = "`item` is in the wrong braces, and would not be filled in."
            hint = "Write ${{ item }}, or quote the text itself as in ${{ 'text' }}."
            self._error("bad-template", message, hint, *path)
        for reference in template.references:
            self._note(reference, *path)
        return template

    def _note(self, reference: Reference, *path: str | int) -> None:
        if reference.namespace == "result" and not str(path[0]).startswith(("capture", "on_res")):
            message = f"`{reference}` is known only in `capture`, `capture_list` and `on_result`."
            hint = "Capture it in the step that yields it, and use `context.NAME`."
            self._error("unknown-reference", message, hint, *path)
        elif reference.namespace == "result" and path[0] == "on_result" and "for_each" in self.keys:
            message = f"Each item has its own `{reference}`, and `on_result` comes after them all."
            hint = "Gather it with `capture_list`, and use `context.NAME`."
            self._error("unknown-reference", message, hint, *path)
        else:
            if reference.namespace == "item" and not self._is_for_one_item(path):
                self.outer_items.append(self._line(*path))
            self.references.append((reference, self._line(*path)))

    def _is_for_one_item(self, path: tuple[str | int, ...]) -> bool:
        return "for_each" in self.keys and path[0] in _KEYS_OF_AN_ITEM

    def _text(self, value: object, *path: str) -> str:
        items = value if isinstance(value, list) else [value]
        if all(isinstance(item, str | None) for item in items):
            return as_text(value)
        message = f"`{path[-1]}` must be text or a list of texts."
        self._error("bad-value", message, "Quote it if it starts with `{` or `[`.", *path)
        return ""

    def _take(self, key: str) -> str:
        self.lines[f"with.{key}"] = self._line("python" if self.entry.python else "with", key)
        value = self.given.pop(key, None)
        if isinstance(value, list):
            message = f"`{key}` must be text, and YAML reads this as a list."
            self._error("bad-value", message, "Quote it, or write it as a `|` block.", "with", key)
        return self._text(value, "with", key)
