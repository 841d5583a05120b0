"""Fourleaf as a process of its own."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

from tests.support.forking import Forked

FOURLEAF = (sys.executable, "-m", "fourleaf")


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=150, **options)


def run_forked(*arguments):
    """As `run(*FOURLEAF, ...)`, for a command that needs much of the server's code."""
    with Forked(arguments, stderr=subprocess.PIPE) as process:
        said = process.communicate(150)
    return subprocess.CompletedProcess(process.args, process.returncode, *said)


def complaint(finished):
    """The one line with which a command failed."""
    assert (finished.returncode, finished.stdout) == (1, "")
    [line] = finished.stderr.splitlines()
    assert line.startswith("fourleaf: ")
    return line


@contextmanager
def serving(*flags, program=None, host=("--host", "127.0.0.1"), **options):
    """`fourleaf serve` on a free loopback port: its `port`, `greeting` and `process`.

    It is forked, unless a `program` such as FOURLEAF is given, for a test of Python's own start.
    """
    arguments = ["serve", *host, "--port", "0", *flags]
    if program:
        command = [*program, *arguments]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options)
    else:
        process = Forked(arguments, **options)
    with process:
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


class Restartable:
    """A server process that can be killed and started again, while its players keep their handle.

    Each start takes a new `port`. `log` holds the standard error of the runs that have ended.
    """

    def __init__(self, database, *flags, **options):
        self._flags, self._options, self.log = ("--db", str(database), *flags), options, ""
        self.start()

    def start(self):
        self._stack = ExitStack()
        server = serving(*self._flags, stderr=subprocess.PIPE, **self._options)
        running = self._stack.enter_context(server)
        self.port, self.process, self.greeting = running.port, running.process, running.greeting
        reader = self._stack.enter_context(ThreadPoolExecutor(1))
        self._stderr = reader.submit(self.process.stderr.read)

    def kill(self):
        self.process.kill()
        return self._wait()

    def stop(self):
        """Send SIGTERM, and return the exit status."""
        self.process.terminate()
        return self._wait()

    def _wait(self):
        status = self.process.wait(30)
        if self._stderr:
            self.log += self._stderr.result()
            self._stderr = None
        self._stack.close()
        return status
