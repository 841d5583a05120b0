"""Sharing, through a stand-in for cloudflared behind nginx."""

import asyncio
import json
import os
import signal
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest

from fourleaf.tunnel import cloudflared
from fourleaf.tunnel.keeper import Patience, Progress
from tests.support import tunnel
from tests.support.client import PATIENCE, request
from tests.support.waiting import eventually


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    with tunnel.cloudflare(tmp_path / "cloudflare", monkeypatch) as service:
        yield service


@pytest.fixture
def share(cloudflare, serve):
    def start(to_connect=60, share=True, **options):
        patience = Patience(to_connect, first_pause=0.05, longest_pause=0.2, between_looks=0.05)
        return serve(share=share, tunnel_patience=patience, **options)

    return start


def site(server):
    return request(server, "GET", server.options.base + "/api/site").json()


def once(server, sharing):
    """The URL and its reach, once sharing is in that state."""
    said = eventually(lambda: (now := site(server))["sharing"] == sharing and now)
    return said["url"], said["reach"]


def test_nothing_is_shared_unless_asked_for(cloudflare, serve):
    assert once(serve(), "off") == (None, "computer")
    assert cloudflare.starts() == []


def test_it_can_be_started_and_stopped_while_the_server_runs(cloudflare, share):
    server = share(share=False)
    for starts in (1, 2):
        for _ in range(2):
            server.run(server.site.tunnel.start())
        assert once(server, "on") == (cloudflare.url, "anybody")
        assert cloudflare.edge.ask("GET", "/healthz")[0] == 200
        for _ in range(2):
            server.run(server.site.tunnel.stop())
        assert not cloudflare.is_running() and len(cloudflare.starts()) == starts
        assert once(server, "off") == (None, "computer")


def test_a_stop_that_follows_a_start_at_once_leaves_nothing_running(cloudflare, share):
    server = share(share=False)
    for _ in range(20):
        server.run(server.site.tunnel.start())
        server.run(server.site.tunnel.stop())
    server.run(server.site.tunnel.start())
    assert once(server, "on") == (cloudflare.url, "anybody")
    server.run(server.site.tunnel.stop())
    assert not cloudflare.is_running()


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_stop_while_it_is_being_spawned_ends_cloudflared_in_the_orderly_way(tmp_path, turns):
    program, started, ended = (tmp_path / name for name in ("cloudflared", "started", "ended"))
    program.write_text(
        f"#!/bin/sh\ntrap 'touch {ended}; exit' TERM\ntouch {started}\n"
        "for _ in $(seq 300); do sleep 0.05; done\n"
    )
    program.chmod(0o755)

    async def keep_open():
        async with cloudflared.run(str(program), "http://127.0.0.1:1"):
            await asyncio.Event().wait()

    async def stop_half_way():
        running = asyncio.create_task(keep_open())
        for _ in range(turns + 1):
            await asyncio.sleep(0)
        eventually(started.exists)  # which holds the event loop where it is
        running.cancel()
        await asyncio.wait([running], timeout=PATIENCE)
        return running.cancelled()

    assert asyncio.run(stop_half_way())
    assert ended.exists()


def test_it_reports_each_step_and_notices_when_cloudflared_is_installed(cloudflare, share):
    server, told = share(share=False), []
    server.site.tunnel.on_change = lambda before: told.append(server.site.tunnel.progress)
    cloudflare.program.unlink()
    cloudflare.order("slow")
    cloudflare.order("offline")
    server.run(server.site.tunnel.start())
    eventually(lambda: told[-1] == Progress("failed", trouble="not_installed"))
    cloudflare.install()
    eventually(lambda: told[-1] == Progress("starting", "asking"))
    cloudflare.order("slow", False)
    eventually(lambda: told[-1] == Progress("starting", "connecting"))
    cloudflare.order("offline", False)
    eventually(lambda: told[-1] == Progress("on"))


def test_it_is_found_where_the_windows_installer_puts_it(cloudflare, share, monkeypatch, tmp_path):
    (tmp_path / "cloudflared").mkdir()
    cloudflare.program.rename(tmp_path / "cloudflared/cloudflared")
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path))
    assert once(share(), "on") == (cloudflare.url, "anybody")


def test_the_hosts_own_settings_cannot_publish_another_service(
    cloudflare, share, serve, monkeypatch, tmp_path
):
    other = serve(public_url="http://den.local/private")
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared/config.yml").write_text(f"ingress:\n- service: {other.url}\n")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TUNNEL_UNIX_SOCKET", other.url)
    once(share(), "on")
    assert [cloudflare.edge.ask("GET", path)[0] for path in ("/", "/private/")] == [200, 404]


def test_it_connects_where_udp_is_blocked(cloudflare, share):
    cloudflare.order("no-udp")
    assert once(share(), "on") == (cloudflare.url, "anybody")


def test_after_a_429_it_says_so_and_does_not_ask_again_even_if_restarted(cloudflare, share):
    cloudflare.order("rate-limit")
    server, waiting = share(), Progress("failed", trouble="rate_limited")
    eventually(lambda: server.site.tunnel.progress == waiting)
    server.run(server.site.tunnel.stop())
    server.run(server.site.tunnel.start())
    eventually(lambda: server.site.tunnel.progress == waiting)
    assert len(cloudflare.starts()) == 1


@pytest.mark.parametrize("through", ["tunnel", "proxy"])
def test_a_proxys_idle_connection_outlasts_a_browsers(cloudflare, share, serve, through):
    direct = share(heartbeat_seconds=1)
    if through == "tunnel":
        end = direct.site.tunnel.end
    else:
        end = ("127.0.0.1", serve(proxies=1, heartbeat_seconds=1).port)
    with closing(HTTPConnection(*end, timeout=PATIENCE)) as reused:
        reused.connect()
        with socket.create_connection(("127.0.0.1", direct.port), PATIENCE) as later:
            assert later.recv(1) == b""
        reused.request("GET", "/healthz")
        assert reused.getresponse().status == 200


def test_the_address_is_given_only_while_it_works(cloudflare, share):
    cloudflare.order("offline")
    server = share()
    eventually(lambda: cloudflare.looks() > 1)
    assert once(server, "starting") == (None, "computer")
    for _ in range(2):
        cloudflare.order("offline", False)
        assert once(server, "on") == (cloudflare.url, "anybody")
        cloudflare.order("offline")
        assert once(server, "failed") == (None, "computer")
    assert len(cloudflare.starts()) == 1  # a short outage does not cost the address


def test_the_log_is_sign_enough_that_it_works(cloudflare, share):
    cloudflare.order("no-metrics")
    assert once(share(), "on") == (cloudflare.url, "anybody")


def test_it_is_tried_again_after_a_refusal_and_after_a_death(cloudflare, share):
    cloudflare.order("refuse")
    server = share()
    assert once(server, "failed") == (None, "computer")
    cloudflare.order("refuse", False)
    once(server, "on")
    before = cloudflare.starts()
    os.kill(before[-1][0], signal.SIGKILL)
    eventually(lambda: len(cloudflare.starts()) > len(before))
    once(server, "on")
    assert cloudflare.edge.ask("GET", "/healthz")[0] == 200


def test_one_that_never_connects_is_replaced(cloudflare, share):
    cloudflare.order("offline")
    server = share(to_connect=1)
    eventually(lambda: len(cloudflare.starts()) > 1)
    assert server.site.tunnel.progress.trouble == "cannot_connect"
    with pytest.raises(ProcessLookupError):
        os.kill(cloudflare.starts()[0][0], 0)


def test_a_program_that_cannot_run_is_named_as_such(cloudflare, share):
    cloudflare.program.write_bytes(b"\0built for another processor")
    server = share()
    once(server, "failed")
    assert server.site.tunnel.progress.trouble == "cannot_start"


@pytest.mark.parametrize("proxies", [0, 2])
def test_limits_count_each_visitor_and_nobody_at_home_can_pass_for_one(cloudflare, share, proxies):
    server = share(proxies=proxies)
    once(server, "on")
    lies = {"CF-Connecting-IP": "192.0.2.66", "X-Forwarded-For": "192.0.2.67"}
    for visitor in ("198.51.100.7", "2001:db8::1"):
        assert cloudflare.edge.ask("POST", "/api/puzzles", Visitor=visitor, **lies)[0] == 201
    request(server, "POST", "/api/puzzles", headers={"CF-Connecting-IP": "192.0.2.66"}).json()
    charged = list(server.site.limits.creations._full_at)
    assert charged == ["198.51.100.7", "2001:db8::/64", "127.0.0.1"]


@pytest.mark.parametrize("base", ["", "/clover"])
def test_a_visitor_gets_the_game_and_nothing_about_this_machine(cloudflare, share, base):
    server, ask = share(public_url=f"http://den.local{base}"), cloudflare.edge.ask
    assert once(server, "on") == (cloudflare.url + base, "anybody")
    server.site.addresses = ["http://192.168.1.5:4444"]
    assert site(server)["addresses"] == server.site.addresses
    status, body = ask("GET", f"{base}/api/site", Host="localhost", Origin=cloudflare.url)
    assert (status, json.loads(body)) == (200, site(server) | {"addresses": []})
    assert ask("GET", f"{base}/api/site", Origin="https://other.example")[0] == 403
    assert [ask("GET", base + path)[0] for path in ("/metrics", "/%6detrics")] == [404, 404]
    assert request(server, "GET", f"{base}/metrics").status == 200
