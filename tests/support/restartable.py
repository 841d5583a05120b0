"""A server process that can be killed and started again, while its players keep their handle."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.support.process import serving


class Restartable:
    """Each start takes a new `port`. `log` holds the standard error of the runs that have ended."""

    def __init__(self, database, *flags, **options):
        self._flags, self._options, self.log = ("--db", str(database), *flags), options, ""
        self.start()

    def start(self):
        self._stack = ExitStack()
        run = serving(*self._flags, stderr=subprocess.PIPE, **self._options)
        running = self._stack.enter_context(run)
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
