"""Another Python, for work whose cost a stranger chooses: reading a file, or making a PDF.

A thread would not do. One long call into C keeps the interpreter, and every room, waiting.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from fourleaf.rules import Refusal

T = TypeVar("T")


class WorkerProcess:
    """Starts on first use, and ends with its parent, since its input then closes."""

    def __init__(self, patience: float = 30) -> None:
        self._patience = patience
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, work: Callable[[], T]) -> T:
        """Blocks. `work` has to be picklable. If it takes too long, the process is killed."""
        if self._process is None or self._process.poll() is not None:
            self.stop()
            command = [sys.executable, "-P", "-m", __name__]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdin and self._process.stdout
        limit = threading.Timer(self._patience, self._process.kill)
        limit.daemon = True
        limit.start()
        try:
            pickle.dump(work, self._process.stdin)
            self._process.stdin.flush()
            result: T
            result, error = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.stop()
            raise Refusal("too_much_work") from None
        finally:
            limit.cancel()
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
        os.nice(3)  # half a share: any less, and a busy machine would leave an upload waiting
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
