import json

from tests import releases
from tests.bundles import STRING, bundle, record
from tests.command_line import kitchen


def diff(*arguments):
    return kitchen("schema", "diff", *arguments)


def test_breaking_changes_exit_with_1():
    done = diff("0.145.0", releases.binary("0.177.4"))
    assert done.returncode == 1
    assert "  thread/rollback was removed as a method\n" in done.stdout.partition("\nBreaking\n")[2]


def test_additions_exit_with_0_and_json_lists_them(tmp_path):
    old, new = tmp_path / "old.json", tmp_path / "new.json"
    old.write_bytes(bundle())
    new.write_bytes(bundle(RunParams=record(name=STRING)))
    done = diff(old, new, "--json")
    assert done.returncode == 0
    assert json.loads(done.stdout) == {
        "old": str(old),
        "new": str(new),
        "summary": f"No breaking and 1 compatible changes from {old} to {new}.",
        "breaking": [],
        "compatible": [
            {
                "where": "RunParams.name",
                "what": "was added",
                "breaking": False,
                "direction": "sent",
                "methods": ["job/run"],
            }
        ],
    }
    assert diff(new, old, "--json").returncode == 1


def test_bad_input_exits_with_2_and_names_the_cause():
    plain, as_json = diff("0.0.1", "0.0.2"), diff("0.0.1", "0.0.2", "--json")
    assert (plain.returncode, as_json.returncode, plain.stdout) == (2, 2, "")
    assert "no pinned version" in plain.stderr
    assert json.loads(as_json.stdout) == {"error": plain.stderr.strip()}
