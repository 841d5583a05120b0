"""Starting the servers, and reading what they use. Linux only."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from subprocess import PIPE, Popen, run
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

from bench.measuring import ROOT

_RIVAL = Path(__file__).parent / "rival"


class Server(NamedTuple):
    url: str
    pid: int


@contextmanager
def _serving(*command: str) -> Iterator[Server]:
    env = {**os.environ, "NODE_ENV": "production"}
    with (
        TemporaryFile("w+") as log,
        Popen(command, stdout=PIPE, stderr=log, text=True, env=env) as process,
    ):
        try:
            assert process.stdout
            for line in process.stdout:
                if url := re.search(r"http://127\.0\.0\.1:\d+", line):
                    yield Server(url[0], process.pid)
                    return
            raise SystemExit(f"stopped before it was ready: {' '.join(command)}")
        except BaseException:
            log.seek(0)
            sys.stderr.write(log.read())
            raise
        finally:
            process.terminate()


@contextmanager
def database_file() -> Iterator[str]:
    # Not in /tmp, which is often memory: the moves should go to a real disk.
    with TemporaryDirectory(prefix=".load-", suffix="_cache", dir=ROOT) as folder:
        yield f"{folder}/load.db"


@contextmanager
def fourleaf(database: str | None = None) -> Iterator[Server]:
    with nullcontext(database) if database else database_file() as db:
        flags = ("--host", "127.0.0.1", "--port", "0", "--no-rate-limits", "--db", db)
        with _serving(sys.executable, "-m", "fourleaf", "serve", *flags) as up:
            yield up


@contextmanager
def rival() -> Iterator[Server]:
    if not (_RIVAL / "node_modules" / ".package-lock.json").exists():
        install = ("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        run(install, cwd=_RIVAL, check=True, stdout=sys.stderr)
    with _serving("node", str(_RIVAL / "server.js")) as up:
        yield up


def stopwatch(pids: Sequence[int]) -> Callable[[], float]:
    """Gives the user and system seconds that these processes have used since, on all threads."""
    before = _cpu_seconds(pids)
    return lambda: sum(now - before[pid] for pid, now in _cpu_seconds(list(before)).items())


def _cpu_seconds(pids: Sequence[int]) -> dict[int, float]:
    seconds = {}
    for pid in pids:
        with suppress(OSError):  # PostgreSQL's vacuum workers come and go
            # The clock that clock_getcpuclockid(3) names. /proc counts only in hundredths.
            seconds[pid] = time.clock_gettime(~pid << 3 | 2)
    return seconds


def resident_kib(pid: int) -> int:
    return int(_status(pid, "VmRSS"))


def siblings(pid: int) -> list[int]:
    """Every child of this process's parent."""
    parent, found = _status(pid, "PPid"), []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if _status(int(folder.name), "PPid") == parent:
                found.append(int(folder.name))
    return found


def _status(pid: int, field: str) -> str:
    return Path(f"/proc/{pid}/status").read_text().split(f"\n{field}:")[1].split()[0]
