"""Another Python, for work whose cost a stranger chooses: reading a file, or making a PDF.

A thread would not do. One long call into C keeps the interpreter, and every room, waiting.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


class WorkerProcess:
    """Starts on first use, and ends with its parent, since its input then closes."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, work: Callable[[], T]) -> T:
        """Blocks. `work` has to be picklable."""
        if self._process is None or self._process.poll() is not None:
            self.stop()
            command = [sys.executable, "-P", "-m", __name__]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump(work, self._process.stdin)
            self._process.stdin.flush()
            result: T
            result, error = pickle.load(self._process.stdout)
        except BaseException:
            self.stop()
            raise
        if error:
            raise error
        return result

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to answer
    if sys.platform != "win32":
        os.nice(10)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while work := pickle.load(sys.stdin.buffer):
            try:
                answer = pickle.dumps((work(), None))
            except Exception as error:
                answer = pickle.dumps((None, error))
            answers.write(answer)
            answers.flush()


if __name__ == "__main__":
    _serve()
