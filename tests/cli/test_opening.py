"""`--open`, with a script in place of the browser."""

import re
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.client import request
from tests.support.opening import stand_in_browser
from tests.support.postgres import free_port
from tests.support.process import FOURLEAF, complaint, run_forked, serving
from tests.support.waiting import eventually


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """Returns the addresses that the browser was given, each without its ticket."""
    history = stand_in_browser(tmp_path, monkeypatch)
    return lambda: [re.fullmatch(r"(.*)/#operator=[\w.-]+", url)[1] for url in history()]


def open_again(port, database):
    return ("--open", "--host", "127.0.0.1", "--port", str(port), "--db", str(database))


def test_it_opens_the_browser_and_the_window_says_little_and_no_json(tmp_path, opened):
    flags = ("--open", "--db", str(tmp_path / "a.db"), "--public-url", "http://den.local/clover")
    with serving(*flags, stderr=subprocess.PIPE) as server:
        assert eventually(opened) == [f"http://127.0.0.1:{server.port}/clover"]
        assert server.greeting.startswith("Fourleaf is running")
        assert "Closing it, or Ctrl+C, stops the game" in server.greeting
        server.process.terminate()
        log = server.process.communicate()[1]
    assert "stopping" in log and "{" not in log


@pytest.mark.parametrize("database", ["a.db", "other.db"])
@pytest.mark.waits
def test_a_second_double_click_opens_the_running_game(tmp_path, opened, database):
    with serving("--db", str(tmp_path / "a.db")) as server:
        second = run_forked("serve", *open_again(server.port, tmp_path / database))
        assert (second.returncode, second.stderr) == (0, "") and "already running" in second.stdout
        assert opened() == [f"http://127.0.0.1:{server.port}"]
        assert request(server, "GET", "/healthz").status == 200


@pytest.mark.waits
def test_a_second_double_click_at_once_starts_one_server_and_opens_it_twice(tmp_path, opened):
    port, database = free_port(), tmp_path / "a.db"
    command = [*FOURLEAF, "serve", *open_again(port, database)]
    clicks = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    try:
        eventually(lambda: len(opened()) == 2)
        assert eventually(lambda: [c.poll() for c in clicks if c.poll() is not None]) == [0]
    finally:
        for click in clicks:
            click.terminate()
            click.wait()


def test_another_program_on_the_port_is_not_opened(tmp_path, opened):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.handle_request, daemon=True).start()
        assert "already in use" in complaint(
            run_forked("serve", *open_again(other.server_port, tmp_path / "a.db"))
        )
    assert opened() == []
