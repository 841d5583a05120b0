"""Fourleaf as a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

FOURLEAF = (sys.executable, "-m", "fourleaf")


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=150, **options)


def complaint(finished):
    """The one line with which a command failed."""
    assert (finished.returncode, finished.stdout) == (1, "")
    [line] = finished.stderr.splitlines()
    assert line.startswith("fourleaf: ")
    return line


@contextmanager
def serving(*flags, program=FOURLEAF, host=("--host", "127.0.0.1"), **options):
    """`fourleaf serve` on a free loopback port: its `port`, `greeting` and `process`."""
    command = [*program, "serve", *host, "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            greeting = ""
            while "Ctrl+C" not in greeting:
                line = process.stdout.readline()
                assert line, "the server stopped before it was ready"
                greeting += line
            port = int(re.search(r"127\.0\.0\.1:(\d+)", greeting)[1])
            yield SimpleNamespace(port=port, greeting=greeting, process=process)
        finally:
            process.terminate()
