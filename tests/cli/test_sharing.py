"""`--share` and `--public-url`, as the person at the terminal meets them."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from fourleaf.cli import main
from tests.support import tunnel
from tests.support.client import request, seat_table
from tests.support.process import serving
from tests.support.waiting import eventually


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    with tunnel.cloudflare(tmp_path / "cloudflare", monkeypatch) as service:
        yield service


@contextmanager
def sharing(tmp_path):
    with serving("--share", "--db", str(tmp_path / "a.db"), stderr=subprocess.PIPE) as server:
        yield server


def read_until(server, words):
    said = ""
    while words not in said:
        line = server.process.stdout.readline()
        assert line, said
        said += line
    return said


@pytest.mark.waits
def test_the_terminal_gives_the_link_and_no_output_names_a_room(cloudflare, tmp_path):
    with sharing(tmp_path) as server:
        said = read_until(server, "Anybody with this link can reach the game, through Cloudflare")
        assert f"For friends anywhere: {cloudflare.url}\n" in said and "█" in said
        room = seat_table(server).room
        assert cloudflare.edge.ask("GET", f"/r/{room}")[0] == 200
        os.kill(cloudflare.starts()[0][0], signal.SIGKILL)
        said += read_until(server, "Sharing failed: cloudflared stopped")
        said += read_until(server, cloudflare.url)
        server.process.terminate()
        said += "".join(server.process.communicate())
    assert server.process.returncode == 0
    assert room not in said and "terms.example" not in said


@pytest.mark.waits
def test_without_cloudflared_it_says_how_to_get_it_and_waits_for_it(cloudflare, tmp_path):
    cloudflare.program.unlink()
    with sharing(tmp_path) as server:
        advice = "brew install" if sys.platform == "darwin" else "cloudflared/releases"
        assert advice in read_until(server, "still works at home")
        assert seat_table(server).start().view()["phase"] == "writing"
        cloudflare.install()
        assert "not installed" not in read_until(server, cloudflare.url)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_the_tunnel_ends_with_fourleaf(cloudflare, tmp_path, how):
    with sharing(tmp_path) as server:
        read_until(server, cloudflare.url)
        server.process.send_signal(how)
        assert "failed" not in "".join(server.process.communicate())
    eventually(lambda: not cloudflare.is_running())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ties a process to its parent")
def test_the_tunnel_ends_when_every_python_is_killed(cloudflare, tmp_path):
    with sharing(tmp_path) as server:
        read_until(server, cloudflare.url)
        assert cloudflare.is_running()
        os.kill(cloudflare.starts()[0][1], signal.SIGKILL)
        server.process.kill()
    eventually(lambda: not cloudflare.is_running())


def test_the_terminal_says_how_far_a_home_link_goes(tmp_path):
    flags = ("--db", str(tmp_path / "a.db"), "--public-url", "http://192.168.1.5:4444")
    with serving(*flags) as server:
        assert "only on this Wi-Fi" in server.greeting and "--share" in server.greeting


def test_an_address_with_an_umlaut_is_used_as_a_browser_writes_it(tmp_path):
    flags = ("--db", str(tmp_path / "a.db"), "--public-url", "https://Müller.example:8443/")
    with serving(*flags) as server:
        url = request(server, "GET", "/api/site").json()["url"]
        assert url == "https://xn--mller-kva.example:8443"
        assert request(server, "POST", "/api/qr", {"text": url}, headers={"Origin": url}).json()


def test_every_printed_link_has_the_public_path(tmp_path, capsys):
    flags = ("--db", str(tmp_path / "a.db"), "--public-url", "https://example.org/clover/")
    with serving(*flags) as server:
        assert f":{server.port}/clover\n" in server.greeting
        assert "https://example.org/clover\n" in server.greeting and "Wi-Fi" not in server.greeting
        room = request(server, "POST", "/clover/api/rooms", {"name": "Ann"}).json()["room"]
        assert main(["owner-link", room, *flags]) == 0
    assert capsys.readouterr().out.startswith(f"https://example.org/clover/r/{room}#")


@pytest.mark.parametrize(
    "rest",
    [
        "[",
        "a?b",
        "a/b?c",
        "a/b#c",
        "a//b",
        "a/../b",
        "a/{b}",
        "a/b c",
        "a/é",
        "a/healthz",
        "ü@a",
        "a:b",
        "a<b",
    ],
)
def test_a_public_url_that_cannot_be_served_is_refused(capsys, rest):
    with pytest.raises(SystemExit):
        main(["serve", "--public-url", f"https://{rest}", "--log-format", "neither"])
    assert "error: argument --public-url" in capsys.readouterr().err
