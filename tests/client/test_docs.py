import re
import subprocess
import sys
from typing import get_args

from codex_kitchen.client.codex import ClientOptions, CommandOptions, ThreadOptions
from codex_kitchen.client.errors import Code, Kind
from codex_kitchen.client.safety.quarantine import Record
from codex_kitchen.client.threads.thread import TurnOptions
from codex_kitchen.testing import say
from tests.client.support import PIXEL, own_processes
from tests.releases import ROOT

CLIENT = (ROOT / "docs/client.md").read_text()
SAFETY = (ROOT / "docs/safety.md").read_text()
EXAMPLES = "\n".join(re.findall(r"```python\n(.*?)```", CLIENT, re.DOTALL))

# Under --strict, an ignore that is not needed is an error too.
TYPES = """
from typing import assert_type

assert_type(thread.run("Go", output_type=Verdict).output, Verdict)
assert_type(thread.start_turn("Go").result().output, None)
codex.start_thread(sandbox="readonly")  # type: ignore[arg-type]
thread.run("Go", efort="low")  # type: ignore[call-overload]


async def narrows(codex: AsyncCodex) -> None:
    assert_type(await codex.api.model_list(p.ModelListParams()), p.ModelListResponse)
    async for event in (await codex.start_thread()).stream("Go"):
        if event.method == "turn/completed":
            assert_type(event.params, p.TurnCompletedNotification)
            event.params.delta  # type: ignore[attr-defined]
"""


def test_the_examples_run(model, repo, capsys):
    (repo / "screenshot.png").write_bytes(PIXEL)
    (repo / "skills/compare").mkdir(parents=True)
    (repo / "skills/compare/SKILL.md").write_text("---\nname: compare\ndescription: d\n---\nLook.")
    verdict = {"matches": True, "reason": "It does."}
    model.script = lambda request: say(verdict if request.output_schema else "Done.")
    exec(EXAMPLES, {"__name__": "examples"})
    printed = capsys.readouterr().out.splitlines()
    assert printed == ["Done.", "True 100", "completed", "['Done.', 'Done.']"]
    assert own_processes() == []


def test_the_examples_type_check_and_events_narrow(tmp_path, cache):
    (program := tmp_path / "program.py").write_text(EXAMPLES + TYPES)
    options = ["--strict", "--follow-imports=silent", "--cache-dir", cache.mkdir("client-mypy")]
    command = [sys.executable, "-m", "mypy", *options, program]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_option_code_and_stored_field_is_documented():
    for options in (ClientOptions, ThreadOptions, TurnOptions, CommandOptions):
        assert [name for name in options.__annotations__ if f"`{name}" not in CLIENT] == []
    assert tuple(re.findall(r"^\| `(CODEX_\w+)`", SAFETY, re.MULTILINE)) == get_args(Code)
    assert [kind for kind in get_args(Kind) if f"| `{kind}` |" not in CLIENT] == []
    assert [name for name in Record._fields if f"`{name}`" not in SAFETY] == []
