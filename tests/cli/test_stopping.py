"""After any stop that can be caught, the one file holds every game."""

import os
import pty
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.support.client import Table, seat_table
from tests.support.process import FOURLEAF

# Runs a command as a terminal's window does: in a new session, which the terminal controls.
IN_A_WINDOW = """
import os, signal, sys
os.login_tty(0)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
os.execvp(sys.argv[1], sys.argv[1:])
"""


@contextmanager
def in_a_terminal(folder, *wrapper):
    ours, theirs = pty.openpty()
    serve = (*FOURLEAF, "serve", "--host", "127.0.0.1", "--port", "0", "--db", folder / "a.db")
    command = [sys.executable, "-c", IN_A_WINDOW, *wrapper, *serve]
    with (
        subprocess.Popen(command, stdin=theirs, cwd=folder) as process,
        os.fdopen(ours, encoding="utf-8") as terminal,
    ):
        os.close(theirs)
        try:
            greeting = ""
            while "Ctrl+C" not in greeting:
                greeting += terminal.readline()
            yield SimpleNamespace(
                port=int(re.search(r"127\.0\.0\.1:(\d+)", greeting)[1]),
                file=re.search(r"Games are kept in: (.+)", greeting)[1],
                process=process,
                terminal=terminal,
            )
        finally:
            process.kill()


def games_in_a_copy(server, room, serve, folder):
    assert not os.access(f"{server.file}-wal", os.F_OK)
    new_laptop = serve(shutil.copy(server.file, folder / "copied.db"))
    return len(Table(new_laptop, room).legends())


def test_after_the_terminal_is_closed_the_named_file_holds_all_30_games(tmp_path, serve):
    with in_a_terminal(tmp_path) as server:
        table = seat_table(server, 2)
        for _ in range(30):
            table.play_game()
        server.terminal.close()
        assert server.process.wait(30) == 0
    assert games_in_a_copy(server, table.room, serve, tmp_path) == 30


@pytest.mark.parametrize("key", [b"\x03", b"\x1c"], ids=["Ctrl+C", "Ctrl+backslash"])
def test_a_key_that_stops_the_server_leaves_the_games_in_the_file(tmp_path, serve, key):
    with in_a_terminal(tmp_path) as server:
        table = seat_table(server, 2)
        table.play_game()
        os.write(server.terminal.fileno(), key)
        assert server.process.wait(30) == 0
    assert games_in_a_copy(server, table.room, serve, tmp_path) == 1


def test_under_nohup_the_game_goes_on_when_the_terminal_is_closed(tmp_path):
    # The greeting is sent back to the terminal, where the test reads it.
    nohup = """exec nohup sh -c 'exec "$@" >&3' sh "$@" 3>&1"""
    with in_a_terminal(tmp_path, "sh", "-c", nohup, "sh") as server:
        server.terminal.close()
        server.process.send_signal(signal.SIGHUP)  # as a shell passes it on
        assert seat_table(server).play_game([6, 4, 2])["total"] == 12
        server.process.terminate()
        assert server.process.wait(30) == 0
