"""From one entry under `steps` to a `Step`, with the faults that show in that entry alone."""

import re
from collections.abc import Mapping
from typing import Any

from codex_contracts.recipe import CaptureEntry, FieldRoutes, StepEntry
from codex_contracts.tools import TOOLS
from codex_kitchen.documents.document import Map
from codex_kitchen.documents.findings import Fault, listed
from codex_kitchen.recipes.expressions.conditions import (
    Comparison,
    Condition,
    Operand,
    parse_condition,
    references_in,
)
from codex_kitchen.recipes.expressions.templates import (
    NAME,
    NAME_HINT,
    Reference,
    Scope,
    Template,
    parse_reference,
)
from codex_kitchen.recipes.model import (
    AMOUNTS,
    ENGINE_CONTEXT,
    ROUTES,
    Branch,
    Guard,
    Kind,
    OutputType,
    Step,
    parse_amount,
)
from codex_kitchen.recipes.reading.entry_reader import EntryReader
from codex_kitchen.recipes.shell.command import compile_command
from codex_kitchen.values import BadValue, as_text, brief

_KIND_KEYS = ("tool", "python", "action", "constant", "sub_recipe", "parallel")
_TOOL_KEYS = ("timeout", "patient")
_AGENT_KEYS = ("outputs", "sandbox", "network", "thread")
# Indented too far, these would reach an agent or a function as mere inputs, and not bind it.
_NEVER_INPUTS = ("sandbox", "skip_when_false", "skip_when_true", *ROUTES)
_SELDOM_INPUTS = ("model", "effort", "network", "outputs", *AMOUNTS)
_THREAD_NAME = re.compile(r"[\w.-]{1,80}")
SKILL_COMMAND = re.compile(r"\s*[/$]?(?:[\w.-]+:)?(\w[\w.-]*)(?:\s+|\Z)")


def _is_agent(tool: str) -> bool:
    return tool in TOOLS and TOOLS[tool].spends_tokens


class StepCompiler(EntryReader):
    def compile(self) -> Step:
        entry = self.entry
        kind, tool = self._kind()
        step_name = as_text(self.given.pop("step_name", ""))
        message = self._template(entry.message.strip(), "message")
        if entry.action and "message" in self.given and not entry.message:
            message = self._template(self._take("message").strip(), "with", "message")
        if entry.python is not None:
            self.given["callable"] = entry.python
        self._check_keys(kind, tool)
        fields = self._tool_fields(tool)
        amounts = self._amounts(tool)
        for_each = self._for_each(kind)
        capture, capture_list = self._captures("capture"), self._captures("capture_list")
        return Step(
            name=self.name,
            kind=kind,
            lines=self.lines,
            description=entry.description.strip(),
            tool=tool,
            arguments=self._arguments(),
            step_name=step_name or self.name,
            model=self._template(entry.model, "model"),
            effort=self._template(entry.effort, "effort"),
            sandbox=entry.sandbox,
            network=entry.network,
            thread=self._thread(),
            sub_recipe=entry.sub_recipe or "",
            parallel=tuple(entry.parallel or ()),
            for_each=for_each,
            constant=self._template(entry.constant or "", "constant"),
            message=message,
            outcome=entry.outcome,
            guards=self._guards(),
            branches=self._branches(),
            routes={key: route for key in ROUTES if (route := getattr(entry, key))},
            capture=capture,
            capture_list=capture_list,
            amounts=amounts,
            safe_to_repeat=self._safe_to_repeat(kind, tool),
            patient=entry.patient,
            optional_context=frozenset(entry.optional_context_refs or ()),
            # These come last, since the others collect the references.
            outputs=self._outputs(tool) if _is_agent(tool) else {},
            references=tuple(self.references),
            lookalikes=tuple(self.lookalikes),
            outer_items=tuple(self.outer_items),
            **fields,
        )

    def _kind(self) -> tuple[Kind, str]:
        entry = self.entry
        keys = [key for key in _KIND_KEYS if key in self.keys]
        if len(keys) != 1 and not self.misshapen:
            message = f"The step `{self.name}` has {listed(keys) or 'nothing to do'}."
            self._error("step-kind", message, f"Give it exactly one of {listed(_KIND_KEYS)}.")
        if len(keys) != 1 or getattr(entry, keys[0]) is None:
            return "tool", ""
        if entry.action:
            return entry.action, ""
        if keys[0] in ("constant", "sub_recipe"):
            return "constant" if keys[0] == "constant" else "sub_recipe", ""
        if keys[0] == "parallel":
            if not entry.parallel:
                self._error("bad-branch", "`parallel` lists nothing.", "Add a step.", "parallel")
            return "parallel", ""
        tool = "run_python" if entry.tool is None else entry.tool
        if tool not in TOOLS:
            hint = self.report.nearest(tool, TOOLS, f"The tools are {listed(TOOLS)}.")
            self._error("unknown-tool", f"There is no tool `{tool}`.", hint, "tool")
        return "tool", tool

    def _check_keys(self, kind: Kind, tool: str) -> None:
        # Whatever is wrong with the kind or the tool has been reported, and is the cause.
        if kind == "tool" and tool not in TOOLS:
            return
        misplaced = [key for key in _AGENT_KEYS if not _is_agent(tool) and key in self.keys]
        misplaced += ["outcome"] if self.entry.outcome and kind != "stop" else []
        misplaced += [key for key in _TOOL_KEYS if kind != "tool" and key in self.keys]
        for key in misplaced:
            owners = {"outcome": "a stop"} | dict.fromkeys(_TOOL_KEYS, "a tool")
            owner = owners.get(key, "a `run_skill` step")
            self._error("misplaced-key", f"`{key}` acts on {owner} only.", "Remove it.", key)
        for key in self.given:
            message, line = f"`{key}` is a key of the step.", self._line("with", key)
            hint = "Move it out of `with`, or under `with.skill_inputs` if it is an agent's input."
            if key in _NEVER_INPUTS and tool in TOOLS and TOOLS[tool].other_parameters:
                self.report.error(line, "misplaced-key", message, hint)
            elif key in _SELDOM_INPUTS and _is_agent(tool):
                message = f"Here `{key}` is only an input for the agent to read."
                self.report.warning(line, "misplaced-key", message, hint)
            elif kind not in ("tool", "sub_recipe") and key in StepEntry._fields:
                message = f"A {kind} step takes no `{key}` under `with`."
                self.report.error(line, "misplaced-key", message, "Move it out, or remove it.")
        if spec := TOOLS.get(tool):
            for key in spec.required:
                if not self.given.get(key):
                    message = f"`{tool}` needs `{key}`."
                    self._error("missing-parameter", message, "Add it under `with`.", "with")
            for key in () if spec.other_parameters else self.given:
                if key not in spec.parameters:
                    hint = self.report.nearest(
                        key, spec.parameters, f"It takes {listed(spec.parameters)}."
                    )
                    self._error("unknown-key", f"`{tool}` takes no `{key}`.", hint, "with", key)

    def _tool_fields(self, tool: str) -> dict[str, Any]:
        if tool == "run_python":
            return {"callable": self._take("callable").strip()}
        if tool == "run_cmd":
            command, faults = compile_command(self._template(self._take("cmd"), "with", "cmd"))
            for fault in faults:
                self.report.fault(self._line("with", "cmd"), fault)
            return {"command": command}
        if not _is_agent(tool):
            return {}
        invocation, prompt = self._take("skill_command"), self._take("prompt")
        if bool(invocation) == bool(prompt):
            message = "`run_skill` needs either `skill_command` or `prompt`."
            self._error("missing-parameter", message, "Give exactly one under `with`.", "with")
        if not invocation:
            return {"prompt": self._template(prompt, "with", "prompt")}
        if match := SKILL_COMMAND.match(invocation):
            rest = self._template(invocation[match.end() :], "with", "skill_command")
            return {"skill": match[1], "prompt": rest}
        message = f"{brief(invocation)} does not start with the name of a skill."
        hint = "Write `/name arguments`, with the name spelt out, or use `prompt`."
        self._error("unknown-skill", message, hint, "with", "skill_command")
        return {}

    def _arguments(self) -> dict[str, Template]:
        places: dict[tuple[str, ...], object] = {("with", k): v for k, v in self.given.items()}
        if _is_agent(self.entry.tool or "") and isinstance(self.given.get("skill_inputs"), Map):
            del places["with", "skill_inputs"]
            places |= {
                ("with", "skill_inputs", k): v for k, v in self.given["skill_inputs"].items()
            }
        self.lines |= {f"with.{path[-1]}": self._line(*path) for path in places}
        return {p[-1]: self._template(self._text(value, *p), *p) for p, value in places.items()}

    def _amounts(self, tool: str) -> dict[str, Template]:
        places: dict[tuple[str, ...], str | None] = {(k,): getattr(self.entry, k) for k in AMOUNTS}
        if tool == "run_cmd" and "timeout" in self.given:
            places["with", "timeout"] = self._take("timeout")
        amounts = {}
        for path, text in places.items():
            if text is not None:
                amounts[path[-1]] = self._template(text, *path)
                try:
                    if "${{" not in text:
                        parse_amount(path[-1], text)
                except BadValue as error:
                    self._error("bad-value", str(error), "Write a number, with no unit.", *path)
        return amounts

    def _for_each(self, kind: Kind) -> Template | tuple[Template, ...] | None:
        given = self.entry.for_each
        if given is None:
            if "max_parallel" in self.keys:
                message = "`max_parallel` acts on `for_each` only."
                self._error("misplaced-key", message, "Remove it.", "max_parallel")
            return None
        if kind not in ("tool", "sub_recipe", "constant"):
            message = "`for_each` runs a tool or a sub-recipe."
            self._error("misplaced-key", message, "Move this step to a sub-recipe.", "for_each")
        if self.entry.capture:
            message = "Every item would capture the same names."
            self._error("shared-capture", message, "Use `capture_list`.", "capture")
        if isinstance(given, str):
            return self._items_of_text(given)
        return tuple(self._template(text, "for_each", index) for index, text in enumerate(given))

    def _items_of_text(self, text: str) -> Template:
        """A bare reference is one here, as it is in `capture`."""
        template = self._template(
            f"${{{{ {text} }}}}" if parse_reference(text) else text, "for_each"
        )
        if "{" not in text and not template.references and len(text.strip().splitlines()) == 1:
            hint = (
                "Write a list, as in `[a, b]`. For a pattern, capture the lines that `ls` prints."
            )
            self.report.warning(self._line("for_each"), "bad-value", "This is only one item.", hint)
        return template

    def _captures(self, key: str) -> dict[str, Template]:
        captures: Mapping[str, str | CaptureEntry] = getattr(self.entry, key) or {}
        templates = {}
        for name, entry in captures.items():
            if not NAME.fullmatch(name):
                self._error("bad-name", f"{brief(name)} is not a name.", NAME_HINT, key, name)
            elif name in ENGINE_CONTEXT:
                message = f"The engine sets `context.{name}`."
                self._error("bad-name", message, "Capture under another name.", key, name)
            text = entry if isinstance(entry, str) else entry.from_
            # Nobody means to capture the words "result.stdout".
            text = f"${{{{ {text} }}}}" if parse_reference(text) else text
            templates[name] = self._template(text, key, name)
        return templates

    def _guards(self) -> tuple[Guard, ...]:
        guards = []
        for key in ("gate", "skip_when_false", "skip_when_true"):
            if (text := getattr(self.entry, key)) is None:
                continue
            bare = text.strip().removeprefix("${{").removesuffix("}}")
            reference = parse_reference(f"inputs.{bare}" if NAME.fullmatch(bare) else bare)
            if reference:
                self._note(reference, key)
                guards.append(Guard(reference, skip_when=key == "skip_when_true"))
            else:
                message = f"`{key}` takes one reference, and is {brief(text)}."
                self._error("bad-condition", message, "Write `inputs.x` or `context.x`.", key)
        return tuple(guards)

    def _branches(self) -> tuple[Branch, ...]:
        entries = self.entry.on_result
        branches = []
        if isinstance(entries, FieldRoutes):
            field = Reference("result", entries.field.removeprefix("result."))
            self._note(field, "on_result", "field")
            for value, route in entries.routes.items():
                test = Comparison(Operand(Template((field,))), "==", Operand(Template((value,))))
                line = self._line("on_result", "routes", value)
                branches.append(Branch(test, f"{field} == {value}", route, line))
            return tuple(branches)
        for index, entry in enumerate(entries or ()):
            condition = None if entry.when is None else self._condition(entry.when, index)
            line = self._line("on_result", index)
            branches.append(Branch(condition, (entry.when or "").strip(), entry.route, line))
        return tuple(branches)

    def _condition(self, text: str, index: int) -> Condition | None:
        try:
            condition = parse_condition(text)
        except Fault as fault:
            self.report.fault(self._line("on_result", index, "when"), fault)
            return Operand(Template())
        references = list(references_in(condition))
        for reference in references:
            self._note(reference, "on_result", index, "when")
        return condition if references or not condition.holds(Scope()) else None

    def _thread(self) -> str:
        name = self.entry.thread.strip()
        if name and not _THREAD_NAME.fullmatch(name):
            message = f"{brief(name)} cannot name a thread."
            hint = "Use letters, digits, `_`, `.` and `-`, with no template."
            self._error("bad-name", message, hint, "thread")
        return name

    def _outputs(self, tool: str) -> dict[str, OutputType]:
        if self.entry.outputs is None:
            given = (*TOOLS[tool].results, "error")
            fields = (each.name for each, _ in self.references if each.namespace == "result")
            return {name: "string" for name in fields if name not in given}
        outputs: dict[str, OutputType] = {}
        for name, kind in self.entry.outputs.items():
            outputs[name] = kind if isinstance(kind, str) else tuple(dict.fromkeys(kind))
            if not kind:
                self._error("bad-value", f"`{name}` has no choices.", "Add some.", "outputs", name)
        return outputs

    def _safe_to_repeat(self, kind: Kind, tool: str) -> bool:
        if self.entry.safe_to_repeat is not None:
            return self.entry.safe_to_repeat
        return TOOLS[tool].safe_to_repeat if tool in TOOLS else kind != "sub_recipe"
