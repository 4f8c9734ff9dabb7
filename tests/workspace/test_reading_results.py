"""Scripts that fail when any command does, JUnit reports, and the output that explains."""

import asyncio
import subprocess
import tracemalloc
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codex_kitchen.excerpts import explaining_part
from codex_kitchen.workspace import strict_scripts
from codex_kitchen.workspace.suite import junit
from tests.engine.repository.repositories import write
from tests.workspace.support import PYTHON


def run_script(script, **options):
    argv = asyncio.run(strict_scripts.command_line(script, **options))
    done = subprocess.run(argv, capture_output=True, text=True)
    return done.returncode, done.stdout.split()


@pytest.mark.parametrize(
    ("script", "status", "printed"),
    [
        ("false\necho a", 1, ""),
        ("false; echo a", 1, ""),
        ("false && true\necho a", 1, ""),
        ("false && true; echo a", 1, ""),
        ("! true\necho a", 1, ""),
        ("false | cat", 1, ""),
        ("x=$(false; echo a)", 1, ""),
        ("for n in 1 2; do\n  test $n = 2\ndone", 1, ""),
        ("echo a\r\n\r\n# A remark; with a semicolon\r\necho b\r\n", 0, "a b"),
        ("false || echo a; if false; then false; fi", 0, "a"),
        ("echo 'a;\nb' \\\n  c \\; d # e; false", 0, "a; b c ; d"),
        ("cat <<E; echo c\na;\nfalse\nE\necho b", 0, "a; false c b"),
        ("f() {\n  echo $1\n}\ncd /\nf $PWD &&\n  echo b", 0, "/ b"),
        ("case a in\n a) echo a;;\nesac", 0, "a"),
        ("set +e\n(exit 3)\n\n# Keep it.\nkept=$?\necho a\nexit $kept", 3, "a"),
        ("set +e; false", 1, ""),
        ("echo a; exit 0; false", 0, "a"),
        ("echo 'unclosed", 2, ""),
    ],
)
def test_a_script_fails_when_any_of_its_commands_does(script, status, printed):
    assert run_script(script) == (status, printed.split())


@pytest.mark.parametrize(
    ("script", "status", "printed"),
    [
        ("(exit 3); echo a", 3, "a"),
        ("false && true\necho a", 1, "a"),
        ("false; false; echo a", strict_scripts.FAILED_AGAIN, ""),
        ("false; false && true; echo a", strict_scripts.FAILED_AGAIN, ""),
        ("echo a", 0, "a"),
        ("(exit 3) && echo a &&\n  echo b; echo c", 3, "a b c"),
        ("true && (exit 3) && echo a", 3, "a"),
        ("true && (exit 3); echo a", 3, "a"),
        ("false && false", strict_scripts.FAILED_AGAIN, ""),
        ("false && false && echo a", strict_scripts.FAILED_AGAIN, ""),
        ("false && true; false || exit 1", strict_scripts.FAILED_AGAIN, ""),
        ("false && true; trap true EXIT; false", strict_scripts.FAILED_AGAIN, ""),
        ("false; set +e; false", strict_scripts.FAILED_AGAIN, ""),
        ("false && echo a || echo b", 0, "b"),
        ("false || (exit 3) && echo a", 3, "a"),
        ("set +e; (exit 3) && echo a; echo $?", 0, "3"),
        ("[[ a && b ]] && echo 'c && d' && echo $_ # e && f", 0, "c && d c && d"),
        ("if false && true; then echo a; fi", 0, ""),
    ],
)
def test_past_an_excused_failure_the_rest_must_succeed(script, status, printed):
    assert run_script(script, past_first_failure=True) == (status, printed.split())


def read(folder, text):
    (folder / "report.xml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return junit.read(["*.xml"], folder, folder, folder / "temp", 0)


PARTS = {
    "passed": "<system-out>x</system-out>",
    "failed": "<error>Why</error>",
    "skipped": "<skipped/>",
}
NAMES = st.text("abé名<&'\"[]", min_size=1, max_size=8)


@settings(max_examples=40)
@given(st.dictionaries(NAMES, st.sampled_from(list(PARTS)), max_size=8), st.integers(1, 4))
def test_any_report_is_read_back(tmp_path_factory, tests, depth):
    cases = (f"<testcase name={quoteattr(n)}>{PARTS[how]}</testcase>" for n, how in tests.items())
    text = f"{'<testsuite>' * depth}{''.join(cases)}{'</testsuite>' * depth}"
    folder = tmp_path_factory.mktemp("report")
    for saved in (text.encode(), text.encode("utf-8-sig"), text.encode("utf-16")):
        assert read(folder, saved).outcomes == tests
    with pytest.raises(junit.Unreadable):
        read(folder, text[:-3])


def test_names_are_the_same_in_every_checkout_and_a_twin_cannot_hide_a_failure(tmp_path):
    case = f"<testcase classname='{tmp_path}/a.js' name='works'>%s</testcase>"
    node = "<testsuite name='list'><testcase classname='test' name='sorts'/></testsuite>"
    report = read(tmp_path, f"<testsuites>{case % '<failure/>'}{case % ''}{node}</testsuites>")
    assert report.outcomes == {"./a.js::works": "failed", "list::sorts": "passed"}
    assert report.counts == {"passed": 2, "failed": 1}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "no element"),
        ("<html/>", "not JUnit XML"),
        ("<!DOCTYPE a [<!ENTITY b 'c'>]><testsuite/>", "DOCTYPE"),
        ("<testsuite>" * 100, "nested too deeply"),
        ("<testsuite><testcase>" + "<a/>" * 20_000, "too many"),
        ("<?xml version='1.0' encoding='nonsense'?><testsuite/>", "encoding"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_report_says_what_is_wrong(text, said, tmp_path):
    with pytest.raises(junit.Unreadable, match=said):
        read(tmp_path, text)


def test_a_large_report_is_read_in_little_memory(tmp_path):
    case = f"<testcase name='a'><system-out>{'x' * 10_000}</system-out></testcase>"
    (tmp_path / "report.xml").write_text(f"<testsuite>{case * 2000}</testsuite>")
    tracemalloc.start()
    report = junit.read(["report.xml"], tmp_path, tmp_path, tmp_path, 0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert report.counts["passed"] == 2000 and peak < 4 << 20


def test_a_footer_does_not_hide_the_failing_test_and_its_cause(tmp_path):
    source = """import unittest
class Prices(unittest.TestCase):
    def test_discount(self):
        self.assertEqual(20, 60)
"""
    write(tmp_path, {"test_prices.py": source})
    done = subprocess.run([PYTHON, "-m", "unittest"], cwd=tmp_path, capture_output=True, text=True)
    table = "".join(f"module_{number}.py   10   0   100%\n" for number in range(200))
    part = explaining_part(done.stderr + table)
    assert "FAIL: test_discount" in part and "AssertionError: 20 != 60" in part
    assert "module_9" not in part


def test_with_no_telling_line_the_end_is_quoted():
    assert explaining_part("\n".join(map(str, range(100)))).split() == [*map(str, range(92, 100))]
