import base64
import os
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from codex_contracts import protocol as p
from codex_kitchen import CodexError
from codex_kitchen.client.safety.quarantine import Quarantine

PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGP4z8DwHwAFAAH/iZk9HQAAAABJRU5ErkJggg=="
)
# It leaves its parent, its session and its environment, but for the HOME that the tests go by.
HIDING = (
    f'(env -i HOME="$HOME" PATH="$PATH" {sys.executable} -IS -c '
    """'import os; os.setsid(); os.execlp("sleep", "sleep", "600")' &)"""
)


def configure(model, extra):
    model.write_codex_home(Path(os.environ["CODEX_HOME"]), extra)


@contextmanager
def ordinary(code, match=None):
    """The block raises this error, and quarantines nothing."""
    with pytest.raises(CodexError, match=match) as raised:
        yield raised
    assert (raised.value.code, raised.value.quarantined) == (code, False), raised.value
    assert Quarantine().in_force() is None


@contextmanager
def contained(code):
    """The block raises this error, once the quarantine is recorded and Codex is gone."""
    with pytest.raises(CodexError) as raised:
        yield raised
    assert raised.value.quarantined, raised.value
    # What is called after the containment meets the quarantine instead.
    assert raised.value.code in (code, "CODEX_QUARANTINED", "CODEX_RPC_NOT_SENT")
    assert code in Quarantine().in_force()
    eventually(lambda: not own_processes())


def round_trip(codex):
    """When this returns, all that Codex sent before has been handled."""
    codex.api.account_read(p.GetAccountParams())


def eventually(condition):
    deadline = time.monotonic() + 20
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.01)
    return result


def own_processes():
    """The command lines of what this test started, found by its home and not by our marks."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.environ().get("HOME") == str(Path.home()):
                found.append(" ".join(process.cmdline()))
    return found


def is_sleeping():
    return any(line.startswith("sleep ") for line in own_processes())
