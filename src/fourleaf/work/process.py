"""Another Python, for work whose cost a stranger chooses: reading a file, or making a PDF.

A thread would not do. One long call into C keeps the interpreter, and every room, waiting.
"""

import logging
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import TypeVar

from fourleaf.rules import Refusal

T = TypeVar("T")

_log = logging.getLogger("fourleaf")


class WorkerProcess:
    """Starts on first use, and ends with its parent, since its input then closes."""

    def __init__(self, patience: float = 30) -> None:
        self._patience = patience
        self._process: Popen[bytes] | None = None

    def call(self, work: Callable[[], T]) -> T:
        """Blocks. `work` has to be picklable. If the process dies, a new one has one more try."""
        for then in ("trying once more", "giving up"):
            process = self._process = self._process or _start()
            try:
                result, error = self._ask(process, work)
            except (EOFError, OSError, pickle.UnpicklingError):
                self.stop()
                _log.warning("The word-list process died (status %s): %s.", process.poll(), then)
                continue
            if error:
                raise error
            return result
        raise Refusal("internal")

    def _ask(self, process: Popen[bytes], work: Callable[[], T]) -> tuple[T, Exception | None]:
        """The work's result, or what it raised. Work that takes too long is killed, and refused."""
        overdue = threading.Event()
        assert process.stdin and process.stdout

        def give_up() -> None:
            overdue.set()
            process.kill()

        limit = threading.Timer(self._patience, give_up)
        limit.daemon = True
        limit.start()
        try:
            pickle.dump(work, process.stdin)
            process.stdin.flush()
            answer: tuple[T, Exception | None] = pickle.load(process.stdout)
            return answer
        finally:
            limit.cancel()
            if overdue.is_set():
                self.stop()
                _log.warning("A word list or a kit took over %g seconds.", self._patience)
                raise Refusal("too_much_work")

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()


def _start() -> Popen[bytes]:
    return Popen([sys.executable, "-P", "-m", __name__], stdin=PIPE, stdout=PIPE)


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to answer
    if sys.platform != "win32":
        signal.signal(signal.SIGQUIT, signal.SIG_IGN)  # and so is Ctrl+\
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
