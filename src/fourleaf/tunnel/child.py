"""Runs a program for as long as standard input stays open: `python child.py PROGRAM ARGUMENT...`.

Fourleaf holds the other end of that pipe, and every system closes it when Fourleaf ends, even by
`kill -9`. This is a script of its own, so it imports nothing from the project.
"""

import os
import signal
import subprocess
import sys
import threading

CANNOT_START = 127
_PR_SET_PDEATHSIG = 1


def _die_with_parent() -> None:
    """For when this script is killed too, as by `killall -9 python`. Only Linux offers it."""
    import ctypes

    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _end_with_input(child: "subprocess.Popen[bytes]") -> None:
    os.read(sys.stdin.fileno(), 1)
    child.terminate()
    try:
        child.wait(1)  # cloudflared would give open sockets 30 seconds
    except subprocess.TimeoutExpired:
        child.kill()


def main(command: list[str]) -> int:
    prepare = _die_with_parent if sys.platform == "linux" else None
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=prepare)
    except (OSError, subprocess.SubprocessError):
        return CANNOT_START
    signal.signal(signal.SIGTERM, lambda *_: child.kill())
    threading.Thread(target=_end_with_input, args=[child], daemon=True).start()
    status = child.wait()
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
