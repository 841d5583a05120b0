"""Sharing, through a stand-in for cloudflared behind nginx."""

import json
import os
import signal

import pytest

from fourleaf.server.tunnel import Patience
from tests.support import tunnel
from tests.support.client import request
from tests.support.waiting import eventually


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    with tunnel.cloudflare(tmp_path / "cloudflare", monkeypatch) as service:
        yield service


@pytest.fixture
def share(cloudflare, serve):
    def start(to_connect=60, **options):
        patience = Patience(to_connect, first_pause=0.05, longest_pause=0.2, between_looks=0.05)
        return serve(share=True, tunnel_patience=patience, **options)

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
    assert "could not connect" in server.site.tunnel.trouble
    with pytest.raises(ProcessLookupError):
        os.kill(cloudflare.starts()[0][0], 0)


def test_a_program_that_cannot_run_is_named_as_such(cloudflare, share):
    cloudflare.program.write_bytes(b"\0built for another processor")
    server = share()
    once(server, "failed")
    assert server.site.tunnel.trouble == "cloudflared could not be started"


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
