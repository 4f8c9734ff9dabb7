"""What a program prints, on its way into a step's transcript."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager

from codex_kitchen.engine.tools.interface import StepContext
from codex_kitchen.programs import Output
from codex_kitchen.values import shortened

# In characters. Of a longer output, the start is recorded as it comes and the end when it is over.
KEPT_START, KEPT_END = 2 * 1024**2, 64 * 1024
_LONGEST_LINE = 64 * 1024
_LONGEST_COMMAND = 4000


class Printout:
    """One stream of one program. It records whole lines, so that no secret is cut in two."""

    def __init__(self, step: StepContext) -> None:
        self._step = step
        self._unrecorded = ""
        self._recorded = self._left_out = 0

    def add(self, text: str) -> None:
        self._unrecorded += text
        if self._recorded >= KEPT_START:
            self._keep_only_the_end()
            return
        end = self._unrecorded.rfind("\n", 0, KEPT_START) + 1
        if not end and len(self._unrecorded) > _LONGEST_LINE:
            end = (self._unrecorded.rfind(" ", 0, KEPT_START) + 1) or KEPT_START
        self._record(end)
        if self._recorded >= KEPT_START:
            self._step.record("note", "It prints too much to follow. Its last lines come later.")

    def close(self) -> None:
        if self._recorded >= KEPT_START:
            self._keep_only_the_end()
        if self._left_out:
            self._step.record("note", f"{self._left_out:,} characters are left out.")
        if self._unrecorded and not self._unrecorded.endswith("\n"):
            self._unrecorded += "\n"
        self._record(len(self._unrecorded))

    def _record(self, end: int) -> None:
        text, self._unrecorded = self._unrecorded[:end], self._unrecorded[end:]
        if text:
            self._recorded += len(text)
            self._step.record_output(text.encode(errors="replace"))

    def _keep_only_the_end(self) -> None:
        if (excess := len(self._unrecorded) - KEPT_END) > 0:
            start = (self._unrecorded.find("\n", excess, -1) + 1) or excess
            self._left_out += start
            self._unrecorded = self._unrecorded[start:]


def record_command(step: StepContext, command: str) -> None:
    # It is redacted first, since the cut could fall inside a secret.
    step.record("command", shortened(step.redacted(command.strip()), _LONGEST_COMMAND))


@contextmanager
def following(step: StepContext, command: str, output: Output) -> Iterator[None]:
    """Record the command, and all that reaches `output` meanwhile."""
    streams = {
        name: (codecs.getincrementaldecoder("utf-8")("replace"), Printout(step))
        for name in ("stdout", "stderr")
    }

    def hear(stream: str, data: bytes) -> None:
        decoder, printout = streams[stream]
        printout.add(decoder.decode(data))

    record_command(step, command)
    output.listener = hear
    try:
        yield
    finally:
        output.listener = None  # What it left in the background may print after its step is over.
        for _, printout in streams.values():
            printout.close()
