"""The configs in deploy/, in a real nginx and Caddy. Only ports and certificates are changed."""

import json
import re
from pathlib import Path

import pytest
from websockets.sync.client import connect

from tests.support import tls
from tests.support.client import PATIENCE, request, seat_table
from tests.support.process import serving

DEPLOY = Path(__file__).parents[2] / "deploy"


@pytest.fixture(params=["nginx.conf", "Caddyfile"])
def in_front_of(request):
    def start(server):
        config = re.sub(r"/etc/letsencrypt/\S+/", "", (DEPLOY / request.param).read_text())
        program = tls.caddy if request.param == "Caddyfile" else tls.nginx
        return program(config.replace(":4444", f":{server.port}"))

    return start


@pytest.fixture
def server(serve):
    return serve(proxies=1)


@pytest.fixture
def proxy(server, in_front_of):
    with in_front_of(server) as running:
        yield running


def test_pages_and_sockets_pass_and_no_log_names_a_room(server, proxy):
    table, here = seat_table(server), f"127.0.0.1:{proxy.port}"
    status, page = proxy.ask("GET", f"/r/{table.room}")
    assert status == 200 and b"<html" in page
    url = f"wss://{here}/api/rooms/{table.room}/ws"
    with connect(url, ssl=proxy.tls, origin=f"https://{here}", proxy=None) as ann:
        ann.send(json.dumps({"type": "hello", "token": table.host.token}))
        ann.send(json.dumps({"type": "start"}))
        phases = [json.loads(ann.recv(PATIENCE))["view"]["phase"] for _ in range(2)]
    assert phases == ["lobby", "writing"]
    server.stop()
    assert proxy.ask("GET", f"/r/{table.room}")[0] == 502
    assert [log for log in proxy.folder.glob("*.log") if table.room in log.read_text()] == []


def test_a_caller_cannot_choose_their_address_or_host(server, proxy):
    lies = {"X-Forwarded-For": "192.0.2.66", "X-Forwarded-Host": "other.example"}
    assert proxy.ask("POST", "/api/puzzles", **lies)[0] == 201
    assert list(server.site.limits.creations._full_at) == ["127.0.0.1"]
    assert proxy.ask("POST", "/api/puzzles", Origin="https://other.example", **lies)[0] == 403


def test_the_largest_upload_passes_and_the_metrics_stay_behind(server, proxy):
    table, upload = seat_table(server, 1), b"apple\n".rjust(1024) * 1024
    path, key = f"/api/rooms/{table.room}/words", f"Bearer {table.host.token}"
    status, body = proxy.ask("PUT", path, upload, Authorization=key)
    assert (status, len(json.loads(body)["words"])) == (200, 1)
    _, body = proxy.ask("PUT", path, upload + b"s", Authorization=key)
    assert json.loads(body)["error"] == "file_too_large"  # Fourleaf's own answer, not nginx's
    for path in ("/metrics", "/%6detrics", "/metrics?x"):
        assert proxy.ask("GET", path)[0] == 404
    assert proxy.ask("GET", "/healthz")[0] == 200


def test_the_site_is_described_as_the_visitor_sees_it(server, proxy):
    server.site.addresses = ["http://192.168.1.5:4444"]
    site = json.loads(proxy.ask("GET", "/api/site", Host="clover.example")[1])
    assert (site["url"], site["reach"]) == ("https://clover.example", "anybody")
    assert site["addresses"] == []


def test_a_game_is_served_under_a_path_and_its_metrics_stay_behind(serve, in_front_of):
    with in_front_of(serve(proxies=1, public_url="https://example.org/games/clover")) as proxy:
        origin = "https://example.org"
        status, body = proxy.ask(
            "POST", "/games/clover/api/rooms", '{"name": "Ann"}', Origin=origin
        )
        assert status == 201
        seat = json.loads(body)
        url = f"wss://127.0.0.1:{proxy.port}/games/clover/api/rooms/{seat['room']}/ws"
        with connect(url, ssl=proxy.tls, origin=origin, proxy=None) as ann:
            ann.send(json.dumps({"type": "hello", "token": seat["token"]}))
            assert json.loads(ann.recv(PATIENCE))["view"]["phase"] == "lobby"
        paths = (
            "/games/clover/",
            "/games/clover",
            "/healthz",
            "/api/site",
            "/games/clover/metrics",
        )
        assert [proxy.ask("GET", path)[0] for path in paths] == [200, 308, 200, 404, 404]


def bare_proxy(server, settings=""):
    """As a NAS sets one up."""
    return tls.nginx(f"""server {{
        listen 443 ssl; ssl_certificate fullchain.pem; ssl_certificate_key privkey.pem;
        location / {{ proxy_pass {server.url}; {settings} }}
    }}""")


@pytest.mark.parametrize(
    "settings", ["", "proxy_http_version 1.1; proxy_set_header X-Forwarded-Proto $scheme;"]
)
def test_metrics_are_refused_through_a_proxy_that_nobody_declared(serve, settings):
    server = serve()
    with bare_proxy(server, settings) as proxy:
        assert [proxy.ask("GET", path)[0] for path in ("/healthz", "/metrics")] == [200, 404]
    assert request(server, "GET", "/metrics").status == 200


@pytest.mark.parametrize("settings", ["", "proxy_set_header Host $host;"])
def test_a_proxy_that_changes_host_works_over_https_and_otherwise_the_log_advises(
    serve, settings, caplog
):
    with bare_proxy(serve(), settings) as proxy:

        def start_room(**headers):
            origin = f"https://127.0.0.1:{proxy.port}"
            return proxy.ask("POST", "/api/rooms", '{"name": "Ann"}', Origin=origin, **headers)[0]

        assert start_room(**{"Sec-Fetch-Site": "same-origin"}) == 201 and not caplog.text
        assert start_room(**{"Sec-Fetch-Site": "same-site"}) == start_room() == 403
    assert caplog.text.count("set --public-url") == 1


def test_with_a_trusted_proxy_and_no_host_it_listens_on_loopback_only(tmp_path):
    with serving("--trusted-proxies", "1", "--db", str(tmp_path / "a.db"), host=()) as server:
        site = request(server, "GET", "/api/site").json()
        assert (site["url"], site["reach"]) == (None, "computer")
        assert "Only a proxy on this computer" in server.greeting
        assert request(server, "GET", "/metrics").status == 200
