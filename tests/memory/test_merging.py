"""Runs the properties in merging.js, which need Node and no browser."""

import shutil
import subprocess
from pathlib import Path

from tests.support.needs import missing


def test_browsers_copies_merge_in_any_order_and_lose_nothing():
    node = shutil.which("node") or missing("Node")
    done = subprocess.run(
        [node, Path(__file__).with_name("merging.js")], text=True, capture_output=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
