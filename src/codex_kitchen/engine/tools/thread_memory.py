"""What a named thread has been told and has said, as the pipeline's notes keep it. No I/O."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

# Beyond this share of its context window, a thread leaves the next step too little room.
FULL_AT = 0.6
# A repair that has failed this often is given to an agent that has not gone the same way.
_MOST_REPAIRS = 2
# A shorter text costs no more than a pointer to it.
_WORTH_A_POINTER = 200
# The size of the briefing that a successor gets.
_MOST_ANSWERS, _LONGEST_ANSWER = 8, 3000


class Asker(NamedTuple):
    """The visit of a step that is using the thread."""

    number: int
    name: str
    item: str
    may_edit: bool

    def __str__(self) -> str:
        """Not by its visit, since each sub-recipe and each retry counts those from 1 again."""
        return f"step {json.dumps(self.name)} (number {self.number})"


@dataclass
class ThreadMemory:
    id: str = ""
    # The numbers of the first and the latest step on it.
    opened_by: int = 0
    used_by: int = 0
    # The latest step's name and item, and how often that has run in a row.
    latest: list[str] = field(default_factory=list)
    streak: int = 0
    # No later step may go on with it.
    is_spent: bool = False
    # By digest, where it has each long text: as an input, or in an answer.
    texts: dict[str, str] = field(default_factory=dict)
    # The digest of each instruction that holds until another takes its place, such as the skill.
    standing: dict[str, str] = field(default_factory=dict)
    # Its last answers, and its predecessors'.
    answers: list[str] = field(default_factory=list)

    def serves(self, asker: Asker) -> bool:
        is_stuck = asker.may_edit and self._is_repeat(asker) and self.streak >= _MOST_REPAIRS
        return bool(self.id) and not (self.is_spent or is_stuck)

    def successor(self, thread_id: str, asker: Asker) -> Self:
        return type(self)(thread_id, opened_by=asker.number, answers=self.answers)

    def taken_by(self, asker: Asker) -> Self:
        """Until the step has answered, nobody knows which of its instructions have arrived."""
        if asker.number == self.used_by:
            return replace(self, standing={})
        streak = self.streak + 1 if self._is_repeat(asker) else 1
        latest = [asker.name, asker.item]
        return replace(self, used_by=asker.number, latest=latest, streak=streak, standing={})

    def after_answer(
        self,
        asker: Asker,
        standing: Mapping[str, str],
        inputs: Mapping[str, str],
        answer: Mapping[str, str],
    ) -> Self:
        texts = dict(self.texts)
        for values, what in ((inputs, "the input {} of {}"), (answer, "{} in your answer to {}")):
            for name, value in values.items():
                if len(value) >= _WORTH_A_POINTER:
                    texts.setdefault(_digest(value), what.format(json.dumps(name), asker))
        said = "\n".join(f"{name}: {value}" for name, value in answer.items() if value)
        entry = f"To {asker}:\n{said[:_LONGEST_ANSWER]}"
        answers = [*(each for each in self.answers if each != entry), entry][-_MOST_ANSWERS:]
        digests = {name: _digest(text) for name, text in standing.items()}
        return replace(self, texts=texts, standing=digests, answers=answers)

    def place_of(self, text: str) -> str | None:
        """Where the thread has this text already."""
        return self.texts.get(_digest(text))

    def still_has(self, name: str, instruction: str) -> bool:
        return self.standing.get(name) == _digest(instruction)

    def _is_repeat(self, asker: Asker) -> bool:
        return self.latest == [asker.name, asker.item]


def _digest(text: str) -> str:
    return hashlib.sha256(text.strip().encode(errors="replace")).hexdigest()[:24]
