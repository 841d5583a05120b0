import os

import pytest


def missing(what):
    """A missing program skips its tests on a developer's machine, and fails them in CI."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is missing")
    pytest.skip(f"{what} is missing")
