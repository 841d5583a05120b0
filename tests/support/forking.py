"""The `fourleaf` command in a process of its own, at a small part of the usual cost.

Nearly all of a short-lived server's time goes on its imports, on packing the client and on reading
the lexicon. A parent does those once, and forks for each command.
"""

import atexit
import gc
import os
import signal
import subprocess
import sys
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from multiprocessing.reduction import recv_handle, send_handle
from pathlib import Path

_idle_parents = deque()


class Forked:
    """Used like a `Popen` of `fourleaf`, with a text pipe for its output."""

    def __init__(self, arguments, env=None, stderr=None):
        self.args, self.returncode = list(map(str, arguments)), None
        # Never the parent that was used last: as in life, a restart gets a new seed for `hash`.
        self._parent = _idle_parents.popleft() if len(_idle_parents) > 1 else _Parent()
        self._parent.line.send((self.args, dict(os.environ if env is None else env), Path.cwd()))
        self.stdout = self._pipe()
        self.stderr = self._pipe() if stderr == subprocess.PIPE else self._pass_on(2)
        self.pid = self._parent.line.recv()

    def _pass_on(self, file):
        send_handle(self._parent.line, file, self._parent.pid)

    def _pipe(self):
        ours, theirs = os.pipe()
        self._pass_on(theirs)
        os.close(theirs)
        return os.fdopen(ours, encoding="utf-8")

    def wait(self, timeout=None):
        if self.returncode is None:
            if not self._parent.line.poll(timeout):
                raise subprocess.TimeoutExpired(self.args, timeout)
            self.returncode = self._parent.line.recv()
            _idle_parents.append(self._parent)
        return self.returncode

    def communicate(self, timeout=None):
        with ThreadPoolExecutor(2) as pool:
            said = pool.map(lambda pipe: pipe and pipe.read(), (self.stdout, self.stderr))
            try:
                self.wait(timeout)
            finally:
                self.kill()
            return tuple(said)

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stdout.close()
        if self.stderr:
            self.stderr.close()
        self.wait()


class _Parent(subprocess.Popen):
    """Has one child at a time, and reports its process id and then its exit status."""

    def __init__(self):
        self.line, theirs = Pipe()
        # A child inherits `sys.stdout`, which therefore has to be made for a pipe.
        with theirs:
            super().__init__([sys.executable, "-P", __file__], stdin=theirs, stdout=subprocess.PIPE)
        atexit.register(self._dismiss)

    def _dismiss(self):
        with self:
            self.kill()


def _fork_on_request(line):
    """Returns only in a child, with its arguments."""
    while True:
        arguments, env, folder = line.recv()
        stdout, stderr = recv_handle(line), recv_handle(line)
        if not (pid := os.fork()):
            break
        os.close(stdout)
        os.close(stderr)
        line.send(pid)
        line.send(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    for number, file in enumerate([os.open(os.devnull, os.O_RDONLY), stdout, stderr]):
        os.dup2(file, number)
        os.close(file)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(folder)
    return arguments


if __name__ == "__main__":
    gc.disable()
    import fourleaf.cli.running
    from fourleaf.server.assets import Assets
    from fourleaf.work import lexicons

    Assets()
    lexicons._read("en")
    gc.freeze()  # or each child would copy every page, to collect garbage as it ends
    gc.enable()
    with Connection(os.dup(0)) as line:
        arguments = _fork_on_request(line)
    sys.exit(fourleaf.cli.main(arguments))
