"""What changed between two bundles, and which of it breaks a client written for the older."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from codex_contracts.methods import CLIENT_METHODS, SERVER_REQUESTS
from codex_kitchen.client.schema.bundle import MESSAGES, Bundle
from codex_kitchen.client.schema.compare import Comparison, Finding, Pair
from codex_kitchen.client.schema.shapes import Object, Ref

_KINDS = dict(
    zip(MESSAGES, ("method", "client notification", "server request", "notification"), strict=True)
)
_RESPONSES = {name: m.response for name, m in (CLIENT_METHODS | SERVER_REQUESTS).items()}


@dataclass(frozen=True)
class Change:
    # A method, a definition, or a path below one, such as `Thread.projectId`.
    where: str
    what: str
    breaking: bool
    # Whether the client's messages change ("sent") or Codex's ("received").
    direction: str
    # The methods whose messages it affects.
    methods: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.where} {self.what}"


@dataclass(frozen=True)
class Diff:
    old: str
    new: str
    changes: tuple[Change, ...]

    @property
    def breaking(self) -> list[Change]:
        return [change for change in self.changes if change.breaking]

    @property
    def compatible(self) -> list[Change]:
        return [change for change in self.changes if not change.breaking]

    def touching(self, methods: Iterable[str]) -> Diff:
        """Only the changes that affect these methods."""
        wanted = set(methods)
        return replace(self, changes=tuple(c for c in self.changes if wanted & set(c.methods)))

    def summary(self, examples: int = 3) -> str:
        """One sentence, which names the first few breaking changes."""
        span = f"from {self.old} to {self.new}"
        if not self.changes:
            return f"No changes {span}."
        breaking, compatible = len(self.breaking), len(self.compatible)
        counts = f"{breaking or 'No'} breaking and {compatible or 'no'} compatible changes {span}"
        named = _abridged([str(change) for change in self.breaking], examples, "; ")
        return f"{counts}: {named}." if breaking and examples else f"{counts}."

    def to_text(self) -> str:
        """Every change, with the breaking ones last, where a terminal leaves them in view."""
        sections = [
            "\n".join([title, *map(_line, changes)])
            for title, changes in (("Compatible", self.compatible), ("Breaking", self.breaking))
            if changes
        ]
        return "\n\n".join([*sections, self.summary(examples=0)])

    def to_json(self) -> dict[str, Any]:
        return {
            "old": self.old,
            "new": self.new,
            "summary": self.summary(),
            "breaking": [asdict(change) for change in self.breaking],
            "compatible": [asdict(change) for change in self.compatible],
        }


def _abridged(items: list[str], limit: int, separator: str) -> str:
    more = [f"and {len(items) - limit} more"] if len(items) > limit else []
    return separator.join(items[:limit] + more)


def _line(change: Change) -> str:
    if change.methods == (change.where,):
        return f"  {change}"
    return f"  {change} [{change.direction} in {_abridged(list(change.methods), 2, ', ')}]"


def diff(old: Bundle, new: Bundle, responses: Mapping[str, str | None] = _RESPONSES) -> Diff:
    """`responses` names the response types that no naming rule finds."""
    walks = {sent: _Walk(Comparison(old.shapes, new.shapes, sent)) for sent in (True, False)}
    affected: dict[tuple[Finding, bool], set[str]] = {}
    for message in MESSAGES:
        for method, sent, start in _starts(message, old, new, responses):
            for finding in walks[sent].findings(start):
                affected.setdefault((finding, sent), set()).add(method)
    changes = [
        Change(*finding, "sent" if sent else "received", tuple(sorted(methods)))
        for (finding, sent), methods in affected.items()
    ]
    # Whole methods come first: they matter most.
    changes.sort(key=lambda c: (c.methods != (c.where,), c.where, c.what, c.direction))
    return Diff(old.source, new.source, tuple(changes))


def _starts(
    message: str, old: Bundle, new: Bundle, responses: Mapping[str, str | None]
) -> Iterator[tuple[str, bool, Finding | Pair]]:
    """For each method: whether the client sends a part of it, and that part in both bundles."""
    before, after = old.methods(message), new.methods(message)
    sent = message.startswith("Client")
    for method in before.keys() ^ after.keys():
        gone = method in before
        what = f"was {'removed' if gone else 'added'} as a {_KINDS[message]}"
        yield method, sent, Finding(method, what, gone)
    for method in sorted(before.keys() & after.keys()):
        (params, rest), (new_params, new_rest) = _parts(before[method]), _parts(after[method])
        yield method, sent, Pair(method, params, new_params)
        yield method, sent, Pair(message, rest, new_rest)
        if message.endswith("Request"):
            had = old.response(method, before[method], responses)
            has = new.response(method, after[method], responses)
            if had and has:
                yield method, not sent, Pair(has, Ref(had), Ref(has))
            elif had:
                yield method, not sent, Finding(method, f"is no longer answered by {had}", True)


def _parts(envelope: Object) -> tuple[Object, Object]:
    """An envelope's params, and the fields that all envelopes of its kind share."""
    fields = envelope.fields.items()
    return (
        Object({key: field for key, field in fields if key == "params"}),
        Object({key: field for key, field in fields if key not in ("method", "params")}),
    )


class _Walk:
    """Compares each pair once, however many methods reach it."""

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison
        # Keyed by identity, as shapes do not hash. Holding the pair keeps its ids from reuse.
        self.steps: dict[tuple[int, int], tuple[Pair, list[Finding | Pair]]] = {}

    def findings(self, start: Finding | Pair) -> Iterator[Finding]:
        pending, seen = [start], set()
        while pending:
            item = pending.pop()
            if isinstance(item, Finding):
                yield item
            elif (key := (id(item.old), id(item.new))) not in seen:
                seen.add(key)
                if key not in self.steps:
                    self.steps[key] = item, list(self.comparison.step(*item))
                pending += self.steps[key][1]
