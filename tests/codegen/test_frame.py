from pathlib import Path

import pytest

from codegen import frame

BEGIN, END = "<!-- begin generated: a -->", "<!-- end generated: a -->"


def test_a_splice_replaces_only_its_block():
    spliced = frame.splice(f"Before\n{BEGIN}\nold\n{END}\nAfter\n", "a", "new \\1\n")
    assert spliced == f"Before\n{BEGIN}\nnew \\1\n{END}\nAfter\n"


@pytest.mark.parametrize("page", ["", BEGIN, END + BEGIN, (BEGIN + END) * 2])
def test_a_splice_needs_one_pair_of_markers(page):
    with pytest.raises(frame.BuildError, match="Expected one"):
        frame.splice(page, "a", "new")


@pytest.mark.parametrize(
    ("text", "cause"), [(None, "No such file"), ("a: [", "line 1"), ("a: x", r"at \$\.a")]
)
def test_a_bad_input_names_its_file_and_fault(text, cause, tmp_path):
    if text:
        (tmp_path / "in.yaml").write_text(text)
    with pytest.raises(frame.BuildError, match=rf"(?s)in\.yaml.*{cause}"):
        frame.read_yaml(tmp_path / "in.yaml", {"properties": {"a": {"type": "integer"}}})


def test_only_python_is_formatted(tmp_path):
    files = {Path("a.py"): "x='1'", Path("a.txt"): "x='1'"}
    assert frame.render(tmp_path, [lambda _: files]) == files | {Path("a.py"): 'x = "1"\n'}


def test_broken_python_fails_the_build(tmp_path):
    with pytest.raises(frame.BuildError, match="ruff refused"):
        frame.render(tmp_path, [lambda _: {Path("a.py"): "def"}])


def test_two_generators_cannot_write_one_file(tmp_path):
    with pytest.raises(frame.BuildError, match=r"Two generators write a\.txt"):
        frame.render(tmp_path, [lambda _: {Path("a.txt"): ""}] * 2)


def test_only_changed_files_are_written(tmp_path):
    frame.write(tmp_path, {Path("a"): "1", Path("b"): "1"})
    assert frame.write(tmp_path, {Path("a"): "1", Path("b"): "2"}) == [Path("b")]
