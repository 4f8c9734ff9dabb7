"""Programs that some tests need, and that `make test` does not install."""

import os
import shutil

import pytest


def needed(*names):
    """The path of the first that is installed. Without one the test is left out, or in CI fails."""
    for name in names:
        if path := shutil.which(name):
            return path
    if os.environ.get("CI"):
        pytest.fail(f"`{names[0]}` is not on PATH, and CI leaves no test out.")
    pytest.skip(f"Left out, since `{names[0]}` is not on PATH. `.ci/run` installs it.")
